use std::num::NonZeroU8;
use std::sync::{Arc, OnceLock};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    EnemyStats, Entries, FLOORS_PER_ACT, Hook, Loadout, LoadoutBuilder, Potency, Source, SourceKind,
};
use crate::value::Id;

pub(crate) const MAX_ENEMIES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Hero,
    /// By position.
    Enemy(usize),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(Serialize, Deserialize, JsonSchema, TS, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Rank {
    #[default]
    Common,
    Elite,
    Boss,
}

/// The palette that a figure is drawn in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Tint {
    Bone,
    Blood,
    Ember,
    Frost,
    Storm,
    Gale,
    Venom,
    Shadow,
    Gold,
    Iron,
    Spirit,
    Earth,
}

/// How a figure idles, lunges and falls, and what mark its attack leaves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Gait {
    #[default]
    March,
    Loom,
    Prowl,
    Hover,
    Writhe,
    Flicker,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct EnemyDef {
    pub id: Id,
    pub name: String,
    pub icon: String,
    pub tint: Tint,
    #[serde(default)]
    pub gait: Gait,
    pub rank: Rank,
    /// The act that the codex lists it under.
    pub act: u8,
    /// Set for those that only ever serve another enemy.
    #[serde(default)]
    pub minion: bool,
    /// Before the act and the Cycle scale them.
    pub base: EnemyStats,
    /// What it does when its countdown reaches zero.
    pub attack: Move,
    /// How many times the attack hits.
    #[serde(default = "once")]
    pub hits: NonZeroU8,
    /// What it does on its other turns, in order, over and over.
    pub pattern: Vec<Move>,
    #[serde(default)]
    pub(crate) traits: Entries,
    #[serde(skip)]
    pub(crate) compiled_traits: OnceLock<Arc<Loadout>>,
}

fn once() -> NonZeroU8 {
    NonZeroU8::MIN
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Move {
    pub name: String,
    #[serde(default)]
    pub(crate) effects: Entries,
    #[serde(skip)]
    compiled: OnceLock<Vec<Hook>>,
}

impl Move {
    /// `enemy` is the one whose move it is.
    pub(crate) fn hooks(&self, enemy: &EnemyDef) -> &[Hook] {
        self.compiled
            .get_or_init(|| Hook::all(enemy.source(), &self.effects, Potency::BASE).collect())
    }
}

/// A group of enemies that are met together.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Encounter {
    pub id: Id,
    pub act: u8,
    pub rank: Rank,
    /// The first and last floor of the act, 1 to 15, on which it is met.
    #[serde(default = "any_floor")]
    pub(crate) floors: [u8; 2],
    /// From left to right. The map shows the middle one of a boss encounter.
    pub enemies: Vec<Id>,
}

fn any_floor() -> [u8; 2] {
    [1, FLOORS_PER_ACT]
}

impl Encounter {
    pub(crate) fn fits(&self, act: u8, floor: u8, rank: Rank) -> bool {
        let [first, last] = self.floors;
        self.act == act && self.rank == rank && (first..=last).contains(&floor)
    }
}

impl EnemyDef {
    fn source(&self) -> Source {
        Source::new(SourceKind::Enemy, self.id)
    }

    pub(crate) fn loadout(&self) -> Arc<Loadout> {
        let compile = || {
            let mut builder = LoadoutBuilder::default();
            builder.add(Hook::all(self.source(), &self.traits, Potency::BASE));
            Arc::new(builder.finish())
        };
        Arc::clone(self.compiled_traits.get_or_init(compile))
    }
}
