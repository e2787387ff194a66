//! Carries out an action, and changes the profile between runs.

use bonecrown_rules::Id;

use super::{Changes, Game};
use crate::Host;
use crate::cosmetics::CosmeticKind;
use crate::name::checked_name;
use crate::protocol::{Action, Failure, GameEvent};

impl<H: Host> Game<H> {
    pub(super) fn act(&mut self, action: Action) -> Result<Vec<GameEvent>, Failure> {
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
            Action::MoveRun => self.move_run(),
            Action::ToTitle => {
                self.require_no_run()?;
                self.active_run = None;
                Ok(())
            }
            Action::LearnSkill { skill } => self.set_skills([self.skills(), vec![skill]].concat()),
            Action::ForgetSkill { skill } => self.forget_skill(skill),
            Action::ResetSkills => self.set_skills(Vec::new()),
            Action::SetName { name } => self.set_name(&name),
            Action::Wear { kind, cosmetic } => self.wear(kind, cosmetic),
            Action::ImportEcho { echo } => self.enthrone_import(&echo.bytes()?, changes),
            Action::RestoreEcho { id } => self.restore_echo(id, changes),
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
        match &self.active_run {
            Some(active) if active.is_on() => {
                Err(Failure::illegal("A run is on: finish or abandon it first."))
            }
            _ => Ok(()),
        }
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
