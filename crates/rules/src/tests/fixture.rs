//! Rules with round figures, and plain content to test by.

use std::sync::{Arc, LazyLock};

use serde_json::{Value, json};

use super::scene::*;
use crate::*;

pub(super) const FOE: Side = Side::Enemy(0);

/// Each has the dummy's 1,000 HP, 10 damage and 10 gold.
fn enemies() -> Vec<Value> {
    let enemy = |id: &str, turn_limit: u8, hits: u8, pattern: Value, traits: Value| {
        json!({
            "id": id, "name": id, "icon": "target-dummy", "tint": "earth",
            "rank": "common", "act": 1, "minion": true,
            "base": { "hp": 1000, "damage": 10, "turn_limit": turn_limit, "gold": 10 },
            "attack": { "name": "Swing" }, "hits": hits, "pattern": pattern, "traits": traits,
        })
    };
    let sway = json!({ "name": "Sway" });
    let brace = json!({ "name": "Brace", "effects": [{ "do": "block", "amount": 6 }] });
    let call = json!({ "name": "Call", "effects": [{ "do": { "summon": DUMMY } }] });
    let meddle = json!({ "name": "Meddle", "effects": [{ "do": { "interfere": "lock" } }] });
    let rally = json!({ "name": "Rally", "effects": [
        { "do": { "status": "might" }, "on": "allies", "amount": 2 },
        { "do": { "status": "exposed" } },
    ] });
    let blast = json!({ "when": "death", "do": "damage", "amount": 500 });
    let taunt = json!({ "when": "always", "do": { "rule": "taunt" } });
    vec![
        enemy("sentry", 3, 1, json!([brace, sway]), json!([])),
        enemy("flail", 2, 3, json!([sway]), json!([])),
        enemy("caller", 8, 1, json!([call]), json!([])),
        enemy("meddler", 8, 1, json!([meddle, sway]), json!([])),
        enemy("drummer", 8, 1, json!([rally]), json!([])),
        enemy("bomb", 8, 1, json!([sway]), json!([blast])),
        enemy("guardian", 8, 1, json!([sway]), json!([taunt])),
    ]
}

/// None of them is ever drawn unless it is owned.
fn relics() -> Vec<Value> {
    let relic = |id: &str, effects: Value| {
        json!({
            "id": id, "name": id, "icon": "stone-block", "rarity": "common", "found": "given",
            "effects": effects,
        })
    };
    let chips = json!([{ "when": "scoring", "do": "chips", "amount": 2, "temper": 3 }]);
    let tithes = json!([
        { "when": "scored", "do": "gold", "amount": 1 },
        { "when": "kill", "do": "gold", "amount": 100 },
    ]);
    let mut relics = vec![
        relic("pebble", chips.clone()),
        relic("heirloom", json!([{ "when": "scoring", "do": "mult", "amount": 1 }])),
        relic("girdle", json!([{ "when": "always", "do": { "stat": "max_hp" }, "amount": 15 }])),
        relic("toll_box", tithes),
    ];
    relics.extend((0..12).map(|number| relic(&format!("trinket_{number}"), chips.clone())));
    relics
}

fn event() -> Value {
    let sure = json!([{ "story": "So it is." }]);
    let prize = json!({ "story": "Won.", "effects": [{ "do": "gold", "amount": 9 }] });
    json!({
        "id": "fork", "name": "Fork", "icon": "crossroad", "tint": "earth", "story": "A fork.",
        "options": [
            { "label": "Pay", "outcomes": sure, "effects": [
                { "do": "gold", "amount": -30 }, { "do": { "relic": "pebble" } },
            ] },
            { "label": "Bleed", "outcomes": sure, "effects": [{ "do": "lose_hp", "amount": 10 }] },
            { "label": "Bet", "outcomes": [prize, { "story": "Lost.", "weight": 3 }] },
            { "label": "Fight", "outcomes": sure, "effects": [{ "do": { "fight": "elite" } }] },
        ],
    })
}

fn pin_figures(config: &mut Value) {
    let figures = json!({
        "base_stats": {
            "dice": 5, "rerolls": 2, "hold_limit": 4, "parries": 2, "parry_damage": 0.5,
            "spare_block": 0.5, "element_chance": 0.15, "relic_slots": 12, "consumable_slots": 3,
            "relic_choices": 3, "relic_drop_chance": 0.3, "consumable_drop_chance": 0,
            "elite_relics": 1, "skip_gold": 20, "rest_healing": 0.4,
        },
        "combat": {
            "enrage_turn": 8, "enrage_damage": 2, "hex_cost": 5, "crack_face": 3,
            "burn_kept": 0.5, "weak_factor": 0.75, "exposed_factor": 1.25,
        },
        "loot": { "treasure_gold": 25 },
        "tempering": { "full_levels": 5, "later_share": 0.5 },
        "shop": {
            "relics": 3, "consumables": 3, "temper_price": 75, "heal_price": 40, "heal_share": 0.2,
            "relic_prices": { "common": 100, "uncommon": 100, "rare": 100 },
            "consumable_prices": { "common": 30, "uncommon": 30, "rare": 30 },
        },
    });
    for (section, values) in figures.as_object().unwrap() {
        config[section].as_object_mut().unwrap().extend(values.as_object().unwrap().clone());
    }
    for act in config["acts"].as_array_mut().unwrap() {
        act["boss_relic_chance"] = json!(1);
    }
}

pub(super) fn fixture_files() -> DataFiles {
    let mut files = files();
    let additions =
        [("enemies.json", enemies()), ("relics.json", relics()), ("events.json", vec![event()])];
    for (file, entries) in additions {
        edit(&mut files, file, |data| data["entries"].as_array_mut().unwrap().extend(entries));
    }
    edit(&mut files, "game_config.json", pin_figures);
    files
}

pub(super) fn fixture() -> Arc<Rules> {
    static RULES: LazyLock<Arc<Rules>> =
        LazyLock::new(|| Arc::new(Rules::load(&fixture_files()).unwrap()));
    Arc::clone(&RULES)
}

pub(super) fn fixture_with(file: &str, change: impl FnOnce(&mut Value)) -> Arc<Rules> {
    let mut files = fixture_files();
    edit(&mut files, file, change);
    Arc::new(Rules::load(&files).unwrap())
}

/// [`Scene::new`] under the fixture's rules.
pub(super) fn plain() -> Scene {
    plain_seeded(0)
}

pub(super) fn plain_seeded(seed: u32) -> Scene {
    Scene::of(fixture(), "wanderer", seed)
}

pub(super) fn with_stat(stat: &str, value: impl Into<Value>) -> Scene {
    let rules = fixture_with("game_config.json", |it| it["base_stats"][stat] = value.into());
    Scene::of(rules, "wanderer", 0)
}

pub(super) fn holding_dice(positions: &[usize]) -> Command {
    Command::Reroll { hold: positions.iter().copied().collect() }
}
