use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Fighter;
use crate::content::{Echo, EchoOrigin, EnemyDef, Interference, Rank, Rules};
use crate::value::{Amount, HoldSolver, Id};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Enemy {
    pub id: Id,
    pub rank: Rank,
    pub body: Fighter,
    /// Of each hit, after the act, the Cycle and modifiers. The Curse adds it to each hand.
    pub damage: Amount,
    pub turn_limit: u8,
    /// Turns until it attacks, this one included.
    pub countdown: u8,
    pub intent: Intent,
    /// Summons give no gold, score or lasting gain.
    pub summoned: bool,
    pub curse: Option<Box<Curse>>,
    /// How many moves of its pattern it has made.
    pub(crate) moves_made: usize,
    /// Whether this countdown has already been delayed.
    pub delayed: bool,
    /// The part of its Burn that came from its own side.
    #[serde(default)]
    pub(crate) own_burn: Amount,
    /// Its place in the file of enemies, which spares a search by id. The Curse has none.
    #[serde(skip)]
    pub(crate) position_in_file: usize,
}

impl Enemy {
    pub(crate) fn new(id: Id, rank: Rank, body: Fighter, damage: Amount) -> Self {
        Self {
            id,
            rank,
            body,
            damage,
            turn_limit: 0,
            countdown: 0,
            intent: Intent::Wait,
            summoned: false,
            curse: None,
            moves_made: 0,
            delayed: false,
            own_burn: Amount::ZERO,
            position_in_file: 0,
        }
    }

    pub fn crown(&self) -> Option<Crown> {
        self.curse.as_ref()?.crown
    }

    pub(crate) fn crown_mut(&mut self) -> Option<&mut Crown> {
        self.curse.as_mut()?.crown.as_mut()
    }

    pub(crate) fn will_attack(&self) -> bool {
        matches!(self.intent, Intent::Attack | Intent::Hand)
    }

    /// Not for The Curse.
    pub(crate) fn def<'a>(&self, rules: &'a Rules) -> &'a EnemyDef {
        rules.enemies.at(self.position_in_file)
    }
}

/// What an enemy will do once the player has scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Intent {
    /// Nothing; its countdown stands still.
    Wait,
    Attack,
    /// A move of its pattern, and the Endless interference that it adds.
    Move {
        index: usize,
        escalation: Option<Interference>,
    },
    /// The Curse rolls and scores.
    Hand,
    /// The Curse interferes.
    Interfere {
        kind: Interference,
        count: u8,
    },
}

/// The part of an enemy that only The Curse has.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Curse {
    pub echo: Echo,
    pub origin: EchoOrigin,
    /// From 1.
    pub phase: u8,
    pub phases: u8,
    pub(crate) turns_since_interference: u8,
    pub(crate) scored_last_turn: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub crown: Option<Crown>,
    /// The HP that the player's last hand took, or would have but for the crown.
    pub(crate) last_blow: Amount,
    /// Worked out on first use, and shared with every copy of the fight.
    #[serde(skip)]
    pub(crate) solver: Arc<OnceLock<HoldSolver>>,
}

/// The damage that can still reach The Curse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Crown {
    /// In each turn.
    pub limit: Amount,
    /// In this one.
    pub left: Amount,
}

impl Crown {
    /// The part of `damage` that it keeps from its wearer.
    pub(crate) fn stops(self, damage: Amount) -> Amount {
        damage - self.left
    }
}

impl Curse {
    /// The id of the enemy, which is in no data file.
    pub const ID: Id = Id::fixed("the_curse");
}
