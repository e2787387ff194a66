//! `bonecrown echo`, and `calc hand --echo`.

use std::fs;

use serde_json::{Value, json};

use crate::support::Sandbox;

const SAVE: &str = "data/echo_save.json";
const GAMBLER: &str = r#"{
  "version": 1,
  "timestamp": 1712500000,
  "archetype_id": "gambler",
  "display_name": "Fallen Gambler",
  "dice_count": 6,
  "relic_ids": ["loaded_dice", "twins_mirror", "lucky_streak", "sharpened_edge"],
  "keystone_ids": ["glass_cannon", "gambler"],
  "skill_points_spent": 67,
  "floor_reached": 45,
  "run_duration_sec": 2340.5
}"#;
const FALLEN_HERO: &str = r#"{
  "archetype_id": "wanderer", "dice_count": 6, "skill_points_spent": 45,
  "relic_ids": ["adaptable", "twin_dice", "elemental_lens", "sharpened_edge", "lucky_streak"],
  "keystone_ids": ["elementalist"]
}"#;

fn with_file(contents: impl AsRef<[u8]>) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("echo.json", contents);
    sandbox
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn read(sandbox: &Sandbox, name: &str) -> String {
    fs::read_to_string(sandbox.path(name)).unwrap()
}

#[test]
fn show_reports_the_curse_that_a_file_makes() {
    let report = with_file(GAMBLER).json("echo show echo.json");
    let expected = json!({
        "nameplate": "The Curse — Fallen Gambler",
        "recap": "Gambler — 4 relics — 2 keystones — 6 dice",
        "max_hp": 150,
        "dice_count": 6,
        "relics": ["loaded_dice", "sharpened_edge", "twins_mirror", "lucky_streak"],
        "keystones": ["glass_cannon", "gambler"],
        "fallback": false,
        "warnings": [],
    });
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(report[key], *value, "{key}");
    }
}

#[test]
fn show_prints_a_readable_sheet() {
    let sheet = with_file(GAMBLER).stdout("echo show echo.json");
    assert!(sheet.starts_with("The Curse — Fallen Gambler\n"), "{sheet}");
    assert!(sheet.contains("150") && sheet.contains("Glass Cannon"), "{sheet}");
}

#[test]
fn show_scales_hp_by_the_cycle() {
    let sandbox = with_file(FALLEN_HERO);
    assert_eq!(sandbox.json("echo show echo.json --cycle 7")["max_hp"], 957);
    let deepest = sandbox.json("echo show echo.json --cycle 4294967295");
    assert_eq!(deepest["max_hp"], 9_007_199_254_740_991u64);
}

#[test]
fn show_with_no_echo_gives_the_fallen_hero_and_creates_nothing() {
    let sandbox = Sandbox::new();
    let report = sandbox.json("echo show");
    assert_eq!((&report["fallback"], &report["max_hp"]), (&json!(true), &json!(267)));
    assert_eq!(report["warnings"], json!([]));
    assert!(!sandbox.path("data").exists());
}

#[test]
fn show_succeeds_on_a_damaged_save_with_the_warning_and_keeps_it() {
    let sandbox = Sandbox::new();
    sandbox.write(SAVE, &GAMBLER[..80]);
    let warning = "Echo save may be corrupted. Fighting a default challenger.";
    assert_eq!(sandbox.json("echo show")["warnings"][0], warning);
    assert!(sandbox.stdout("echo show").contains(warning));
    assert_eq!(read(&sandbox, SAVE), GAMBLER[..80]);
}

#[test]
fn show_blames_a_save_only_when_it_is_given_one() {
    let sandbox = with_file("Try my echo: BC1.eyJ2ZXJzaW9u");
    let sheet = sandbox.stdout("echo show echo.json");
    assert!(sheet.contains("is cut off") && !sheet.contains("corrupted"), "{sheet}");
    sandbox.write(SAVE, "{");
    assert!(sandbox.stdout(&format!("echo show {SAVE}")).contains("may be corrupted"));
}

#[test]
fn show_and_import_warn_of_a_misspelt_field() {
    let sandbox = with_file(GAMBLER.replace("relic_ids", "rellics"));
    assert!(sandbox.stdout("echo show echo.json").contains("`rellics` is not a field"));
    let output = sandbox.run("echo import echo.json", b"");
    assert!(output.status.success());
    assert!(String::from_utf8(output.stderr).unwrap().contains("`rellics` is not a field"));
}

