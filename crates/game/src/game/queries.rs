use bonecrown_bot::{Bot, BotKind};
use bonecrown_rules::Run;

use super::Game;
use crate::protocol::{Answer, Failure, Query};
use crate::views::{Codex, EchoView, OddsView};
use crate::{Host, LoadedEcho};

impl<H: Host> Game<H> {
    pub(super) fn query(&self, query: Query) -> Result<Answer, Failure> {
        let rules = &self.data.rules;
        let run = self.journey.as_ref().map(|journey| &journey.run);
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
                answer.odds =
                    Some(odds.ok_or_else(|| Failure::illegal("There is no such enemy to fight."))?);
            }
            Query::Codex => answer.codex = Some(Codex::new(&self.data)),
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
                let missing = || Failure::illegal(format!("No run {id} has ended."));
                answer.run_record = Some(self.past_run_view(id)?.ok_or_else(missing)?);
            }
            Query::Hall { page } => answer.hall = Some(self.hall_view(page)?),
            Query::ShowEcho { echo } => {
                let loaded = match echo {
                    Some(shared) => LoadedEcho::read(rules, Some(&shared.bytes()?)),
                    None => self.load_echo(),
                };
                answer.echo = Some(EchoView::loaded(rules, &loaded, 0));
            }
            Query::Leaderboard { order, archetype, name, page } => {
                answer.leaderboard =
                    Some(self.leaderboard_view(order, archetype, name.as_deref(), page)?);
            }
        }
        Ok(answer)
    }
}
