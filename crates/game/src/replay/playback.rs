//! A replay that is being watched.

use std::sync::Arc;

use bonecrown_rules::Event;

use super::Replay;
use crate::failure::Failure;
use crate::ruleset::Ruleset;
use crate::run::{ActiveRun, RunLog};
use crate::values::digest;

#[derive(Clone)]
pub(crate) struct Playback {
    /// A hash of the replay, so it is the same after a restart.
    pub(crate) id: String,
    pub(crate) replay: Arc<Replay>,
    /// The run after `step` commands.
    pub(crate) active_run: ActiveRun,
    /// The events of the last of those commands, or of the start.
    pub(crate) events: Vec<Event>,
    pub(crate) step: usize,
}

impl Replay {
    pub(crate) fn id(&self) -> String {
        hex::encode(digest::of::<16>("replay", self))
    }
}

impl Playback {
    /// `replay` has been proved.
    pub(crate) fn new(ruleset: Arc<Ruleset>, id: String, replay: Replay) -> Result<Self, Failure> {
        let mut events = Vec::new();
        let run = replay.start.begin(&ruleset.rules, Some(&mut events))?;
        let log = RunLog::new(&ruleset, &replay.start, 0);
        let active_run = ActiveRun { run, ruleset, log };
        Ok(Self { id, replay: replay.into(), active_run, events, step: 0 })
    }

    /// The next step costs one command. Going back plays from the start, which takes
    /// milliseconds, since the commands on the way build no events.
    pub(crate) fn seek(&mut self, step: usize) -> Result<(), Failure> {
        let commands = &self.replay.commands;
        if step > commands.len() {
            let last = commands.len();
            return Err(Failure::illegal(format!("This replay has the steps 0 to {last}.")));
        }
        if step < self.step {
            self.events.clear();
            let rules = &self.active_run.ruleset.rules;
            self.active_run.run = self.replay.start.begin(rules, Some(&mut self.events))?;
            self.step = 0;
        }
        for &command in &commands[self.step..step] {
            self.events.clear();
            let is_last = self.step + 1 == step;
            self.active_run.run.apply(command, is_last.then_some(&mut self.events))?;
            self.step += 1;
        }
        Ok(())
    }
}
