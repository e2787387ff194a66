use bonecrown_bot::{Bot, BotKind};
use bonecrown_rules::{DieChange, Run, text};

use super::Game;
use crate::failure::Failure;
use crate::protocol::{Answer, DieChangeInput, Query};
use crate::views::{Codex, EchoView, OddsView, PoolOddsView};
use crate::{Host, LoadedEcho, ProfileFile, views};

impl<H: Host> Game<H> {
    pub(super) fn query(&mut self, query: Query) -> Result<Answer, Failure> {
        let session = &self.session;
        let rules = &session.data.rules;
        let run = session.active_run.as_ref().map(|active| &active.run);
        let mut answer = Answer::default();
        match query {
            Query::Look => answer.view = Some(views::main_view(session)),
            Query::Legal => answer.commands = Some(run.map(Run::legal).unwrap_or_default()),
            Query::Hint { endless } => {
                let hint = run.and_then(|run| {
                    Bot::new(BotKind::Expert, 0).endless(endless || run.cycle() > 0).choose(run)
                });
                answer.hint = Some(hint.ok_or_else(Failure::no_run)?);
            }
            Query::Odds { target } => {
                let odds = run.and_then(|run| OddsView::new(run, target));
                answer.odds = Some(odds.ok_or_else(no_such_enemy)?);
            }
            Query::PoolOdds { change } => {
                answer.pool_odds = Some(pool_odds(run.ok_or_else(Failure::no_run)?, change)?);
            }
            Query::Codex { rules: fingerprint } => {
                let chosen = fingerprint.map(|it| session.find_ruleset(it)).transpose()?;
                let ruleset = chosen.as_ref().unwrap_or(session.data.current());
                answer.codex = Some(Codex::new(&session.data, &ruleset.rules));
                answer.pictures = Some(views::pictures_view(session, ruleset)?);
                answer.pack_texts = Some(session.data.languages.of_packs.clone());
                answer.board_names = Some(views::board_names(session));
            }
            Query::Skills => answer.skills = Some(views::skills_view(session)),
            Query::Achievements => {
                let view = |it| views::achievement_view(session, it);
                answer.achievements = Some(session.data.achievements.iter().map(view).collect());
            }
            Query::Wardrobe => {
                let view = |it| views::cosmetic_view(session, it);
                answer.wardrobe = Some(session.data.cosmetics.iter().map(view).collect());
            }
            Query::Packs => answer.packs = Some(views::packs_view(session)?),
            Query::Career => answer.career = Some(views::career_view(session)),
            Query::History { page, difficulty } => {
                answer.history = Some(views::history_view(session, page, difficulty)?);
            }
            Query::RunRecord { id } => {
                let (record, floors) = (session.ended_run(id)?, session.floors_of(id)?);
                answer.run_record = Some(views::record_view(session, record, floors));
            }
            Query::Hall { page, difficulty } => {
                answer.hall = Some(views::hall_view(session, page, difficulty)?);
            }
            Query::ShowEcho { echo } => {
                let loaded = match echo {
                    Some(shared) => LoadedEcho::preview(rules, &shared.bytes()?),
                    None => session.load_echo(),
                };
                answer.echo = Some(EchoView::loaded(rules, &loaded, 0));
            }
            Query::Leaderboard { order, archetype, difficulty, name, page } => {
                let level = difficulty.unwrap_or(0);
                let view = views::leaderboard_view(session, order, archetype, level, name, page);
                answer.leaderboard = Some(view?);
            }
            Query::OpenReplay { replay } => answer.replay = Some(self.open_replay(replay)?),
            Query::ReplayStep { id, step } => answer.frame = Some(self.replay_frame(&id, step)?),
            Query::ReplayOdds { id, step, target } => {
                let odds = OddsView::new(&self.seek(&id, step)?.active_run.run, target);
                answer.odds = Some(odds.ok_or_else(no_such_enemy)?);
            }
            Query::ExportReplay { run } => answer.file = Some(self.export_replay(run)?),
            Query::Board => answer.board = Some(views::board_view(session)?),
            Query::Submission { run } => answer.submission = Some(session.submission(run)?),
            Query::ExportProfile { replaced } => answer.file = Some(self.export_profile(replaced)?),
            Query::ReplacedProfiles => {
                answer.replaced_profiles = Some(ProfileFile::replaced(&session.host)?);
            }
            Query::Upload { offset, base64 } => self.upload(offset, &base64)?,
            Query::OpenProfile { file } => answer.opened_profile = Some(self.open_profile(file)?),
        }
        Ok(answer)
    }
}

fn pool_odds(run: &Run, change: Option<DieChangeInput>) -> Result<PoolOddsView, Failure> {
    let mut changed = run.rehearse(0);
    let outcome = match change {
        None => Ok(()),
        Some(DieChangeInput::Carving { die, face, value }) => {
            changed.change_die(die, DieChange::Carve { face, value })
        }
        Some(DieChangeInput::Material { die, material }) => {
            changed.change_die(die, DieChange::Material(material))
        }
    };
    outcome?;
    Ok(PoolOddsView::new(&changed))
}

fn no_such_enemy() -> Failure {
    Failure::illegal(text!("refusal-no-such-enemy"))
}
