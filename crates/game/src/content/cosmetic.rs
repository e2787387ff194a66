//! Die skins, board themes and titles. They live here, where the rules cannot see them.

use bonecrown_rules::{Id, Keyed};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Cosmetic {
    /// For dice and boards, the page has a style of this name.
    pub(crate) id: Id,
    pub(crate) name: String,
    pub(crate) kind: CosmeticKind,
    pub(crate) unlock: Unlock,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum CosmeticKind {
    Dice,
    Board,
    Title,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Unlock {
    /// Clearing this Cycle.
    Cycle(u32),
    Achievement(Id),
}

impl Keyed for Cosmetic {
    fn id(&self) -> Id {
        self.id
    }
}
