use std::cmp::Reverse;

use crate::support::*;

on_both_databases!(
    a_player_stands_once_with_their_best_overall_and_for_each_archetype,
    pages_and_own_ranks_agree_with_sorting_every_best,
    a_wrong_query_is_named,
);

fn a_player_stands_once_with_their_best_overall_and_for_each_archetype(storage: &Storage) {
    let board = Board::start(storage);
    for floors in [2, 6, 4] {
        board.enter(&ada(), floors);
    }
    board.enter(&bo(), 5);
    let gambled = board.submit(&ada().submission(&board.data, ada().start("gambler", 0), 3)).ok();
    assert_eq!(gambled["best"]["entry"]["floor"], 6);
    board.submit(&bo().submission(&board.data, bo().start("gambler", 0), 7)).ok();

    assert_eq!(board.standings(""), json!([[1, "Bo", 7], [2, "Ada", 6]]));
    assert_eq!(board.standings("archetype=wanderer"), json!([[1, "Ada", 6], [2, "Bo", 5]]));
    assert_eq!(board.standings("archetype=gambler"), json!([[1, "Bo", 7], [2, "Ada", 3]]));
    assert_eq!(board.standings("archetype=bard"), json!([]));
    let stranger = board.get(&format!("/v1/rankings/{}", Player::new(3, "").key.player())).ok();
    assert_eq!(stranger, json!({ "best": null, "players": 2 }));
}

/// Few depths, so that equal measures, and unequal ones in one bucket, lie across page breaks.
fn pages_and_own_ranks_agree_with_sorting_every_best(storage: &Storage) {
    let board = Board::start(storage);
    let mut bests = Vec::new();
    for number in 0..23 {
        let player = Player::new(number, &format!("Player {number}"));
        board.enter(&player, 1);
        bests.push(board.submit(&board.run(&player, 1 + number % 4)).ok()["entry"].take());
    }

    for (order, field) in [("score", "score"), ("depth", "floor")] {
        bests.sort_by_key(|entry| Reverse((entry[field].as_u64(), entry["score"].as_u64())));
        let placed = |entry: &Value| {
            let better = bests.iter().filter(|it| it[field].as_u64() > entry[field].as_u64());
            json!({ "rank": better.count() + 1, "entry": entry })
        };
        let expected: Vec<_> = bests.iter().map(placed).collect();
        for (page, entries) in expected.chunks(4).chain([&[][..]]).enumerate() {
            assert_eq!(
                board.get(&format!("/v1/rankings?order={order}&per_page=4&page={page}")).ok(),
                json!({ "entries": entries, "players": 23, "page": page, "pages": 6 })
            );
        }
        for best in expected {
            let player = best["entry"]["player"].as_str().unwrap();
            let own = board.get(&format!("/v1/rankings/{player}?order={order}")).ok();
            assert_eq!(own, json!({ "best": best, "players": 23 }));
        }
    }
    assert_eq!(board.standings(&format!("page={}", u32::MAX)), json!([]));
}

fn a_wrong_query_is_named(storage: &Storage) {
    let board = Board::start(storage);
    for (path, cause) in [
        ("?order=luck", "order"),
        ("?page=-1", "page"),
        ("?per_page=0", "per_page"),
        ("?per_page=101", "per_page"),
        ("?day=2026-02-30", "day"),
        ("?day=2026-12-25&archetype=gambler", "not both"),
        ("?rules=%00", "rules"),
        ("?archetype=A'B", "archetype"),
        ("/ada", "public key"),
        ("/%ff", "UTF-8"),
    ] {
        let error = board.get(&format!("/v1/rankings{path}")).refused(400, "malformed");
        assert!(error["message"].as_str().unwrap().contains(cause), "{path}: {error}");
    }
    board.get("/v1/entries/%00").refused(404, "not_found");
    board.get("/v2/rankings").refused(404, "not_found");
    board.get("/v1/submissions").refused(405, "method_not_allowed");
}
