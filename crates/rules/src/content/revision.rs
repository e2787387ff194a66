//! Revisions of the engine. A ruleset names one, and plays by it for good.
//!
//! A new mechanic is switched on by data. Only a change to what the same data does belongs here.

use super::Rules;

/// The newest revision of the engine. Replays carry the revision that they were played under.
pub const RULES_VERSION: u32 = bonecrown_assets::CURRENT.revision;

/// Every difference between two revisions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Correction {
    /// An entry's id on a board does not depend on its epitaph or on the names of its echoes.
    EntryIdsOmitWording,
    /// An item, or an event's option with a price, is refused when it would do nothing.
    NothingIsSpentInVain,
    /// Ending interference gives back just the rerolls and dice that it kept from this turn.
    CleansingReturnsWhatWasWithheld,
    /// A hit that is survived by cheating death fires `hurt`.
    SurvivedHitsHurt,
    /// What enemies do to themselves is neither the player's damage nor multiplied as it.
    EnemiesOwnHarmIsNotThePlayers,
    /// Max HP that comes back with the loss of a relic is not filled. Its spent uses go with it,
    /// and so do the hand levels that it made room for.
    LostRelicsLeaveNothing,
    /// A relic's `builds` can be counted, and so are part of a ruleset's fingerprint.
    BuildsAffectPlay,
    /// Where a hand can be made of different dice, each choice is counted and the best is scored.
    BestDiceScore,
    /// An effect that rolls dice again passes over Locked ones, and those that it rolls are not held.
    EffectsRerollAsThePlayerDoes,
}

impl Correction {
    fn first_revision(self) -> u32 {
        match self {
            Self::EntryIdsOmitWording
            | Self::NothingIsSpentInVain
            | Self::CleansingReturnsWhatWasWithheld
            | Self::SurvivedHitsHurt
            | Self::EnemiesOwnHarmIsNotThePlayers
            | Self::LostRelicsLeaveNothing
            | Self::BuildsAffectPlay
            | Self::BestDiceScore
            | Self::EffectsRerollAsThePlayerDoes => 2,
        }
    }
}

impl Rules {
    pub fn corrects(&self, correction: Correction) -> bool {
        self.revision >= correction.first_revision()
    }
}
