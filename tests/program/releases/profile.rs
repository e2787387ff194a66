//! A profile that a release left in the middle of a fight.

use serde_json::{Value, json};

use super::archive::Archive;
use super::reports::sandbox_files;
use crate::support::{Sandbox, assert_keeps, items};

/// Nothing is lost, the run plays on to the end that it had, and every run can be watched.
fn assert_plays_on(archive: &Archive, home: &Sandbox) {
    let mut export = archive.values("export.json").remove(0);
    export["exported_ms"].take();
    assert_keeps(&home.export(), &export, "export");

    let mut game = home.pipe("");
    assert_eq!(game.look()["view"]["screen"], "combat");
    let played = export["run"]["log"]["commands"].as_u64().unwrap() as usize;
    for command in &items(&archive.values("finished.json")[0]["replay"]["commands"])[played..] {
        game.ok(command.clone());
    }
    assert_eq!(game.look()["view"]["record"]["ranking"]["unranked"], Value::Null);
    assert!(home.stdout("replay sign") == archive.text("finished.json"), "another submission");

    for run in 1..=items(&export["runs"]).len() {
        let opened = game.ok(json!({ "type": "open_replay", "replay": { "run": run } }));
        let replay = &opened["replay"];
        assert_eq!(replay["unplayable"], Value::Null, "run {run}");
        game.ok(json!({ "type": "replay_step", "id": replay["id"], "step": replay["steps"] }));
    }
}

#[test]
fn its_database_opens_whole_and_its_run_ends_ranked_as_it_did() {
    for archive in Archive::all() {
        let home = Sandbox::new();
        sandbox_files(&archive, &home);
        assert_plays_on(&archive, &home);
    }
}

#[test]
fn so_does_its_export() {
    for archive in Archive::all() {
        let home = Sandbox::new();
        home.write("export.json", archive.read("export.json"));
        home.stdout("profile import export.json");
        assert_plays_on(&archive, &home);
    }
}
