use std::ops::BitOr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{DiceSet, Element, ElementOdds, Face, FaceCounts, FaceSet};
use crate::value::{Amount, Rng};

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
    pub(crate) fn roll(rng: &mut Rng, faces: FaceSet, odds: ElementOdds) -> Self {
        let face = faces.nth(rng.below(faces.len() as u32) as usize).unwrap_or(Face::ONE);
        if rng.chance(odds.total()) {
            return Self { face, element: rng.weighted(odds.weights()) };
        }
        rng.fraction();
        Self::plain(face)
    }
}

/// The dice on the table. A stolen die leaves a gap, so the others keep their positions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "Vec<Option<Die>>", into = "Vec<Option<Die>>")]
#[ts(as = "Vec<Option<Die>>")]
pub struct Pool {
    dice: [Option<Die>; MAX_DICE],
    size: u8,
    /// Indexes of `dice`, so that a filter is a few bit operations.
    by_face: [DiceSet; 6],
    by_element: [DiceSet; 4],
}

impl Pool {
    /// These faces, lowest first, all of one element or of none.
    pub(crate) fn alike(counts: FaceCounts, element: Option<Element>) -> Self {
        let mut pool = Self::default();
        for (face, count) in counts.present() {
            let (first, end) = (usize::from(pool.size), usize::from(pool.size + count));
            pool.dice[first..end].fill(Some(Die { face, element }));
            pool.by_face[face.index()] = DiceSet::first(end) - DiceSet::first(first);
            pool.size += count;
        }
        if let Some(element) = element {
            pool.by_element[element as usize] = pool.in_play();
        }
        pool
    }

    /// Every position, with `None` for a die that sits out.
    pub fn slots(&self) -> &[Option<Die>] {
        &self.dice[..self.size.into()]
    }

    pub fn get(&self, position: usize) -> Option<Die> {
        self.dice.get(position).copied().flatten()
    }

    pub fn in_play(&self) -> DiceSet {
        self.by_face.into_iter().fold(DiceSet::EMPTY, BitOr::bitor)
    }

    pub fn showing(&self, face: Face) -> DiceSet {
        self.by_face[face.index()]
    }

    pub(crate) fn showing_any(&self, faces: FaceSet) -> DiceSet {
        faces.iter().fold(DiceSet::EMPTY, |dice, face| dice | self.showing(face))
    }

    pub(crate) fn of_element(&self, element: Element) -> DiceSet {
        self.by_element[element as usize]
    }

    pub(crate) fn elemental(&self) -> DiceSet {
        self.by_element.into_iter().fold(DiceSet::EMPTY, BitOr::bitor)
    }

    pub(crate) fn set(&mut self, position: usize, die: Option<Die>) {
        let this = DiceSet::one(position);
        if self.dice[position].is_some() {
            for dice in self.by_face.iter_mut().chain(&mut self.by_element) {
                *dice = *dice - this;
            }
        }
        if let Some(Die { face, element }) = die {
            self.by_face[face.index()] |= this;
            if let Some(element) = element {
                self.by_element[element as usize] |= this;
            }
        }
        self.dice[position] = die;
        self.size = self.size.max(position as u8 + 1);
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (usize, Die)> + Clone {
        let slots = self.slots().iter().enumerate();
        slots.filter_map(|(position, die)| Some((position, (*die)?)))
    }

    // These two visit every face, since a loop over the dice of `set` costs more in branches.
    pub(crate) fn counts(&self, set: DiceSet) -> FaceCounts {
        let add =
            |counts: FaceCounts, face| counts.with(face, (self.showing(face) & set).len() as u8);
        Face::ALL.into_iter().fold(FaceCounts::default(), add)
    }

    pub(crate) fn pips(&self, set: DiceSet) -> Amount {
        self.counts(set).pips().into()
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
