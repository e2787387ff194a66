//! The player's progress toward an achievement, and in the daily run.

use bonecrown_rules::{Amount, Id};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Day;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    pub(crate) count: u64,
    /// The ids seen so far, for a goal such as winning with every archetype.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    collected: Vec<Id>,
    pub(crate) unlocked_at: Option<u64>,
}

/// What an event does toward a goal.
pub(crate) enum ProgressStep {
    Add(u64),
    Reach(u64),
    Collect(Id),
}

impl Progress {
    pub(crate) fn advance(&mut self, step: ProgressStep) {
        match step {
            ProgressStep::Add(count) => self.count = self.count.saturating_add(count),
            ProgressStep::Reach(count) => self.count = self.count.max(count),
            ProgressStep::Collect(id) if self.collected.contains(&id) => {}
            ProgressStep::Collect(id) => {
                self.collected.push(id);
                self.count = self.count.saturating_add(1);
            }
        }
    }
}

/// How the player has done in one day's run.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
pub(crate) struct DailyResult {
    day: Day,
    /// Runs that have ended.
    attempts: u32,
    best_run: u32,
    best_score: Amount,
}

impl DailyResult {
    /// Adds a finished run to `earlier`, or starts afresh if that is of another day.
    pub(crate) fn after(earlier: Option<Self>, day: Day, run: u32, score: Amount) -> Self {
        let first = Self { day, attempts: 0, best_run: run, best_score: score };
        let mut result = earlier.and_then(|earlier| earlier.on(day)).unwrap_or(first);
        result.attempts = result.attempts.saturating_add(1);
        if score > result.best_score {
            (result.best_run, result.best_score) = (run, score);
        }
        result
    }

    pub(crate) fn on(self, day: Day) -> Option<Self> {
        (self.day == day).then_some(self)
    }
}
