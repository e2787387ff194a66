//! Beginning a run, the daily run or a duel.

use std::sync::Arc;

use bonecrown_rules::{Echo, Event, Id, Run};

use super::{Changes, Game};
use crate::active_run::{ActiveRun, Provenance, RunLog};
use crate::protocol::{EchoInput, Failure, GameEvent};
use crate::replay::SeedOrigin;
use crate::{Collection, Day, EchoFile, Host, Start, records};

/// The seed is stored with every command.
const MAX_SEED_CHARS: usize = 10_000;

impl<H: Host> Game<H> {
    pub(super) fn new_run(
        &mut self,
        archetype: Id,
        seed: Option<String>,
        changes: &mut Changes,
    ) -> Result<(), Failure> {
        self.require_no_run()?;
        let rules = Arc::clone(&self.data.rules);
        let mut start = self.new_start(archetype, seed)?;
        let loaded = self.load_echo();
        start.skills = self.skills();
        start.echo = loaded.file.as_ref().and_then(|file| file.echo(&rules));
        start.last_win = self.profile.last_win.as_ref().and_then(|file| file.echo(&rules));
        let mut events = Vec::new();
        let run = start.begin(&rules, Some(&mut events))?;

        let mut log = self.new_log(&start);
        if let Some(file) = loaded.file {
            let entry = self.ensure_in_hall(file, changes)?;
            log.echo_id = Some(entry.id);
            log.is_own_echo = entry.generation().is_some();
            log.earlier_win = entry.generation().filter(|&win| win != self.profile.wins);
        }
        log.echo_warnings = loaded.warnings;
        log.id = self.count_run(&start, changes);
        self.begin(run, log, events, changes);
        Ok(())
    }

    pub(super) fn new_daily_run(&mut self, changes: &mut Changes) -> Result<(), Failure> {
        self.require_no_run()?;
        let start = Start::daily(&self.data.rules, Day::at(self.host.now_ms()));
        let mut events = Vec::new();
        let run = start.begin(&self.data.rules, Some(&mut events))?;
        let log = RunLog { id: self.count_run(&start, changes), ..self.new_log(&start) };
        self.begin(run, log, events, changes);
        Ok(())
    }

    /// Keeps the start for the run's replay, and returns the run's id.
    fn count_run(&mut self, start: &Start, changes: &mut Changes) -> u32 {
        self.profile.runs_started += 1;
        let id = self.profile.runs_started;
        changes.writes.push(records::write(Collection::Setups.key(id), start));
        id
    }

    pub(super) fn duel_opponent(
        &self,
        against: Option<u32>,
        shared: Option<EchoInput>,
    ) -> Result<Echo, Failure> {
        let rules = &self.data.rules;
        let file = match (against, shared) {
            (None, None) => return Ok(rules.fallen_hero().clone()),
            (Some(id), None) => self.hall_entry(id)?.file,
            (None, Some(shared)) => {
                EchoFile::import(rules, &shared.bytes()?).map_err(Failure::invalid_echo)?
            }
            (Some(_), Some(_)) => {
                return Err(Failure::illegal("Give `against` or `echo`, not both."));
            }
        };
        file.echo(rules).ok_or_else(|| Failure::illegal("These rules lack that echo's archetype."))
    }

    pub(super) fn duel(
        &mut self,
        build: u32,
        opponent: Echo,
        seed: Option<String>,
        changes: &mut Changes,
    ) -> Result<(), Failure> {
        self.require_no_run()?;
        let build = self.hall_entry(build)?.build;
        let build = build.ok_or_else(|| {
            Failure::illegal("Only a build that you won with can be taken into a duel.")
        })?;
        let start = self.new_start(build.archetype, seed)?;
        let log = self.new_log(&start);
        let mut events = Vec::new();
        let run = Run::duel(
            Arc::clone(&self.data.rules),
            &log.seed,
            &build,
            opponent,
            Some(&mut events),
        )?;
        self.begin(run, log, events, changes);
        Ok(())
    }

    fn new_start(&mut self, archetype: Id, seed: Option<String>) -> Result<Start, Failure> {
        match seed {
            None => Ok(Start::drawn(archetype, &self.profile.key()?, self.host.entropy()?)),
            Some(seed) if seed.chars().count() > MAX_SEED_CHARS => {
                Err(Failure::illegal(format!("A seed has at most {MAX_SEED_CHARS} characters.")))
            }
            Some(seed) => Ok(Start::bare(archetype, seed, SeedOrigin::Chosen)),
        }
    }

    fn new_log(&self, start: &Start) -> RunLog {
        let now_ms = self.host.now_ms();
        RunLog {
            seed: start.seed.clone(),
            provenance: Provenance::new(self.data.current(), start.origin),
            started_ms: now_ms,
            last_command_ms: now_ms,
            ..RunLog::default()
        }
    }

    fn begin(&mut self, run: Run, log: RunLog, events: Vec<Event>, changes: &mut Changes) {
        changes.events.extend(events.into_iter().map(GameEvent::Run));
        self.active_run = Some(ActiveRun { run, ruleset: Arc::clone(self.data.current()), log });
        self.is_playing = true;
    }
}
