use schemars::JsonSchema;
use serde::Deserialize;

use super::{Entries, Tint};
use crate::value::{Amount, Decimal, Hand, Id};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct HandDef {
    pub id: Hand,
    pub name: String,
    pub chips: Amount,
    pub mult: Decimal,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Archetype {
    pub id: Id,
    pub name: String,
    pub icon: String,
    pub tint: Tint,
    /// One line on who this is.
    pub story: String,
    pub hp: Amount,
    /// The signature relic that a run begins with.
    pub relic: Id,
    #[serde(default)]
    pub(crate) effects: Entries,
}

/// A node of the skill tree.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Skill {
    pub id: Id,
    pub name: String,
    pub icon: String,
    /// In Skill Points.
    pub cost: u16,
    /// Any one of these opens the node; a node with none is open from the start.
    #[serde(default)]
    pub after: Vec<Id>,
    /// Where the node is drawn, with the root at 0, 0 and neighbours about 1 apart.
    pub at: [f64; 2],
    /// A keystone is stored in echoes, and needs a form in `echo_boss_config.json`.
    #[serde(default)]
    pub keystone: bool,
    /// Nodes that name the same group exclude each other.
    pub exclusive: Option<Id>,
    pub(crate) effects: Entries,
}

impl Skill {
    pub fn excludes(&self, other: &Self) -> bool {
        self.id != other.id && self.exclusive.is_some() && self.exclusive == other.exclusive
    }
}
