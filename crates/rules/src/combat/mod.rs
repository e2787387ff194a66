//! A fight: the player's turn, the enemies' turn, and what lands in between.

mod combo;
mod dice_effects;
mod enemy;
mod enemy_turn;
mod fight;
mod fighter;
mod harm;
mod interference;
mod player_turn;
mod status;

use serde::{Deserialize, Serialize};

pub(crate) use combo::{ComboMatch, CombosByDice};
pub use enemy::{Enemy, Intent};
pub use fighter::{Fighter, Side};
use harm::Blow;
use interference::Withheld;
pub use interference::{Affliction, Interference};
pub use status::{Status, Statuses};

use crate::effect::Rule;
use crate::{Amount, DiceSet, Id, Rank, Throw};

pub(crate) const MAX_ENEMIES: usize = 5;

/// Between fights it is empty.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Combat {
    pub rank: Rank,
    /// From 1.
    pub turn: u32,
    /// The dead keep their places, so that positions name the same enemy all fight.
    pub enemies: Vec<Enemy>,
    pub throw: Throw,
    pub afflictions: Vec<Affliction>,
    /// Consumables that are still at work.
    pub boons: Vec<Id>,
    /// Dice that skip the next turn's first roll.
    pub kept: DiceSet,
    /// What interference has kept from this turn.
    #[serde(default)]
    withheld: Withheld,
    /// The gold that winning pays, before scaling.
    pub(crate) bounty: Amount,
    /// The enemy that last took HP from the player.
    pub(crate) last_attacker: Option<Id>,
}

impl Combat {
    /// The positions of the enemies that are alive.
    pub fn living(&self) -> impl Iterator<Item = usize> + Clone {
        let enemies = self.enemies.iter().enumerate();
        enemies.filter(|(_, enemy)| enemy.body.is_alive()).map(|(position, _)| position)
    }

    /// The enemies that a hand or an item may be aimed at.
    pub fn targets(&self) -> impl Iterator<Item = usize> {
        let taunts = |position: &usize| self.enemies[*position].body.loadout.has(Rule::Taunt);
        let any_taunts = self.living().any(|position| taunts(&position));
        self.living().filter(move |position| !any_taunts || taunts(position))
    }

    /// Summons do not outlive their masters.
    pub(crate) fn is_won(&self) -> bool {
        self.living().all(|position| self.enemies[position].summoned)
    }
}
