use bonecrown_rules::DataFiles;
use serde_json::Value;

use crate::support::Sandbox;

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
