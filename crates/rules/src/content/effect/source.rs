use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::value::{Family, Id};

/// The piece of content, or the rule, that caused something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Source {
    pub kind: SourceKind,
    pub id: Id,
    /// Tells apart relics that share an id, so that each has counters of its own. For a material it
    /// is the position of the die.
    #[serde(default, skip_serializing_if = "is_first_copy")]
    #[ts(skip)]
    pub(crate) copy: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SourceKind {
    Archetype,
    Skill,
    Modifier,
    Relic,
    Consumable,
    Combo,
    Enemy,
    Event,
    /// A rule of the game; the id is its entry in the glossary.
    Term,
    Material,
    /// The id is its archetype's.
    Knack,
    Boon,
    Difficulty,
    Challenge,
}

impl Source {
    pub(crate) const fn new(kind: SourceKind, id: Id) -> Self {
        Self { kind, id, copy: 0 }
    }

    pub(crate) const fn of_die(material: Id, position: usize) -> Self {
        Self { kind: SourceKind::Material, id: material, copy: position as u8 }
    }

    /// The position of a material's die.
    pub fn die(&self) -> Option<usize> {
        (self.kind == SourceKind::Material).then_some(self.copy.into())
    }

    /// The levels of a family of hands.
    pub fn of_levels(family: Family) -> &'static Self {
        match family {
            Family::HighDie => const { &Self::term("high_die_level") },
            Family::Pairs => const { &Self::term("pairs_level") },
            Family::Set => const { &Self::term("sets_level") },
            Family::House => const { &Self::term("houses_level") },
            Family::Straight => const { &Self::term("straights_level") },
        }
    }

    pub(crate) const fn term(id: &str) -> Self {
        Self::new(SourceKind::Term, Id::fixed(id))
    }
}

pub(crate) fn is_first_copy(copy: &u8) -> bool {
    *copy == 0
}
