use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Carving;
use crate::content::{Entries, Hook, Potency, Source, SourceKind};
use crate::value::{Family, Id};

/// What the run is waiting for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stage {
    Map,
    Combat,
    /// The run's loot is on offer.
    Reward,
    Shop(Vec<Ware>),
    Rest,
    Event(Visit),
    EndlessPrompt,
    /// The modifiers on offer for Cycle 1.
    FirstModifier(Vec<Id>),
    /// The modifiers on offer for the next Cycle.
    CycleComplete(Vec<Id>),
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ending {
    /// The victory was claimed at the Endless prompt.
    Victory,
    /// `by` is the enemy that last drew blood.
    Fell {
        by: Option<Id>,
    },
    /// Death on that floor.
    Abandoned,
    /// Ended by choice between two Cycles.
    Retired,
    DuelWon,
}

impl Stage {
    /// The modifiers to choose from; none, at any other stage.
    pub fn modifier_offer(&self) -> &[Id] {
        match self {
            Self::FirstModifier(offer) | Self::CycleComplete(offer) => offer,
            _ => &[],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ware {
    pub kind: WareKind,
    pub sold: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum WareKind {
    Relic(Id),
    Consumable(Id),
    /// Tempers a relic of the player's choice.
    Temper,
    Heal,
    /// A hand level.
    Level(Family),
    /// Once it is bought, it waits as an upgrade. So does a material.
    Carving(Carving),
    Material(Id),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Visit {
    pub event: Id,
    /// The option that was chosen, and which of its outcomes followed.
    pub answer: Option<(usize, usize)>,
}

impl Visit {
    pub(crate) fn source(self) -> Source {
        Source::new(SourceKind::Event, self.event)
    }

    pub(crate) fn hooks(self, entries: &Entries) -> Vec<Hook> {
        Hook::all(self.source(), entries, Potency::BASE).collect()
    }
}
