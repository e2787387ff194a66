use std::fmt;
use std::num::NonZeroU8;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::MAX_DICE;

/// Some of the dice of a pool, by position. In JSON it is a list of positions, counted from 0.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "Vec<usize>", into = "Vec<usize>")]
#[ts(type = "number[]")]
pub struct DiceSet(u8);

/// Counting bits is slow where the build cannot assume an instruction for it.
const SIZES: [u8; 256] = {
    let mut sizes = [0; 256];
    let mut set = 0;
    while set < sizes.len() {
        sizes[set] = set.count_ones() as u8;
        set += 1;
    }
    sizes
};

impl DiceSet {
    pub const EMPTY: Self = Self(0);

    pub(crate) fn one(position: usize) -> Self {
        Self(1 << position)
    }

    /// Positions 0 up to `count`.
    pub(crate) fn first(count: usize) -> Self {
        Self(((1u16 << count) - 1) as u8)
    }

    pub fn contains(self, position: usize) -> bool {
        position < MAX_DICE && self.0 & (1 << position) != 0
    }

    pub fn len(self) -> usize {
        SIZES[usize::from(self.0)].into()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        Positions(self.0)
    }

    /// The leftmost `count` of these dice.
    pub(crate) fn take(self, count: usize) -> Self {
        let mut rest = self.0;
        for _ in 0..count.min(MAX_DICE) {
            rest &= rest.wrapping_sub(1);
        }
        Self(self.0 ^ rest)
    }

    pub(crate) fn subsets(self) -> impl Iterator<Item = Self> {
        (0..=self.0).map(Self).filter(move |&subset| (subset - self).is_empty())
    }
}

#[derive(Clone)]
struct Positions(u8);

impl Iterator for Positions {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let position = NonZeroU8::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(position as usize)
    }
}

impl DoubleEndedIterator for Positions {
    fn next_back(&mut self) -> Option<usize> {
        let position = self.0.checked_ilog2()?;
        self.0 ^= 1 << position;
        Some(position as usize)
    }
}

impl BitOr for DiceSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for DiceSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for DiceSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for DiceSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// Positions past the largest pool are left out.
impl FromIterator<usize> for DiceSet {
    fn from_iter<I: IntoIterator<Item = usize>>(positions: I) -> Self {
        let valid = positions.into_iter().filter(|&position| position < MAX_DICE);
        valid.map(Self::one).fold(Self::EMPTY, BitOr::bitor)
    }
}

impl TryFrom<Vec<usize>> for DiceSet {
    type Error = String;

    fn try_from(positions: Vec<usize>) -> Result<Self, String> {
        let mut set = Self::EMPTY;
        for position in positions {
            if position >= MAX_DICE {
                return Err(format!("there is no die {position}"));
            }
            if set.contains(position) {
                return Err(format!("die {position} is listed twice"));
            }
            set |= Self::one(position);
        }
        Ok(set)
    }
}

impl From<DiceSet> for Vec<usize> {
    fn from(set: DiceSet) -> Self {
        set.iter().collect()
    }
}

impl fmt::Debug for DiceSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
