//! Signed runs of any depth, whatever the game's tuning.

use std::fs;
use std::path::Path;

use bonecrown_game::{GameData, PlayerKey, Replay, Start, Submission};
use bonecrown_rules::{Command, DataFiles, Run, Stage};
use serde_json::{Value, json};

#[derive(Clone, Default)]
pub struct EditedRules(DataFiles);

impl EditedRules {
    /// No hit hurts, and hands deal this many times their damage.
    pub fn eased(damage: u32) -> Self {
        Self::default().edit("game_config.json", |config| {
            config["base_stats"]["damage_dealt"] = json!(damage);
            config["base_stats"]["damage_taken"] = json!(0);
        })
    }

    /// Every hand kills.
    pub fn easy() -> Self {
        Self::eased(100_000)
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
            fs::write(folder.join(name), self.0.text(name).unwrap()).unwrap();
        }
    }
}

#[derive(Clone)]
pub struct Player {
    pub key: PlayerKey,
    pub name: String,
}

impl Player {
    /// The number alone makes the key.
    pub fn new(number: u32, name: &str) -> Self {
        let mut secret = [0; 32];
        secret[..4].copy_from_slice(&number.to_le_bytes());
        Self { key: PlayerKey::from_secret(secret), name: name.into() }
    }

    pub fn start(&self, archetype: &str, nonce: u64) -> Start {
        Start::drawn(archetype.parse().unwrap(), &self.key, nonce)
    }

    /// Gives the run up once it is `floors` deep, counting on through the Cycles.
    pub fn submission(&self, data: &GameData, start: Start, floors: u32) -> String {
        let choose = |run: &Run| match run.stage() {
            _ if run.cycle() * 45 + u32::from(run.floor()) >= floors => Command::Abandon,
            Stage::EndlessPrompt => Command::ContinueEndless,
            _ => run.legal()[0],
        };
        self.sign(Replay::record(data, start, choose).unwrap())
    }

    pub fn sign(&self, replay: Replay) -> String {
        Submission::sign(&self.key, &self.name, replay).to_json()
    }
}
