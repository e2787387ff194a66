use std::fs;

use serde_json::json;

use crate::support::Sandbox;

fn player(name: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let mut game = sandbox.pipe("");
    game.ok(json!({ "type": "set_name", "name": name }));
    game.ok(json!({ "type": "new_run", "archetype": "wanderer" }));
    game.play_to_screen("combat");
    game.close();
    sandbox
}

#[test]
fn a_profile_is_exported_from_a_running_game_and_played_on_elsewhere() {
    let (there, here) = (player("Ada"), Sandbox::new());
    let mut running = there.pipe("");
    running.ok(json!({ "type": "reroll", "hold": [0] }));
    let export = there.run("profile export", b"");
    assert!(String::from_utf8(export.stderr).unwrap().contains("holds your secret key"));

    assert!(here.run("profile import -", &export.stdout).status.success());
    assert_eq!(here.pipe("").look()["view"]["combat"], running.look()["view"]["combat"]);
    assert_eq!(here.export(), there.export());
}

#[test]
fn a_replaced_profile_is_listed_and_brought_back() {
    let home = player("Bo");
    let own = home.export();
    home.write("ada.json", player("Ada").stdout("profile export"));
    assert_eq!(home.json("profile import ada.json")["imported"]["name"], "Ada");
    assert!(home.stdout("profile replaced").starts_with("1  Bo (runs: 1, wins: 0)"));

    assert_eq!(home.stdout("profile export --replaced 1 bo.json"), "");
    home.stdout("profile import bo.json");
    assert_eq!(home.export(), own);
    assert!(home.error("profile export --replaced 3").contains("no replaced profile 3"));
}

#[test]
fn an_export_overwrites_a_file_only_when_forced() {
    let home = player("Ada");
    home.write("ada.json", "an earlier export");

    assert!(home.error("profile export ada.json").contains("ada.json exists; add --force"));
    assert_eq!(home.read("ada.json"), b"an earlier export");
    home.stdout("profile export ada.json --force");
    assert_eq!(home.json("profile import ada.json")["imported"]["name"], "Ada");
}

#[cfg(unix)]
#[test]
fn an_exported_file_is_closed_to_other_users() {
    use std::os::unix::fs::PermissionsExt;
    let home = player("Ada");
    home.write("ada.json", "an earlier export");
    home.stdout("profile export ada.json --force");
    assert_eq!(fs::metadata(home.path("ada.json")).unwrap().permissions().mode() & 0o077, 0);
}

#[test]
fn bad_input_is_named_and_creates_nothing() {
    let home = Sandbox::new();
    home.write("cut.json", r#"{"format": "bonecrown_profile", "#);
    let cases = [
        ("profile export", "has no profile yet"),
        ("profile import nothing.json", "cannot read nothing.json"),
        ("profile import cut.json", "cut.json was not imported: It is cut short"),
    ];
    for (arguments, cause) in cases {
        assert!(home.error(arguments).contains(cause), "{arguments}");
    }
    assert!(!home.path("data").exists());
}

#[test]
fn a_file_over_the_limit_is_refused() {
    let home = Sandbox::new();
    let size = bonecrown_game::MAX_PROFILE_BYTES as u64 + 1;
    fs::File::create(home.path("huge.json")).unwrap().set_len(size).unwrap();
    assert!(home.error("profile import huge.json").contains("over 384 MiB"));
}
