use enumset::EnumSet;
use serde::{Deserialize, Serialize};

use super::Enemy;
use crate::content::{Interference, Rank, Rule};
use crate::value::{Amount, DiceSet, Hand, Id, Throw};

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
    pub(crate) withheld: Withheld,
    /// In this turn.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) knack_used: bool,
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

    pub(crate) fn afflicted(&self, kind: Interference) -> DiceSet {
        self.of_kind(kind).fold(DiceSet::EMPTY, |dice, affliction| dice | affliction.dice)
    }

    pub(crate) fn count_of(&self, kind: Interference) -> usize {
        self.of_kind(kind).count()
    }

    /// The dice that cannot be rerolled.
    pub fn locked(&self) -> DiceSet {
        self.afflicted(Interference::Lock) | self.afflicted(Interference::ChainLock)
    }

    pub(crate) fn sealed(&self) -> EnumSet<Hand> {
        self.afflictions.iter().filter_map(|affliction| affliction.hand).collect()
    }

    pub fn silences(&self, relic: Id) -> bool {
        self.afflictions.iter().any(|affliction| affliction.relic == Some(relic))
    }

    fn of_kind(&self, kind: Interference) -> impl Iterator<Item = &Affliction> {
        self.afflictions.iter().filter(move |affliction| affliction.kind == kind)
    }
}

/// One interference that is on the player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Affliction {
    pub kind: Interference,
    /// The player's turns that it still covers, this one included.
    pub turns: u8,
    pub dice: DiceSet,
    /// The sealed hand.
    pub hand: Option<Hand>,
    /// The silenced relic.
    pub relic: Option<Id>,
}

/// Rerolls and dice that the turn would have begun with, but for interference.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Withheld {
    pub(crate) rerolls: u8,
    pub(crate) dice: DiceSet,
}
