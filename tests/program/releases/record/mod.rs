//! Records a release with its own program. `docs/releases.md` has the command.

mod api;
mod board;
mod explorer;
mod reports;
mod requests;
mod runs;

use std::env;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::archive::Archive;
use crate::support::{Sandbox, items};
use explorer::Explorer;

fn setting(name: &str) -> String {
    env::var(name).unwrap_or_else(|_| panic!("set {name}: see docs/releases.md"))
}

fn archive() -> Archive {
    Archive::create(setting("BONECROWN_RULESET").parse().unwrap())
}

fn checkout() -> PathBuf {
    setting("BONECROWN_RELEASE").into()
}

fn sandbox() -> Sandbox {
    Sandbox::of(&checkout().join("target/release/bonecrown"))
}

#[test]
#[ignore = "writes to the repository"]
fn record_release_replays() {
    runs::record(&archive(), &sandbox());
}

#[test]
#[ignore = "writes to the repository"]
fn record_release_saves_and_answers() {
    let (archive, player) = (archive(), sandbox());
    record_profile(&archive, &player);
    requests::record(&archive, &sandbox(), &checkout());
    reports::record(&archive, &sandbox());
    board::record(&archive, &player);
}

#[test]
#[ignore = "writes to the repository"]
fn record_release_api() {
    api::record(&archive(), &checkout());
}

/// Keeps the profile in the middle of a fight, and then the submission that its run led to.
fn record_profile(archive: &Archive, home: &Sandbox) {
    let mut explorer = Explorer::default();
    let mut game = home.pipe("");
    game.ok(json!({ "type": "set_name", "name": "Zoë" }));
    game.ok(json!({ "type": "set_board", "address": "https://board.example.org" }));
    game.ok(json!({ "type": "new_daily_run" }));
    explorer.finish_run(&mut game, 0);
    while game.look()["view"]["profile"]["best_cycle"] == 0 {
        game.ok(json!({ "type": "new_run", "archetype": "wanderer" }));
        explorer.finish_run(&mut game, 1);
    }
    game.ok(json!({ "type": "submit_run", "run": 1 }));
    let is_mid_fight = |view: &Value| view["run"]["floor"].as_u64() > Some(16) && is_turn_2(view);
    while !is_mid_fight(&game.look()["view"]) {
        game.ok(json!({ "type": "new_run", "archetype": "gambler" }));
        explorer.play(&mut game, 0, is_mid_fight);
    }
    game.close();
    for name in ["profile.sqlite3", "echo_save.json"] {
        archive.write(name, home.read(&format!("data/{name}")));
    }
    archive.write("export.json", home.stdout("profile export"));

    let mut game = home.pipe("");
    explorer.finish_run(&mut game, 1);
    game.close();
    archive.write("finished.json", home.stdout("replay sign"));
}

fn is_turn_2(view: &Value) -> bool {
    view["combat"]["turn"] == 2
}

fn ids(list: &Value) -> impl Iterator<Item = &str> {
    items(list).iter().filter_map(|entry| entry["id"].as_str())
}
