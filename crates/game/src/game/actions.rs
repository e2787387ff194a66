//! Beginning runs, and changing the profile between them.

use std::sync::Arc;

use bonecrown_rules::{Echo, Event, Id, Run, Setup};

use super::{Changes, Game};
use crate::cosmetics::CosmeticKind;
use crate::echo::HallOrigin;
use crate::encoding::clean_name;
use crate::journey::{Journey, JourneyLog};
use crate::protocol::{Action, EchoInput, Failure, Happening};
use crate::{Collection, EchoFile, Host, records};

const MAX_NAME_CHARS: usize = 24;
/// The seed is stored with every command.
const MAX_SEED_CHARS: usize = 10_000;

impl<H: Host> Game<H> {
    pub(super) fn act(&mut self, action: Action, changes: &mut Changes) -> Result<(), Failure> {
        match action {
            Action::NewRun { archetype, seed } => self.new_run(archetype, seed, changes),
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
            Action::ImportEcho { echo } => self.import(&echo.bytes()?, changes),
            Action::Duel { build, against, echo, seed } => {
                let opponent = self.duel_opponent(against, echo)?;
                self.duel(build, opponent, seed, changes)
            }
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
        let mut log = self.new_log(seed)?;
        let loaded = self.load_echo();
        let mut setup = Setup::new(archetype, log.seed.clone());
        setup.skills = self.skills();
        setup.echo = loaded.file.as_ref().and_then(|file| file.echo(&rules));
        setup.last_win = self.profile.last_win.as_ref().and_then(|file| file.echo(&rules));
        let mut events = Vec::new();
        let run = Run::start(rules, setup.clone(), Some(&mut events))?;

        if let Some(file) = loaded.file {
            let entry = self.adopt(file, changes)?;
            log.echo_id = Some(entry.id);
            log.is_own_echo = matches!(entry.origin, HallOrigin::Won { .. });
        }
        log.echo_warnings = loaded.warnings;
        self.profile.runs_started += 1;
        log.id = self.profile.runs_started;
        changes.writes.push(records::write(Collection::Setups.key(log.id), &setup));
        self.begin(Journey { run, log }, events, changes);
        Ok(())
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
        let log = self.new_log(seed)?;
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

    fn new_log(&mut self, seed: Option<String>) -> Result<JourneyLog, Failure> {
        if seed.as_ref().is_some_and(|seed| seed.chars().count() > MAX_SEED_CHARS) {
            return Err(Failure::illegal(format!(
                "A seed has at most {MAX_SEED_CHARS} characters."
            )));
        }
        let now_ms = self.host.now_ms();
        let is_seed_chosen = seed.is_some();
        let seed = match seed {
            Some(seed) => seed,
            None => format!("{:016x}", self.host.entropy()?),
        };
        Ok(JourneyLog {
            seed,
            is_seed_chosen,
            started_ms: now_ms,
            last_command_ms: now_ms,
            ..JourneyLog::default()
        })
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
        let name = clean_name(name);
        if !(1..=MAX_NAME_CHARS).contains(&name.chars().count()) {
            return Err(Failure::illegal(format!("A name has 1 to {MAX_NAME_CHARS} characters.")));
        }
        self.profile.name = Some(name);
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
