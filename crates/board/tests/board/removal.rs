use crate::support::*;

on_both_databases!(
    a_removed_entry_gives_way_to_the_next_best_and_stays_out,
    a_removed_name_takes_its_entries_along_and_is_blocked_until_freed,
);

fn a_removed_entry_gives_way_to_the_next_best_and_stays_out(storage: &Storage) {
    let board = Board::start(storage);
    let remove = |id| board.runtime.block_on(board.database.remove_entry(id)).unwrap();
    let [_, best, _] = [2, ENDLESS, 3].map(|floors| board.enter(&ada(), floors));
    let only = board.enter(&bo(), 5);

    assert!(remove(&best));
    assert!(!remove(&best));
    for list in ["", "order=depth", "archetype=wanderer"] {
        assert_eq!(board.standings(list), json!([[1, "Bo", 5], [2, "Ada", 3]]));
    }
    assert_eq!(board.get("/v1/echoes").ok(), json!({ "echoes": [], "page": 0, "pages": 0 }));
    board.get(&format!("/v1/entries/{best}/replay")).refused(404, "not_found");
    board.submit(&board.run(&ada(), ENDLESS)).refused(410, "removed");

    assert!(remove(&only));
    assert_eq!(board.standings(""), json!([[1, "Ada", 3]]));
    assert_eq!(board.get("/v1/rankings").ok()["players"], 1);
}

fn a_removed_name_takes_its_entries_along_and_is_blocked_until_freed(storage: &Storage) {
    let board = Board::start(storage);
    let remove =
        |name, block| board.runtime.block_on(board.database.remove_name(name, block)).unwrap();
    board.enter(&ada(), 2);
    for floors in [3, 4] {
        board.enter(&Player::new(1, "Rude"), floors);
    }

    assert_eq!(remove("Unknown", true), None);
    assert_eq!(remove("RUDE", true), Some(2));
    assert_eq!(board.standings(""), json!([[1, "Ada", 2]]));
    for number in [1, 2] {
        board.submit(&board.run(&Player::new(number, "rude"), 4)).refused(409, "name_taken");
    }
    board.enter(&ada(), 4);

    assert_eq!(remove("Rude", false), Some(0));
    board.enter(&Player::new(2, "Rude"), 1);
    assert_eq!(board.standings(""), json!([[1, "Ada", 4], [2, "Rude", 1]]));
}
