//! Signed runs of any depth.

use bonecrown_game::{GameData, PlayerKey, Replay, Start, Submission};
use bonecrown_rules::{Command, Run, Stage};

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
