use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::value::Rng;

/// What a die shows, 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, JsonSchema, TS)]
#[serde(try_from = "u8")]
#[ts(type = "number")]
pub struct Face(u8);

#[derive(Debug, thiserror::Error)]
#[error("a die shows 1 to 6, not {0}")]
pub struct InvalidFace(u8);

impl Face {
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];
    pub(crate) const ONE: Self = Self(1);
    pub(crate) const SIX: Self = Self(6);

    pub const fn pips(self) -> u8 {
        self.0
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize - 1
    }

    pub(crate) const fn opposite(self) -> Self {
        Self(7 - self.0)
    }

    pub(crate) fn shifted(self, step: i8) -> Self {
        Self(self.0.saturating_add_signed(step).clamp(1, 6))
    }
}

impl TryFrom<u8> for Face {
    type Error = InvalidFace;

    fn try_from(pips: u8) -> Result<Self, InvalidFace> {
        match pips {
            1..=6 => Ok(Self(pips)),
            _ => Err(InvalidFace(pips)),
        }
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(from = "Vec<Face>")]
pub(crate) struct FaceSet(pub(super) u8);

impl FaceSet {
    pub(crate) const ALL: Self = Self(0b11_1111);

    /// 1 to `highest`.
    pub(crate) fn up_to(highest: Face) -> Self {
        Self((1 << highest.pips()) - 1)
    }

    pub(crate) fn within(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// One of these faces, each as likely; 1 if there is none.
    #[inline]
    pub(crate) fn draw(self, rng: &mut Rng) -> Face {
        if self == Self::ALL {
            return Face(rng.below(6) as u8 + 1);
        }
        rng.pick(self.iter()).unwrap_or(Face::ONE)
    }

    pub(crate) fn contains(self, face: Face) -> bool {
        self.0 & (1 << face.index()) != 0
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Face> + Clone {
        Face::ALL.into_iter().filter(move |&face| self.contains(face))
    }
}

impl FromIterator<Face> for FaceSet {
    fn from_iter<I: IntoIterator<Item = Face>>(faces: I) -> Self {
        Self(faces.into_iter().fold(0, |set, face| set | 1 << face.index()))
    }
}

impl From<Vec<Face>> for FaceSet {
    fn from(faces: Vec<Face>) -> Self {
        faces.into_iter().collect()
    }
}
