use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{DiceSet, Element, ElementOdds, Face, FaceCounts};
use crate::Amount;
use crate::luck::Luck;

pub const MAX_DICE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Die {
    pub face: Face,
    pub element: Option<Element>,
}

impl Die {
    pub(crate) const fn plain(face: Face) -> Self {
        Self { face, element: None }
    }

    /// Always takes three draws, so that what happens to one die never changes the next.
    pub(crate) fn roll(
        luck: &mut Luck,
        faces: impl Iterator<Item = Face> + Clone,
        odds: ElementOdds,
    ) -> Self {
        let face = luck.pick(faces).unwrap_or(Face::ONE);
        let elemental = luck.chance(odds.total());
        let element = luck.weighted(odds.weights()).filter(|_| elemental);
        Self { face, element }
    }
}

/// The dice on the table. A stolen die leaves a gap, so the others keep their positions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "Vec<Option<Die>>", into = "Vec<Option<Die>>")]
#[ts(as = "Vec<Option<Die>>")]
pub struct Pool {
    dice: [Option<Die>; MAX_DICE],
    size: u8,
}

impl Pool {
    /// Every position, with `None` for a die that sits out.
    pub fn slots(&self) -> &[Option<Die>] {
        &self.dice[..self.size.into()]
    }

    pub fn get(&self, position: usize) -> Option<Die> {
        self.slots().get(position).copied().flatten()
    }

    pub fn in_play(&self) -> DiceSet {
        self.matching(|_| true)
    }

    pub(crate) fn set(&mut self, position: usize, die: Option<Die>) {
        self.dice[position] = die;
        self.size = self.size.max(position as u8 + 1);
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (usize, Die)> + Clone {
        let slots = self.slots().iter().enumerate();
        slots.filter_map(|(position, die)| Some((position, (*die)?)))
    }

    pub(crate) fn among(&self, set: DiceSet) -> impl Iterator<Item = Die> + Clone {
        set.iter().filter_map(|position| self.get(position))
    }

    pub(crate) fn matching(&self, test: impl Fn(Die) -> bool) -> DiceSet {
        let found = self.iter().filter(|&(_, die)| test(die));
        found.map(|(position, _)| position).collect()
    }

    pub(crate) fn counts(&self, set: DiceSet) -> FaceCounts {
        self.among(set).map(|die| die.face).collect()
    }

    pub(crate) fn pips(&self, set: DiceSet) -> Amount {
        self.among(set).map(|die| die.face.pips().into()).sum()
    }
}

/// Dice past the largest pool are left out.
impl FromIterator<Die> for Pool {
    fn from_iter<I: IntoIterator<Item = Die>>(dice: I) -> Self {
        let mut pool = Self::default();
        for (position, die) in dice.into_iter().take(MAX_DICE).enumerate() {
            pool.set(position, Some(die));
        }
        pool
    }
}

impl From<Pool> for Vec<Option<Die>> {
    fn from(pool: Pool) -> Self {
        pool.slots().to_vec()
    }
}

impl TryFrom<Vec<Option<Die>>> for Pool {
    type Error = String;

    fn try_from(dice: Vec<Option<Die>>) -> Result<Self, String> {
        if dice.len() > MAX_DICE {
            return Err(format!("a pool has at most {MAX_DICE} dice"));
        }
        let mut pool = Self::default();
        for (position, die) in dice.into_iter().enumerate() {
            pool.set(position, die);
        }
        Ok(pool)
    }
}

/// A pool, and how far its turn has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Throw {
    pub pool: Pool,
    /// The dice held through the latest reroll.
    pub held: DiceSet,
    pub rerolls_left: u8,
    pub rerolls_used: u8,
}
