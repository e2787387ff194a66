//! Choosing each enemy's intent, and carrying it out.

use std::sync::Arc;

use super::Hit;
use crate::content::{Entry, Interference, MAX_ENEMIES, Move, Side, Status};
use crate::play::{Engine, Event, Harm};
use crate::scoring::Cause;
use crate::state::Intent;
use crate::value::{Amount, Decimal, Stream};

impl Engine<'_> {
    pub(crate) fn plan_enemy(&mut self, position: usize) {
        let enemy = &self.state.combat.enemies[position];
        let intent = if let Some(curse) = &enemy.curse {
            self.now().curse_intent(enemy, curse)
        } else if enemy.countdown <= 1 {
            Intent::Attack
        } else {
            let pattern = &enemy.def(self.rules).pattern;
            let index = enemy.moves_made % pattern.len();
            Intent::Move { index, escalation: self.escalation(position, &pattern[index]) }
        };
        self.state.combat.enemies[position].intent = intent;
    }

    /// In Endless, a move that interferes may add one of the newer kinds.
    fn escalation(&self, position: usize, step: &Move) -> Option<Interference> {
        let interferes = |it: &Arc<Entry>| it.effect.interference().is_some();
        if self.state.cycle == 0 || !step.effects.iter().any(interferes) {
            return None;
        }
        let place = [self.state.combat.turn, position as u32];
        let mut rng = self.state.rng(Stream::Escalation, place);
        let escalates = rng.chance(self.rules.endless.tier_chance);
        let tiers = self.rules.tiers_in_reach(self.state.cycle, self.state.act);
        rng.pick(tiers).filter(|_| escalates)
    }

    /// Enemies act from left to right, until one side has lost. Those that attack go first, so
    /// that no other move can change the damage that was shown.
    pub(crate) fn enemies_act(&mut self) {
        let mut attacks = [false; MAX_ENEMIES];
        for (position, attacks) in (0..self.state.combat.enemies.len()).zip(&mut attacks) {
            let side = Side::Enemy(position);
            if self.state.is_fighting(side) {
                self.fade_block(side);
                *attacks = self.state.combat.enemies[position].intent == Intent::Attack;
            }
        }
        let was_exposed = self.state.hero.body.statuses.has(Status::Exposed);
        self.take_turns(|position| attacks[position]);
        if was_exposed && attacks.contains(&true) {
            self.spend_status(Side::Hero, Status::Exposed);
        }
        self.take_turns(|position| !attacks[position]);
    }

    fn take_turns(&mut self, acts_now: impl Fn(usize) -> bool) {
        for position in (0..self.state.combat.enemies.len()).filter(|&it| acts_now(it)) {
            let side = Side::Enemy(position);
            if self.state.is_fighting(side) {
                self.tick_statuses(side);
            }
            if self.state.is_fighting(side) {
                self.enemy_acts(position);
            }
        }
    }

    fn enemy_acts(&mut self, position: usize) {
        match self.state.combat.enemies[position].intent {
            Intent::Wait => {}
            Intent::Attack => self.attack(position),
            Intent::Move { index, escalation } => self.follow_pattern(position, index, escalation),
            Intent::Hand => self.curse_scores(position),
            Intent::Interfere { kind, count } => self.curse_interferes(position, kind, count),
        }
    }

    fn attack(&mut self, position: usize) {
        let side = Side::Enemy(position);
        let enemy = &mut self.state.combat.enemies[position];
        enemy.countdown = enemy.turn_limit;
        enemy.delayed = false;
        let def = enemy.def(self.rules);
        let damage = self.now().hit_damage(&self.state.combat.enemies[position], Amount::ZERO);
        let cause = self.now().cause();

        self.emit(|| Event::EnemyActed {
            enemy: position,
            name: def.attack.name.clone(),
            attack: true,
        });
        self.spend_status(side, Status::Weak);
        for _ in 0..def.hits.get() {
            if self.state.is_fighting(side) {
                let hit = Hit::new(Harm::Attack, damage);
                self.hurt(Side::Hero, hit, Cause { foe: Some(side), ..cause });
            }
        }
        self.make_move(position, &def.attack);
    }

    fn follow_pattern(&mut self, position: usize, index: usize, escalation: Option<Interference>) {
        let enemy = &mut self.state.combat.enemies[position];
        enemy.moves_made += 1;
        enemy.countdown = enemy.countdown.saturating_sub(1);
        let step = &enemy.def(self.rules).pattern[index];

        self.emit(|| Event::EnemyActed { enemy: position, name: step.name.clone(), attack: false });
        self.make_move(position, step);
        if let Some(kind) = escalation {
            self.interfere(Side::Enemy(position), kind, 1, self.now().cause());
        }
    }

    fn make_move(&mut self, position: usize, step: &Move) {
        let hooks = step.hooks(self.state.combat.enemies[position].def(self.rules));
        self.perform(Side::Enemy(position), hooks, &self.now().cause(), Decimal::ONE);
    }

    pub(crate) fn delay(&mut self, who: Side) {
        let Side::Enemy(position) = who else {
            return;
        };
        let enemy = &mut self.state.combat.enemies[position];
        if enemy.delayed || enemy.curse.is_some() {
            return;
        }
        enemy.delayed = true;
        match enemy.intent {
            Intent::Attack => enemy.intent = Intent::Wait,
            _ => enemy.countdown = enemy.countdown.saturating_add(1),
        }
        self.emit(|| Event::Delayed { enemy: position });
    }

    /// It happens before the player's first choice, so the attack is shown for the whole turn.
    pub(crate) fn pounce(&mut self, who: Side) {
        let Side::Enemy(position) = who else {
            return;
        };
        let enemy = &mut self.state.combat.enemies[position];
        if !enemy.delayed && enemy.curse.is_none() && enemy.countdown > 1 {
            (enemy.countdown, enemy.intent) = (1, Intent::Attack);
            self.emit(|| Event::Hastened { enemy: position });
        }
    }

    /// Stops short of 1, so that no attack comes without having been shown.
    pub(crate) fn hasten(&mut self, who: Side) {
        let Side::Enemy(position) = who else {
            return;
        };
        let enemy = &mut self.state.combat.enemies[position];
        if enemy.countdown > 2 {
            enemy.countdown -= 1;
            self.emit(|| Event::Hastened { enemy: position });
        }
    }
}
