//! Notes what happens in a run.

mod builds;
mod choices;
mod curse;
mod fights;

use bonecrown_rules::{ACTS, Command, Ending, Event, Room, Run};

use crate::{Rate, Summary};
use builds::BuildWatch;
pub(crate) use builds::{CORE_RELICS, EARLY_FLOORS, LATE_FLOORS};
use choices::ChoiceWatch;
pub(crate) use curse::measure_echo;
use fights::FightWatch;

pub(crate) struct Watcher {
    builds: BuildWatch,
    choices: ChoiceWatch,
    fights: FightWatch,
    /// Events cost time, so only The Curse's are read unless this is set.
    is_thorough: bool,
}

impl Watcher {
    pub(crate) fn new(run: &Run, is_thorough: bool) -> Self {
        let (choices, fights) = Default::default();
        Self { builds: BuildWatch::new(run), choices, fights, is_thorough }
    }

    pub(crate) fn wants_events(&self, run: &Run) -> bool {
        run.cycle() == 0 && (self.is_thorough || run.room() == Some(Room::Curse))
    }

    pub(crate) fn before(&mut self, run: &Run, command: Command, summary: &mut Summary) {
        summary.decisions += 1;
        self.choices.before(run, command, summary);
    }

    pub(crate) fn after(&mut self, run: &Run, events: &[Event], summary: &mut Summary) {
        self.fights.after(run, events, self.is_thorough, summary);
        if run.cycle() == 0 {
            self.builds.after(run, events, summary);
        }
    }

    pub(crate) fn finish(self, run: &Run, summary: &mut Summary) {
        let (hero, win) = (run.hero(), Rate::of(run.has_won()));
        summary.stalled += u64::from(run.ending() == Some(Ending::Abandoned));
        summary.wins_by_archetype.add(hero.archetype, win);
        for &keystone in hero.skills.iter().filter(|&&id| run.rules().is_keystone(id)) {
            summary.wins_by_keystone.add(keystone, win);
        }
        if run.has_won() {
            let score = run.score();
            summary.cycles_cleared.add(score.cycles_cleared, 1);
            summary.damage_points.add(score.total.get(), Rate::new(score.damage_points.get(), 1));
        }
        if let Some(Ending::Fell { by }) = run.ending() {
            summary.deaths.add((run.cycle(), run.floor()), 1);
            by.into_iter().for_each(|enemy| summary.deaths_by_enemy.add(enemy, 1));
            let is_last_boss = run.act() == ACTS && run.room() == Some(Room::Boss);
            summary.arch_demon_deaths += u64::from(run.cycle() == 0 && is_last_boss);
        }
        self.builds.finish(run, summary);
        self.choices.finish(run, summary);
    }
}
