use super::Game;
use crate::protocol::{Answer, Failure, Query};
use crate::views::{Codex, EchoView};
use crate::{Host, LoadedEcho};

impl<H: Host> Game<H> {
    pub(super) fn query(&self, query: Query) -> Result<Answer, Failure> {
        let rules = &self.data.rules;
        let mut answer = Answer::default();
        match query {
            Query::Look => answer.view = Some(self.view()),
            Query::Legal => {
                let legal = self.journey.as_ref().map(|journey| journey.run.legal());
                answer.commands = Some(legal.unwrap_or_default());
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
