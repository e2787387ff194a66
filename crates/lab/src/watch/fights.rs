//! How long the fights of the standard run last and what they cost, and how safe Endless is.

use std::collections::BTreeMap;

use bonecrown_rules::{Amount, Event, Id, Rank, Room, Run, Stage};

use super::curse::scoring_turn;
use crate::summary::{FightKind, SHARE_PARTS};
use crate::{Rate, Summary};

/// A fight of the standard run, as far as it has come.
struct Fight {
    kind: FightKind,
    turns: u32,
    hp_lost: Amount,
    max_hp: Amount,
    curse_has_scored: bool,
    /// By position.
    enemies: Vec<Id>,
    has_attacked: BTreeMap<Id, bool>,
}

#[derive(Default)]
pub(super) struct FightWatch {
    fight: Option<Fight>,
    /// In Act 1 of a Cycle, whether no fight has cost HP yet.
    is_untouched: Option<bool>,
}

impl FightWatch {
    pub(super) fn after(
        &mut self,
        run: &Run,
        events: &[Event],
        has_all_events: bool,
        summary: &mut Summary,
    ) {
        if run.cycle() > 0 {
            return self.watch_first_act(run, summary);
        }
        let is_fighting = *run.stage() == Stage::Combat;
        if is_fighting && self.fight.is_none() {
            self.fight = Some(Fight::begun(run));
        }
        if let Some(fight) = &mut self.fight {
            fight.follow(run, events, summary);
        }
        if let Some(fight) = self.fight.take_if(|_| !is_fighting) {
            fight.end(has_all_events, summary);
        }
    }

    fn watch_first_act(&mut self, run: &Run, summary: &mut Summary) {
        if run.floor() == 0 {
            self.is_untouched = Some(true);
        }
        let Some(is_untouched) = &mut self.is_untouched else {
            return;
        };
        // Every act begins with a fight, so from floor 1 on this figure is the act's own.
        *is_untouched &= run.floor() == 0 || run.tally().hp_lost_in_fight.is_zero();
        if run.act() > 1 || run.ending().is_some() {
            summary.untouched_cycles += Rate::of(*is_untouched && run.act() > 1);
            self.is_untouched = None;
        }
    }
}

impl Fight {
    fn begun(run: &Run) -> Self {
        let kind = match run.combat().rank {
            _ if run.room() == Some(Room::Curse) => FightKind::Curse,
            Rank::Common => FightKind::Common,
            Rank::Elite => FightKind::Elite,
            _ => FightKind::Boss,
        };
        Self {
            kind,
            turns: 0,
            hp_lost: Amount::ZERO,
            max_hp: run.hero().body.max_hp,
            curse_has_scored: false,
            enemies: Vec::new(),
            has_attacked: BTreeMap::new(),
        }
    }

    fn follow(&mut self, run: &Run, events: &[Event], summary: &mut Summary) {
        self.turns = self.turns.max(run.combat().turn);
        self.hp_lost = run.tally().hp_lost_in_fight;
        if let Some(turn) = scoring_turn(events) {
            self.curse_has_scored = true;
            summary.curse_damage += turn;
        }
        for event in events {
            if let Event::EnemyActed { enemy, attack: true, .. } = *event {
                self.has_attacked.extend(self.enemies.get(enemy).map(|&id| (id, true)));
            }
        }
        if run.combat().enemies.len() > self.enemies.len() && self.kind != FightKind::Curse {
            self.enemies = run.combat().enemies.iter().map(|enemy| enemy.id).collect();
            for &id in &self.enemies {
                self.has_attacked.entry(id).or_default();
            }
        }
    }

    fn end(self, has_all_events: bool, summary: &mut Summary) {
        let harm = self.hp_lost.get().saturating_mul(SHARE_PARTS) / self.max_hp.get();
        summary.fight_turns.add(self.kind, Rate::new(self.turns.into(), 1));
        summary.fight_harm.add(self.kind, Rate::new(harm, 1));
        if self.kind == FightKind::Curse {
            summary.curse_scored += Rate::of(self.curse_has_scored);
        }
        for (id, has_attacked) in self.has_attacked.into_iter().filter(|_| has_all_events) {
            summary.enemy_attacks.add(id, Rate::of(has_attacked));
        }
    }
}
