//! What is kept of a run once it has ended.

use bonecrown_rules::{Amount, Build, Curse, Ending, Figures, Id, RunScore, Stacked};
use serde::{Deserialize, Serialize};

use crate::journey::Journey;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct RunRecord {
    pub(crate) id: u32,
    pub(crate) seed: String,
    pub(crate) is_seed_chosen: bool,
    pub(crate) started_ms: u64,
    pub(crate) played_ms: u64,
    pub(crate) ending: Ending,
    /// In words, since the enemy may not be in later rules.
    pub(crate) epitaph: String,
    pub(crate) has_won: bool,
    pub(crate) cycle: u32,
    pub(crate) score: RunScore,
    pub(crate) figures: Figures,
    pub(crate) best_hand: Amount,
    pub(crate) build: Build,
    pub(crate) modifiers: Vec<Stacked>,
    pub(crate) skill_points: u32,
    pub(crate) achievements: Vec<Id>,
}

impl Journey {
    /// `None` while the run is on.
    pub(crate) fn record(&self) -> Option<RunRecord> {
        let Self { run, log } = self;
        let ending = run.ending()?;
        Some(RunRecord {
            id: log.id,
            seed: log.seed.clone(),
            is_seed_chosen: log.is_seed_chosen,
            started_ms: log.started_ms,
            played_ms: log.played_ms,
            ending,
            epitaph: self.epitaph(ending),
            has_won: run.has_won(),
            cycle: run.cycle(),
            score: run.score(),
            figures: run.tally().run,
            best_hand: run.tally().best_hand,
            build: run.hero().build(),
            modifiers: run.modifiers().to_vec(),
            skill_points: log.skill_points_paid.unwrap_or_default(),
            achievements: log.achievements.clone(),
        })
    }

    fn epitaph(&self, ending: Ending) -> String {
        let run = &self.run;
        let place = match (run.is_duel(), run.cycle(), run.score().floor) {
            (true, ..) => "in a practice duel".into(),
            (_, 0, floor) => format!("on floor {floor}"),
            (_, cycle, floor) => format!("on floor {floor} of Cycle {cycle}"),
        };
        match ending {
            Ending::Victory => "Broke The Curse and took the throne.".into(),
            Ending::Retired => format!("Ended the run after Cycle {}.", run.cycle()),
            Ending::DuelWon => "Won a practice duel.".into(),
            Ending::Abandoned if self.log.was_interrupted => format!("Interrupted {place}."),
            Ending::Abandoned => format!("Abandoned {place}."),
            Ending::Fell { by: Some(enemy) } => {
                format!("Slain by {} {place}.", self.name_of(enemy))
            }
            _ => format!("Fell {place}."),
        }
    }

    fn name_of(&self, enemy: Id) -> String {
        let mut curses = self.run.combat().enemies.iter().filter_map(|it| it.curse.as_ref());
        match (curses.next(), self.run.rules().enemies.get(enemy)) {
            (Some(curse), _) if enemy == Curse::ID => format!("The Curse ({})", curse.echo.name),
            (_, Some(def)) => def.name.clone(),
            _ => enemy.to_string(),
        }
    }
}
