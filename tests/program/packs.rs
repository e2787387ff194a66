//! `pack` and `--pack`, as the manual uses them.

use bonecrown_testkit::PackDraft;
use serde_json::{Value, json};

use crate::support::{Sandbox, items};

fn has_entry(codex: &Value, kind: &str, id: &str) -> bool {
    items(&codex[kind]).iter().any(|entry| entry["id"] == id)
}

#[test]
fn a_new_pack_is_sound_and_its_zip_stacks_with_the_example() {
    let sandbox = Sandbox::new();
    sandbox.write("necromancer.zip", PackDraft::example().zip());
    sandbox.stdout("pack new My-Pack");

    let report = sandbox.json("pack check My-Pack");
    assert_eq!([&report["faults"], &report["warnings"]], [&json!([]); 2]);
    sandbox.stdout("pack build My-Pack --output mine.zip");
    let codex = sandbox.json("--pack mine.zip codex --pack necromancer.zip");
    assert!(has_entry(&codex, "relics", "my_pack_charm"));
    assert!(has_entry(&codex, "archetypes", "necromancer"));

    let schema: Value =
        serde_json::from_slice(&sandbox.read("My-Pack/schemas/relics.schema.json")).unwrap();
    assert!(
        schema["properties"]["patch"]["additionalProperties"]["properties"]["rarity"].is_object()
    );
    assert!(sandbox.error("pack new My-Pack").contains("not empty"));
    assert!(!sandbox.path("data").exists());
}

#[test]
fn a_table_prints_no_control_code_of_a_pack() {
    let sandbox = Sandbox::new();
    let renaming = json!({ "patch": { "cairn": { "name": "Red\u{1b}[31mCairn" } } });
    sandbox.write("a.zip", PackDraft::new("a").with("data/relics.json", renaming).zip());

    assert!(sandbox.stdout("--pack a.zip codex relics").contains("Red [31mCairn"));
}

#[test]
fn packs_apply_in_the_order_of_the_command_line_and_over_a_rules_folder() {
    let sandbox = Sandbox::easy();
    for (id, gold) in [("a", 1), ("b", 2)] {
        sandbox.write(&format!("{id}.zip"), PackDraft::starting_gold(id, gold).zip());
    }

    let output = sandbox.run("--rules rules --pack b.zip rules export out --pack a.zip", b"");

    let config: Value = serde_json::from_slice(&sandbox.read("out/data/game_config.json")).unwrap();
    assert_eq!([&config["starting_gold"], &config["base_stats"]["damage_taken"]], [1, 0]);
    assert!(String::from_utf8(output.stderr).unwrap().contains("B and A both change it"));
}

#[test]
fn a_faulty_pack_fails_its_check_is_not_zipped_and_is_not_played() {
    let sandbox = Sandbox::new();
    sandbox.stdout("pack new mine");
    sandbox.write("mine/data/relics.json", r#"{ "remove": ["cairm", "teapot"] }"#);

    let output = sandbox.run("--json pack check mine", b"");
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), items(&report["faults"]).len()), (Some(1), 2));
    assert!(!sandbox.run("pack build mine", b"").status.success());
    assert!(!sandbox.path("mine.zip").exists());
    assert!(sandbox.error("codex --pack mine").contains("Did you mean `cairn`?"));
    assert!(sandbox.error("codex --pack nowhere").contains("cannot read nowhere"));
}

#[test]
fn building_replaces_only_a_pack() {
    let sandbox = Sandbox::new();
    sandbox.stdout("pack new mine");
    sandbox.write("notes.txt", "Keep me.");

    assert!(sandbox.error("pack build mine --output notes.txt").contains("left alone"));
    for _ in 0..2 {
        sandbox.stdout("pack build mine --output mine/mine.zip");
    }
    assert_eq!(sandbox.read("notes.txt"), b"Keep me.");
}

#[test]
fn the_expert_plays_the_examples_archetype() {
    let sandbox = Sandbox::new();
    sandbox.write("example.zip", PackDraft::example().zip());

    let report = sandbox.json("sim --runs 1 --archetype necromancer --pack example.zip");
    assert_eq!([&report["runs"], &report["stalled"]], [1, 0]);
}
