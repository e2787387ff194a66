use bonecrown_game::{Replay, Start};

use crate::support::*;

on_both_databases!(each_level_has_lists_of_its_own, a_false_level_and_a_challenge_are_refused);

fn board_with_a_ladder(storage: &Storage) -> Board {
    Board::start_with(storage, EditedRules::easy().with_career().load(), |_| {})
}

fn each_level_has_lists_of_its_own(storage: &Storage) {
    let board = board_with_a_ladder(storage);
    board.enter(&bo(), 4);
    let hard = ada().submission(&board.data, ada().start("wanderer", 0).at_difficulty(2), ENDLESS);
    let accepted = board.submit(&hard).ok();

    assert_eq!([&accepted["entry"]["difficulty"], &accepted["best"]["rank"]], [2, 1]);
    assert_eq!(board.standings(""), json!([[1, "Bo", 4]]));
    assert_eq!(board.standings("difficulty=1"), json!([]));
    assert_eq!(board.standings("difficulty=2&archetype=wanderer"), json!([[1, "Ada", 2]]));
    assert_eq!(board.get("/v1/echoes?difficulty=2").ok()["echoes"][0]["entry"]["name"], "Ada");
    assert!(board.get("/?difficulty=2").text().contains("Ada"));

    let id = accepted["entry"]["id"].as_str().unwrap();
    assert!(board.runtime.block_on(board.database.remove_entry(id)).unwrap());
    assert_eq!(board.standings("difficulty=2"), json!([]));
}

fn a_false_level_and_a_challenge_are_refused(storage: &Storage) {
    let board = board_with_a_ladder(storage);
    let mut replay: Value = serde_json::from_str(&board.run(&ada(), 4)).unwrap();
    replay["replay"]["start"]["difficulty"] = json!(2);
    let claimed = Replay::read(&board.data, replay["replay"].to_string().as_bytes()).unwrap();
    let mut start = json!(ada().start("gambler", 0));
    start["challenge"] = json!("trial");
    let challenge: Start = serde_json::from_value(start).unwrap();

    assert_eq!(board.submit(&ada().sign(claimed)).status, 422);
    let refusal = board.submit(&ada().submission(&board.data, challenge, 2));
    assert!(refusal.text().contains("A challenge is not ranked."));
}
