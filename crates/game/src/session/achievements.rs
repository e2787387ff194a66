//! Turns the events of one command into progress. Only what the player does counts.

use bonecrown_rules::{Curse, Echo, EchoOrigin, Ending, Event, Id, Rank, Rarity, Run, Side};

use crate::content::{AchievementGroup, CurseKill, GameData, Goal, WhichEcho};
use crate::profile::{Profile, ProgressStep};
use crate::run::ActiveRun;

/// The enemies before a command, which may end the fight before its events are read.
pub(super) struct FightSnapshot {
    enemies: Vec<Rank>,
    curse: Option<Box<Curse>>,
}

impl FightSnapshot {
    pub(super) fn of(run: &Run) -> Self {
        let enemies = &run.combat().enemies;
        Self {
            enemies: enemies.iter().map(|enemy| enemy.rank).collect(),
            curse: enemies.first().and_then(|enemy| enemy.curse.clone()),
        }
    }
}

pub(super) struct AchievementTracker<'a> {
    pub(super) data: &'a GameData,
    pub(super) active: &'a mut ActiveRun,
    pub(super) before: &'a FightSnapshot,
}

impl AchievementTracker<'_> {
    /// Returns the achievements that `event` completes.
    pub(super) fn observe(&mut self, event: &Event, profile: &mut Profile, now_ms: u64) -> Vec<Id> {
        // A challenge's start would earn many an achievement by itself.
        if self.active.run.challenge().is_some() {
            return Vec::new();
        }
        let is_endless = self.active.run.cycle() > 0;
        let is_daily = self.active.log.daily().is_some();
        let mut unlocked = Vec::new();
        for achievement in self.data.achievements.iter() {
            // The daily run pays no Skill Points, so achievements that pay any make no progress.
            let counts_here = is_endless == (achievement.group == AchievementGroup::Endless)
                && !(is_daily && achievement.skill_points > 0);
            let Some(advance) = self.advance(achievement.goal, event).filter(|_| counts_here)
            else {
                continue;
            };
            let progress = profile.achievements.entry(achievement.id).or_default();
            if progress.unlocked_at.is_none() {
                progress.advance(advance);
                if progress.count >= achievement.goal.target(&self.data.rules) {
                    progress.unlocked_at = Some(now_ms);
                    unlocked.push(achievement.id);
                }
            }
        }
        self.mark(event);
        unlocked
    }

    fn mark(&mut self, event: &Event) {
        let marks = &mut self.active.log.marks;
        match *event {
            Event::ActStarted { .. } => {
                marks.common_attacked_this_act = false;
                marks.hurt_this_act = false;
            }
            Event::EnemyActed { enemy, attack: true, .. } => {
                let is_common = self.before.enemies.get(enemy) == Some(&Rank::Common);
                marks.common_attacked_this_act |= is_common;
            }
            Event::Damaged { who: Side::Hero, lost, .. } => marks.hurt_this_act |= !lost.is_zero(),
            Event::Died { who: Side::Enemy(_) } => {
                marks.enemies_counted = self.active.run.tally().run.enemies;
            }
            Event::CycleStarted { hp, .. } => marks.hp_at_cycle_start = hp,
            _ => {}
        }
    }

    fn advance(&self, goal: Goal, event: &Event) -> Option<ProgressStep> {
        let ActiveRun { run, log, .. } = &*self.active;
        match (goal, event) {
            (_, &Event::CurseDefeated { cycle }) => self.advance_on_kill(goal, cycle),
            (Goal::ReachFloor(_), &Event::FloorEntered { floor, .. }) => {
                Some(ProgressStep::Reach(floor.into()))
            }
            (Goal::ScoreHand(hand), Event::HandScored { by: Side::Hero, score, .. }) => {
                once(score.hand == hand)
            }
            (Goal::HandWorth(_), Event::HandScored { by: Side::Hero, score, .. }) => {
                Some(ProgressStep::Reach(score.worth.get()))
            }
            (Goal::DefeatEnemies(_), Event::Died { who: Side::Enemy(_) }) => {
                Some(ProgressStep::Add((run.tally().run.enemies - log.marks.enemies_counted).get()))
            }
            (Goal::TemperTo(_), &Event::RelicTempered { level, .. }) => {
                Some(ProgressStep::Reach(level.into()))
            }
            (Goal::HoldGold(_), Event::GoldChanged { gold, .. }) => {
                Some(ProgressStep::Reach(gold.get()))
            }
            (Goal::TriggerEveryCombo, &Event::ComboTriggered { by: Side::Hero, combo, .. }) => {
                Some(ProgressStep::Collect(combo))
            }
            (Goal::RareModifiers(_), Event::CycleStarted { .. }) => {
                Some(ProgressStep::Reach(rare_modifiers(run)))
            }
            (Goal::ActWithoutCommonAttack, Event::ActStarted { act: 2.. }) => {
                once(!log.marks.common_attacked_this_act)
            }
            (Goal::FirstActUnhurt, Event::ActStarted { act: 2 }) => once(!log.marks.hurt_this_act),
            (Goal::FallHoarding(gold), Event::RunEnded { ending: Ending::Fell { .. } }) => {
                let hero = run.hero();
                let has_full_slots = hero.consumables.len() >= hero.stats().consumable_slots;
                once(hero.gold.get() >= gold && has_full_slots)
            }
            _ => None,
        }
    }

    fn advance_on_kill(&self, goal: Goal, cycle: u32) -> Option<ProgressStep> {
        let ActiveRun { run, log, .. } = &*self.active;
        // With no Curse on the field before the command, it died as the fight began.
        let (echo, origin) = match &self.before.curse {
            Some(curse) => (&curse.echo, curse.origin),
            None => run.coming_echo(),
        };
        match goal {
            Goal::BeatCurse(kill) => once(self.is_such_a_kill(kill, echo, origin)),
            Goal::WinWithEveryArchetype => Some(ProgressStep::Collect(run.hero().archetype)),
            Goal::BeatEveryArchetype => {
                (origin == EchoOrigin::Stored).then_some(ProgressStep::Collect(echo.archetype))
            }
            Goal::ClearCycle(_) => Some(ProgressStep::Reach(cycle.into())),
            Goal::ClearCycleUnder(id) => {
                once(run.modifiers().iter().any(|it| it.id == id && it.in_force > 0))
            }
            Goal::ClearCycleBegunOn(hp) => once(log.marks.hp_at_cycle_start.get() <= hp),
            Goal::ActWithoutCommonAttack => once(!log.marks.common_attacked_this_act),
            _ => None,
        }
    }

    fn is_such_a_kill(&self, kill: CurseKill, echo: &Echo, origin: EchoOrigin) -> bool {
        let ActiveRun { run, log, .. } = &*self.active;
        let sheet = run.rules().curse_sheet(echo, 0);
        let is_stored = origin == EchoOrigin::Stored;
        let is_that_echo = kill.echo.is_none_or(|which| match which {
            WhichEcho::FallenHero => origin == EchoOrigin::FallenHero,
            WhichEcho::Own => is_stored && log.is_own_echo,
            WhichEcho::Stored => is_stored,
        });
        is_that_echo
            && (!kill.same_archetype || echo.archetype == run.hero().archetype)
            && kill.keystone.is_none_or(|id| sheet.keystones.contains(&id))
            && sheet.passives.len() >= kill.passives
            && (!kill.unhurt || run.tally().hp_lost_in_fight.is_zero())
            && (!kill.no_relics || run.tally().relics_picked == 0)
    }
}

fn once(is_met: bool) -> Option<ProgressStep> {
    is_met.then_some(ProgressStep::Add(1))
}

fn rare_modifiers(run: &Run) -> u64 {
    let rare =
        run.modifiers().iter().filter(|it| run.rules().modifiers[it.id].rarity == Rarity::Rare);
    rare.map(|stacked| u64::from(stacked.in_force)).sum()
}
