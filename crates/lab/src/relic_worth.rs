//! What each relic is worth: the same builds fight the same bouts with it and without it.

use std::cmp::Reverse;
use std::sync::Arc;

use bonecrown_bot::{Bot, BotKind};
use bonecrown_rules::{
    Bout, Command, DataFiles, FLOORS_PER_ACT, Id, Rank, Rarity, Rehearsal, Relic, Run, Setup, Stage,
};
use rayon::prelude::*;
use serde::Serialize;

use crate::experiment::{fold_runs, thread_pool};
use crate::play::{Player, Table};
use crate::{Experiment, LabError};

const BUILDS_A_RELIC: usize = 12;
const BOUTS_A_BUILD: u64 = 16;
/// One bout in this many is against an elite.
const ELITE_EVERY: u64 = 4;
/// Of the act.
const BOUT_FLOOR: u8 = 9;
const BOUT_HP_PERCENT: u8 = 70;
/// A build is taken as it stands on the map after each of these floors.
const SAMPLED_FLOORS: [u8; 2] = [FLOORS_PER_ACT, 2 * FLOORS_PER_ACT];
/// More runs add nothing, since only the builds that suit a relic best are used.
const MOST_RUNS: u64 = 2_000;

/// Each change is a share of the figure without the relic, which is at level 1.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct RelicWorth {
    pub id: Id,
    pub name: String,
    pub rarity: Rarity,
    /// How many builds it was tried in, and how many of them had taken it.
    pub builds: usize,
    pub holders: usize,
    pub mean_hand_without: f64,
    pub mean_hand_with: f64,
    pub hand_change: f64,
    pub turns_change: f64,
    pub hp_lost_change: f64,
}

#[derive(Default)]
struct Totals {
    hands: f64,
    worth: f64,
    hp_lost: f64,
}

/// Plays the experiment's runs to gather builds, and tries each relic in those that suit it best.
/// Calls `on_run` after each run, from any thread. Empty if no run outlived the first act.
pub fn relic_worths(
    files: &DataFiles,
    experiment: &Experiment,
    on_run: &(dyn Fn() + Sync),
) -> Result<Vec<RelicWorth>, LabError> {
    let experiment = &Experiment { runs: experiment.runs.min(MOST_RUNS), ..experiment.clone() };
    let add_run = |mut builds: Vec<Run>, table: &Table, setup, number| {
        builds.extend(builds_of_run(table, experiment, setup, number)?);
        on_run();
        Ok(builds)
    };
    thread_pool(experiment)?.install(|| {
        let builds = fold_runs(files, experiment, add_run, |one, other| [one, other].concat())?;
        let relics: Vec<_> = builds.iter().take(1).flat_map(|it| &it.rules().relics).collect();
        Ok(relics.into_par_iter().map(|relic| measure(relic, &builds)).collect())
    })
}

fn builds_of_run(
    table: &Table,
    experiment: &Experiment,
    setup: Setup,
    number: u64,
) -> Result<Vec<Run>, LabError> {
    let mut player = Player::new(experiment, &setup.seed, number);
    let mut run = Run::start(Arc::clone(&table.rules), setup, None)?;
    let mut builds = Vec::new();
    for floor in SAMPLED_FLOORS {
        while run.floor() < floor || *run.stage() != Stage::Map {
            if run.ending().is_some() {
                return Ok(builds);
            }
            player.step(&mut run, None)?;
        }
        builds.push(run.clone());
    }
    Ok(builds)
}

/// The slot in which the build has the relic at level 1.
fn untempered_slot(run: &Run, relic: &Relic) -> Option<usize> {
    run.hero().relics.iter().position(|owned| owned.id == relic.id && owned.level == 1)
}

/// How many of the build's other relics share a build with this one.
fn kin(run: &Run, relic: &Relic) -> usize {
    let others = run.hero().relics.iter().filter(|owned| owned.id != relic.id);
    let builds = others.map(|owned| &run.rules().relics[owned.id].builds);
    builds.filter(|builds| builds.iter().any(|it| relic.builds.contains(it))).count()
}

fn measure(relic: &Relic, builds: &[Run]) -> RelicWorth {
    let is_held = |run: &Run| untempered_slot(run, relic).is_some();
    let mut suited: Vec<_> =
        builds.iter().filter(|run| is_held(run) || run.hero().relic(relic.id).is_none()).collect();
    suited.sort_by_cached_key(|run| Reverse((is_held(run), kin(run, relic))));
    suited.truncate(BUILDS_A_RELIC);

    let (mut with, mut without) = (Totals::default(), Totals::default());
    for (number, run) in (0..).zip(&suited) {
        let (mut richer, mut poorer) = (run.rehearse(0), run.rehearse(0));
        match untempered_slot(run, relic) {
            Some(slot) => poorer.take_away_relic(slot),
            None => richer.give_relic(relic.id),
        }
        with.add_bouts(richer, number);
        without.add_bouts(poorer, number);
    }
    let change = |with: f64, without: f64| if without > 0.0 { with / without - 1.0 } else { 0.0 };
    RelicWorth {
        id: relic.id,
        name: relic.name.clone(),
        rarity: relic.rarity,
        builds: suited.len(),
        holders: suited.iter().filter(|run| is_held(run)).count(),
        mean_hand_without: without.mean_hand(),
        mean_hand_with: with.mean_hand(),
        hand_change: change(with.mean_hand(), without.mean_hand()),
        turns_change: change(with.hands, without.hands),
        hp_lost_change: change(with.hp_lost, without.hp_lost),
    }
}

impl Totals {
    fn mean_hand(&self) -> f64 {
        self.worth / self.hands.max(1.0)
    }

    /// Each bout begins with the build as it was given, so that none grows through the series.
    fn add_bouts(&mut self, mut build: Rehearsal, number: u64) {
        build.keep_only_build(build.hero().gold);
        let mut bot = Bot::new(BotKind::Expert, 0);
        for round in 0..BOUTS_A_BUILD {
            let rank = if round % ELITE_EVERY == 0 { Rank::Elite } else { Rank::Common };
            let mut bout = Bout::new(build.act(), rank, number * BOUTS_A_BUILD + round);
            (bout.floor, bout.hp_percent) = (BOUT_FLOOR, BOUT_HP_PERCENT);
            let mut fight = build.clone();
            fight.begin(bout);
            self.add_fight(fight, &mut bot);
        }
    }

    fn add_fight(&mut self, mut fight: Rehearsal, bot: &mut Bot) {
        while *fight.stage() == Stage::Combat {
            let Some(command) = bot.choose(&fight) else {
                break;
            };
            if let Command::Score { hand, target, parry } = command {
                let scored = fight.scores(target, parry).into_iter().find(|it| it.hand == hand);
                self.worth += scored.map_or(0.0, |score| score.worth.as_f64());
                self.hands += 1.0;
            }
            if fight.apply(command).is_err() {
                break;
            }
        }
        self.hp_lost += fight.tally().hp_lost_in_fight.as_f64();
    }
}
