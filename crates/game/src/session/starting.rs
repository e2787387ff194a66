//! Beginning a run, the daily run, a challenge or a duel.

use std::sync::Arc;

use bonecrown_rules::{Echo, Event, Id, Run, Sandbox, Setup, SetupError, Text, text};

use super::{Session, SessionEvent};
use crate::echo::HallOrigin;
use crate::failure::Failure;
use crate::ruleset::Ruleset;
use crate::run::{ActiveRun, RunLog, RunRecord, SeedOrigin, Start};
use crate::storage::records;
use crate::{Collection, Day, Host, HostError};

/// The seed is limited, since it is stored with every command.
const MAX_SEED_CHARS: usize = 10_000;
/// How many seeds are drawn, at most, for one that has none of the last run's bosses.
const MOST_SEED_DRAWS: usize = 24;

impl<H: Host> Session<H> {
    pub(crate) fn new_run(
        &mut self,
        archetype: Id,
        seed: Option<String>,
        difficulty: u8,
    ) -> Result<(), Failure> {
        self.require_no_run()?;
        let rules = Arc::clone(&self.data.rules);
        let mut start = self.new_start(archetype, seed)?.at_difficulty(difficulty);
        start.unlocks = self.unlocks();
        let loaded = self.load_echo();
        start.skills = self.skills();
        start.echo = loaded.file.as_ref().and_then(|file| file.echo(&rules));
        start.last_win = self.profile.last_win.as_ref().and_then(|file| file.echo(&rules));
        let mut events = Vec::new();
        let run = start.begin(&rules, Some(&mut events))?;

        self.require_open_difficulty(archetype, difficulty)?;
        let mut log = self.new_log(&start);
        if let Some(file) = loaded.file {
            let entry = self.ensure_in_hall(file)?;
            log.echo_id = Some(entry.id);
            log.is_own_echo = entry.generation().is_some();
            log.earlier_win = entry.generation().filter(|&win| win != self.profile.wins);
        }
        log.echo_warnings = loaded.warnings;
        log.id = self.count_run(&start);
        self.begin(run, log, events);
        Ok(())
    }

    fn require_open_difficulty(&self, archetype: Id, level: u8) -> Result<(), Failure> {
        let rules = &self.data.rules;
        let open = self.profile.career.open_difficulty(rules, archetype);
        if level > open {
            let archetype = Text::named(&rules.archetypes[archetype].name);
            let refusal = text!("refusal-difficulty-closed", level, archetype, open);
            return Err(Failure::illegal(refusal));
        }
        Ok(())
    }

    pub(crate) fn new_daily_run(&mut self) -> Result<(), Failure> {
        self.require_no_run()?;
        self.begin_fixed(Start::daily(&self.data.rules, Day::at(self.host.now_ms())))
    }

    pub(crate) fn new_challenge(&mut self, id: Id, seed: Option<String>) -> Result<(), Failure> {
        self.require_no_run()?;
        let challenge = self.data.rules.challenges.get(id);
        let archetype = challenge.ok_or(SetupError::UnknownChallenge(id))?.archetype;
        let start = self.new_start(archetype, seed)?;
        self.begin_fixed(Start { challenge: Some(id), ..start })
    }

    /// A run that takes neither skills nor an echo from the profile.
    fn begin_fixed(&mut self, start: Start) -> Result<(), Failure> {
        let mut events = Vec::new();
        let run = start.begin(&self.data.rules, Some(&mut events))?;
        let log = RunLog { id: self.count_run(&start), ..self.new_log(&start) };
        self.begin(run, log, events);
        Ok(())
    }

    /// Keeps the start for the run's replay, and returns the run's id.
    fn count_run(&mut self, start: &Start) -> u32 {
        self.profile.runs_started += 1;
        self.profile.career.last_bosses = self.data.rules.bosses_of_seed(&start.seed);
        let id = self.profile.runs_started;
        self.pending.write(Collection::Setups.key(id), start);
        id
    }

