//! Revisions of the engine. A ruleset names one, and plays by it for good.
//!
//! A new mechanic is switched on by data. Only a change to what the same data does belongs here.

use crate::Rules;

/// The newest revision of the engine. Replays carry the revision that they were played under.
pub const RULES_VERSION: u32 = bonecrown_assets::CURRENT.revision;

/// Every difference between two revisions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Correction {
    /// An entry's id on a board does not depend on its epitaph or on the names of its echoes.
    EntryIdsOmitWording,
}

impl Correction {
    fn first_revision(self) -> u32 {
        match self {
            Self::EntryIdsOmitWording => 2,
        }
    }
}

impl Rules {
    pub fn corrects(&self, correction: Correction) -> bool {
        self.revision >= correction.first_revision()
    }
}
