//! A command of a run, and all that it means for the profile.

use bonecrown_rules::{Command, Curse, Ending, Event, Id, Stage};

use super::{Changes, Game};
use crate::achievements::{Before, Watch};
use crate::cosmetics::{CosmeticKind, Unlock};
use crate::daily::DailyResult;
use crate::journey::Journey;
use crate::last_blow::LastBlow;
use crate::protocol::{Failure, GameEvent, Happening};
use crate::{Collection, Host, HostError, Key, records};

impl<H: Host> Game<H> {
    pub(super) fn play(&mut self, command: Command, changes: &mut Changes) -> Result<(), Failure> {
        let journey =
            self.journey.as_ref().ok_or_else(|| Failure::illegal("There is no run on."))?;
        journey.run.check(command)?;
        self.with_journey(|game, journey| game.apply(journey, command, changes))
    }

    /// Lends the journey out, so that it and the profile can change together.
    fn with_journey(
        &mut self,
        work: impl FnOnce(&mut Self, &mut Journey) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let mut journey = self.journey.take();
        let outcome = journey.as_mut().map_or(Ok(()), |journey| work(self, journey));
        self.journey = journey;
        outcome
    }

    fn apply(
        &mut self,
        journey: &mut Journey,
        command: Command,
        changes: &mut Changes,
    ) -> Result<(), Failure> {
        let before = Before::of(&journey.run);
        let was_at_prompt = *journey.run.stage() == Stage::EndlessPrompt;
        let mut events = Vec::new();
        journey.run.apply(command, Some(&mut events))?;
        journey.log.tick(self.host.now_ms());
        journey.log.last_blow = LastBlow::of(&journey.run, &events);
        self.is_playing = true;
        self.note_declined_rules(journey);
        if journey.run.is_duel() {
            changes.events.extend(events.into_iter().map(Happening::Run));
            return Ok(());
        }

        self.profile.has_answered_endless_prompt |=
            was_at_prompt && *journey.run.stage() != Stage::EndlessPrompt;
        let log = &mut journey.log;
        changes.writes.push(records::write(
            next_key(Collection::Commands, log.id, &mut log.commands),
            &command,
        ));
        if let Some(check) = log.check.follow(&journey.run, log.commands) {
            let key = next_key(Collection::Checks, log.id, &mut log.checks);
            changes.writes.push(records::write(key, &check));
        }
        for event in events {
            changes.events.push(Happening::Run(event.clone()));
            self.follow(journey, &event, changes)?;
            let mut watch = Watch { data: &self.data, journey, before: &before };
            for achievement in watch.observe(&event, &mut self.profile, self.host.now_ms()) {
                self.award(journey, achievement, changes);
            }
        }
        self.file_run(journey, changes);
        Ok(())
    }

    fn follow(
        &mut self,
        journey: &mut Journey,
        event: &Event,
        changes: &mut Changes,
    ) -> Result<(), HostError> {
        match *event {
            Event::FloorEnded { ref summary } => {
                let log = &mut journey.log;
                changes.writes.push(records::write(
                    next_key(Collection::Floors, log.id, &mut log.floors),
                    summary,
                ));
            }
            Event::CycleStarted { .. } => journey.log.cosmetics.clear(),
            // A daily run pays no Skill Points, and leaves the echo alone.
            Event::CurseDefeated { cycle: 0 } if journey.log.daily().is_some() => {}
            Event::RunEnded { .. } if let Some(day) = journey.log.daily() => {
                let (run, score) = (journey.log.id, journey.run.score().total);
                self.profile.daily = Some(DailyResult::after(self.profile.daily, day, run, score));
            }
            Event::CurseDefeated { cycle: 0 } => {
                self.profile.wins += 1;
                self.pay_for_run(journey, changes);
                self.crown(journey, changes)?;
            }
            Event::CurseDefeated { cycle } => {
                self.profile.best_cycle = self.profile.best_cycle.max(cycle);
                self.unlock_cosmetics(journey, changes);
            }
            Event::RunEnded { ending } if !journey.run.has_won() => {
                self.pay_for_run(journey, changes);
                if ending == (Ending::Fell { by: Some(Curse::ID) }) {
                    self.credit_echo(journey, changes)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn pay_for_run(&mut self, journey: &mut Journey, changes: &mut Changes) {
        let earned = journey.run.skill_points_earned();
        journey.log.skill_points_paid = Some(earned);
        self.pay_skill_points(earned, changes);
    }

    fn pay_skill_points(&mut self, amount: u32, changes: &mut Changes) {
        if amount > 0 {
            let total = self.profile.skill_points.saturating_add(amount);
            self.profile.skill_points = total;
            changes.events.push(Happening::Game(GameEvent::SkillPointsEarned { amount, total }));
        }
    }

    fn award(&mut self, journey: &mut Journey, id: Id, changes: &mut Changes) {
        let achievement = self.achievement_view(&self.data.achievements[id]);
        let skill_points = achievement.skill_points;
        journey.log.achievements.push(id);
        changes.events.push(Happening::Game(GameEvent::AchievementUnlocked { achievement }));
        self.pay_skill_points(skill_points.into(), changes);
        self.unlock_cosmetics(journey, changes);
    }

    fn unlock_cosmetics(&mut self, journey: &mut Journey, changes: &mut Changes) {
        for cosmetic in self.data.cosmetics.iter() {
            let is_earned = match cosmetic.unlock {
                Unlock::Cycle(cycle) => self.profile.best_cycle >= cycle,
                Unlock::Achievement(id) => self.profile.has_achieved(id),
            };
            if is_earned && !self.profile.cosmetics.contains(&cosmetic.id) {
                self.profile.cosmetics.push(cosmetic.id);
                journey.log.cosmetics.push(cosmetic.id);
                let cosmetic = self.cosmetic_view(cosmetic);
                changes.events.push(Happening::Game(GameEvent::CosmeticUnlocked { cosmetic }));
            }
        }
    }

    /// Keeps the leaderboard's entry current, and writes the history's once the run has ended.
    fn file_run(&self, journey: &Journey, changes: &mut Changes) {
        let id = journey.log.id;
        let title = self.worn(CosmeticKind::Title).map(|title| title.name.as_str());
        if let Some(entry) = journey.leaderboard_entry(self.profile.name(), title) {
            changes.writes.push(records::write(Collection::Leaderboard.key(id), &entry));
        }
        if let Some(record) = journey.record() {
            changes.writes.push(records::write(Collection::History.key(id), &record));
        }
    }
}

fn next_key(collection: Collection, id: u32, count: &mut u32) -> Key {
    *count += 1;
    Key { sequence: *count, ..collection.key(id) }
}
