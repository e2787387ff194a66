use std::thread::sleep;
use std::time::Duration;

use super::*;

const ASIDE: &str = "data/profile.damaged-1.sqlite3";
const RESTORED: &str = "The last automatic backup has taken its place";
const PAGE_BYTES: usize = 4096;
/// In the header. SQLite will not write to a file whose number here is too high.
const WRITE_VERSION_AT: usize = 18;

fn overwrite(sandbox: &Sandbox, file: &str, change: impl FnOnce(&mut Vec<u8>)) {
    let mut bytes = sandbox.read(file);
    change(&mut bytes);
    sandbox.write(file, bytes);
}

/// Opens and closes the game; returns its view, and what both that and the terminal explain.
#[track_caller]
fn reopen(sandbox: &Sandbox) -> (Value, String) {
    let mut game = sandbox.pipe("");
    let mut view = game.look()["view"].take();
    let explanation = view.as_object_mut().unwrap().shift_remove("recovery");
    view.as_object_mut().unwrap().shift_remove("recovery_key");
    let explanation = explanation.map_or(String::new(), |it| it.as_str().unwrap().into());
    assert_eq!(game.close().trim_start_matches("warning: ").trim_end(), explanation);
    (view, explanation)
}

#[test]
fn a_damaged_database_is_moved_aside_restored_and_explained() {
    let damages: [fn(&Sandbox); 9] = [
        |it| overwrite(it, DATABASE, |bytes| bytes[WRITE_VERSION_AT] ^= 4),
        |it| {
            alter(
                it,
                DATABASE,
                r#"UPDATE records SET body = replace(body, '"gold":', '"gold":1')"#,
            );
        },
        |it| it.write(DATABASE, "not a database ".repeat(99)),
        |it| overwrite(it, DATABASE, |bytes| bytes.truncate(PAGE_BYTES + 100)),
        |it| overwrite(it, DATABASE, |bytes| bytes[PAGE_BYTES..].fill(0)),
        |it| alter(it, DATABASE, "UPDATE records SET body = '{' WHERE collection = 'run'"),
        |it| alter(it, DATABASE, "UPDATE records SET body = replace(body, 'hp', 'hq')"),
        |it| alter(it, DATABASE, "DELETE FROM records WHERE collection = 'profile'"),
        |it| alter(it, DATABASE, "DROP TABLE records"),
    ];
    let (sound, view) = in_a_fight();
    let profile = sound.export();
    for damage in damages {
        let sandbox = Sandbox::new();
        sandbox.take_data(&sound.path("data"));
        damage(&sandbox);
        let damaged = sandbox.read(DATABASE);

        let (restored, explanation) = reopen(&sandbox);
        assert!(explanation.contains("profile.damaged-1.sqlite3"), "{explanation}");
        assert!(explanation.contains(RESTORED), "{explanation}");
        assert_eq!((restored, &sandbox.export()), (view.clone(), &profile));
        assert!(sandbox.read(ASIDE) == damaged, "{explanation}");
        assert_eq!(reopen(&sandbox).1, "");
    }
}

#[test]
fn a_database_that_is_missing_emptied_or_behind_its_backup_is_restored() {
    let (sandbox, _) = in_a_fight();
    let earlier = sandbox.read(DATABASE);
    let mut game = sandbox.pipe("");
    let last = game.ok(json!({ "type": "reroll", "hold": [0] }));
    game.close();
    for contents in [None, Some(Vec::new()), Some(earlier)] {
        fs::remove_file(sandbox.path(DATABASE)).unwrap();
        contents.inspect(|bytes| sandbox.write(DATABASE, bytes));
        let (view, explanation) = reopen(&sandbox);
        assert!(explanation.contains(RESTORED), "{explanation}");
        assert_eq!(view, last["view"]);
    }
}

#[test]
fn damage_deep_in_the_history_is_mended_when_it_is_met() {
    let (sandbox, _) = in_a_fight();
    alter(&sandbox, DATABASE, "UPDATE records SET body = 'x' WHERE collection = 'history'");
    let mut game = sandbox.pipe("");
    let last = game.ok(json!({ "type": "reroll", "hold": [0] }));
    let history = json!({ "type": "history" });
    assert_eq!(game.ok(history)["history"]["runs"][0]["id"], 1);
    let stale = game.send(&json!({ "type": "abandon", "revision": last["revision"] }));
    assert_eq!(stale["error"]["code"], "stale_revision");
    assert_eq!(stale["view"]["combat"], last["view"]["combat"]);
    assert!(stale["view"]["recovery"].as_str().unwrap().contains(RESTORED));
}

#[test]
fn with_no_sound_backup_both_are_kept_and_a_new_profile_begins() {
    let damages: [fn(&Sandbox, &str); 2] = [
        |it, file| overwrite(it, file, |bytes| bytes[PAGE_BYTES..].fill(7)),
        |it, file| alter(it, file, "UPDATE records SET body = '{}'"),
    ];
    for damage in damages {
        let (sandbox, _) = in_a_fight();
        damage(&sandbox, DATABASE);
        damage(&sandbox, BACKUP);
        let before = (sandbox.read(DATABASE), sandbox.read(BACKUP));

        let (view, explanation) = reopen(&sandbox);
        assert!(explanation.contains("profile.damaged-1.sqlite3"), "{explanation}");
        assert!(explanation.contains("There was no sound backup"), "{explanation}");
        assert_eq!(view["profile"]["runs"], 0);
        let backup = sandbox.read("data/profile.backup.damaged-1.sqlite3");
        assert!((sandbox.read(ASIDE), backup) == before);
    }
}

