//! The five families of hands, and a level for each.

use std::collections::BTreeMap;

use enumset::{EnumSet, enum_set};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{EnumCount, VariantArray};
use ts_rs::TS;

use super::Hand;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, JsonSchema, TS, EnumCount, VariantArray, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Family {
    /// High Die alone.
    HighDie,
    /// Pair, Two Pair, Three Pair and Four Pair.
    Pairs,
    /// Three to Eight of a Kind.
    Set,
    /// Full House, Grand House, Two Triples, Castle and Two Quads.
    House,
    /// Small, Large and Grand Straight.
    Straight,
}

impl Family {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn hands(self) -> EnumSet<Hand> {
        use Hand::*;
        match self {
            Self::HighDie => enum_set!(HighDie),
            Self::Pairs => enum_set!(Pair | TwoPair | ThreePair | FourPair),
            Self::Set => enum_set!(
                ThreeOfAKind | FourOfAKind | FiveOfAKind | SixOfAKind | SevenOfAKind | EightOfAKind
            ),
            Self::House => enum_set!(FullHouse | GrandHouse | TwoTriples | Castle | TwoQuads),
            Self::Straight => enum_set!(SmallStraight | LargeStraight | GrandStraight),
        }
    }
}

impl Hand {
    pub fn family(self) -> Family {
        let found = Family::ALL.iter().find(|family| family.hands().contains(self));
        found.copied().unwrap_or(Family::HighDie)
    }
}

/// How many levels each family has gained. All begin at 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<Family, u16>", into = "BTreeMap<Family, u16>")]
pub struct HandLevels([u16; Family::COUNT]);

impl HandLevels {
    pub fn of(&self, family: Family) -> u16 {
        self.0[family as usize]
    }

    pub fn total(&self) -> u32 {
        self.0.into_iter().map(u32::from).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.total() == 0
    }

    /// The families that have a level.
    pub fn iter(&self) -> impl Iterator<Item = (Family, u16)> + Clone + use<> {
        Family::ALL.iter().copied().zip(self.0).filter(|&(_, level)| level > 0)
    }

    /// Returns the new level.
    pub(crate) fn raise(&mut self, family: Family) -> u16 {
        let level = &mut self.0[family as usize];
        *level = level.saturating_add(1);
        *level
    }

    /// Takes each level from the family that has most; of equals, the last.
    pub(crate) fn lower_to(&mut self, total: u32) {
        for _ in total..self.total() {
            if let Some(highest) = self.0.iter_mut().max() {
                *highest -= 1;
            }
        }
    }
}

impl From<BTreeMap<Family, u16>> for HandLevels {
    fn from(levels: BTreeMap<Family, u16>) -> Self {
        let level_at = |index: usize| levels.get(&Family::ALL[index]).copied();
        Self(std::array::from_fn(|index| level_at(index).unwrap_or_default()))
    }
}

impl From<HandLevels> for BTreeMap<Family, u16> {
    fn from(levels: HandLevels) -> Self {
        levels.iter().collect()
    }
}
