use schemars::JsonSchema;
use serde::Deserialize;

use super::{Entries, Hook, Potency, Source, SourceKind, Tint};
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
    pub knack: Option<Knack>,
}

/// What only one archetype can do in a turn. It is used as a relic is, but is never lost.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Knack {
    pub name: String,
    pub icon: String,
    pub(crate) effects: Entries,
}

impl Archetype {
    pub(crate) fn knack_hooks(&self) -> impl Iterator<Item = Hook> + Clone {
        let entries = self.knack.as_ref().map_or(&[][..], |knack| &knack.effects);
        Hook::all(Source::new(SourceKind::Knack, self.id), entries, Potency::BASE)
    }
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
