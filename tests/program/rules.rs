use bonecrown_assets::RULESETS;
use bonecrown_rules::DataFiles;
use serde_json::{Value, json};

use crate::support::{Sandbox, items};

#[test]
fn exported_rules_are_the_games_own_and_find_their_schemas() {
    let home = Sandbox::new();
    assert!(home.stdout("rules export mine").contains("--rules mine"));

    let own = DataFiles::default();
    for name in own.names() {
        let exported = home.read(&format!("mine/data/{name}"));
        assert_eq!(exported, own.text(name).unwrap().as_bytes(), "{name}");
        let data: Value = serde_json::from_slice(&exported).unwrap();
        let schema = home.read(&format!("mine/data/{}", data["$schema"].as_str().unwrap()));
        assert!(serde_json::from_slice::<Value>(&schema).unwrap()["properties"].is_object());
    }
}

#[test]
fn an_export_never_overwrites_edited_rules() {
    let home = Sandbox::new();
    home.write("mine/data/relics.json", "an evening's work");

    assert!(home.error("rules export mine").contains("mine is not empty"));
    assert_eq!(home.read("mine/data/relics.json"), b"an evening's work");
}

fn current(home: &Sandbox, arguments: &str) -> Value {
    home.json(&format!("{arguments} rules list"))["rulesets"][0].take()
}

#[test]
fn the_list_has_the_current_ruleset_and_each_released_one() {
    let home = Sandbox::new();
    let list = home.json("rules list")["rulesets"].take();
    assert_eq!(items(&list).len(), RULESETS.len());
    for (position, (listed, shipped)) in items(&list).iter().zip(RULESETS).enumerate() {
        assert_eq!(listed["name"], format!("Ruleset {}", shipped.number));
        assert_eq!(listed["current"], position == 0);
        assert!(shipped.fingerprint.is_none_or(|released| listed["fingerprint"] == released));
    }
    assert!(home.stdout("rules list").contains(list[0]["fingerprint"].as_str().unwrap()));

    home.edit_rules("game_config.json", |config| config["starting_gold"] = json!(12_345));
    let modded = home.json("--rules rules rules list")["rulesets"].take();
    assert_eq!((&modded[0]["name"], &modded[0]["current"]), (&json!("Modded rules"), &json!(true)));
    assert_eq!(modded[1]["fingerprint"], list[0]["fingerprint"]);
}

#[test]
fn a_file_lies_over_the_ruleset_that_it_names_or_else_over_the_first_with_a_note() {
    let home = Sandbox::new();
    let stderr = || String::from_utf8(home.run("--rules rules rules list", b"").stderr).unwrap();
    home.edit_rules("hands.json", |_| {});
    assert_eq!(current(&home, "--rules rules"), current(&home, ""));
    assert_eq!(stderr(), "");

    let mut unnamed: Value =
        DataFiles::default().of_ruleset(1).unwrap().parse("hands.json").unwrap();
    unnamed.as_object_mut().unwrap().remove("base_ruleset");
    home.write("rules/hands.json", unnamed.to_string());
    assert_eq!(current(&home, "--rules rules")["name"], "Ruleset 1");
    assert!(stderr().contains("name no `base_ruleset`, so they lie over ruleset 1"));

    home.stdout("--rules rules rules export again");
    home.write("rules/hands.json", home.read("again/data/hands.json"));
    assert_eq!(current(&home, "--rules rules")["name"], "Ruleset 1");
    assert_eq!(stderr(), "");
}

#[test]
fn a_base_that_is_unknown_or_differs_between_files_is_refused() {
    let home = Sandbox::new();
    home.edit_rules("hands.json", |data| data["base_ruleset"] = json!(99));
    let unknown = home.error("--rules rules codex");
    assert!(unknown.contains("hands.json: base_ruleset: this game has the rulesets 1 to"));

    home.edit_rules("hands.json", |data| data["base_ruleset"] = json!(1));
    home.edit_rules("relics.json", |_| {});
    assert!(home.error("--rules rules codex").contains("but that of hands.json is 1"));
}

#[test]
fn a_run_is_verified_under_the_profiles_copy_of_its_rules_once_their_folder_is_gone() {
    let home = Sandbox::easy();
    let mut game = home.pipe("--rules rules");
    game.ok(json!({ "type": "new_run", "archetype": "wanderer" }));
    game.play_to_screen("reward");
    game.ok(json!({ "type": "abandon" }));
    game.close();
    let replay = home.stdout("replay export");
    home.write("run.json", &replay);
    assert_eq!(home.json("replay verify run.json")["valid"], true);

    let elsewhere = Sandbox::new().run("replay verify -", replay.as_bytes());
    assert!(String::from_utf8(elsewhere.stderr).unwrap().contains("under other rules data"));
}

#[test]
fn the_folder_above_the_exported_data_gives_the_same_rules() {
    let home = Sandbox::new();
    home.edit_rules("game_config.json", |config| config["starting_gold"] = json!(12_345));
    home.stdout("--rules rules rules export mine");
    assert_eq!(current(&home, "--rules mine"), current(&home, "--rules rules"));
}

#[test]
fn a_file_or_a_folder_that_is_left_out_is_warned_of() {
    let home = Sandbox::new();
    let warning = |arguments| String::from_utf8(home.run(arguments, b"").stderr).unwrap();
    home.write("notepad/relics.json.txt", "{}");
    home.write("notepad/notes.txt", "Try more gold.");
    let misnamed = warning("--rules notepad rules list");
    assert!(misnamed.contains("relics.json.txt is left out. To use it, rename it to relics.json"));
    assert!(misnamed.contains("notepad has no data file") && !misnamed.contains("notes"));

    home.edit_rules("hands.json", |_| {});
    let twice = warning("--rules notepad rules list --rules=rules");
    assert_eq!(twice, "warning: --rules is given more than once. Only rules is used.\n");
}

#[test]
fn a_comment_in_a_rules_file_is_named_with_its_line() {
    let home = Sandbox::new();
    home.write("rules/relics.json", "{\n  // More relics\n  \"entries\": []\n}");
    assert!(home.error("--rules rules codex").contains("On line 2 is a comment"));
}
