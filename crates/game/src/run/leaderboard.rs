//! The local leaderboard: one entry for each Endless run.

use std::cmp::Reverse;

use bonecrown_rules::{Amount, Ending, FLOORS_PER_CYCLE, Id, RunScore, Stacked};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::ActiveRun;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct LeaderboardEntry {
    pub(crate) run: u32,
    pub(crate) name: String,
    pub(crate) title: Option<String>,
    pub(crate) archetype: Id,
    /// The last one entered.
    pub(crate) cycle: u32,
    pub(crate) score: RunScore,
    pub(crate) best_hand: Amount,
    pub(crate) modifiers: Vec<Stacked>,
    pub(crate) standing: Standing,
    pub(crate) updated_ms: u64,
    #[serde(default)]
    pub(crate) difficulty: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Standing {
    Fell,
    Retired,
    Abandoned,
    /// What a run's entry says after every command, so that it is there after a force-quit.
    Interrupted,
    /// Never stored: the run that is being played.
    InProgress,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum BoardOrder {
    #[default]
    Score,
    /// Cycles cleared, then how far into the next.
    Depth,
    Damage,
    BestHand,
    Newest,
}

impl ActiveRun {
    /// `None` until the run goes into Endless.
    pub(crate) fn leaderboard_entry(
        &self,
        name: &str,
        title: Option<&str>,
    ) -> Option<LeaderboardEntry> {
        let run = &self.run;
        let standing = match run.ending() {
            None => Standing::Interrupted,
            Some(_) if self.log.was_interrupted => Standing::Interrupted,
            Some(Ending::Retired) => Standing::Retired,
            Some(Ending::Abandoned) => Standing::Abandoned,
            Some(_) => Standing::Fell,
        };
        (run.cycle() > 0).then(|| LeaderboardEntry {
            run: self.log.id,
            name: name.into(),
            title: title.map(Into::into),
            archetype: run.hero().archetype,
            cycle: run.cycle(),
            score: run.score(),
            best_hand: run.tally().best_hand,
            modifiers: run.modifiers().to_vec(),
            standing,
            updated_ms: self.log.last_command_ms,
            difficulty: run.difficulty(),
        })
    }
}

/// Floors reached since the standard run began, for a run on `floor` of `cycle`.
pub fn run_depth(cycle: u32, floor: u8) -> u64 {
    u64::from(cycle) * u64::from(FLOORS_PER_CYCLE) + u64::from(floor)
}

/// Best first; equals stay in the order in which they were played.
pub(crate) fn sort(entries: &mut [LeaderboardEntry], order: BoardOrder) {
    entries.sort_by_key(|entry| {
        let first = match order {
            BoardOrder::Score => entry.score.total.get(),
            BoardOrder::Depth => run_depth(entry.cycle, entry.score.floor),
            BoardOrder::Damage => entry.score.damage.get(),
            BoardOrder::BestHand => entry.best_hand.get(),
            BoardOrder::Newest => entry.run.into(),
        };
        Reverse((first, entry.score.total))
    });
}
