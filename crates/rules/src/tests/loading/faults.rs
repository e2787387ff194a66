use serde_json::{Value, json};

use crate::tests::fixture::*;
use crate::tests::growth::add_relics;
use crate::tests::scene::*;
use crate::*;

/// The error once `file` has `value` at `path`. A step of the path is a field, a position, or the
/// id of an entry.
#[track_caller]
fn error_with(file: &str, path: &str, value: Value) -> String {
    let mut files = fixture_files();
    edit(&mut files, file, |data| *path.split('/').fold(data, step_into) = value);
    Rules::load(&files).err().unwrap().to_string()
}

fn step_into<'a>(data: &'a mut Value, step: &str) -> &'a mut Value {
    match (data, step.parse::<usize>()) {
        (Value::Array(list), Ok(position)) => &mut list[position],
        (Value::Array(list), _) => list.iter_mut().find(|entry| entry["id"] == step).unwrap(),
        (data, _) => &mut data[step],
    }
}

fn error_in_text(text: &str) -> String {
    let mut files = frozen();
    files.replace("hands.json", text.into()).unwrap();
    Rules::load(&files).err().unwrap().to_string()
}

#[track_caller]
fn assert_begins(error: String, start: &str) {
    assert!(error.starts_with(start), "{error}");
}

#[test]
fn broken_json_names_the_file_and_the_line() {
    let error = error_in_text("{\n\"entries\": [\n{\"id\" 1}]}");
    assert_eq!(error, "hands.json: entries[0]: expected `:` at line 3 column 7");
    let error = error_in_text(r#"{"entries": [],}"#);
    assert_begins(error, "hands.json: top level: On line 1 is the end of a list or an object");
    assert_begins(error_in_text(""), "hands.json: top level: It is empty");
    assert_begins(error_in_text(r#"{"entries": []} x"#), "hands.json: end: trailing characters");
}

#[test]
fn a_missing_field_is_named() {
    let error = error_in_text(r#"{"entries": [{"id": "pair", "name": "Pair", "mult": 1}]}"#);
    assert_begins(error, "hands.json: entries[0]: missing field `chips`");
}

#[test]
fn an_unknown_field_or_name_is_refused_with_those_that_exist() {
    let error = error_with("game_config.json", "shop/relicks", json!(1));
    assert_begins(error, "game_config.json: shop.relicks: unknown field `relicks`, expected one");
    let error = error_with("relics.json", "entries/0/rarity", json!("epic"));
    assert_begins(error, "relics.json: entries[0].rarity: unknown variant `epic`, expected one");
}

#[test]
fn a_value_of_the_wrong_kind_names_its_field() {
    let faults = [
        ("enemies.json", "entries/0/base/hp", json!("many"), "entries[0].base.hp"),
        ("enemies.json", "entries/0/base/damage", json!(-1), "entries[0].base.damage"),
        ("enemies.json", "entries/0/hits", json!(0), "entries[0].hits"),
        ("hands.json", "entries/1/chips", json!(1.5), "entries[1].chips"),
        ("hands.json", "entries/1/mult", json!(1e300), "entries[1].mult"),
        ("relics.json", "entries/0/id", json!("Bad Id"), "entries[0].id"),
        ("game_config.json", "combat/crack_face", json!(7), "combat.crack_face"),
    ];
    for (file, path, value, field) in faults {
        assert_begins(error_with(file, path, value), &format!("{file}: {field}: "));
    }
}

#[test]
fn a_whole_number_may_be_written_with_a_point_but_not_as_text() {
    let rules = fixture_with("hands.json", |hands| hands["entries"][0]["chips"] = json!(7.0));
    assert_eq!(rules.hand(Hand::HighDie).chips, 7);
    let error = error_with("hands.json", "entries/0/chips", json!("7"));
    assert!(error.contains("expected a whole number"), "{error}");
}

#[test]
fn an_id_cannot_be_used_twice() {
    let error = error_with("archetypes.json", "entries/1/id", json!("wanderer"));
    assert_eq!(error, "archetypes.json: entries[1].id: `wanderer` is used twice");
}

#[test]
fn a_reference_to_content_that_is_not_defined_is_named() {
    let summon = "entries/caller/pattern/0/effects/0/do/summon";
    let prize = "entries/fork/options/0/effects/1/do/relic";
    let faults = [
        ("archetypes.json", "entries/wanderer/relic", "wanderer.relic"),
        ("enemies.json", summon, "caller.pattern[0].effects[0].do"),
        ("events.json", prize, "fork.options[0].effects[1].do"),
        ("encounters.json", "entries/bone_patrol/enemies/0", "bone_patrol.enemies"),
        ("skills.json", "entries/purist/after/0", "purist.after"),
    ];
    for (file, path, field) in faults {
        let error = error_with(file, path, json!("ghost_of_nothing"));
        assert_eq!(error, format!("{file}: {field}: `ghost_of_nothing` is not defined"));
    }
}

#[test]
fn a_knob_out_of_range_says_what_it_may_be() {
    let faults = [
        ("base_stats/dice", json!(0), "base_stats.dice: must be at least 1, not 0"),
        ("combat/burn_kept", json!(1.5), "combat.burn_kept: must be from 0 to 1, not 1.5"),
        ("acts/1/hp_mult", json!(0), "acts[1].hp_mult: must be above 0"),
        ("acts/0/set_floors/16", json!("rest"), "acts[0].set_floors.16: an act has floors 1 to 15"),
        ("acts/2/set_floors/15", json!("rest"), "acts[2].set_floors: floor 15 must be `curse`"),
        ("map/rooms", json!([]), "map.rooms: the weights sum to nothing"),
    ];
    for (path, value, message) in faults {
        let error = error_with("game_config.json", path, value);
        assert_eq!(error, format!("game_config.json: {message}"));
    }
}

#[test]
fn content_that_could_strand_a_run_is_refused() {
    let toll = json!([{
        "label": "Pay", "effects": [{ "do": "gold", "amount": -1 }], "outcomes": [{ "story": "" }],
    }]);
    let faults = [
        ("hands.json", "entries", json!([]), "entries: must list all 19 hands"),
        ("encounters.json", "entries", json!([]), "entries: act 1 has no common encounter"),
        ("events.json", "entries", json!([]), "entries: act 1 has no event"),
        ("events.json", "entries/fork/options", toll, "fork.options: one must have no condition"),
        ("enemies.json", "entries/dummy/pattern", json!([]), "dummy.pattern: needs at least one"),
        ("enemies.json", "entries/dummy/base/hp", json!(0), "dummy.base.hp: must be at least 1"),
        ("skills.json", "entries/purist/after", json!(["purist"]), "purist.after: no path leads"),
        ("combos.json", "entries/kindle/elements", json!(["fire"]), "kindle.elements: must be two"),
    ];
    for (file, path, value, message) in faults {
        assert_begins(error_with(file, path, value), &format!("{file}: {message}"));
    }
}

#[test]
fn an_effect_that_makes_no_sense_names_its_field() {
    let faults = [
        (json!({ "when": "scored", "do": "chips" }), "[0].when: this effect needs `scoring`"),
        (json!({ "when": "scoring", "do": "gold" }), "[0].when: a hand's arithmetic cannot"),
        (json!({ "when": "rest", "do": "damage" }), "[0].when: this effect needs a trigger in"),
        (json!({ "when": "kill", "do": { "summon": DUMMY } }), "[0].do: only enemies summon"),
        (json!({ "when": "fight_start", "do": "pounce" }), "[0].do: only an enemy pounces"),
        (json!({ "when": "kill", "do": "gold", "if": ["parrying"] }), "[0].if: there is no hand"),
        (json!({ "when": "kill", "do": "gold", "on": "foe" }), "[0].on: this effect cannot be"),
        (json!({ "when": "kill", "do": "heal", "amount": -1 }), "[0].amount: must not be"),
        (json!({ "when": "kill", "do": "heal", "chance": 2 }), "[0].chance: a chance is above 0"),
        (json!({ "when": "scoring", "do": "chips", "chance": 0.5 }), "[0].chance: previews are"),
        (json!({ "when": "kill", "do": "heal", "every": 2 }), "[0].per: `every` and `at_most`"),
        (json!({ "when": "use", "do": "rerolls" }), ": a relic that is used needs a `limit`"),
        (json!({ "when": "always", "do": { "stat": "dice" } }), ": a relic that adds a die is"),
    ];
    let (mut files, relics) = (fixture_files(), "relics.json");
    for (entry, message) in faults {
        let set =
            |data: &mut Value| step_into(&mut data["entries"], "pebble")["effects"][0] = entry;
        edit(&mut files, relics, set);
        let error = Rules::load(&files).err().unwrap().to_string();
        assert_begins(error, &format!("relics.json: pebble.effects{message}"));
    }
}

#[test]
fn a_bad_choice_count_copy_mark_or_level_names_its_field() {
    let chips_if = |it: Value| json!({ "when": "scoring", "do": "chips", "if": [it] });
    let chips_per = |it: Value| json!({ "when": "scoring", "do": "chips", "per": it });
    let unknown_build = json!({ "relics_with": { "build": "moss" } });
    let no_such_build = "relics_with: no relic counts toward the build `moss`";
    let mark = json!({ "dice": { "pick": "all", "change": "mark" } });
    let faults = [
        (chips_if(json!({ "any": [] })), "if: `any` needs a condition"),
        (chips_if(json!({ "any": ["full_hp", { "any": [] }] })), "if: `any` needs a condition"),
        (chips_if(json!({ "any": [{ "at_least": ["hand_damage", 1] }] })), "if: a hand's damage"),
        (chips_if(json!({ "any": [{ "at_least": [unknown_build, 1] }] })), no_such_build),
        (chips_per(unknown_build), no_such_build),
        (json!({ "when": "kill", "do": "gold", "per": "hand_level" }), "if: there is no hand"),
        (json!({ "when": "scoring", "do": { "copy": "left" } }), "when: stats and rules need"),
        (json!({ "when": "always", "do": { "copy": "left" }, "amount": 2 }), "amount: a copy"),
        (json!({ "when": "always", "do": { "copy": "left" }, "temper": 1 }), "amount: a copy"),
        (json!({ "when": "scored", "do": mark }), "do: the dice are spent"),
        (json!({ "when": "kill", "do": { "levels": "set" } }), "do: game_config.json has no"),
    ];
    for (entry, message) in faults {
        let error = error_with("relics.json", "entries/pebble/effects/0", entry);
        assert_begins(error, &format!("relics.json: pebble.effects[0].{message}"));
    }
}

#[test]
fn only_a_relic_has_neighbours_and_only_the_player_gains_levels() {
    let beside = json!({ "relics_with": { "place": "beside" } });
    let entries = [
        json!({ "when": "always", "do": { "copy": "left" } }),
        json!({ "when": "scoring", "do": "chips", "per": beside }),
    ];
    for entry in entries {
        let error = error_with("skills.json", "entries/purist/effects/0", entry);
        assert_eq!(error, "skills.json: purist.effects[0].if: only a relic has neighbours");
    }
    let levels = json!({ "when": "death", "do": { "levels": null } });
    let error = error_with("enemies.json", "entries/bomb/traits/0", levels);
    assert_eq!(error, "enemies.json: bomb.traits[0].do: this effect is for the player");
}

#[test]
fn a_curse_form_needs_a_category_and_must_mean_something_to_the_curse() {
    let chips = json!([{ "when": "scoring", "do": "chips" }]);
    let error = error_with("relics.json", "entries/pebble/curse_form", chips);
    assert_eq!(error, "relics.json: pebble.echo_category: a `curse_form` needs a category");
    let gold = json!([{ "when": "scored", "do": "gold" }]);
    let error = error_with("relics.json", "entries/twin_dice/curse_form", gold);
    assert_begins(error, "relics.json: twin_dice.curse_form: one of its effects means nothing");
}

#[test]
fn a_knob_of_growth_or_of_the_crown_says_what_it_may_be() {
    let (game, echo, endless) =
        ("game_config.json", "echo_boss_config.json", "endless_mode_config.json");
    let level = |chips: u8, mult: i8| json!({ "set": { "chips": chips, "mult": mult } });
    let crown = |damage: u8, share: u8| json!({ "damage_per_turn": damage, "block_share": share });
    let gift = json!([{ "from_cycle": 1, "effects": [{ "when": "kill", "do": "gold" }] }]);
    let faults = [
        (game, "hand_levels", level(0, 0), "hand_levels.set.chips: a level must add chips or mult"),
        (game, "hand_levels", level(1, -1), "hand_levels.set.mult: must be at least 0"),
        (game, "shop/sell_share", json!(2), "shop.sell_share: must be from 0 to 1"),
        (game, "shop/restock_price", json!(0), "shop.restock_price: "),
        (game, "tempering/top_level", json!(0), "tempering.top_level: "),
        (echo, "crown", crown(0, 0), "crown.damage_per_turn: must be at least 1"),
        (echo, "crown", crown(80, 2), "crown.block_share: must be from 0 to 1"),
        (endless, "climb_chance", json!(2), "climb_chance: must be from 0 to 1"),
        (endless, "cycle_rewards", gift, "cycle_rewards[0].effects: a Cycle's reward can only add"),
    ];
    for (file, path, value, message) in faults {
        assert_begins(error_with(file, path, value), &format!("{file}: {message}"));
    }
}

#[test]
fn the_first_revision_lets_nothing_count_builds() {
    let release = || DataFiles::default().of_ruleset(1).unwrap();
    let error = |files| Rules::load(&files).err().unwrap().to_string();
    let problem = "builds count only from `base_ruleset` 2 on";

    let mut files = release();
    edit(&mut files, "game_config.json", |config| config["loot"]["kinship_weight"] = json!(1));
    assert_eq!(error(files), format!("game_config.json: loot.kinship_weight: {problem}"));

    let mut files = release();
    let per = json!({ "relics_with": { "build": "sets" } });
    let effects = json!([{ "when": "scoring", "do": "chips", "per": per }]);
    add_relics(&mut files, &[json!({ "id": "counter", "effects": effects })]);
    assert_eq!(error(files), format!("relics.json: counter.effects[0].relics_with: {problem}"));
}

#[test]
fn a_file_that_replaces_nothing_is_refused() {
    let error = frozen().replace("relic.json", String::new()).unwrap_err();
    assert_begins(error.to_string(), "relic.json: name: no data file is called this; they are ");
}
