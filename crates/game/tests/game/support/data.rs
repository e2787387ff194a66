use bonecrown_game::GameData;
use bonecrown_rules::DataFiles;
use serde_json::{Value, json};

/// The data files, to edit before they are loaded.
#[derive(Clone, Default)]
pub(crate) struct Data(DataFiles);

impl Data {
    /// Every hand kills, and no hit hurts.
    pub(crate) fn easy() -> Self {
        Self::default().stat("damage_dealt", 100_000).stat("damage_taken", 0)
    }

    /// No hand hurts, and any hit kills.
    pub(crate) fn deadly() -> Self {
        Self::default().stat("damage_dealt", 0).stat("damage_taken", 100_000)
    }

    /// Sets one of the player's base stats.
    pub(crate) fn stat(self, stat: &str, value: impl Into<Value>) -> Self {
        self.edit("game_config.json", |config| config["base_stats"][stat] = json!(value.into()))
    }

    pub(crate) fn edit(mut self, file: &str, change: impl FnOnce(&mut Value)) -> Self {
        let mut value = self.0.parse(file).unwrap();
        change(&mut value);
        self.0.replace(file, value.to_string()).unwrap();
        self
    }

    pub(crate) fn load(&self) -> GameData {
        GameData::load(&self.0).unwrap()
    }
}