#[test]
fn an_import_in_mid_run_says_when_it_applies() {
    let sandbox = with_file(GAMBLER);
    let new_run = json!({ "type": "new_run", "archetype": "wanderer" });
    assert!(sandbox.run("pipe", format!("{new_run}\n").as_bytes()).status.success());
    let output = sandbox.run("echo import echo.json", b"");
    assert!(String::from_utf8(output.stderr).unwrap().contains("from the next run"));
}

#[test]
fn a_file_that_is_not_there_is_named() {
    for command in ["echo show", "echo import", "calc hand 1 2 3 --echo"] {
        assert!(Sandbox::new().error(&format!("{command} nowhere.json")).contains("nowhere.json"));
    }
}

#[test]
fn an_imported_echo_is_saved_shown_and_exported_as_it_came() {
    let sandbox = with_file(GAMBLER);
    assert!(sandbox.stdout("echo import echo.json").contains("Fallen Gambler"));
    assert_eq!(parsed(&read(&sandbox, SAVE)), parsed(GAMBLER));
    assert_eq!(sandbox.json("echo show"), sandbox.json("echo show echo.json"));
    assert_eq!(parsed(&sandbox.stdout("echo export")), parsed(GAMBLER));
}

#[test]
fn a_share_code_takes_an_echo_to_another_player_through_stdin() {
    let (giver, taker) = (Sandbox::new(), Sandbox::new());
    giver.write(SAVE, GAMBLER);
    let code = giver.stdout("echo export --code");
    assert!(taker.run("echo import -", code.as_bytes()).status.success());
    assert_eq!(parsed(&read(&taker, SAVE)), parsed(GAMBLER));
}

#[test]
fn a_refused_import_names_every_fault_and_creates_nothing() {
    let sandbox = with_file(GAMBLER.replace("twins_mirror", "moon_rock").replace(": 6,", ": 9,"));
    let error = sandbox.error("echo import echo.json");
    assert!(error.contains("moon_rock") && error.contains("dice_count"), "{error}");
    assert!(!sandbox.path("data").exists());
}

#[test]
fn a_file_over_1_mib_is_refused() {
    let sandbox = with_file(GAMBLER.to_string() + &" ".repeat(1 << 20));
    assert!(sandbox.error("echo import echo.json").contains("1 MiB"));
    assert_eq!(sandbox.json("echo show echo.json")["fallback"], true);
}

#[test]
fn an_import_moves_each_damaged_save_aside_under_a_name_of_its_own() {
    let sandbox = with_file(GAMBLER);
    for damaged in ["first", "second"] {
        sandbox.write(SAVE, damaged);
        sandbox.stdout("echo import echo.json");
    }
    assert_eq!(read(&sandbox, "data/echo_save.kept-1.json"), "first");
    assert_eq!(read(&sandbox, "data/echo_save.kept-2.json"), "second");
}

#[test]
fn an_import_keeps_a_sound_save_in_the_hall() {
    let sandbox = with_file(FALLEN_HERO);
    sandbox.write(SAVE, GAMBLER);
    sandbox.stdout("echo import echo.json");
    let hall = sandbox.pipe("").ok(json!({ "type": "hall" }))["hall"].take();
    assert_eq!(hall["entries"][1]["echo"]["name"], "Fallen Gambler");
}

#[test]
fn export_refuses_when_there_is_no_echo_or_it_cannot_be_read() {
    let sandbox = Sandbox::new();
    assert!(sandbox.error("echo export").contains("no echo"));
    sandbox.write(SAVE, "{");
    assert!(sandbox.error("echo export").contains("echo_save.json"));
}

#[test]
fn calc_hand_scores_as_the_echo_would() {
    let best =
        with_file(FALLEN_HERO).json("calc hand 3 3 3 5 5 --echo echo.json")["hands"][0].take();
    assert_eq!((&best["hand"], &best["damage"]), (&json!("full_house"), &json!(72)));
    assert_eq!((&best["pips"], &best["chips"]), (&json!(19), &json!(14)));
}

#[test]
fn calc_hand_mirrors_an_echo_too() {
    let sandbox = with_file(r#"{ "archetype_id": "bruiser", "keystone_ids": ["glass_cannon"] }"#);
    let hands = sandbox.json("calc hand 1 2 3 5 6 --mirror --echo echo.json")["hands"].take();
    assert_eq!(hands[0]["damage"], 204);
}

#[test]
fn calc_hand_warns_when_the_fallen_hero_stands_in() {
    let output = with_file("{").run("--json calc hand 3 3 3 5 5 --echo echo.json", b"");
    assert!(String::from_utf8(output.stderr).unwrap().contains("the Fallen Hero stands in"));
    assert_eq!(parsed(&String::from_utf8(output.stdout).unwrap())["hands"][0]["damage"], 72);
}
