//! Hooks as they would be if the faces always suited them, for a ceiling on what a hand deals.

use std::sync::Arc;

use super::{Condition, Count, DieFilter, Effect, Entry, Hook};
use crate::dice::FaceSet;

impl Hook {
    /// On dice that all show 6 it does at least as much for the hand as this hook does on any.
    /// `None` for a drawback that some faces escape.
    pub(super) fn hopeful(&self) -> Option<Self> {
        let entry = &*self.entry;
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

impl Condition {
    fn reads_faces(&self) -> bool {
        matches!(self, Self::AllScoring(_) | Self::AllDiffer)
            || self.count().and_then(Count::filter).is_some()
    }
}

impl Count {
    fn of_any_faces(self) -> Self {
        match self {
            Self::Dice(filter) | Self::Faces(filter) => Self::Dice(filter.of_any_faces()),
            Self::Pips(filter) => Self::Pips(filter.of_any_faces()),
            Self::Pairs(filter) => Self::Pairs(filter.of_any_faces()),
            other => other,
        }
    }
}

impl DieFilter {
    fn of_any_faces(self) -> Self {
        Self { faces: FaceSet::default(), lone: false, ..self }
    }
}
