//! One run: how it starts, what the game tracks while it is on, and what is kept once it ends.

mod checks;
mod contributions;
mod daily;
mod epitaph;
mod history;
mod last_blow;
pub(crate) mod leaderboard;
mod measures;
mod start;

use std::sync::Arc;

use bonecrown_rules::{Amount, Id, Run, SavedRun};
use serde::{Deserialize, Serialize};

pub(crate) use checks::{CHECK_INTERVAL, CheckValue};
pub(crate) use contributions::{Contribution, Contributions};
pub(crate) use epitaph::Epitaph;
pub use epitaph::retold_epitaph;
pub(crate) use history::{Outcome, RunRecord};
pub(crate) use last_blow::LastBlow;
pub(crate) use start::SeedOrigin;
pub use start::Start;

use crate::Day;
use crate::pack::PackLabel;
use crate::ruleset::{Fingerprint, RulesStamp, Ruleset};

/// A longer gap between two commands is a break, and does not count as time played.
const LONGEST_PAUSE_MS: u64 = 5 * 60 * 1000;

#[derive(Clone)]
pub(crate) struct ActiveRun {
    pub(crate) run: Run,
    /// The ruleset of `run`.
    pub(crate) ruleset: Arc<Ruleset>,
    pub(crate) log: RunLog,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct SavedActiveRun {
    pub(crate) run: SavedRun,
    pub(crate) log: RunLog,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RunLog {
    /// 0 for a duel, which leaves no record.
    pub(crate) id: u32,
    pub(crate) seed: String,
    pub(crate) provenance: Provenance,
    pub(crate) started_ms: u64,
    pub(crate) last_command_ms: u64,
    pub(crate) played_ms: u64,
    pub(crate) commands: u32,
    pub(crate) floors: u32,
    pub(crate) checks: u32,
    /// The running value, as the last command left it.
    pub(crate) check: CheckValue,
    /// The Hall's entry for the standard run's Curse; none for the Fallen Hero.
    pub(crate) echo_id: Option<u32>,
    pub(crate) is_own_echo: bool,
    /// Which of the player's wins left that echo, unless it was their last.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) earlier_win: Option<u32>,
    pub(crate) echo_warnings: Vec<String>,
    /// The run's own Skill Points, once they are paid.
    pub(crate) skill_points_paid: Option<u32>,
    /// Unlocked in this run.
    pub(crate) achievements: Vec<Id>,
    /// Done in this run.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) deeds: Vec<Id>,
    /// Unlocked in this Cycle.
    pub(crate) cosmetics: Vec<Id>,
    /// The program was closed during the run, and the rules do not let it resume.
    pub(crate) was_interrupted: bool,
    pub(crate) marks: AchievementMarks,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) last_blow: Option<LastBlow>,
    #[serde(skip_serializing_if = "Contributions::is_empty")]
    pub(crate) contributions: Contributions,
    /// The game's current ruleset when the run last took a command, if it was not the run's own.
    /// The player has been told of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) declined_rules: Option<Fingerprint>,
}

/// What achievements need to remember between the commands of a run.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct AchievementMarks {
    pub(crate) common_attacked_this_act: bool,
    pub(crate) hurt_this_act: bool,
    pub(crate) hp_at_cycle_start: Amount,
    pub(crate) enemies_counted: Amount,
}

/// What decides whether a run can be re-played and ranked.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Provenance {
    pub(crate) origin: SeedOrigin,
    /// The rules that the run began under.
    pub(crate) rules: RulesStamp,
    /// Whether it was moved to other rules.
    pub(crate) has_mixed_rules: bool,
    /// The rules that it was moved to. The first release did not store them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    moved_to: Option<RulesStamp>,
    /// Of the rules that it was last played under.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) packs: Vec<PackLabel>,
}

impl Provenance {
    /// The rules that the run was last played under, as far as they are known.
    pub(crate) fn last_rules(&self) -> &RulesStamp {
        self.moved_to.as_ref().unwrap_or(&self.rules)
    }

    pub(crate) fn move_to(&mut self, ruleset: &Ruleset) {
        self.has_mixed_rules = true;
        self.moved_to = Some(ruleset.stamp.clone());
        self.packs.clone_from(&ruleset.packs);
    }
}

impl RunLog {
    pub(crate) fn new(ruleset: &Ruleset, start: &Start, now_ms: u64) -> Self {
        let (origin, rules, packs) = (start.origin, ruleset.stamp.clone(), ruleset.packs.clone());
        Self {
            seed: start.seed.clone(),
            provenance: Provenance { origin, rules, has_mixed_rules: false, moved_to: None, packs },
            started_ms: now_ms,
            last_command_ms: now_ms,
            ..Self::default()
        }
    }

    /// The day whose daily run this is.
    pub(crate) fn daily(&self) -> Option<Day> {
        self.provenance.origin.day()
    }

    pub(crate) fn tick(&mut self, now_ms: u64) {
        let pause = now_ms.saturating_sub(self.last_command_ms).min(LONGEST_PAUSE_MS);
        self.played_ms = self.played_ms.saturating_add(pause);
        self.last_command_ms = now_ms;
    }
}

impl ActiveRun {
    pub(crate) fn is_on(&self) -> bool {
        self.run.ending().is_none()
    }

    /// Whether it pays Skill Points and, if it is won, leaves an echo. The daily run and a
    /// challenge do neither.
    pub(crate) fn has_stakes(&self) -> bool {
        self.log.daily().is_none() && self.run.challenge().is_none()
    }

    /// Whether this is a replay being watched, whose log has nothing from a profile.
    pub(crate) fn is_replay(&self) -> bool {
        self.log.id == 0 && !self.run.is_duel()
    }

    pub(crate) fn save(&self) -> SavedActiveRun {
        SavedActiveRun { run: self.run.save(), log: self.log.clone() }
    }
}
