use super::*;

fn file_of(data: &GameData, name: &str) -> Value {
    data.files().parse(name).unwrap()
}

#[test]
fn a_pack_adds_patches_and_removes_by_id_and_leaves_the_rest() {
    let changes = json!({
        "add": [relic("charm", json!({}))],
        "patch": { "loaded_dice": { "rarity": "rare", "builds": null } },
        "remove": ["cairn"],
    });
    let (plain, modded) =
        (Data::default().load(), stacked(&[changing("a", "relics", changes)]).unwrap());

    let [before, after] = [&plain, &modded].map(|data| &data.rules().relics);
    let [charm, dice, cairn] = ["charm", "loaded_dice", "cairn"].map(|id| id.parse().unwrap());
    assert!(after.contains(charm) && !after.contains(cairn));
    assert_eq!(after.iter().len(), before.iter().len());
    assert_eq!((json!(after[dice].rarity), after[dice].builds.len()), (json!("rare"), 0));
    assert_eq!(after[dice].name, before[dice].name);
    assert_ne!(modded.fingerprint(), plain.fingerprint());
}

#[test]
fn a_patch_of_the_settings_keeps_the_neighbours_and_reaches_a_modifier_by_id() {
    let config = json!({ "patch": { "base_stats": { "rerolls": 5 } } });
    let endless =
        json!({ "patch": { "modifiers": { "swarm": { "name": "Ants" } } }, "remove": ["legion"] });
    let pack = changing("a", "game_config", config).with("data/endless_mode_config.json", endless);

    let data = stacked(&[pack]).unwrap();

    let stats = &file_of(&data, "game_config.json")["base_stats"];
    assert_eq!([&stats["rerolls"], &stats["dice"]], [5, 5]);
    assert_eq!(data.rules().modifiers["swarm".parse().unwrap()].name, "Ants");
    assert!(!data.rules().modifiers.contains("legion".parse().unwrap()));
}

#[test]
fn the_later_of_two_packs_wins_a_field_and_both_are_named() {
    let packs = [PackDraft::starting_gold("a", 1), PackDraft::starting_gold("b", 2)];

    assert_eq!(file_of(&stacked(&packs).unwrap(), "game_config.json")["starting_gold"], 2);
    assert_eq!(
        warnings_of(&packs),
        ["b: data/game_config.json: starting_gold: A and B both change it. B is later, and wins."]
    );
}

#[test]
fn different_fields_of_one_entry_are_no_conflict_but_removing_a_patched_entry_is() {
    let patch = |id, fields: Value| changing(id, "relics", json!({ "patch": { "cairn": fields } }));
    let (renames, promotes) =
        (patch("a", json!({ "name": "Heap" })), patch("b", json!({ "rarity": "rare" })));
    let removes = changing("c", "relics", json!({ "remove": ["cairn"] }));

    assert_eq!(warnings_of(&[renames.clone(), promotes]), [""; 0]);
    assert!(warnings_of(&[renames.clone(), removes.clone()])[0].contains("A and C both change it"));
    assert!(stacked(&[removes, renames]).unwrap_err()[0].ends_with("The pack C removes it."));
}

#[test]
fn two_packs_cannot_add_one_id() {
    let adds = |id| changing(id, "relics", json!({ "add": [relic("charm", json!({}))] }));

    let faults = stacked(&[adds("a"), adds("b")]).unwrap_err();
    assert_eq!(faults, ["b: data/relics.json: charm: The pack A adds this id too."]);
}

#[test]
fn a_pack_that_needs_another_comes_after_it_and_may_change_it() {
    let first = PackDraft::starting_gold("a", 1);
    let gold = json!({ "patch": { "starting_gold": 2 } });
    let second = PackDraft::needing("b", &["a"]).with("data/game_config.json", gold);

    assert_eq!(warnings_of(&[first.clone(), second.clone()]), [""; 0]);
    assert_eq!(
        stacked(&[second, first]).unwrap_err(),
        ["b: pack.json: needs: It needs the pack `a`, which has to come before it."]
    );
}

#[test]
fn a_pack_of_wording_and_pictures_keeps_the_fingerprint() {
    let looks =
        json!({ "patch": { "grave_rat": { "name": "Pet", "icon": "pet", "gait": "hover" } } });
    let pack = changing("a", "enemies", looks).with("icons/pet.svg", PICTURE);

    assert_eq!(stacked(&[pack]).unwrap().fingerprint(), Data::default().load().fingerprint());
}

#[test]
fn a_new_archetype_needs_one_file_and_becomes_a_curse() {
    let bard = json!({
        "id": "bard", "name": "Bard", "icon": "compass", "tint": "gold", "story": "Sings.",
        "hp": 90, "relic": "adaptable", "effects": [],
    });
    let pack = changing("a", "archetypes", json!({ "add": [bard] })).read();
    let mut client = Client::of(Data::easy().load().with_packs(&[pack]).unwrap());

    win(&mut client, "bard");
    reach_prompt(&mut client, "gambler");

    assert_eq!(client.ask("hall")["entries"][0]["beat"]["name"], "Fallen Bard");
}

#[test]
fn the_example_pack_has_nothing_dead_and_is_played_to_a_win() {
    let data =
        Data::shipped().made_easy().load().with_packs(&[PackDraft::example().read()]).unwrap();
    assert_eq!(data.pack_warnings(), []);

    let mut client = Client::of(data);
    client.start("necromancer", "42");
    client.play_to_screen("endless_prompt");
    assert_eq!(echo_file(&client).unwrap()["packs"], json!(["necromancer"]));
}
