//! One ranked run.

use bonecrown_game::{Day, PackLabel};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A run, as the board re-played it.
#[derive(Clone, Serialize, Deserialize, JsonSchema, TS)]
pub(crate) struct Entry {
    pub(crate) id: String,
    /// The public key that signed it.
    pub(crate) player: String,
    /// Plain text, never markup.
    pub(crate) name: String,
    pub(crate) title: Option<String>,
    /// The fingerprint of its rules.
    pub(crate) rules: String,
    /// Those that its rules are made with.
    #[serde(default)]
    pub(crate) packs: Vec<PackLabel>,
    /// The day whose daily run it is.
    #[schemars(with = "Option<String>")]
    #[ts(as = "Option<String>")]
    pub(crate) day: Option<Day>,
    pub(crate) archetype: Card,
    #[serde(default)]
    pub(crate) difficulty: u8,
    pub(crate) score: u64,
    pub(crate) cycles_cleared: u32,
    /// The last one entered; 0 is the standard run.
    pub(crate) cycle: u32,
    /// Reached in that Cycle.
    pub(crate) floor: u8,
    pub(crate) damage: u64,
    pub(crate) best_hand: u64,
    /// Whether the standard run was won.
    pub(crate) won: bool,
    /// Milliseconds since 1970.
    pub(crate) submitted_at: u64,
}

#[derive(Serialize, JsonSchema, TS)]
pub(crate) struct EntryDetail {
    pub(crate) entry: Entry,
    #[serde(flatten)]
    pub(crate) detail: Detail,
    /// For a daily run whose day is open, in milliseconds since 1970.
    pub(crate) replay_hidden_until: Option<u64>,
    /// The language of its names and text.
    pub(crate) lang: String,
}

#[derive(Serialize, Deserialize, JsonSchema, TS)]
pub(crate) struct Detail {
    /// How and where it ended, in a sentence.
    pub(crate) epitaph: String,
    pub(crate) modifiers: Vec<Stacked>,
    pub(crate) relics: Vec<Card>,
    pub(crate) keystones: Vec<Card>,
    #[serde(default)]
    pub(crate) boon: Option<Card>,
    /// The dice as the run ended. Empty under rules whose dice never change.
    #[serde(default)]
    pub(crate) pool: Vec<PoolDie>,
    /// The build that won the standard run.
    pub(crate) echo: Option<SharedEcho>,
}

/// A piece of content, with its rules text.
#[derive(Clone, Serialize, Deserialize, JsonSchema, TS)]
pub(crate) struct Card {
    pub(crate) id: String,
    pub(crate) name: String,
    pub(crate) icon: String,
    pub(crate) text: String,
    /// Of a relic that has been tempered. The first release did not store it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub(crate) level: Option<u32>,
}

#[derive(Serialize, Deserialize, JsonSchema, TS)]
pub(crate) struct PoolDie {
    pub(crate) faces: [u8; 6],
    pub(crate) material: Option<Card>,
}

/// A Cycle modifier that was taken.
#[derive(Serialize, Deserialize, JsonSchema, TS)]
pub(crate) struct Stacked {
    #[serde(flatten)]
    pub(crate) card: Card,
    pub(crate) times_taken: u32,
    /// 0 once a one-Cycle modifier has run out.
    pub(crate) in_force: u32,
}

#[derive(Serialize, Deserialize, JsonSchema, TS)]
pub(crate) struct SharedEcho {
    pub(crate) name: String,
    pub(crate) dice: u8,
    pub(crate) relics: Vec<Card>,
    pub(crate) keystones: Vec<Card>,
    /// What the game imports.
    pub(crate) share_code: String,
}
