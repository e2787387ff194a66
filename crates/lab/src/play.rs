//! Plays one run and adds it to a summary.

use std::sync::Arc;

use bonecrown_bot::{Bot, BotKind};
use bonecrown_rules::{Command, Event, Rules, Run, Setup, Stage};

use crate::watch::{Watcher, measure_echo};
use crate::{Experiment, LabError, Summary};

/// A control has only to pass the highest median that meets the target, so it is ended here.
pub(crate) const CONTROL_CYCLES: u32 = 9;
/// One run in this many has a control. It shares no factor with the archetypes or the keystones.
const RUNS_A_CONTROL: u64 = 4;

/// The rules that one thread plays by.
pub(crate) struct Table {
    pub(crate) rules: Arc<Rules>,
    /// The same, but with modifiers that do nothing.
    pub(crate) control: Option<Arc<Rules>>,
}

pub(crate) struct Player {
    bot: Bot,
    seed: String,
    max_cycles: u32,
}

impl Player {
    pub(crate) fn new(experiment: &Experiment, seed: &str, number: u64) -> Self {
        let bot = Bot::new(experiment.bot, number)
            .following(experiment.recipe)
            .with_full_odds(experiment.full_odds);
        Self {
            bot: bot.endless(experiment.endless).without(experiment.without),
            seed: seed.into(),
            max_cycles: experiment.max_cycles,
        }
    }

    pub(crate) fn choose(&mut self, run: &Run) -> Result<Command, LabError> {
        let is_deep_enough =
            matches!(run.stage(), Stage::CycleComplete(_)) && run.cycle() >= self.max_cycles;
        let command = if is_deep_enough { Some(Command::EndRun) } else { self.bot.choose(run) };
        command.ok_or_else(|| self.stuck())
    }

    /// Plays one command.
    pub(crate) fn step(
        &mut self,
        run: &mut Run,
        events: Option<&mut Vec<Event>>,
    ) -> Result<(), LabError> {
        let command = self.choose(run)?;
        run.apply(command, events).map_err(|_| self.stuck())
    }

    pub(crate) fn stuck(&self) -> LabError {
        LabError::Stuck(self.seed.clone())
    }
}

pub(crate) fn run(
    table: &Table,
    experiment: &Experiment,
    setup: Setup,
    number: u64,
    summary: &mut Summary,
) -> Result<(), LabError> {
    let mut player = Player::new(experiment, &setup.seed, number);
    let mut run = Run::start(Arc::clone(&table.rules), setup, None)?;
    let mut watcher = Watcher::new(&run, experiment.bot == BotKind::Expert);
    let mut events = Vec::new();

    while run.ending().is_none() {
        if *run.stage() == Stage::EndlessPrompt {
            follow_up_win(table, experiment, &run, number, &player.seed, summary)?;
        }
        let command = player.choose(&run)?;
        watcher.before(&run, command, summary);
        let log = watcher.wants_events(&run).then_some(&mut events);
        run.apply(command, log).map_err(|_| player.stuck())?;
        watcher.after(&run, &events, summary);
        events.clear();
    }
    watcher.finish(&run, summary);
    Ok(())
}

/// The measures that take more play, each on a copy of a run that has just been won.
fn follow_up_win(
    table: &Table,
    experiment: &Experiment,
    won: &Run,
    number: u64,
    seed: &str,
    summary: &mut Summary,
) -> Result<(), LabError> {
    let mut player = Player::new(experiment, seed, number);
    if experiment.bot == BotKind::Expert && !experiment.endless {
        measure_echo(&table.rules, won, seed, &mut player, summary)?;
    }
    if let Some(rules) = table.control.as_ref().filter(|_| number.is_multiple_of(RUNS_A_CONTROL)) {
        let (mut run, _) = Run::resume(Arc::clone(rules), won.save());
        player.max_cycles = player.max_cycles.min(CONTROL_CYCLES);
        while run.ending().is_none() {
            player.step(&mut run, None)?;
        }
        summary.control_cycles.add(run.score().cycles_cleared, 1);
    }
    Ok(())
}
