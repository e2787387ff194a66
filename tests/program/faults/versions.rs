//! Saves that another version, or other rules, left behind.

use bonecrown_testkit::EditedRules;
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;

use super::*;

const NEWER_SCHEMA: &str = "ALTER TABLE records RENAME TO later; PRAGMA user_version = 99";
const NEWER_RECORDS: &str =
    r#"UPDATE records SET body = '{"version": 99, "data": "?"}', checksum = NULL"#;

#[test]
fn a_save_from_a_newer_version_is_left_byte_for_byte() {
    // A newer version that was killed leaves its last commits in the write-ahead log.
    for (change, was_killed) in
        [(NEWER_SCHEMA, false), (NEWER_SCHEMA, true), (NEWER_RECORDS, false), (NEWER_RECORDS, true)]
    {
        let (sandbox, _) = in_a_fight();
        sandbox.write("own.json", sandbox.stdout("profile export"));
        let newer = Connection::open(sandbox.path(DATABASE)).unwrap();
        newer.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, was_killed).unwrap();
        newer.execute_batch(change).unwrap();
        drop(newer);
        let before = files(&sandbox);
        assert_eq!(before.contains_key("profile.sqlite3-wal"), was_killed);

        let commands = ["pipe", "play --no-open --port 0", "profile import own.json"];
        for arguments in commands.into_iter().chain(["profile export", "replay export"]) {
            let error = sandbox.error(arguments);
            assert!(error.contains("a newer version of Bonecrown"), "{arguments}: {error}");
            assert!(files(&sandbox) == before, "`{arguments}` changed the save of `{change}`");
        }
    }
}

#[test]
fn a_newer_versions_backup_is_not_restored_or_replaced() {
    let (sandbox, _) = in_a_fight();
    alter(&sandbox, BACKUP, NEWER_SCHEMA);
    sandbox.write(DATABASE, "not a database ".repeat(99));
    let before = files(&sandbox);
    assert!(sandbox.error("pipe").contains("a newer version of Bonecrown"));
    assert!(files(&sandbox) == before);
}

/// With the view at which it was left.
fn saved_with_a_homemade_relic() -> (Sandbox, Value) {
    let sandbox = Sandbox::new();
    let rules = EditedRules::easy().edit("relics.json", |relics| {
        let entries = relics["entries"].as_array_mut().unwrap();
        let mut homemade = entries.iter().find(|it| it["id"] == "loaded_dice").unwrap().clone();
        homemade["id"] = json!("homemade");
        entries.push(homemade);
    });
    let rules = rules.edit("archetypes.json", |all| all["entries"][0]["relic"] = json!("homemade"));
    rules.write_to(&sandbox.path("rules"));
    let archetype = sandbox.json("--rules rules codex archetypes")["archetypes"][0]["id"].take();
    let mut game = sandbox.pipe("--rules rules");
    game.ok(json!({ "type": "new_run", "archetype": archetype, "seed": "42" }));
    let saved = game.play_to_screen("combat");
    game.close();
    (sandbox, saved)
}

#[test]
fn a_run_saved_under_other_rules_is_left_whole() {
    let (sandbox, saved) = saved_with_a_homemade_relic();
    let mut game = sandbox.pipe("");
    game.ok(json!({ "type": "set_name", "name": "Ada" }));
    game.close();

    let resumed = sandbox.pipe("--rules rules").look()["view"].take();
    assert_eq!(resumed["run"]["relics"], saved["run"]["relics"]);
    assert_eq!(sandbox.export()["run"]["log"]["provenance"]["has_mixed_rules"], false);
}

#[test]
fn a_run_that_is_moved_to_other_rules_goes_on_without_what_these_lack() {
    let (sandbox, saved) = saved_with_a_homemade_relic();
    EditedRules::default().write_to(&sandbox.path("unedited"));
    let mut game = sandbox.pipe("--rules unedited");
    let resumed = game.ok(json!({ "type": "move_run" }))["view"].take();
    assert_eq!(
        resumed["notices"],
        json!(["These rules lack homemade, so the run goes on without."])
    );
    assert_eq!(
        (&resumed["screen"], &resumed["run"]["map"]),
        (&saved["screen"], &saved["run"]["map"])
    );
    game.play_to_screen("run_over");
}

#[test]
fn an_echo_that_was_committed_but_not_yet_written_is_the_one_shown_and_exported() {
    let sandbox = Sandbox::easy();
    let mut game = sandbox.pipe("--rules rules");
    game.ok(json!({ "type": "new_run", "archetype": "gambler", "seed": "42" }));
    game.play_to_screen("endless_prompt");
    game.close();
    let (shown, exported) = (sandbox.json("echo show"), sandbox.stdout("echo export"));

    // As a kill between the commit and the write leaves them.
    sandbox.write("data/echo_save.json", r#"{"archetype_id": "bruiser"}"#);
    let unwritten =
        "UPDATE records SET checksum = NULL, body = json_set(body, '$.data.throne.unwritten', json('{}'))
                     WHERE collection = 'profile'";
    alter(&sandbox, DATABASE, unwritten);
    assert_eq!((sandbox.json("echo show"), sandbox.stdout("echo export")), (shown, exported));
}
