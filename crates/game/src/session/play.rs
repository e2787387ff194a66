//! Applies a command to the run, and updates the profile from its events.

use bonecrown_rules::{Command, Curse, Ending, Event, Id, Stage};

use super::achievements::{AchievementTracker, FightSnapshot};
use super::{Session, SessionEvent};
use crate::content::{CosmeticKind, Unlock};
use crate::failure::Failure;

use crate::run::{ActiveRun, LastBlow};
use crate::{Collection, Host, HostError, Key};

impl<H: Host> Session<H> {
    pub(crate) fn play(&mut self, command: Command) -> Result<(), Failure> {
        // Taken out of `self`, so that the run and the profile can change together.
        let mut active = self.active_run.take().ok_or_else(Failure::no_run)?;
        let outcome = self.apply(&mut active, command);
        self.active_run = Some(active);
        outcome
    }

    fn apply(&mut self, active: &mut ActiveRun, command: Command) -> Result<(), Failure> {
        active.run.check(command)?;
        let before = FightSnapshot::of(&active.run);
        let was_at_prompt = *active.run.stage() == Stage::EndlessPrompt;
        let (credits, mut events) = (active.run.credits(command), Vec::new());
        active.run.apply(command, Some(&mut events))?;
        active.log.contributions.add(&credits, &events);
        active.log.tick(self.host.now_ms());
        active.log.last_blow = LastBlow::of(&active.run, &events);
        self.is_playing = true;
        self.note_declined_rules(active);
        if active.run.is_duel() {
            self.pending.events.extend(events.into_iter().map(SessionEvent::Run));
            return Ok(());
        }

        self.profile.has_answered_endless_prompt |=
            was_at_prompt && *active.run.stage() != Stage::EndlessPrompt;
        let log = &mut active.log;
        self.pending.write(next_key(Collection::Commands, log.id, &mut log.commands), &command);
        if let Some(check) = log.check.update(&active.run, log.commands) {
            self.pending.write(next_key(Collection::Checks, log.id, &mut log.checks), &check);
        }
        for event in events {
            self.pending.events.push(SessionEvent::Run(event.clone()));
            self.handle_event(active, &event)?;
            let mut tracker = AchievementTracker { data: &self.data, active, before: &before };
            for achievement in tracker.observe(&event, &mut self.profile, self.host.now_ms()) {
                self.award(active, achievement);
            }
        }
        self.note_relics_seen(&active.run);
        self.write_run_records(active);
        Ok(())
    }

    fn handle_event(&mut self, active: &mut ActiveRun, event: &Event) -> Result<(), HostError> {
        if matches!(event, Event::CurseDefeated { cycle: 0 } | Event::RunEnded { .. }) {
            self.count_run_toward_career(active);
        }
        match *event {
            Event::FloorEnded { ref summary } => {
                let log = &mut active.log;
                self.pending.write(next_key(Collection::Floors, log.id, &mut log.floors), summary);
            }
            Event::CycleStarted { .. } => active.log.cosmetics.clear(),
            Event::CurseDefeated { cycle: 0 } if !active.has_stakes() => {}
            Event::RunEnded { .. } if let Some(day) = active.log.daily() => {
                let (run, score) = (active.log.id, active.run.score().total);
                self.profile.note_daily(day, active.ruleset.stamp.fingerprint, run, score);
            }
            Event::CurseDefeated { cycle: 0 } => {
                self.profile.wins += 1;
                self.pay_for_run(active);
                self.record_win(active)?;
            }
            Event::CurseDefeated { cycle } => {
                self.profile.best_cycle = self.profile.best_cycle.max(cycle);
                self.unlock_cosmetics(active);
            }
            Event::RunEnded { ending } if !active.run.has_won() && active.has_stakes() => {
                self.pay_for_run(active);
                if ending == (Ending::Fell { by: Some(Curse::ID) }) {
                    self.count_loss_to_echo(active)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn pay_for_run(&mut self, active: &mut ActiveRun) {
        let earned = active.run.skill_points_earned();
        active.log.skill_points_paid = Some(earned);
        self.pay_skill_points(earned);
    }

    fn pay_skill_points(&mut self, amount: u32) {
        if amount > 0 {
            let total = self.profile.skill_points.saturating_add(amount);
            self.profile.skill_points = total;
            self.pending.events.push(SessionEvent::SkillPointsEarned { amount, total });
        }
    }

    fn award(&mut self, active: &mut ActiveRun, id: Id) {
        active.log.achievements.push(id);
        self.pending.events.push(SessionEvent::AchievementUnlocked(id));
        self.pay_skill_points(self.data.achievements[id].skill_points.into());
        self.unlock_cosmetics(active);
    }

    fn unlock_cosmetics(&mut self, active: &mut ActiveRun) {
        for cosmetic in self.data.cosmetics.iter() {
            let is_earned = match cosmetic.unlock {
                Unlock::Cycle(cycle) => self.profile.best_cycle >= cycle,
                Unlock::Achievement(id) => self.profile.has_achieved(id),
            };
            if is_earned && !self.profile.cosmetics.contains(&cosmetic.id) {
                self.profile.cosmetics.push(cosmetic.id);
                active.log.cosmetics.push(cosmetic.id);
                self.pending.events.push(SessionEvent::CosmeticUnlocked(cosmetic.id));
            }
        }
    }

    /// Keeps the leaderboard's entry current, and writes the history's once the run has ended.
    fn write_run_records(&mut self, active: &ActiveRun) {
        let id = active.log.id;
        let title = self.worn(CosmeticKind::Title).map(|title| title.name.as_str());
        if let Some(entry) = active.leaderboard_entry(self.profile.name(), title) {
            self.pending.write(Collection::Leaderboard.key(id), &entry);
        }
        if let Some(record) = active.record() {
            self.pending.write(Collection::History.key(id), &record);
        }
    }
}

fn next_key(collection: Collection, id: u32, count: &mut u32) -> Key {
    *count += 1;
    Key { sequence: *count, ..collection.key(id) }
}
