//! What is kept of a run once it has ended.

use bonecrown_rules::{Amount, Build, Curse, Ending, Figures, Id, Run, RunScore, Stacked};
use serde::{Deserialize, Serialize};

use super::{ActiveRun, Contributions, LastBlow, Provenance};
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
            interruption: was_interrupted.then(|| format!("Interrupted {}.", place(run))),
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
            epitaph: epitaph(run, ending),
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

fn place(run: &Run) -> String {
    match (run.is_duel(), run.cycle(), run.score().floor) {
        (true, _, floor) if run.is_sandbox() => format!("on floor {floor} of a sandbox"),
        (true, ..) => "in a practice duel".into(),
        (_, 0, floor) => format!("on floor {floor}"),
        (_, cycle, floor) => format!("on floor {floor} of Cycle {cycle}"),
    }
}

fn epitaph(run: &Run, ending: Ending) -> String {
    let place = place(run);
    match ending {
        Ending::Victory if let Some(id) = run.challenge() => {
            format!("Won the challenge {}.", run.rules().challenges[id].name)
        }
        Ending::Victory => "Broke The Curse and took the throne.".into(),
        Ending::Retired => format!("Ended the run after Cycle {}.", run.cycle()),
        Ending::DuelWon if run.is_sandbox() => "Broke The Curse in a sandbox.".into(),
        Ending::DuelWon => "Won a practice duel.".into(),
        Ending::Abandoned => format!("Abandoned {place}."),
        Ending::Fell { by: Some(enemy) } => format!("Slain by {} {place}.", name_of(run, enemy)),
        _ => format!("Fell {place}."),
    }
}

fn name_of(run: &Run, enemy: Id) -> String {
    let mut curses = run.combat().enemies.iter().filter_map(|it| it.curse.as_ref());
    match (curses.next(), run.rules().enemies.get(enemy)) {
        (Some(curse), _) if enemy == Curse::ID => format!("The Curse ({})", curse.echo.name),
        (_, Some(def)) => def.name.clone(),
        _ => enemy.to_string(),
    }
}
