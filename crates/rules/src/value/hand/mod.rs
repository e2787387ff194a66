//! The 19 hands, and finding them in a pool.

mod family;
mod finder;

use enumset::{EnumSet, EnumSetType};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use ts_rs::TS;

pub use family::*;
pub(crate) use finder::*;

/// In order of rank, lowest first.
#[derive(Debug, Hash, PartialOrd, Ord)]
#[derive(EnumSetType, Serialize, Deserialize, JsonSchema, TS, VariantArray, strum::Display)]
#[enumset(serialize_repr = "list", no_ops)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Hand {
    HighDie,
    Pair,
    TwoPair,
    ThreeOfAKind,
    SmallStraight,
    FullHouse,
    LargeStraight,
    FourOfAKind,
    ThreePair,
    GrandHouse,
    TwoTriples,
    GrandStraight,
    FiveOfAKind,
    FourPair,
    Castle,
    TwoQuads,
    SixOfAKind,
    SevenOfAKind,
    EightOfAKind,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Shape {
    /// The sizes of groups of matching dice, largest first. Each group has its own face.
    Groups(&'static [u8]),
    /// Faces in a row.
    Run(u8),
}

impl Hand {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// 1 for High Die, up to 19.
    pub fn rank(self) -> u8 {
        self as u8 + 1
    }

    /// The hand whose chips and mult this one takes when ranks are inverted.
    pub(crate) fn mirrored(self) -> Self {
        Self::ALL[Self::ALL.len() - usize::from(self.rank())]
    }

    pub(crate) fn shape(self) -> Shape {
        match self {
            Self::HighDie => Shape::Groups(&[1]),
            Self::Pair => Shape::Groups(&[2]),
            Self::TwoPair => Shape::Groups(&[2, 2]),
            Self::ThreeOfAKind => Shape::Groups(&[3]),
            Self::SmallStraight => Shape::Run(4),
            Self::FullHouse => Shape::Groups(&[3, 2]),
            Self::LargeStraight => Shape::Run(5),
            Self::FourOfAKind => Shape::Groups(&[4]),
            Self::ThreePair => Shape::Groups(&[2, 2, 2]),
            Self::GrandHouse => Shape::Groups(&[4, 2]),
            Self::TwoTriples => Shape::Groups(&[3, 3]),
            Self::GrandStraight => Shape::Run(6),
            Self::FiveOfAKind => Shape::Groups(&[5]),
            Self::FourPair => Shape::Groups(&[2, 2, 2, 2]),
            Self::Castle => Shape::Groups(&[4, 3]),
            Self::TwoQuads => Shape::Groups(&[4, 4]),
            Self::SixOfAKind => Shape::Groups(&[6]),
            Self::SevenOfAKind => Shape::Groups(&[7]),
            Self::EightOfAKind => Shape::Groups(&[8]),
        }
    }

    pub(crate) fn size(self) -> u8 {
        match self.shape() {
            Shape::Groups(groups) => groups.iter().sum(),
            Shape::Run(length) => length,
        }
    }

    pub(crate) fn below(self) -> EnumSet<Self> {
        EnumSet::from_u32_truncated((1 << self as u32) - 1)
    }

    pub(crate) fn above(self) -> EnumSet<Self> {
        EnumSet::from_u32_truncated(u32::MAX << self.rank())
    }

    /// Faces that make this hand, for a chart.
    pub fn example(self) -> Vec<u8> {
        match self.shape() {
            Shape::Run(length) => (1..=length).collect(),
            Shape::Groups(groups) => {
                let faces = groups.iter().zip((1..=6).rev());
                faces.flat_map(|(&size, face)| vec![face; size.into()]).collect()
            }
        }
    }
}
