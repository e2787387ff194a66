use bonecrown_bot::{Bot, BotKind};
use bonecrown_rules::Run;

use super::Game;
use crate::protocol::{Answer, Failure, Query};
use crate::views::{Codex, EchoView, OddsView};
use crate::{Host, LoadedEcho, ProfileFile};

impl<H: Host> Game<H> {
    pub(super) fn query(&mut self, query: Query) -> Result<Answer, Failure> {
        let rules = &self.data.rules;
        let run = self.active_run.as_ref().map(|active| &active.run);
        let mut answer = Answer::default();
        match query {
            Query::Look => answer.view = Some(self.view()),
            Query::Legal => answer.commands = Some(run.map(Run::legal).unwrap_or_default()),
            Query::Hint => {
                let hint = run.and_then(|run| {
                    Bot::new(BotKind::Expert, 0).endless(run.cycle() > 0).choose(run)
                });
                answer.hint = Some(hint.ok_or_else(|| Failure::illegal("There is no run on."))?);
            }
            Query::Odds { target } => {
                let odds = run.and_then(|run| OddsView::new(run, target));
                answer.odds = Some(odds.ok_or_else(no_such_enemy)?);
            }
            Query::Codex { rules: fingerprint } => {
                let chosen = fingerprint.map(|it| self.rules_with_fingerprint(it)).transpose()?;
                answer.codex = Some(Codex::new(&self.data, chosen.as_ref().unwrap_or(rules)));
            }
            Query::Skills => answer.skills = Some(self.skills_view()),
            Query::Achievements => {
                let views = self.data.achievements.iter().map(|it| self.achievement_view(it));
                answer.achievements = Some(views.collect());
            }
            Query::Wardrobe => {
                answer.wardrobe =
                    Some(self.data.cosmetics.iter().map(|it| self.cosmetic_view(it)).collect());
            }
            Query::History { page } => answer.history = Some(self.history_view(page)?),
            Query::RunRecord { id } => {
                let record = self.ended_run(id)?;
                answer.run_record = Some(self.record_view(record, self.floors_of(id)?));
            }
            Query::Hall { page } => answer.hall = Some(self.hall_view(page)?),
            Query::ShowEcho { echo } => {
                let loaded = match echo {
                    Some(shared) => LoadedEcho::preview(rules, &shared.bytes()?),
                    None => self.load_echo(),
                };
                answer.echo = Some(EchoView::loaded(rules, &loaded, 0));
            }
            Query::Leaderboard { order, archetype, name, page } => {
                answer.leaderboard =
                    Some(self.leaderboard_view(order, archetype, name.as_deref(), page)?);
            }
            Query::OpenReplay { replay } => answer.replay = Some(self.open_replay(replay)?),
            Query::ReplayStep { id, step } => answer.frame = Some(self.replay_frame(&id, step)?),
            Query::ReplayOdds { id, step, target } => {
                answer.odds = Some(self.replay_odds(&id, step, target)?.ok_or_else(no_such_enemy)?);
            }
            Query::ExportReplay { run } => answer.file = Some(self.export_replay(run)?),
            Query::Board => answer.board = Some(self.board_view()?),
            Query::Submission { run } => answer.submission = Some(self.submission(run)?),
            Query::ExportProfile { replaced } => answer.file = Some(self.export_profile(replaced)?),
            Query::ReplacedProfiles => {
                answer.replaced_profiles = Some(ProfileFile::replaced(&self.host)?);
            }
            Query::Upload { offset, base64 } => self.upload(offset, &base64)?,
            Query::OpenProfile { file } => answer.opened_profile = Some(self.open_profile(file)?),
        }
        Ok(answer)
    }
}

fn no_such_enemy() -> Failure {
    Failure::illegal("There is no such enemy to fight.")
}
