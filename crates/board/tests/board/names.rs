//! Names whose capitals pass for other letters.

use std::sync::atomic::{AtomicU32, Ordering};

use crate::support::*;

on_both_databases!(
    a_capital_that_passes_for_another_letter_makes_a_look_alike,
    names_that_only_share_a_look_alike_stay_apart,
    a_block_covers_look_alikes_until_it_is_lifted,
    claims_and_blocks_from_before_likenesses_hold,
);

/// With a Cyrillic capital.
const MAX: &str = "\u{41c}ax";

/// The status that a new run gets.
fn offer(board: &Board, player: u32, name: &str) -> u16 {
    static RUNS: AtomicU32 = AtomicU32::new(0);
    let player = Player::new(player, name);
    let nonce = RUNS.fetch_add(1, Ordering::Relaxed);
    let start = player.start("wanderer", nonce.into());
    board.submit(&player.submission(&board.data, start, 1)).status
}

fn remove(board: &Board, name: &str, block: bool) -> Option<u64> {
    board.runtime.block_on(board.database.remove_name(name, block)).unwrap()
}

fn a_capital_that_passes_for_another_letter_makes_a_look_alike(storage: &Storage) {
    let board = Board::start(storage);
    for (first, second) in [
        ("Alice", "AIice"),
        ("CIara", "Clara"),
        ("Max", MAX),
        ("\u{412}en", "ben"),
        ("Nora", "\u{39d}ora"),
        ("Mia", "\u{41c}IA"),
        ("IVY", "lVY"),
    ] {
        assert_eq!(offer(&board, 1, first), 201, "{first}");
        assert_eq!(offer(&board, 2, second), 409, "{second}");
        assert_eq!(offer(&board, 1, second), 201, "{second}");
    }
}

fn names_that_only_share_a_look_alike_stay_apart(storage: &Storage) {
    let board = Board::start(storage);
    for (player, name) in (1..).zip(["Ali", "All", "Dan", "Dav", "Alice", "aiice"]) {
        assert_eq!(offer(&board, player, name), 201, "{name}");
    }
    assert_eq!(offer(&board, 6, "AIice"), 409);
}

fn a_block_covers_look_alikes_until_it_is_lifted(storage: &Storage) {
    let board = Board::start(storage);
    offer(&board, 1, "VIIe");
    // The operator types what the page seems to say.
    assert_eq!(remove(&board, "Vlle", true), Some(1));
    assert_eq!(offer(&board, 2, "Vlle"), 409);
    assert_eq!(remove(&board, "VIIe", false), Some(0));
    assert_eq!(offer(&board, 2, "Vlle"), 201);
}

fn claims_and_blocks_from_before_likenesses_hold(storage: &Storage) {
    let old = Board::start(storage);
    let owners = [(1, "AIice"), (2, "Alice"), (3, MAX), (4, "Troll")];
    for (player, name) in owners {
        assert_eq!(offer(&old, player, name), 201);
        old.runtime.block_on(storage.execute("DELETE FROM likenesses"));
    }
    remove(&old, "Troll", true);
    let first_schema = "DROP TABLE likenesses; DELETE FROM migrations WHERE version > 1";
    old.runtime.block_on(storage.execute(first_schema));
    let standings = old.standings("");

    let board = Board::start(storage);
    assert_eq!(board.standings(""), standings);
    for (player, name) in [(1, "AIice"), (2, "Alice"), (2, "ALICE"), (3, MAX)] {
        assert_eq!(offer(&board, player, name), 201, "{name}");
    }
    for (player, name) in
        [(1, "Alice"), (2, "AIice"), (5, "A1ice"), (5, "Max"), (4, "Troll"), (5, "TroII")]
    {
        assert_eq!(offer(&board, player, name), 409, "{name}");
    }

    assert_eq!(remove(&board, "AIice", true), Some(2));
    assert_eq!(offer(&board, 2, "Alice"), 201);
}
