//! What is kept of a run once it has ended.

use bonecrown_rules::{Amount, Build, Ending, Figures, Id, Run, RunScore, Stacked};
use serde::{Deserialize, Serialize};

use super::{ActiveRun, Contributions, Epitaph, LastBlow, Provenance};
use crate::profile::Profile;
use crate::storage::{Collection, Host, HostError, records};
use crate::values::is_zero;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct RunRecord {
    pub(crate) id: u32,
    pub(crate) seed: String,
    pub(crate) provenance: Provenance,
    pub(crate) commands: u32,
    pub(crate) started_ms: u64,
    pub(crate) played_ms: u64,
    pub(crate) outcome: Outcome,
    /// In place of the outcome's epitaph, for a run that a force-quit ended.
    pub(crate) interruption: Option<String>,
    /// The first release did not note it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) last_blow: Option<LastBlow>,
    /// The first release did not note these either.
    #[serde(default, skip_serializing_if = "Contributions::is_empty")]
    pub(crate) contributions: Contributions,
    pub(crate) skill_points: u32,
    pub(crate) achievements: Vec<Id>,
}

/// The result of a run, as far as its start and commands determine it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Outcome {
    pub(crate) ending: Ending,
    /// Stored as text, since later rules may lack the enemy.
    pub(crate) epitaph: String,
    pub(crate) has_won: bool,
    pub(crate) cycle: u32,
    pub(crate) score: RunScore,
    pub(crate) figures: Figures,
    pub(crate) best_hand: Amount,
    pub(crate) build: Build,
    pub(crate) modifiers: Vec<Stacked>,
    /// Only under rules whose dice can change.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) pool_size: Option<usize>,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(crate) difficulty: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) challenge: Option<Id>,
}

impl ActiveRun {
    /// What the run has paid its player for floors and bosses, once it is won or over.
    pub(crate) fn skill_points(&self) -> u32 {
        if self.is_replay() && self.has_stakes() {
            return self.run.skill_points_earned();
        }
        self.log.skill_points_paid.unwrap_or_default()
    }

    /// `None` while the run is on.
    pub(crate) fn record(&self) -> Option<RunRecord> {
        let Self { run, log, .. } = self;
        let outcome = Outcome::of(run)?;
        let was_interrupted = log.was_interrupted && outcome.ending == Ending::Abandoned;
        Some(RunRecord {
            id: log.id,
            seed: log.seed.clone(),
            provenance: log.provenance.clone(),
            commands: log.commands,
            started_ms: log.started_ms,
            played_ms: log.played_ms,
            outcome,
            interruption: was_interrupted
                .then(|| Epitaph::of_run(run, Ending::Abandoned).interrupted().to_string()),
            last_blow: log.last_blow.clone(),
            contributions: log.contributions.clone(),
            skill_points: self.skill_points(),
            achievements: log.achievements.clone(),
        })
    }
}

impl RunRecord {
    /// The run with this id, or else the last that ended.
    pub(crate) fn load(host: &impl Host, id: Option<u32>) -> Result<Self, HostError> {
        if let Some(id) = id {
            let record = records::read(host, Collection::History, id)?;
            return record.ok_or_else(|| HostError::new(format!("no run {id} has ended")));
        }
        // Only the latest run can still be on.
        let latest = Profile::load(host)?.runs_started;
        let mut ended =
            records::read_all(host, Collection::History, latest.saturating_sub(1)..=latest)?;
        ended.pop().ok_or_else(|| HostError::new("no run has ended yet"))
    }
}

impl Outcome {
    /// `None` while the run is on.
    pub(crate) fn of(run: &Run) -> Option<Self> {
        Some(Self::ending_as(run, run.ending()?))
    }

    /// As if the run ended here.
    pub(crate) fn ending_as(run: &Run, ending: Ending) -> Self {
        Self {
            ending,
            epitaph: Epitaph::of_run(run, ending).text(run.rules()).to_string(),
            has_won: run.has_won(),
            cycle: run.cycle(),
            score: run.score(),
            figures: run.tally().run,
            best_hand: run.tally().best_hand,
            build: run.hero().build(),
            modifiers: run.modifiers().to_vec(),
            pool_size: run.rest_carving().map(|_| run.hero().stats().dice),
            difficulty: run.difficulty(),
            challenge: run.challenge(),
        }
    }
}
