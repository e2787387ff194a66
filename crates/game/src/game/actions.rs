//! Carries out the requests that change the profile or begin a run.

use bonecrown_rules::{Echo, text};

use super::Game;
use crate::failure::{ErrorCode, Failure};
use crate::protocol::{Action, EchoInput, from_base64};
use crate::session::{Session, SessionEvent};
use crate::{Host, ImportedEcho};

impl<H: Host> Game<H> {
    pub(super) fn act(&mut self, action: Action) -> Result<Vec<SessionEvent>, Failure> {
        match action {
            // It replaces the records instead of adding to them, so it makes its own commit.
            Action::ImportProfile { id } => self.import_opened(&id).map(|()| Vec::new()),
            action => self.session.transact(|session| apply(session, action)),
        }
    }
}

fn apply(session: &mut Session<impl Host>, action: Action) -> Result<(), Failure> {
    match action {
        Action::NewRun { archetype, seed, difficulty, challenge } => {
            match (challenge, archetype, difficulty.unwrap_or(0)) {
                (Some(challenge), _, 0) => session.new_challenge(challenge, seed),
                (Some(_), ..) => Err(Failure::illegal(text!("refusal-challenge-difficulty"))),
                (None, Some(archetype), level) => session.new_run(archetype, seed, level),
                (None, None, _) => {
                    let message =
                        "The request is incomplete: it needs an `archetype` or a `challenge`.";
                    Err(Failure::new(ErrorCode::MalformedRequest, message))
                }
            }
        }
        Action::UnlockAll { on } => {
            session.profile.career.unlocks_all = on;
            Ok(())
        }
        Action::NewSandbox { archetype, with, seed } => session.new_sandbox(archetype, &with, seed),
        Action::NewDailyRun => session.new_daily_run(),
        Action::MoveRun => session.move_run(),
        Action::ToTitle => session.leave_ended_run(),
        Action::LearnSkill { skill } => {
            session.set_skills([session.skills(), vec![skill]].concat())
        }
        Action::ForgetSkill { skill } => session.forget_skill(skill),
        Action::ResetSkills => session.set_skills(Vec::new()),
        Action::SetName { name } => session.set_name(&name),
        Action::Wear { kind, cosmetic } => session.wear(kind, cosmetic),
        Action::ImportEcho { echo } => {
            session.enthrone_import(ImportedEcho::read(&session.data.rules, &echo.bytes()?)?)
        }
        Action::RestoreEcho { id } => session.restore_echo(id),
        Action::Duel { build, against, echo, seed } => {
            session.duel(build, duel_opponent(session, against, echo)?, seed)
        }
        Action::ImportPack { base64 } => session.import_pack(&from_base64(&base64)?),
        Action::SwitchPack { id, on } => session.switch_pack(&id, on),
        Action::MovePack { id, to } => session.move_pack(&id, to),
        Action::RemovePack { id } => session.remove_pack(&id),
        Action::SetBoard { address } => session.set_board(&address),
        Action::SubmitRun { run } => session.submit_run(run),
        Action::WithdrawRun { run } => session.withdraw_run(run),
        Action::SettleRun { run, verdict } => session.settle_run(run, verdict),
        Action::ImportProfile { .. } => unreachable!("`act` handles it"),
    }
}

fn duel_opponent(
    session: &Session<impl Host>,
    against: Option<u32>,
    shared: Option<EchoInput>,
) -> Result<Echo, Failure> {
    let rules = &session.data.rules;
    let file = match (against, shared) {
        (None, None) => return Ok(rules.fallen_hero().clone()),
        (Some(id), None) => session.hall_entry(id)?.file,
        (None, Some(shared)) => ImportedEcho::read(rules, &shared.bytes()?)?.file,
        (Some(_), Some(_)) => return Err(Failure::illegal("Give `against` or `echo`, not both.")),
    };
    session.require_playable(&file)
}
