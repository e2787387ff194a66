//! How a build grows: upgrades, hand levels, trade, and the order and top level of relics.

mod kinship;
mod levels;
mod losing;
mod mastery;
mod moving;
mod trade;
mod upgrades;

use std::sync::{Arc, LazyLock};

use serde_json::{Value, json};

use super::fixture::*;
use super::scene::*;
use crate::*;

const HOUSE: &str = "3 3 3 5 5";

/// The fixture, with every way to grow switched on.
pub(super) fn growth_files() -> DataFiles {
    let mut files = fixture_files();
    edit(&mut files, "game_config.json", |config| {
        config["base_stats"]["upgrade_choices"] = json!(3);
        config["base_stats"]["level_cap"] = json!(4);
        config["base_stats"]["relic_drop_chance"] = json!(0);
        config["hand_levels"] = json!({
            "high_die": { "chips": 5, "mult": 0.5 },
            "pairs": { "chips": 1, "mult": 1 },
            "set": { "chips": 4, "mult": 0.5 },
            "house": { "chips": 2, "mult": 0.25 },
            "straight": { "chips": 3, "mult": 0 },
        });
        config["upgrades"] = json!({
            "weights": {
                "level": 1, "relic": 1, "temper": 1, "consumable": 1, "gold": 1, "heal": 1,
            },
            "gold": 15,
            "heal_share": 0.2,
        });
        config["relics_move"] = json!(true);
        config["tempering"] = json!({ "top_level": 3 });
        config["shop"]["level_price"] = json!(70);
        config["shop"]["restock_price"] = json!(20);
        config["shop"]["sell_share"] = json!(0.25);
    });
    files
}

/// Each has an `id` and `effects`, and is a Common that is never drawn unless it says otherwise.
pub(super) fn add_relics(files: &mut DataFiles, relics: &[Value]) {
    let complete = |fields: &Value| {
        let mut relic = json!({
            "name": fields["id"], "icon": "stone-block", "rarity": "common", "found": "given",
        });
        relic.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        relic
    };
    edit(files, "relics.json", |data| {
        data["entries"].as_array_mut().unwrap().extend(relics.iter().map(complete));
    });
}

pub(super) fn scene_under(files: &DataFiles) -> Scene {
    Scene::of(Arc::new(Rules::load(files).unwrap()), "wanderer", 0)
}

/// Holds these relics, in this order; see [`add_relics`].
pub(super) fn holding(relics: &[Value]) -> Scene {
    let mut files = growth_files();
    add_relics(&mut files, relics);
    let ids = relics.iter().map(|relic| relic["id"].as_str().unwrap());
    ids.fold(scene_under(&files), Scene::relic)
}

pub(super) fn levelled(mut scene: Scene, family: Family, levels: u16) -> Scene {
    for _ in 0..levels {
        scene.act(|engine| engine.gain_level(Some(family)));
    }
    scene
}

fn growing() -> Scene {
    static RULES: LazyLock<Arc<Rules>> =
        LazyLock::new(|| Arc::new(Rules::load(&growth_files()).unwrap()));
    Scene::of(Arc::clone(&RULES), "wanderer", 0)
}

fn growing_with(change: impl FnOnce(&mut Value)) -> Scene {
    let mut files = growth_files();
    edit(&mut files, "game_config.json", change);
    scene_under(&files)
}

fn relic_levels(scene: &Scene) -> Vec<(&str, u32)> {
    scene.run.hero().relics.iter().map(|relic| (relic.id.as_str(), relic.level)).collect()
}

fn names(relics: &[OwnedRelic]) -> Vec<&str> {
    relics.iter().map(|relic| relic.id.as_str()).collect()
}

fn wares(scene: &Scene) -> Vec<Ware> {
    let Stage::Shop(wares) = scene.run.stage() else {
        panic!("there is no shop here");
    };
    wares.clone()
}

fn buy(item: usize) -> Command {
    Command::Buy { item, slot: None }
}
