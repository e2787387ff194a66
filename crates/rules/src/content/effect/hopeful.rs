//! Hooks as they would be if the faces always suited them, for a ceiling on what a hand deals.

use std::sync::Arc;

use super::{Among, Condition, Count, DieFilter, Effect, Entry, Hook};
use crate::value::FaceSet;

/// The dice that a ceiling must hope about.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Unknown {
    AllFaces,
    SpareFaces,
}

impl Hook {
    /// If the unknown dice show 6, it does at least as much for the hand as this hook does
    /// whatever they show. `None` for a drawback that some faces escape.
    pub(crate) fn hopeful(&self, unknown: Unknown) -> Option<Self> {
        let entry = &*self.entry;
        // A drawback is never kept as it is, since a hopeful retrigger could make it worse.
        if unknown == Unknown::SpareFaces && !entry.reads_spares() && !self.amount.is_negative() {
            return Some(self.clone());
        }
        let reads_faces = entry.all_conditions().any(Condition::reads_faces)
            || entry.per.is_some_and(|count| count.filter().is_some());
        if reads_faces && (self.amount.is_negative() || entry.effect == Effect::Cap) {
            return None;
        }
        let settled = |conditions: &[Condition]| {
            conditions.iter().filter(|condition| !condition.reads_faces()).copied().collect()
        };
        let entry = Entry {
            conditions: settled(&entry.conditions),
            unless: settled(&entry.unless),
            per: entry.per.map(Count::of_any_faces),
            effect: match entry.effect {
                Effect::Retrigger(filter) => Effect::Retrigger(filter.of_any_faces()),
                effect => effect,
            },
            ..*entry
        };
        Some(Self { entry: Arc::new(entry), ..*self })
    }
}

impl Entry {
    fn reads_spares(&self) -> bool {
        let looks_around = |filter: &DieFilter| filter.lone || filter.among != Among::Scoring;
        let wants_lone = |it: &Condition| matches!(it, Condition::AllScoring(dice) if dice.lone);
        self.counts().filter_map(Count::filter).any(looks_around)
            || self.all_conditions().any(wants_lone)
            || matches!(self.effect, Effect::Retrigger(dice) if dice.lone)
    }
}

impl Condition {
    fn reads_faces(&self) -> bool {
        matches!(self, Self::AllScoring(_) | Self::AllDiffer)
            || self.count().and_then(Count::filter).is_some()
    }
}

impl Count {
    fn of_any_faces(self) -> Self {
        match self {
            Self::Pips(filter) => Self::Pips(filter.of_any_faces()),
            Self::Pairs(filter) if matches!(filter.among, Among::Scoring | Among::Spare) => {
                Self::Pairs(filter.of_any_faces())
            }
            // A spare die may pair with a scoring one where a 6 would not.
            Self::Dice(filter) | Self::Faces(filter) | Self::Pairs(filter) => {
                Self::Dice(filter.of_any_faces())
            }
            other => other,
        }
    }
}

impl DieFilter {
    fn of_any_faces(self) -> Self {
        Self { faces: FaceSet::default(), lone: false, ..self }
    }
}