#[test]
fn a_backup_that_is_damaged_or_of_another_profile_is_kept_and_made_again() {
    let foreign = in_a_fight().0.read(BACKUP);
    for unfit in [foreign, b"not a database ".repeat(99)] {
        let (sandbox, _) = in_a_fight();
        let profile = sandbox.export();
        sandbox.write(BACKUP, &unfit);
        assert_eq!(reopen(&sandbox).1, "");
        assert!(sandbox.read("data/profile.backup.kept-1.sqlite3") == unfit);

        sandbox.write(DATABASE, "");
        reopen(&sandbox);
        assert_eq!(sandbox.export(), profile);
    }
}

#[test]
fn the_backup_follows_an_import() {
    let ((sandbox, _), newcomer) = (in_a_fight(), Sandbox::new());
    newcomer.pipe("").ok(json!({ "type": "set_name", "name": "Ada" }));
    sandbox.write("ada.json", newcomer.stdout("profile export"));
    sandbox.stdout("profile import ada.json");

    sandbox.write(DATABASE, "");
    reopen(&sandbox);
    assert_eq!(sandbox.export(), newcomer.export());
    assert_eq!(sandbox.json("profile replaced")["replaced"][0]["runs"], 2);
    assert_eq!(sandbox.pipe("").send(&json!({ "type": "run_record", "id": 1 }))["ok"], false);
}

#[test]
fn the_backup_catches_up_while_the_game_is_open() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.pipe("");
    game.ok(json!({ "type": "set_name", "name": "Ada" }));
    game.ok(json!({ "type": "set_name", "name": "Bo" }));
    let is_backed_up = || {
        let select = "SELECT 1 FROM records WHERE body ->> '$.data.name' = 'Bo'";
        let backup = sandbox.path(BACKUP);
        backup.exists()
            && Connection::open(backup).unwrap().query_one(select, [], |_| Ok(())).is_ok()
    };
    let mut waits = (0..600).map(|_| sleep(Duration::from_millis(100)));
    assert!(waits.any(|()| is_backed_up()));
}

const BROKEN_COMMAND: &str =
    "UPDATE records SET body = '{' WHERE collection = 'commands' AND id = 1";

/// Changes a letter in the index's entry for the first run's commands, so that none are found.
fn flip_index_bit(sandbox: &Sandbox) {
    let select = "SELECT rootpage FROM sqlite_schema WHERE type = 'index'";
    let page: u32 = Connection::open(sandbox.path(DATABASE))
        .unwrap()
        .query_one(select, [], |it| it.get(0))
        .unwrap();
    overwrite(sandbox, DATABASE, |bytes| {
        let index = &mut bytes[(page as usize - 1) * PAGE_BYTES..][..PAGE_BYTES];
        let key = index.windows(8).rposition(|it| it == b"commands").unwrap();
        index[key + 7] ^= 1;
    });
}

#[test]
fn each_command_that_meets_damage_mends_it_and_gives_what_a_sound_save_gives() {
    let (sound, _) = in_a_fight();
    let damages: [fn(&Sandbox); 3] = [
        |it| alter(it, DATABASE, BROKEN_COMMAND),
        flip_index_bit,
        |it| fs::remove_file(it.path(DATABASE)).unwrap(),
    ];
    for damage in damages {
        let damaged = || {
            let sandbox = Sandbox::new();
            sandbox.take_data(&sound.path("data"));
            damage(&sandbox);
            sandbox
        };
        assert_eq!(damaged().export(), sound.export());

        let sandbox = damaged();
        assert_eq!(sandbox.stdout("replay export 1"), sound.stdout("replay export 1"));
        assert_eq!(reopen(&sandbox).1, "");

        let sandbox = damaged();
        sandbox.write("own.json", sound.stdout("profile export"));
        sandbox.stdout("profile import own.json");
        assert_eq!(sandbox.json("profile replaced")["replaced"][0]["runs"], 2);
    }
}

#[test]
fn beside_a_running_game_an_export_reads_the_backup_and_leaves_the_mending_to_the_game() {
    let (sandbox, _) = in_a_fight();
    let profile = sandbox.export();
    alter(&sandbox, DATABASE, BROKEN_COMMAND);
    let mut game = sandbox.pipe("");
    game.look();
    assert_eq!(sandbox.export(), profile);
    assert!(!sandbox.path(ASIDE).exists());

    game.ok(json!({ "type": "export_profile" }));
    assert!(sandbox.path(ASIDE).exists());
}

#[test]
fn with_no_sound_backup_an_export_says_so_and_an_import_moves_the_damage_aside() {
    let (sandbox, _) = in_a_fight();
    let profile = sandbox.export();
    sandbox.write("own.json", sandbox.stdout("profile export"));
    alter(&sandbox, DATABASE, BROKEN_COMMAND);
    alter(&sandbox, BACKUP, BROKEN_COMMAND);

    let error = sandbox.error("profile export");
    assert!(error.contains("there is no sound backup") && !error.contains("disk"), "{error}");
    sandbox.stdout("profile import own.json");
    assert_eq!(sandbox.export(), profile);
    assert!(sandbox.path(ASIDE).exists());
}
