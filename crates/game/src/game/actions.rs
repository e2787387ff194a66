//! Beginning runs, and changing the profile between them.

use std::sync::Arc;

use bonecrown_rules::{Echo, Event, Id, Run};

use super::{Changes, Game};
use crate::cosmetics::CosmeticKind;
use crate::echo::HallOrigin;
use crate::journey::{Journey, JourneyLog, Provenance};
use crate::name::checked_name;
use crate::protocol::{Action, EchoInput, Failure, Happening};
use crate::replay::SeedOrigin;
use crate::{Collection, Day, EchoFile, Host, Start, records};

/// The seed is stored with every command.
const MAX_SEED_CHARS: usize = 10_000;

impl<H: Host> Game<H> {
    pub(super) fn act(&mut self, action: Action) -> Result<Vec<Happening>, Failure> {
        match action {
            // It replaces the records instead of adding to them, so it makes its own commit.
            Action::ImportProfile { id } => self.import_opened(&id).map(|()| Vec::new()),
            action => self.transact(|game, changes| game.change(action, changes)),
        }
    }

    fn change(&mut self, action: Action, changes: &mut Changes) -> Result<(), Failure> {
        match action {
            Action::NewRun { archetype, seed } => self.new_run(archetype, seed, changes),
            Action::NewDailyRun => self.new_daily_run(changes),
            Action::ToTitle => {
                self.require_no_run()?;
                self.journey = None;
                Ok(())
            }
            Action::LearnSkill { skill } => self.set_skills([self.skills(), vec![skill]].concat()),
            Action::ForgetSkill { skill } => self.forget_skill(skill),
            Action::ResetSkills => self.set_skills(Vec::new()),
            Action::SetName { name } => self.set_name(&name),
            Action::Wear { kind, cosmetic } => self.wear(kind, cosmetic),
            Action::ImportEcho { echo } => self.take_echo(&echo.bytes()?, changes),
            Action::Duel { build, against, echo, seed } => {
                let opponent = self.duel_opponent(against, echo)?;
                self.duel(build, opponent, seed, changes)
            }
            Action::SetBoard { address } => self.set_board(&address),
            Action::SubmitRun { run } => self.submit_run(run),
            Action::WithdrawRun { run } => self.withdraw_run(run),
            Action::SettleRun { run, verdict } => self.settle_run(run, verdict, changes),
            Action::ImportProfile { .. } => unreachable!("`act` has taken it"),
        }
    }

    pub(crate) fn require_no_run(&self) -> Result<(), Failure> {
        match &self.journey {
            Some(journey) if journey.is_on() => {
                Err(Failure::illegal("A run is on: finish or abandon it first."))
            }
            _ => Ok(()),
        }
    }

    fn new_run(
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
            let entry = self.adopt(file, changes)?;
            log.echo_id = Some(entry.id);
            log.is_own_echo = matches!(entry.origin, HallOrigin::Won { .. });
        }
        log.echo_warnings = loaded.warnings;
        log.id = self.count_run(&start, changes);
        self.begin(Journey { run, log }, events, changes);
        Ok(())
    }

    fn new_daily_run(&mut self, changes: &mut Changes) -> Result<(), Failure> {
        self.require_no_run()?;
        let start = Start::daily(&self.data.rules, Day::at(self.host.now_ms()));
        let mut events = Vec::new();
        let run = start.begin(&self.data.rules, Some(&mut events))?;
        let log = JourneyLog { id: self.count_run(&start, changes), ..self.new_log(&start) };
        self.begin(Journey { run, log }, events, changes);
        Ok(())
    }

    /// Keeps the start for the run's replay, and returns the run's id.
    fn count_run(&mut self, start: &Start, changes: &mut Changes) -> u32 {
        self.profile.runs_started += 1;
        let id = self.profile.runs_started;
        changes.writes.push(records::write(Collection::Setups.key(id), start));
        id
    }

    fn duel_opponent(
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

    fn duel(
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
        self.begin(Journey { run, log }, events, changes);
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

    fn new_log(&self, start: &Start) -> JourneyLog {
        let now_ms = self.host.now_ms();
        JourneyLog {
            seed: start.seed.clone(),
            provenance: Provenance::new(&self.data, start.origin),
            started_ms: now_ms,
            last_command_ms: now_ms,
            ..JourneyLog::default()
        }
    }

    fn begin(&mut self, journey: Journey, events: Vec<Event>, changes: &mut Changes) {
        changes.events.extend(events.into_iter().map(Happening::Run));
        self.journey = Some(journey);
        self.is_playing = true;
    }

    /// The learned skills that these rules have.
    pub(crate) fn skills(&self) -> Vec<Id> {
        self.data.rules.connected_skills(&self.profile.skills)
    }

    pub(crate) fn check_skills(&self, skills: &[Id]) -> Result<(), Failure> {
        self.require_no_run()?;
        Ok(self.data.rules.check_skills_for(skills, self.profile.skill_points)?)
    }

    fn set_skills(&mut self, skills: Vec<Id>) -> Result<(), Failure> {
        self.check_skills(&skills)?;
        self.profile.skills = skills;
        Ok(())
    }

    fn forget_skill(&mut self, skill: Id) -> Result<(), Failure> {
        let mut skills = self.skills();
        let position = skills.iter().position(|&learned| learned == skill);
        skills.remove(
            position.ok_or_else(|| Failure::illegal(format!("`{skill}` is not learned.")))?,
        );
        self.set_skills(self.data.rules.connected_skills(&skills))
    }

    fn set_name(&mut self, name: &str) -> Result<(), Failure> {
        self.profile.name = Some(checked_name(name).map_err(Failure::illegal)?);
        Ok(())
    }

    fn wear(&mut self, kind: CosmeticKind, cosmetic: Option<Id>) -> Result<(), Failure> {
        let Some(id) = cosmetic else {
            self.profile.worn.remove(&kind);
            return Ok(());
        };
        let cosmetic = self.data.cosmetics.get(id).filter(|cosmetic| cosmetic.kind == kind);
        let cosmetic = cosmetic
            .ok_or_else(|| Failure::illegal(format!("There is no `{id}` of that kind.")))?;
        if !self.profile.cosmetics.contains(&id) {
            return Err(Failure::illegal(format!("{} is not unlocked yet.", cosmetic.name)));
        }
        self.profile.worn.insert(kind, id);
        Ok(())
    }
}
