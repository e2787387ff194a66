//! What may happen to a save: kills, a full or read-only disk, damage, and other versions.

mod damage;
#[cfg(unix)]
mod disk;
mod kills;
mod versions;

use std::collections::BTreeMap;
use std::fs;

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::support::Sandbox;

const DATABASE: &str = "data/profile.sqlite3";
const BACKUP: &str = "data/profile.backup.sqlite3";

/// One run given up, and a second in a fight. The game was closed in good order.
fn in_a_fight() -> (Sandbox, Value) {
    let sandbox = Sandbox::new();
    let mut game = sandbox.pipe("");
    let new_run = json!({ "type": "new_run", "archetype": "wanderer", "seed": "42" });
    for request in [new_run.clone(), json!({ "type": "abandon" }), new_run] {
        game.ok(request);
    }
    let view = game.play_to_screen("combat");
    assert_eq!(game.close(), "");
    (sandbox, view)
}

fn alter(sandbox: &Sandbox, file: &str, sql: &str) {
    Connection::open(sandbox.path(file)).unwrap().execute_batch(sql).unwrap();
}

/// The data folder's files by name, but for SQLite's shared memory, which holds nothing lasting.
fn files(sandbox: &Sandbox) -> BTreeMap<String, Vec<u8>> {
    let entries = fs::read_dir(sandbox.path("data")).unwrap().map(Result::unwrap);
    let named =
        entries.map(|it| (it.file_name().into_string().unwrap(), fs::read(it.path()).unwrap()));
    named.filter(|(name, _)| !name.ends_with("-shm")).collect()
}
