use std::fmt;
use std::num::NonZeroU8;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{EACH_BYTE, FaceCounts, MAX_DICE};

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
    pub(crate) const ALL: Self = Self(u8::MAX);

    pub(crate) fn one(position: usize) -> Self {
        Self(1 << position)
    }

    /// Positions 0 up to `count`.
    pub(crate) fn first(count: usize) -> Self {
        Self(((1u16 << count) - 1) as u8)
    }

    /// A number for each set, below 256.
    pub(crate) fn index(self) -> usize {
        self.0.into()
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
        // Counts upward in the bits of this set alone.
        let next = move |&Self(bits): &Self| {
            (bits != self.0).then(|| Self(bits.wrapping_sub(self.0) & self.0))
        };
        std::iter::successors(Some(Self::EMPTY), next)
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

/// A set of dice for each face or element: one byte each, so that all are read in a few steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct DiceGroups(u64);

impl DiceGroups {
    pub(super) fn get(self, group: usize) -> DiceSet {
        DiceSet((self.0 >> (8 * group)) as u8)
    }

    pub(super) fn add(&mut self, group: usize, dice: DiceSet) {
        self.0 |= u64::from(dice.0) << (8 * group);
    }

    pub(super) fn remove(&mut self, dice: DiceSet) {
        self.0 &= !(u64::from(dice.0) * EACH_BYTE);
    }

    /// A number that tells which of `dice` each group has.
    pub(super) fn key(self, dice: DiceSet) -> u64 {
        self.0 & (u64::from(dice.0) * EACH_BYTE)
    }

    /// With only the groups that have a bit in `groups`.
    pub(super) fn only(self, groups: u8) -> Self {
        let own_bits = (u64::from(groups) * EACH_BYTE) & 0x8040_2010_0804_0201;
        let is_kept = ((own_bits + 0x7F * EACH_BYTE) >> 7) & EACH_BYTE;
        Self(self.0 & (is_kept * 0xFF))
    }

    /// No die is in two groups, so their sum is their union.
    pub(super) fn union(self) -> DiceSet {
        DiceSet((self.0.wrapping_mul(EACH_BYTE) >> 56) as u8)
    }

    /// The last group that has any dice.
    pub(super) fn last(self) -> DiceSet {
        self.get(self.0.checked_ilog2().unwrap_or(0) as usize / 8)
    }

    /// How many of `dice` each group has: a count of the bits of every byte at once.
    pub(super) fn sizes(self, dice: DiceSet) -> FaceCounts {
        let bits = self.key(dice);
        let pairs = bits - ((bits >> 1) & (0x55 * EACH_BYTE));
        let fours = (pairs & (0x33 * EACH_BYTE)) + ((pairs >> 2) & (0x33 * EACH_BYTE));
        FaceCounts((fours + (fours >> 4)) & (0x0F * EACH_BYTE))
    }
}