    pub(crate) fn duel(
        &mut self,
        build: u32,
        opponent: Echo,
        seed: Option<String>,
    ) -> Result<(), Failure> {
        self.require_no_run()?;
        let entry = self.hall_entry(build)?;
        let ruleset = self.ruleset_of_win(entry.origin)?;
        let build = entry.build.ok_or_else(|| Failure::illegal(text!("refusal-duel-build")))?;
        let start = self.new_start(build.archetype, seed)?;
        let log = RunLog::new(&ruleset, &start, self.host.now_ms());
        let mut events = Vec::new();
        let rules = Arc::clone(&ruleset.rules);
        let run = Run::duel(rules, &log.seed, &build, opponent, Some(&mut events))?;
        self.begin_under(ruleset, run, log, events);
        Ok(())
    }

    /// It has no skills, and meets the Fallen Hero.
    pub(crate) fn new_sandbox(
        &mut self,
        archetype: Id,
        sandbox: &Sandbox,
        seed: Option<String>,
    ) -> Result<(), Failure> {
        self.require_no_run()?;
        let start = self.new_start(archetype, seed)?;
        let (setup, mut events) = (Setup::new(archetype, &start.seed), Vec::new());
        let run = Run::sandbox(Arc::clone(&self.data.rules), setup, sandbox, Some(&mut events))?;
        self.begin_under(Arc::clone(self.data.current()), run, self.new_log(&start), events);
        Ok(())
    }

    /// A build duels under the rules that it won by, or else under the current ones.
    fn ruleset_of_win(&self, origin: HallOrigin) -> Result<Arc<Ruleset>, HostError> {
        let record: Option<RunRecord> = match origin {
            HallOrigin::Won { run, .. } => records::read(&self.host, Collection::History, run)?,
            HallOrigin::Imported | HallOrigin::Found => None,
        };
        let own = record.map(|it| self.ruleset(it.provenance.last_rules())).transpose()?.flatten();
        Ok(own.unwrap_or_else(|| Arc::clone(self.data.current())))
    }

    fn new_log(&self, start: &Start) -> RunLog {
        RunLog::new(self.data.current(), start, self.host.now_ms())
    }

    fn new_start(&mut self, archetype: Id, seed: Option<String>) -> Result<Start, Failure> {
        match seed {
            None => Ok(self.draw_start(archetype)?),
            Some(seed) if seed.chars().count() > MAX_SEED_CHARS => {
                Err(Failure::illegal(text!("refusal-seed-long", most = MAX_SEED_CHARS)))
            }
            Some(seed) => Ok(Start::bare(archetype, seed, SeedOrigin::Chosen)),
        }
    }

    /// The seed is chosen, not the bosses, so the same seed still gives anyone the same run.
    fn draw_start(&mut self, archetype: Id) -> Result<Start, HostError> {
        let key = self.profile.key()?;
        let mut start = Start::drawn(archetype, &key, self.host.entropy()?);
        for _ in 1..MOST_SEED_DRAWS {
            let bosses = self.data.rules.bosses_of_seed(&start.seed);
            if !bosses.iter().any(|boss| self.profile.career.last_bosses.contains(boss)) {
                break;
            }
            start = Start::drawn(archetype, &key, self.host.entropy()?);
        }
        Ok(start)
    }

    fn begin(&mut self, run: Run, log: RunLog, events: Vec<Event>) {
        self.note_relics_seen(&run);
        self.begin_under(Arc::clone(self.data.current()), run, log, events);
    }

    fn begin_under(&mut self, ruleset: Arc<Ruleset>, run: Run, log: RunLog, events: Vec<Event>) {
        self.pending.events.extend(events.into_iter().map(SessionEvent::Run));
        self.active_run = Some(ActiveRun { run, ruleset, log });
        self.is_playing = true;
    }
}
