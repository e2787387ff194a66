use bonecrown_testkit::EditedRules;
use serde_json::json;

use crate::support::Sandbox;

fn high_die_of_fifty(sandbox: &Sandbox) {
    sandbox.edit_rules("hands.json", |hands| hands["entries"][0]["chips"] = json!(50));
}

#[test]
fn codex_lists_every_kind_or_the_one_asked_for() {
    let sandbox = Sandbox::new();
    let codex = sandbox.json("codex");
    let kinds = "relics enemies consumables events archetypes skills modifiers achievements";
    for kind in kinds.split(' ') {
        assert!(["id", "name", "text"].iter().all(|it| codex[kind][0][it].is_string()), "{kind}");
    }
    assert_eq!(sandbox.json("codex relics"), json!({ "relics": codex["relics"] }));

    EditedRules::default().write_to(&sandbox.path("rules"));
    assert!(sandbox.stdout("--rules rules codex archetypes").contains("Begins with Adaptable."));
}

#[test]
fn shared_flags_go_before_or_after_the_subcommand() {
    let sandbox = Sandbox::new();
    high_die_of_fifty(&sandbox);
    let before = sandbox.stdout("--rules rules --json calc hand 6");
    assert!(before.contains(r#""damage":56"#), "{before}");
    assert_eq!(sandbox.stdout("calc hand 6 --json --rules rules"), before);

    for (arguments, folder) in [("--data-dir one pipe", "one"), ("pipe --data-dir two", "two")] {
        assert!(sandbox.bare_command(arguments).output().unwrap().status.success());
        assert!(sandbox.path(folder).join("profile.sqlite3").exists());
    }
}

#[test]
fn bad_input_names_its_cause_and_changes_nothing() {
    let cases = [
        ("dance", "dance"),
        ("codex spells", "spells"),
        ("calc hand", "<DICE>"),
        ("calc hand 3 7", "a die shows 1 to 6"),
        ("calc hand 1 1 1 1 1 1 1 1 1", "DICE"),
        ("calc score --cycles 1 --floor 46 --damage 0", "--floor"),
        ("calc score --cycles 1 --floor 4 --damage lots", "--damage"),
        ("calc enemy --hp 0 --damage 7 --turn-limit 5 --gold 1", "--hp"),
        ("calc enemy --hp 4 --damage 7 --turn-limit 5 --gold 1 --act 4", "--act"),
        ("play --no-open --port 70000", "--port"),
        ("--port 9000 codex", "for `play` alone"),
        ("pipe --rules nowhere", "cannot read the rules folder nowhere"),
    ];
    let sandbox = Sandbox::new();
    for (arguments, cause) in cases {
        let error = sandbox.error(arguments);
        assert!(error.contains(cause), "{arguments}: {error}");
    }
    assert!(!sandbox.path("data").exists());
}

#[test]
fn a_fault_in_the_rules_names_the_file_and_the_field() {
    let sandbox = Sandbox::new();
    sandbox.edit_rules("game_config.json", |config| config["base_stats"]["dice"] = json!(0));
    let expected = "error: game_config.json: base_stats.dice: must be at least 1, not 0\n";
    assert_eq!(sandbox.error("pipe --rules rules"), expected);
}

#[test]
fn a_rules_file_saved_by_windows_is_read_alike() {
    let sandbox = Sandbox::new();
    high_die_of_fifty(&sandbox);
    let text = format!(
        "\u{feff}{}\r\n",
        std::fs::read_to_string(sandbox.path("rules/hands.json")).unwrap()
    );
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        sandbox.write("rules/hands.json", bytes);
        assert_eq!(sandbox.json("calc hand 6 --rules rules")["hands"][0]["damage"], 56);
    }
}
