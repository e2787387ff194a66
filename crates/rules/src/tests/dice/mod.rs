//! The player's own dice: carving, materials, where they come from, and their odds.

mod choice;
mod estimates;
mod interference;
mod materials;
mod odds;
mod offers;
mod pairs;

use std::sync::{Arc, LazyLock};

use serde_json::{Value, json};

use super::growth::{add_relics, growth_files, scene_under};
use super::scene::*;
use crate::*;

/// Materials with round figures, one for each thing that a material can do.
fn materials() -> Vec<Value> {
    let when = |among: &str| json!([{ "die": { "this": true, "among": among } }]);
    let (scoring, spare) = (when("scoring"), when("spare"));
    let rule = |rule: Value| json!([{ "when": "always", "do": { "rule": { "this_die": rule } } }]);
    let doubles = json!({ "when": "scoring", "if": scoring, "do": "amplify", "amount": 1 });
    let material = |id: &str, rarity: &str, effects: Value| {
        json!({
            "id": id, "name": id, "icon": "stone-block", "tint": "iron", "rarity": rarity,
            "effects": effects,
        })
    };
    vec![
        material("crystal", "rare", json!([doubles])),
        material(
            "glass",
            "common",
            json!([doubles, { "when": "scored", "if": scoring, "do": "shatter" }]),
        ),
        material(
            "iron",
            "common",
            json!([{ "when": "scoring", "if": spare, "do": "block", "amount": 10 }]),
        ),
        material(
            "gold",
            "common",
            json!([{ "when": "scored", "if": spare, "do": "gold", "amount": 5 }]),
        ),
        material(
            "bone",
            "common",
            json!([
                { "when": "scoring", "if": scoring, "do": "chips", "per": "stacks" },
                { "when": "scored", "if": scoring, "do": "grow" },
            ]),
        ),
        material(
            "echo",
            "common",
            json!([{ "when": "scoring", "do": { "retrigger": { "this": true } } }]),
        ),
        material("lead", "common", rule(json!("ignores_interference"))),
        material("feather", "common", rule(json!("takes_no_hold"))),
        material("ember", "common", rule(json!({ "element": "fire" }))),
    ]
}

/// The growth fixture with those materials, and no elements by chance.
fn dice_files() -> DataFiles {
    let mut files = growth_files();
    files.replace("materials.json", json!({ "entries": materials() }).to_string()).unwrap();
    edit(&mut files, "game_config.json", |config| {
        config["base_stats"]["element_chance"] = json!(0);
        config["dice"] = json!({
            "carving_faces": 2, "rest_faces": 3, "carving_price": 50,
            "material_prices": { "common": 60, "uncommon": 60, "rare": 60 },
            "material_weights": { "common": 1, "uncommon": 1, "rare": 1 },
        });
    });
    files
}

fn with_dice() -> Scene {
    static RULES: LazyLock<Arc<Rules>> =
        LazyLock::new(|| Arc::new(Rules::load(&dice_files()).unwrap()));
    Scene::of(Arc::clone(&RULES), "wanderer", 0)
}

/// Holds one relic, `charm`, with these effects.
fn with_charm(effects: Value) -> Scene {
    let mut files = dice_files();
    add_relics(&mut files, &[json!({ "id": "charm", "effects": effects })]);
    scene_under(&files).relic("charm")
}

fn face(pips: u8) -> Face {
    Face::try_from(pips).unwrap()
}

fn set(positions: &[usize]) -> DiceSet {
    positions.iter().copied().collect()
}

impl Scene {
    /// `"555666 glass, -, iron"`: for each die its faces, its material, both, or `-` for neither.
    pub(super) fn own(mut self, dice: &str) -> Self {
        for (position, words) in dice.split(',').enumerate() {
            let mut die = OwnDie::PLAIN;
            for word in words.split_whitespace().filter(|&word| word != "-") {
                match word.parse::<u32>() {
                    Ok(_) => die.faces = std::array::from_fn(|at| face(word.as_bytes()[at] - b'0')),
                    Err(_) => die.material = Some(id(word)),
                }
            }
            self.run.state.hero.dice.set(position, die);
        }
        self.act(|engine| engine.refresh_build());
        self
    }

    /// Puts the interference on this die, whatever it is made of.
    fn mark(&mut self, kind: Interference, die: usize) -> &mut Self {
        let dice = if kind.touches_dice() { DiceSet::one(die) } else { DiceSet::EMPTY };
        let affliction = Affliction { kind, turns: 9, dice, hand: None, relic: None };
        self.run.state.combat.afflictions.push(affliction);
        self
    }

    fn die(&self, position: usize) -> OwnDie {
        self.run.hero().dice.get(position)
    }

    /// How often the die shows each value, over many rolls.
    fn tally_of(&mut self, die: usize, rolls: usize) -> [usize; 6] {
        let mut tally = [0; 6];
        for _ in 0..rolls {
            self.act(|engine| engine.roll_by_effect(DiceSet::one(die)));
            tally[self.run.combat().throw.pool.get(die).unwrap().face.index()] += 1;
        }
        tally
    }
}
