//! What a modder is told.

use super::*;

/// Without the pack's and the file's names.
fn faults_in(file: &str, changes: Value) -> Vec<String> {
    let faults = stacked(&[changing("a", file, changes)]).unwrap_err();
    faults.iter().map(|fault| fault.replace(&format!("a: data/{file}.json: "), "")).collect()
}

#[test]
fn every_fault_of_every_entry_is_listed_at_once_with_what_was_meant() {
    let effects = json!([
        { "when": "scorng", "do": "chips" },
        { "when": "scoring", "do": "chips", "amount": "lots" },
        { "when": "pickup", "do": { "relic": "twin_dise" } },
    ]);
    let mut nameless = relic("two", json!({ "rarty": "rare", "effects": [] }));
    nameless.as_object_mut().unwrap().retain(|field, _| field != "name" && field != "rarity");
    let changes = json!({
        "add": [relic("one", json!({ "rarity": "Comon", "effects": effects })), nameless],
        "patch": { "loaded_dise": { "name": "Mine" }, "cairn": { "builds": "sets" } },
    });

    assert_eq!(
        faults_in("relics", changes),
        [
            "loaded_dise: There is no such entry to patch. Did you mean `loaded_dice`?",
            "cairn.builds: It is the text \"sets\", but must be a list, in [ ].",
            "one.rarity: `Comon` means nothing here. Did you mean `common`?",
            "one.effects[0].when: `scorng` means nothing here. Did you mean `scoring`?",
            "one.effects[1].amount: It is the text \"lots\", but must be a number.",
            "two.rarty: There is no field `rarty` here. Did you mean `rarity`?",
            "two: `name` is missing.",
            "one.effects[2].do: `twin_dise` is not defined. Did you mean `twin_dice`?",
            "two.effects: A relic must do something.",
        ]
    );
}

#[test]
fn faults_of_the_settings_are_listed_too() {
    let patch = json!({ "startng_gold": 9, "shop": { "relics": -1 }, "base_ruleset": 1 });

    assert_eq!(
        faults_in("game_config", json!({ "patch": patch, "add": [{ "id": "x" }] })),
        [
            "add: This file has settings, so it takes only `patch`.",
            "base_ruleset: A pack cannot change it.",
            "shop.relics: It is the number `-1`, but must be a whole number in range.",
            "startng_gold: There is no field `startng_gold` here. Did you mean `starting_gold`?",
        ]
    );
}

#[test]
fn removing_what_is_in_use_names_each_user_and_the_remover() {
    let faults = faults_in("enemies", json!({ "remove": ["grave_rat"] }));

    assert!(faults.len() > 1);
    for fault in faults {
        assert!(fault.starts_with("a: data/encounters.json: "), "{fault}");
        assert!(fault.ends_with("`grave_rat` is not defined. The pack A removes it."), "{fault}");
    }
}

#[test]
fn a_whole_data_file_and_misplaced_files_are_told_what_to_be() {
    let pack = changing("a", "relics", json!({ "entries": [] }))
        .with("data/enemys.json", "{}")
        .with("events.json", "{}")
        .with("data/skills.json", "{\n// mine\n}")
        .with("icons/me.png", "")
        .with("icons/me.svg", "<svg/>");

    let faults = stacked(&[pack]).unwrap_err().join("\n");
    for part in [
        "Did you mean `add`?",
        "Did you mean `enemies.json`?",
        "It belongs in `data`.",
        "On line 2 is a comment",
        "A picture is an SVG",
        "A browser draws only",
    ] {
        assert!(faults.contains(part), "`{part}` is not in:\n{faults}");
    }
}

#[test]
fn what_an_unreadable_file_defines_is_not_missed_elsewhere() {
    let pack = changing("a", "archetypes", json!({ "patch": { "gambler": { "relic": "mine" } } }))
        .with("data/relics.json", r#"{ "add": [{ "id": "mine" }], }"#);

    let faults = stacked(&[pack]).unwrap_err();
    assert_eq!(faults.len(), 1, "{faults:?}");
    assert!(faults[0].starts_with("a: data/relics.json: On line 1"), "{faults:?}");
}

#[test]
fn a_manifest_names_each_field_that_it_lacks() {
    let pack = PackDraft::new("a").with("pack.json", json!({ "id": "My Pack", "version": 1 }));

    let faults = stacked(&[pack]).unwrap_err();
    let fields: Vec<_> = faults.iter().map(|fault| fault.split(": ").nth(1).unwrap()).collect();
    assert_eq!(fields, ["name", "version", "id"]);
}

#[test]
fn what_can_never_do_anything_is_warned_of() {
    let idle = json!([{ "when": "scoring", "do": "chips", "per": "stacks" }]);
    let relics = json!({ "add": [relic("charm", json!({ "icon": "charn", "effects": idle }))] });
    let enemy: Value = Data::default().0.parse("enemies.json").unwrap();
    let enemy = with(enemy["entries"][0].clone(), json!({ "id": "hermit", "icon": "compass" }));
    let pack = changing("a", "relics", relics)
        .with("data/enemies.json", json!({ "add": [enemy] }))
        .with("icons/charm.svg", PICTURE);

    assert_eq!(
        warnings_of(&[pack]),
        [
            "a: data/enemies.json: hermit: It is in no encounter and nothing summons it, so it is never met.",
            "a: data/relics.json: charm: The icon `charn` is not the game's, and there is no icons/charn.svg. Did you mean `charm`?",
            "a: data/relics.json: charm: It counts its charges (`stacks`), but has no `grow` to gain any.",
            "a: icons/charm.svg: No `icon` names this picture.",
        ]
    );
}

#[test]
fn a_section_that_is_there_twice_is_a_fault() {
    let pack = PackDraft::new("a").with("data/relics.json", r#"{ "add": [], "add": [] }"#);

    assert!(stacked(&[pack]).unwrap_err()[0].contains("duplicate field `add`"));
}

#[test]
fn a_misspelt_folder_and_floors_past_the_act_are_warned_of() {
    let late = json!({
        "id": "late", "act": 2, "rank": "common", "floors": [16, 20], "enemies": ["grave_rat"],
    });
    let pack = changing("a", "encounters", json!({ "add": [late] })).with("dta/relics.json", "{}");

    assert_eq!(
        warnings_of(&[pack]),
        [
            "a: data/encounters.json: late: It is never met: `floors` counts from 1 to 15.",
            "a: dta/relics.json: It is not read, since it is not in `data`, `icons` or `text`.",
        ]
    );
}

#[test]
fn two_packs_that_replace_one_entry_are_named_once() {
    let replacing = json!({ "remove": ["cairn"], "add": [relic("cairn", json!({}))] });
    let patching = changing("a", "relics", json!({ "patch": { "cairn": { "name": "Heap" } } }));

    for first in [changing("a", "relics", replacing.clone()), patching] {
        assert_eq!(
            warnings_of(&[first, changing("b", "relics", replacing.clone())]),
            ["b: data/relics.json: cairn: A and B both change it. B is later, and wins."]
        );
    }
}
