//! Every folder of `tests/samples` holds each stored format as some version wrote it, and has to
//! keep opening whole. The rules may have changed since, so what comes out is held against the
//! samples themselves, and never against a figure of today's rules.

mod write;

use std::fs;
use std::path::{Path, PathBuf};

use bonecrown_game::{GameData, Replay};
use bonecrown_rules::DataFiles;
use bonecrown_testkit::{BoardProcess, EditedRules};
use serde_json::{Value, json};

use crate::support::{Sandbox, assert_keeps};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples")
}

/// With ruleset 1, eased, for `--rules rules`. Samples are played by it, since it never changes.
fn easy_home() -> Sandbox {
    let home = Sandbox::new();
    let first_release = EditedRules(DataFiles::default().of_ruleset(1).unwrap());
    first_release.made_easy().write_to(&home.path("rules"));
    home
}

/// Each with a copy of one folder as its data folder.
fn homes() -> Vec<Sandbox> {
    let folders = fs::read_dir(root()).unwrap().map(|it| it.unwrap().path());
    let homes = folders.filter(|it| it.is_dir()).map(|folder| {
        let home = easy_home();
        home.take_data(&folder);
        home
    });
    let homes: Vec<_> = homes.collect();
    assert!(!homes.is_empty());
    homes
}

fn sample(home: &Sandbox, name: &str) -> Value {
    serde_json::from_slice(&home.read(&format!("data/{name}"))).unwrap()
}

/// The oldest sample was played under data that was never released, and has no copy of it.
/// `tests/releases` has the replays of the first release.
fn keeps_its_rules(export: &Value) -> bool {
    export["rulesets"].is_array()
}

/// The profile has all that `export.json` has, every screen shows it, and its run can be won.
fn assert_is_whole(home: &Sandbox, mut export: Value) {
    export["exported_ms"].take();
    assert_keeps(&home.export(), &export, "export");

    let mut game = home.pipe("--rules rules");
    let (view, saved) = (game.look()["view"].take(), &export["run"]["run"]);
    assert_eq!((&view["screen"], &view["recovery"]), (&json!("combat"), &Value::Null));
    assert_eq!(
        (&view["run"]["floor"], &view["run"]["gold"]),
        (&saved["floor"], &saved["hero"]["gold"])
    );
    assert_eq!(view["profile"]["name"], export["profile"]["name"]);

    let runs = export["runs"].as_array().unwrap();
    for record in runs.iter().map(|run| &run["record"]).filter(|it| !it.is_null()) {
        let shown = game.ok(json!({ "type": "run_record", "id": record["id"] }));
        assert_keeps(&shown["run_record"]["score"], &record["outcome"]["score"], "score");
        let opened = game.ok(json!({ "type": "open_replay", "replay": { "run": record["id"] } }));
        assert_eq!(opened["replay"]["unplayable"].is_null(), keeps_its_rules(&export));
    }
    let mut count =
        |list| game.ok(json!({ "type": list }))[list]["entries"].as_array().unwrap().len();
    assert_eq!(count("hall"), export["hall"].as_array().unwrap().len());
    assert_eq!(count("leaderboard"), runs.iter().filter(|it| !it["leaderboard"].is_null()).count());
    game.play_to_screen("endless_prompt");
}

#[test]
fn a_profile_with_a_run_in_progress_opens_whole() {
    for home in homes() {
        home.pipe("").close();
        let replaced = home.stdout("profile export --replaced 1");
        let replaced = serde_json::from_str(&replaced).unwrap();
        assert_keeps(&replaced, &sample(&home, "replaced.json"), "replaced");
        assert_is_whole(&home, sample(&home, "export.json"));
    }
}

#[test]
fn an_export_is_imported_whole() {
    for home in homes() {
        let elsewhere = easy_home();
        elsewhere.write("export.json", home.read("data/export.json"));
        elsewhere.stdout("profile import export.json");
        assert_is_whole(&elsewhere, sample(&home, "export.json"));
    }
}

#[test]
fn an_echo_and_its_share_code_keep_each_field_or_warn_of_it() {
    for home in homes() {
        let then = sample(&home, "echo_save.json");
        for file in ["echo_save.json", "share_code.txt"] {
            let elsewhere = Sandbox::new();
            elsewhere.write("data/echo_save.json", home.read(&format!("data/{file}")));
            let output = elsewhere.run("echo export", b"");
            let now: Value = serde_json::from_slice(&output.stdout).unwrap();
            // Today's rules may lack a relic, or allow fewer dice.
            let warnings = String::from_utf8(output.stderr).unwrap();
            let mut kept = then.clone();
            kept.as_object_mut()
                .unwrap()
                .retain(|field, _| !warnings.contains(&format!("`{field}`")));
            assert_keeps(&now, &kept, file);
        }
    }
}

#[test]
fn a_replay_is_read_whole_and_verifies_under_the_profiles_copy_of_its_rules() {
    let data = GameData::load(&Default::default()).unwrap();
    for home in homes() {
        let read = Replay::read(&data, &home.read("data/replay.json")).unwrap();
        let now = serde_json::from_str(&read.to_json()).unwrap();
        assert_keeps(&now, &sample(&home, "replay.json"), "replay");
        let is_true = home.run("replay verify data/replay.json", b"").status.success();
        assert_eq!(is_true, keeps_its_rules(&sample(&home, "export.json")));
    }
}

#[test]
fn a_board_gives_the_answers_that_it_gave() {
    for home in homes() {
        let board = BoardProcess::start(home.command("board"), &home.path("board.log"));
        for (path, then) in sample(&home, "board_answers.json").as_object().unwrap() {
            assert_keeps(&board.http.get(path).ok(), then, path);
        }
    }
}
