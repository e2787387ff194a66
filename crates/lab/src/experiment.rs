use std::fmt;
use std::sync::Arc;

use bonecrown_bot::{BotKind, Recipe, SkillPlanner, Talent};
use bonecrown_rules::{DataFiles, Id, LoadError, Rules, Run, Setup, SetupError};
use enumset::EnumSet;
use rayon::ThreadPool;
use rayon::prelude::*;

use crate::knob::without_modifier_effects;
use crate::play::Table;
use crate::{Summary, play};

/// A batch of runs, each against the Fallen Hero, with no profile and all content unlocked.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Experiment {
    pub bot: BotKind,
    pub runs: u64,
    /// Run number `n` has the seed `{seed}-{n}`, which `new_run` also takes.
    pub seed: String,
    /// With none, every archetype in turn.
    pub archetype: Option<Id>,
    /// Each run aims first for the next keystone in turn, so that all of them are measured.
    pub skill_points: u32,
    pub difficulty: u8,
    /// It fixes the archetype, the skills and the difficulty.
    pub challenge: Option<Id>,
    pub endless: bool,
    /// A run is ended on clearing this many Cycles, so that a broken build cannot run for ever.
    pub max_cycles: u32,
    /// Whether each winner also plays Endless with modifiers that do nothing, for comparison.
    pub with_control: bool,
    pub without: EnumSet<Talent>,
    /// What the expert makes its dice by, in place of choosing freely.
    pub recipe: Option<Recipe>,
    /// Whether the expert holds by the page's odds, in place of its own rough ones.
    pub full_odds: bool,
    /// 0 for every core. The results do not depend on it.
    pub threads: usize,
}

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LabError {
    #[error(transparent)]
    Load(#[from] LoadError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("the threads could not be started: {0}")]
    Threads(String),
    #[error("the bot was stuck in the run with seed {0}")]
    Stuck(String),
    #[error("{0}")]
    Knob(String),
}

impl Experiment {
    pub fn new(bot: BotKind, runs: u64) -> Self {
        Self {
            bot,
            runs,
            seed: "sim".into(),
            archetype: None,
            skill_points: 0,
            difficulty: 0,
            challenge: None,
            endless: false,
            max_cycles: 30,
            with_control: false,
            without: EnumSet::new(),
            recipe: None,
            full_odds: false,
            threads: 0,
        }
    }

    /// For each archetype, a set-up for each keystone.
    fn setups(&self, rules: &Arc<Rules>) -> Result<Vec<Vec<Setup>>, SetupError> {
        if let Some(challenge) = self.challenge {
            return Ok(vec![vec![Setup::of_challenge(rules, challenge, "")?]]);
        }
        let all = || rules.archetypes.iter().map(|archetype| archetype.id).collect();
        let archetypes: Vec<Id> = self.archetype.map_or_else(all, |only| vec![only]);
        archetypes.into_par_iter().map(|archetype| self.setups_of(rules, archetype)).collect()
    }

    fn setups_of(&self, rules: &Arc<Rules>, archetype: Id) -> Result<Vec<Setup>, SetupError> {
        let mut plain = Setup::new(archetype, "");
        plain.difficulty = self.difficulty;
        Run::start(Arc::clone(rules), plain.clone(), None)?;
        if self.skill_points == 0 {
            return Ok(vec![plain]);
        }
        let planner = if self.bot == BotKind::Expert && !self.without.contains(Talent::Skills) {
            SkillPlanner::measured(Arc::clone(rules), archetype)?
        } else {
            SkillPlanner::thrifty(Arc::clone(rules))
        };
        let mut keystones: Vec<_> =
            rules.skills.iter().filter(|it| it.keystone).map(|it| Some(it.id)).collect();
        keystones.resize(keystones.len().max(1), None);
        let aiming_for = |keystone| {
            let mut setup = plain.clone();
            setup.skills = planner.plan(self.skill_points, keystone);
            setup
        };
        Ok(keystones.into_iter().map(aiming_for).collect())
    }
}

impl fmt::Display for Experiment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.challenge {
            Some(challenge) => write!(f, "{}, challenge {challenge}", self.bot)?,
            None => write!(f, "{}, {} Skill Points", self.bot, self.skill_points)?,
        }
        if self.difficulty > 0 {
            write!(f, ", difficulty {}", self.difficulty)?;
        }
        self.archetype.iter().try_for_each(|archetype| write!(f, ", {archetype}"))?;
        self.without.iter().try_for_each(|talent| write!(f, ", without {talent}"))?;
        self.recipe.iter().try_for_each(|recipe| write!(f, ", every die {recipe}"))?;
        write!(f, "{}", if self.full_odds { ", full odds" } else { "" })?;
        write!(f, "{}", if self.endless { ", Endless" } else { "" })
    }
}

/// Calls `on_run` after each run, from any thread.
pub fn simulate(
    files: &DataFiles,
    experiment: &Experiment,
    on_run: &(dyn Fn() + Sync),
) -> Result<Summary, LabError> {
    let add_run = |mut summary: Summary, table: &Table, setup, number| {
        play::run(table, experiment, setup, number, &mut summary)?;
        on_run();
        Ok(summary)
    };
    // Summaries hold only whole counts, so they add up the same however the runs are shared.
    thread_pool(experiment)?.install(|| fold_runs(files, experiment, add_run, Summary::merged))
}

pub(crate) fn thread_pool(experiment: &Experiment) -> Result<ThreadPool, LabError> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(experiment.threads).build();
    pool.map_err(|error| LabError::Threads(error.to_string()))
}

/// Gives each run's set-up and number to `add_run`, and merges what the threads have gathered in
/// the order of the runs.
pub(crate) fn fold_runs<T: Default + Send>(
    files: &DataFiles,
    experiment: &Experiment,
    add_run: impl Fn(T, &Table, Setup, u64) -> Result<T, LabError> + Sync,
    merge: fn(T, T) -> T,
) -> Result<T, LabError> {
    let control = experiment.with_control.then(|| without_modifier_effects(files)).transpose()?;
    let load = |files| Rules::load(files).map(Arc::new);
    // Threads that shared one copy would contend for its reference counts.
    let tables = rayon::broadcast(|_| -> Result<_, LoadError> {
        Ok(Table { rules: load(files)?, control: control.as_ref().map(load).transpose()? })
    });
    let tables = tables.into_iter().collect::<Result<Vec<_>, _>>()?;
    let setups = experiment.setups(&tables[0].rules)?;
    let play_one = |gathered, number: u64| {
        let of_archetype = &setups[number as usize % setups.len()];
        let mut setup = of_archetype[number as usize / setups.len() % of_archetype.len()].clone();
        setup.seed = format!("{}-{number}", experiment.seed);
        add_run(gathered, &tables[rayon::current_thread_index().unwrap_or(0)], setup, number)
    };
    let parts = (0..experiment.runs).into_par_iter().try_fold(T::default, play_one);
    parts.try_reduce(T::default, |one, other| Ok(merge(one, other)))
}
