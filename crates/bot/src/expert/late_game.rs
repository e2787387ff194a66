//! What skills add at the end of a run, where most runs with Skill Points are lost.

use std::sync::Arc;

use bonecrown_rules::{ACTS, Build, Id, Room, Rules, Run, Setup, SetupError, Stage};

use super::bout::BoutTotals;
use super::sparring::{self, BOUTS};
use crate::{Bot, BotKind};

const BUILDS: usize = 10;
/// Under rules that few runs survive, it makes do with fewer builds.
const MOST_RUNS: usize = 30;
/// For each build: fights that begin with different dice, and ways that each goes on.
const DUELS: u64 = 4;
const ENDINGS: u64 = 4;
const BOUTS_SHARE: f64 = 0.3;
/// Per point of HP that is left after The Curse, or that it has left.
const OWN_HP_WORTH: f64 = 0.008;
const CURSE_HP_WORTH: f64 = 0.005;

/// Builds with which the expert reached The Curse, having learned no skill.
pub(crate) struct LateBuilds {
    rules: Arc<Rules>,
    builds: Vec<Build>,
}

impl LateBuilds {
    pub(crate) fn gather(rules: &Arc<Rules>, archetype: Id) -> Result<Self, SetupError> {
        let start = |number| {
            Run::start(Arc::clone(rules), Setup::new(archetype, format!("skills-{number}")), None)
        };
        start(0)?;
        let runs = (0..MOST_RUNS).filter_map(|number| start(number).ok());
        let builds = runs.filter_map(build_at_the_throne).take(BUILDS).collect();
        Ok(Self { rules: Arc::clone(rules), builds })
    }

    /// On the scale of `sparring::strength`, had each build learned these.
    pub(crate) fn strength_with(&self, skills: &[Id]) -> f64 {
        let strength = |(build, place): (&Build, u64)| {
            let mut build = build.clone();
            build.skills = skills.to_vec();
            let duel = |number: u64| {
                let (rules, echo) = (Arc::clone(&self.rules), self.rules.fallen_hero().clone());
                Run::duel(rules, &number.to_string(), &build, echo, None).ok()
            };
            let duels: Vec<_> = (place * DUELS..(place + 1) * DUELS).filter_map(duel).collect();
            let in_bouts = duels.first().map_or(0.0, |run| sparring::strength(run, ACTS, BOUTS));
            BOUTS_SHARE * in_bouts + duels.iter().zip(0..).map(margin).sum::<f64>() / DUELS as f64
        };
        self.builds.iter().zip(0..).map(strength).sum::<f64>() / self.builds.len().max(1) as f64
    }
}

fn build_at_the_throne(mut run: Run) -> Option<Build> {
    let mut bot = Bot::new(BotKind::Expert, 0);
    while run.room() != Some(Room::Curse) {
        run.apply(bot.choose(&run)?, None).ok()?;
    }
    Some(run.hero().build())
}

/// By how much the duel is won or lost, on average.
fn margin((duel, number): (&Run, u64)) -> f64 {
    let ending = |ending| {
        let mut fight = duel.rehearse(number * ENDINGS + ending);
        BoutTotals::new(Vec::new()).fight(&mut fight);
        let is_won = fight.hero().body.is_alive() && *fight.stage() != Stage::Combat;
        let curse_hp = fight.combat().enemies.first().filter(|_| !is_won).map(|it| it.body.hp);
        OWN_HP_WORTH * fight.hero().body.hp.as_f64()
            - CURSE_HP_WORTH * curse_hp.unwrap_or_default().as_f64()
    };
    (0..ENDINGS).map(ending).sum::<f64>() / ENDINGS as f64
}
