use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{DiceGroups, DiceSet, Element, ElementOdds, Face, FaceCounts, FaceSet};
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
    #[inline]
    pub(crate) fn roll(rng: &mut Rng, faces: FaceSet, odds: &ElementOdds) -> Self {
        Self::landing_on(faces.draw(rng), rng, odds)
    }

    /// The rest of `roll`, for a face that has been drawn.
    #[inline]
    pub(crate) fn landing_on(face: Face, rng: &mut Rng, odds: &ElementOdds) -> Self {
        if rng.chance(odds.total()) {
            return Self { face, element: rng.weighted(odds.weights()) };
        }
        rng.skip(1);
        Self::plain(face)
    }

    /// Takes the draws of a die that stays as it is.
    pub(crate) fn skip_roll(rng: &mut Rng) {
        rng.skip(3);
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
    by_face: DiceGroups,
    by_element: DiceGroups,
}

impl Pool {
    /// These faces, lowest first, all of one element or of none.
    #[inline]
    pub(crate) fn alike(counts: FaceCounts, element: Option<Element>) -> Self {
        let mut pool = Self::default();
        for face in Face::ALL {
            for _ in 0..counts.of(face) {
                pool.dice[usize::from(pool.size)] = Some(Die { face, element });
                pool.by_face.add(face.index(), DiceSet::one(pool.size.into()));
                pool.size += 1;
            }
        }
        if let Some(element) = element {
            pool.by_element.add(element as usize, pool.in_play());
        }
        pool
    }

    /// A pool of `size` positions that has only the `kept` dice of this one.
    pub(crate) fn keeping(&self, kept: DiceSet, size: usize) -> Self {
        let mut pool = Self { size: size as u8, ..Self::default() };
        for position in kept.iter() {
            pool.set(position, self.get(position));
        }
        pool
    }

    /// These dice with their elements, each showing what it does in `faces`.
    pub(crate) fn turned_as(mut self, faces: &Self) -> Self {
        for (position, Die { face, .. }) in faces.iter() {
            self.set(position, self.get(position).map(|die| Die { face, ..die }));
        }
        self
    }

    /// Every position, with `None` for a die that sits out.
    pub fn slots(&self) -> &[Option<Die>] {
        &self.dice[..self.size.into()]
    }

    pub fn get(&self, position: usize) -> Option<Die> {
        self.dice.get(position).copied().flatten()
    }

    /// By position. A die that sits out is given a 1.
    pub(crate) fn faces(&self) -> [Face; MAX_DICE] {
        self.dice.map(|die| die.map_or(Face::ONE, |die| die.face))
    }

    pub fn in_play(&self) -> DiceSet {
        self.by_face.union()
    }

    pub fn showing(&self, face: Face) -> DiceSet {
        self.by_face.get(face.index())
    }

    /// The dice that show the highest face.
    pub(crate) fn highest(&self) -> DiceSet {
        self.by_face.last()
    }

    pub(crate) fn showing_any(&self, faces: FaceSet) -> DiceSet {
        self.by_face.only(faces.0).union()
    }

    pub(crate) fn of_element(&self, element: Element) -> DiceSet {
        self.by_element.get(element as usize)
    }

    pub(crate) fn elemental(&self) -> DiceSet {
        self.by_element.union()
    }

    #[inline]
    pub(crate) fn set(&mut self, position: usize, die: Option<Die>) {
        let this = DiceSet::one(position);
        self.by_face.remove(this);
        self.by_element.remove(this);
        if let Some(Die { face, element }) = die {
            self.by_face.add(face.index(), this);
            if let Some(element) = element {
                self.by_element.add(element as usize, this);
            }
        }
        self.dice[position] = die;
        self.size = self.size.max(position as u8 + 1);
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (usize, Die)> + Clone {
        let slots = self.slots().iter().enumerate();
        slots.filter_map(|(position, die)| Some((position, (*die)?)))
    }

    pub(crate) fn counts(&self, set: DiceSet) -> FaceCounts {
        self.by_face.sizes(set)
    }

    /// A number that tells which of these dice shows what.
    pub(crate) fn key(&self, set: DiceSet) -> u64 {
        self.by_face.key(set)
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
    /// The dice that an effect has marked this turn.
    #[serde(default, skip_serializing_if = "is_unmarked")]
    pub marked: DiceSet,
}

fn is_unmarked(marked: &DiceSet) -> bool {
    marked.is_empty()
}
