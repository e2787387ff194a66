use bonecrown_game::{Day, Start};

use crate::support::*;

on_both_databases!(
    a_daily_run_stands_on_its_days_list_alone,
    its_replay_is_shown_only_once_nobody_can_submit_it,
    a_day_that_has_not_begun_is_to_be_tried_again,
);

const CLOSES_MS: u64 = CHRISTMAS_MS + 30 * HOUR_MS;

fn daily(board: &Board, player: &Player, floors: u32) -> String {
    let start = Start::daily(board.data.rules(), Day::at(CHRISTMAS_MS));
    player.submission(&board.data, start, floors)
}

fn a_daily_run_stands_on_its_days_list_alone(storage: &Storage) {
    let board = Board::start(storage);
    board.submit(&daily(&board, &ada(), ENDLESS)).ok();
    board.set_clock(CLOSES_MS - 1);
    assert_eq!(board.submit(&daily(&board, &bo(), 1)).ok()["best"]["rank"], 2);

    assert_eq!(board.standings("day=2026-12-25"), json!([[1, "Ada", 2], [2, "Bo", 1]]));
    assert_eq!(board.standings("day=2026-12-26"), json!([]));
    assert_eq!(board.standings(""), json!([]));
    assert_eq!(board.get("/v1/echoes").ok()["echoes"], json!([]));
}

fn its_replay_is_shown_only_once_nobody_can_submit_it(storage: &Storage) {
    let board = Board::start(storage);
    let accepted = board.submit(&daily(&board, &ada(), 3)).ok();
    let entry = format!("/v1/entries/{}", accepted["entry"]["id"].as_str().unwrap());
    let replay = format!("{entry}/replay");
    board.get(&replay).refused(403, "replay_hidden");

    board.set_clock(CLOSES_MS);
    board.get(&replay).refused(403, "replay_hidden");
    let copy = daily(&board, &bo(), 3);
    assert_eq!(board.submit(&copy).refused(409, "day_closed")["retry"], false);
    assert_eq!(board.submit(&daily(&board, &ada(), 3)).ok()["duplicate"], true);

    board.set_clock(board.get(&entry).ok()["replay_hidden_until"].as_u64().unwrap());
    assert_eq!(board.get(&entry).ok()["replay_hidden_until"], Value::Null);
    assert_eq!(board.get(&replay).ok(), serde_json::from_str::<Value>(&copy).unwrap()["replay"]);
    board.submit(&copy).refused(409, "day_closed");
}

fn a_day_that_has_not_begun_is_to_be_tried_again(storage: &Storage) {
    let board = Board::start(storage);
    board.set_clock(CHRISTMAS_MS - 1);
    assert_eq!(board.submit(&daily(&board, &ada(), 1)).refused(409, "day_not_open")["retry"], true);
}
