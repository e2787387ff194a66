//! Fixed plans for the dice, to test that none beats choosing freely.

use std::fmt;

use bonecrown_rules::{DieChange, Face, Id, OwnDie};

/// What every die is to become.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Recipe {
    Material(Id),
    Faces([Face; 6]),
}

impl Recipe {
    /// Whether the change brings the die nearer to it; `None` if it says nothing of such changes.
    pub(crate) fn favours(self, die: OwnDie, change: DieChange) -> Option<bool> {
        match (self, change) {
            (Self::Material(wanted), DieChange::Material(id)) => Some(id == wanted),
            (Self::Faces(faces), DieChange::Carve { face, value }) => {
                let wanted = |value| faces.iter().filter(|&&it| it == value).count();
                let old = die.faces[face];
                Some(die.count_of(value) < wanted(value) && die.count_of(old) > wanted(old))
            }
            _ => None,
        }
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Material(id) => id.fmt(f),
            Self::Faces(faces) => f.write_str(&faces.map(|face| face.to_string()).join(" ")),
        }
    }
}
