//! A command of a run, and all that it means for the profile.

use bonecrown_rules::{Command, Curse, Ending, Event, Id, Stage};

use super::{Changes, Game};
use crate::achievements::{AchievementTracker, FightSnapshot};
use crate::active_run::ActiveRun;
use crate::cosmetics::{CosmeticKind, Unlock};
use crate::daily::DailyResult;
use crate::last_blow::LastBlow;
use crate::protocol::{Failure, GameEvent, ProfileEvent};
use crate::{Collection, Host, HostError, Key, records};

impl<H: Host> Game<H> {
    pub(super) fn play(&mut self, command: Command, changes: &mut Changes) -> Result<(), Failure> {
        let active =
            self.active_run.as_ref().ok_or_else(|| Failure::illegal("There is no run on."))?;
        active.run.check(command)?;
        self.with_active_run(|game, active| game.apply(active, command, changes))
    }

    /// Lends the journey out, so that it and the profile can change together.
    fn with_active_run(
        &mut self,
        work: impl FnOnce(&mut Self, &mut ActiveRun) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let mut active = self.active_run.take();
        let outcome = active.as_mut().map_or(Ok(()), |active| work(self, active));
        self.active_run = active;
        outcome
    }

    fn apply(
        &mut self,
        active: &mut ActiveRun,
        command: Command,
        changes: &mut Changes,
    ) -> Result<(), Failure> {
        let before = FightSnapshot::of(&active.run);
        let was_at_prompt = *active.run.stage() == Stage::EndlessPrompt;
        let mut events = Vec::new();
        active.run.apply(command, Some(&mut events))?;
        active.log.tick(self.host.now_ms());
        active.log.last_blow = LastBlow::of(&active.run, &events);
        self.is_playing = true;
        self.note_declined_rules(active);
        if active.run.is_duel() {
            changes.events.extend(events.into_iter().map(GameEvent::Run));
            return Ok(());
        }

        self.profile.has_answered_endless_prompt |=
            was_at_prompt && *active.run.stage() != Stage::EndlessPrompt;
        let log = &mut active.log;
        changes.writes.push(records::write(
            next_key(Collection::Commands, log.id, &mut log.commands),
            &command,
        ));
        if let Some(check) = log.check.update(&active.run, log.commands) {
            let key = next_key(Collection::Checks, log.id, &mut log.checks);
            changes.writes.push(records::write(key, &check));
        }
        for event in events {
            changes.events.push(GameEvent::Run(event.clone()));
            self.handle_event(active, &event, changes)?;
            let mut tracker = AchievementTracker { data: &self.data, active, before: &before };
            for achievement in tracker.observe(&event, &mut self.profile, self.host.now_ms()) {
                self.award(active, achievement, changes);
            }
        }
        self.write_run_records(active, changes);
        Ok(())
    }

    fn handle_event(
        &mut self,
        active: &mut ActiveRun,
        event: &Event,
        changes: &mut Changes,
    ) -> Result<(), HostError> {
        match *event {
            Event::FloorEnded { ref summary } => {
                let log = &mut active.log;
                changes.writes.push(records::write(
                    next_key(Collection::Floors, log.id, &mut log.floors),
                    summary,
                ));
            }
            Event::CycleStarted { .. } => active.log.cosmetics.clear(),
            // A daily run pays no Skill Points, and leaves the echo alone.
            Event::CurseDefeated { cycle: 0 } if active.log.daily().is_some() => {}
            Event::RunEnded { .. } if let Some(day) = active.log.daily() => {
                let (run, score) = (active.log.id, active.run.score().total);
                self.profile.daily = Some(DailyResult::after(self.profile.daily, day, run, score));
            }
            Event::CurseDefeated { cycle: 0 } => {
                self.profile.wins += 1;
                self.pay_for_run(active, changes);
                self.record_win(active, changes)?;
            }
            Event::CurseDefeated { cycle } => {
                self.profile.best_cycle = self.profile.best_cycle.max(cycle);
                self.unlock_cosmetics(active, changes);
            }
            Event::RunEnded { ending } if !active.run.has_won() => {
                self.pay_for_run(active, changes);
                if ending == (Ending::Fell { by: Some(Curse::ID) }) {
                    self.count_loss_to_echo(active, changes)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn pay_for_run(&mut self, active: &mut ActiveRun, changes: &mut Changes) {
        let earned = active.run.skill_points_earned();
        active.log.skill_points_paid = Some(earned);
        self.pay_skill_points(earned, changes);
    }

    fn pay_skill_points(&mut self, amount: u32, changes: &mut Changes) {
        if amount > 0 {
            let total = self.profile.skill_points.saturating_add(amount);
            self.profile.skill_points = total;
            changes
                .events
                .push(GameEvent::Profile(ProfileEvent::SkillPointsEarned { amount, total }));
        }
    }

    fn award(&mut self, active: &mut ActiveRun, id: Id, changes: &mut Changes) {
        let achievement = self.achievement_view(&self.data.achievements[id]);
        let skill_points = achievement.skill_points;
        active.log.achievements.push(id);
        changes.events.push(GameEvent::Profile(ProfileEvent::AchievementUnlocked { achievement }));
        self.pay_skill_points(skill_points.into(), changes);
        self.unlock_cosmetics(active, changes);
    }

    fn unlock_cosmetics(&mut self, active: &mut ActiveRun, changes: &mut Changes) {
        for cosmetic in self.data.cosmetics.iter() {
            let is_earned = match cosmetic.unlock {
                Unlock::Cycle(cycle) => self.profile.best_cycle >= cycle,
                Unlock::Achievement(id) => self.profile.has_achieved(id),
            };
            if is_earned && !self.profile.cosmetics.contains(&cosmetic.id) {
                self.profile.cosmetics.push(cosmetic.id);
                active.log.cosmetics.push(cosmetic.id);
                let cosmetic = self.cosmetic_view(cosmetic);
                changes
                    .events
                    .push(GameEvent::Profile(ProfileEvent::CosmeticUnlocked { cosmetic }));
            }
        }
    }

    /// Keeps the leaderboard's entry current, and writes the history's once the run has ended.
    fn write_run_records(&self, active: &ActiveRun, changes: &mut Changes) {
        let id = active.log.id;
        let title = self.worn(CosmeticKind::Title).map(|title| title.name.as_str());
        if let Some(entry) = active.leaderboard_entry(self.profile.name(), title) {
            changes.writes.push(records::write(Collection::Leaderboard.key(id), &entry));
        }
        if let Some(record) = active.record() {
            changes.writes.push(records::write(Collection::History.key(id), &record));
        }
    }
}

fn next_key(collection: Collection, id: u32, count: &mut u32) -> Key {
    *count += 1;
    Key { sequence: *count, ..collection.key(id) }
}
