//! Rules that stay put whatever the game's tuning, and edits of them.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use bonecrown_game::GameData;
use bonecrown_rules::DataFiles;
use serde_json::{Value, json};

/// The first release's data, which never changes, under the current revision of the engine.
/// Scenarios run on it, so that tuning the game breaks none of them.
pub fn frozen_files() -> DataFiles {
    let mut files = DataFiles::default();
    let frozen = files.of_ruleset(1).unwrap();
    let current = files.base();
    for name in frozen.names() {
        let mut data: Value = frozen.parse(name).unwrap();
        data["base_ruleset"] = json!(current);
        files.replace(name, data.to_string()).unwrap();
    }
    // These would otherwise come from the shipped data.
    let added: Vec<_> = files.names().filter(|name| frozen.text(name).is_none()).collect();
    for name in added {
        files.replace(name, json!({ "base_ruleset": current, "entries": [] }).to_string()).unwrap();
    }
    files
}

/// The default is [`frozen_files`].
#[derive(Clone)]
pub struct EditedRules(pub DataFiles);

impl Default for EditedRules {
    fn default() -> Self {
        static FROZEN: LazyLock<DataFiles> = LazyLock::new(frozen_files);
        Self(FROZEN.clone())
    }
}

impl EditedRules {
    /// Those that the game plays by today.
    pub fn shipped() -> Self {
        Self(DataFiles::default())
    }

    /// No hand hurts, and any hit kills.
    pub fn deadly() -> Self {
        Self::default().stat("damage_dealt", 0).stat("damage_taken", 100_000)
    }

    /// No hit hurts, and hands deal this many times their damage.
    pub fn eased(damage: u32) -> Self {
        Self::default().stat("damage_dealt", damage).stat("damage_taken", 0)
    }

    /// Every hand kills.
    pub fn easy() -> Self {
        Self::default().made_easy()
    }

    pub fn made_easy(self) -> Self {
        self.stat("damage_dealt", 100_000).stat("damage_taken", 0)
    }

    /// Adds upgrades, levels for sets and houses, trade, moving and a top level, in round figures.
    pub fn with_growth(self) -> Self {
        self.stat("upgrade_choices", 3).stat("level_cap", 4).edit("game_config.json", |config| {
            config["base_stats"]["relic_drop_chance"] = json!(0);
            config["hand_levels"] = json!({
                "set": { "chips": 4, "mult": 0.5 },
                "house": { "chips": 2, "mult": 0.25 },
            });
            config["upgrades"] =
                json!({ "weights": { "level": 1, "gold": 1 }, "gold": 15, "heal_share": 0.2 });
            config["relics_move"] = json!(true);
            config["tempering"] = json!({ "top_level": 3 });
            let shop = &mut config["shop"];
            shop["relic_prices"] = json!({ "common": 100, "uncommon": 100, "rare": 100 });
            shop["level_price"] = json!(70);
            shop["restock_price"] = json!(20);
            shop["sell_share"] = json!(0.25);
        })
    }

    /// Adds growth, carving and two materials: Glass doubles a hand that it scores in, and Dross
    /// pays a coin for it. Every upgrade changes a die.
    pub fn with_own_dice(self) -> Self {
        let material = |id: &str, effect: Value| {
            json!({
                "id": id, "name": id, "icon": "stone-block", "tint": "bone", "rarity": "common",
                "effects": [effect],
            })
        };
        let is_scoring = json!({ "die": { "this": true, "among": "scoring" } });
        let doubles =
            json!({ "when": "scoring", "if": [is_scoring], "do": "amplify", "amount": 1 });
        let idles = json!({ "when": "scored", "if": [is_scoring], "do": "gold", "amount": 1 });
        let materials = json!([material("glass", doubles), material("dross", idles)]);
        self.with_growth().edit("materials.json", |data| data["entries"] = materials).edit(
            "game_config.json",
            |config| {
                config["upgrades"]["weights"] = json!({ "carving": 1, "material": 1 });
                config["dice"] = json!({
                    "carving_faces": 1, "rest_faces": 2, "carving_cap": 7, "carving_price": 30,
                    "material_prices": { "common": 40, "uncommon": 40, "rare": 40 },
                    "material_weights": { "common": 1, "uncommon": 0, "rare": 0 },
                });
            },
        )
    }

    /// Adds two difficulties that each cost 10 max HP, a boon, a challenge for the Gambler, and
    /// a relic, `trophy`, that the deed of reaching floor 3 unlocks.
    pub fn with_career(self) -> Self {
        let piece = |id: &str, max_hp: i64| {
            let effects =
                json!([{ "when": "always", "do": { "stat": "max_hp" }, "amount": max_hp }]);
            json!({ "id": id, "name": id, "icon": "stone-block", "effects": effects })
        };
        let mut challenge = piece("trial", -1);
        (challenge["story"], challenge["archetype"]) = (json!("A trial."), json!("gambler"));
        let deed = json!({
            "id": "descent", "name": "Descent", "icon": "stone-block", "text": "Reach floor 3.",
            "measure": "floor", "target": 3,
        });
        let mut trophy = piece("trophy", 1);
        (trophy["rarity"], trophy["unlocked_by"]) = (json!("common"), json!("descent"));
        let levels = json!([piece("hard", -10), piece("harder", -10)]);
        self.edit("difficulties.json", |data| data["entries"] = levels)
            .edit("boons.json", |data| data["entries"] = json!([piece("vigour", 5)]))
            .edit("challenges.json", |data| data["entries"] = json!([challenge]))
            .edit("deeds.json", |data| data["entries"] = json!([deed]))
            .edit("relics.json", |data| data["entries"].as_array_mut().unwrap().push(trophy))
    }

    /// Adds a Common relic that is never drawn.
    pub fn with_relic(self, id: &str, effects: Value) -> Self {
        let relic = json!({
            "id": id, "name": id, "icon": "stone-block", "rarity": "common", "found": "given",
            "effects": effects,
        });
        self.edit("relics.json", |data| data["entries"].as_array_mut().unwrap().push(relic))
    }

    /// Every path has a shop on floor 2, and the player begins with this much gold.
    pub fn with_early_shop(self, gold: u32) -> Self {
        self.edit("game_config.json", |config| {
            config["starting_gold"] = json!(gold);
            config["acts"][0]["set_floors"]["2"] = json!("shop");
        })
    }

    /// Sets one of the player's base stats.
    pub fn stat(self, stat: &str, value: impl Into<Value>) -> Self {
        self.edit("game_config.json", |config| config["base_stats"][stat] = value.into())
    }

    pub fn edit(mut self, file: &str, change: impl FnOnce(&mut Value)) -> Self {
        let mut value = self.0.parse(file).unwrap();
        change(&mut value);
        self.0.replace(file, value.to_string()).unwrap();
        self
    }

    pub fn load(&self) -> GameData {
        GameData::load(&self.0).unwrap()
    }

    /// For `--rules`.
    pub fn write_to(&self, folder: &Path) {
        fs::create_dir_all(folder).unwrap();
        for name in self.0.names() {
            fs::write(folder.join(name), self.0.text_naming_base(name).unwrap()).unwrap();
        }
    }
}
