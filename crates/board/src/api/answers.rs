use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::{Entry, SharedEcho};

#[derive(Serialize, JsonSchema, TS)]
pub(crate) struct BoardInfo {
    /// Of the program.
    pub(crate) version: &'static str,
    /// The fingerprint of its current ruleset, whose lists it opens on.
    pub(crate) rules: String,
    /// Other fingerprints whose lists can be read.
    pub(crate) past_rules: Vec<String>,
    /// Those whose runs it takes, the current one first.
    pub(crate) rulesets: Vec<RulesetInfo>,
    /// Those that its current ruleset is made with, in order.
    pub(crate) packs: Vec<bonecrown_game::PackLabel>,
    /// In UTC.
    pub(crate) today: String,
    pub(crate) limits: Limits,
}

#[derive(Serialize, JsonSchema, TS)]
pub(crate) struct RulesetInfo {
    pub(crate) fingerprint: String,
    pub(crate) name: String,
    pub(crate) current: bool,
}

#[derive(Serialize, JsonSchema, TS)]
pub(crate) struct Limits {
    pub(crate) body_bytes: usize,
    pub(crate) commands: usize,
    pub(crate) name_chars: usize,
    /// For each client; none if there is no limit.
    pub(crate) reads_per_minute: Option<u32>,
    pub(crate) submissions_per_minute: Option<u32>,
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct Health {
    /// Always `ok`.
    pub(crate) status: &'static str,
}

/// The run is stored durably.
#[derive(Serialize, JsonSchema, TS)]
pub(crate) struct Accepted {
    pub(crate) entry: Entry,
    /// Whether the board had it already.
    pub(crate) duplicate: bool,
    /// The player's best by score: on its day for a daily run, and otherwise overall.
    pub(crate) best: Option<Placed>,
}

#[derive(Serialize, JsonSchema, TS)]
pub(crate) struct Placed {
    /// From 1. Equals share a rank.
    pub(crate) rank: u64,
    pub(crate) entry: Entry,
}

/// Each player's best run, best first.
#[derive(Serialize, JsonSchema, TS)]
pub(crate) struct Rankings {
    pub(crate) entries: Vec<Placed>,
    /// On all pages.
    pub(crate) players: u64,
    pub(crate) page: u32,
    pub(crate) pages: u64,
}

#[derive(Serialize, JsonSchema, TS)]
pub(crate) struct OwnRank {
    /// None for a player who is not on this list.
    pub(crate) best: Option<Placed>,
    pub(crate) players: u64,
}

/// Each player's best winning run, best first.
#[derive(Serialize, JsonSchema, TS)]
pub(crate) struct Echoes {
    pub(crate) echoes: Vec<Winner>,
    pub(crate) page: u32,
    pub(crate) pages: u64,
}

#[derive(Serialize, JsonSchema, TS)]
pub(crate) struct Winner {
    pub(crate) entry: Entry,
    pub(crate) echo: SharedEcho,
}
