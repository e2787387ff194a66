//! Losing and regaining HP and block, and dying.

use crate::content::{Correction, Side, Stat, Status, Trigger};
use crate::play::{Engine, Event, Harm, Situation};
use crate::scoring::Cause;
use crate::state::Enemy;
use crate::value::{Amount, Product, Round};

/// Damage on its way to a fighter.
#[derive(Clone, Copy)]
pub(crate) struct Hit {
    pub(crate) harm: Harm,
    pub(crate) damage: Amount,
    /// Whether it goes through block.
    pub(crate) pierces: bool,
    /// The part of the damage to an enemy that the player did not deal.
    pub(crate) self_inflicted: Amount,
}

impl Hit {
    pub(crate) fn new(harm: Harm, damage: Amount) -> Self {
        Self { harm, damage, pierces: harm == Harm::Burn, self_inflicted: Amount::ZERO }
    }
}

impl<'a> Situation<'a> {
    /// The damage of one hit of this enemy's attack, before block, if its base were `extra` more.
    pub(crate) fn hit_damage(self, enemy: &Enemy, extra: Amount) -> Amount {
        let (config, hero) = (&self.rules.game.combat, &self.hero.body);
        let might = enemy.body.statuses.get(Status::Might);
        let mut damage = Product::of(enemy.damage + extra + might + self.enrage(self.rules))
            .times(enemy.body.loadout.stat(Stat::DamageDealt))
            .times(hero.loadout.stat(Stat::DamageTaken));
        if enemy.body.statuses.has(Status::Weak) {
            damage = damage.times(config.weak_factor);
        }
        if hero.statuses.has(Status::Exposed) {
            damage = damage.times(config.exposed_factor);
        }
        damage.round(Round::Down)
    }

    /// What an effect of `owner` deals to `victim`, before block.
    pub(crate) fn effect_hit(self, owner: Side, victim: Side, damage: Amount) -> Hit {
        let own = if self.is_enemies_own(owner, victim) { damage } else { Amount::ZERO };
        self.amplified(victim, Harm::Effect, damage - own, own)
    }

    /// Damage from an effect or from Burn, after the stats that multiply all damage. The player's
    /// stats leave alone what enemies do to themselves.
    pub(crate) fn amplified(self, victim: Side, harm: Harm, dealt: Amount, own: Amount) -> Hit {
        let taken = self.fighter(victim).loadout.stat(Stat::DamageTaken);
        let dealt = Product::of(dealt).times(taken);
        let dealt = match victim {
            Side::Hero => dealt,
            Side::Enemy(_) => dealt.times(self.hero.body.loadout.stat(Stat::DamageDealt)),
        };
        let self_inflicted = own.scaled(taken, Round::Down);
        Hit { self_inflicted, ..Hit::new(harm, dealt.round(Round::Down) + self_inflicted) }
    }

    /// Whether harm from `owner` to `victim` is kept apart as the enemies' own doing.
    pub(crate) fn is_enemies_own(self, owner: Side, victim: Side) -> bool {
        let is_among_enemies = owner != Side::Hero && victim != Side::Hero;
        is_among_enemies && self.rules.corrects(Correction::EnemiesOwnHarmIsNotThePlayers)
    }
}

impl Engine<'_> {
    /// `cause.foe` is who dealt the hit. Returns the HP lost, with what a crown stopped.
    pub(crate) fn hurt(&mut self, who: Side, hit: Hit, cause: Cause) -> Amount {
        let Hit { harm, damage, pierces, self_inflicted } = hit;
        let fighter = self.state.fighter(who);
        if !fighter.is_alive() {
            return Amount::ZERO;
        }
        let blocked = if pierces { Amount::ZERO } else { damage.min(fighter.block) };
        let stopped = self.stop_by_crown(who, damage - blocked);
        let lost = (damage - blocked - stopped).min(self.state.fighter(who).hp);
        self.take_hp(who, lost, blocked, harm);
        if cause.earns_crown_block {
            self.gain_block(Side::Hero, self.now().crown_block(stopped));
        }
        if let Side::Enemy(position) = who
            && !self.state.combat.enemies[position].summoned
        {
            self.state.tally.add(|figures| figures.damage += lost.min(damage - self_inflicted));
        }
        if let (Side::Hero, Some(Side::Enemy(attacker))) = (who, cause.foe)
            && !lost.is_zero()
        {
            self.state.combat.last_attacker = Some(self.state.combat.enemies[attacker].id);
        }

        if !self.state.fighter(who).is_alive() {
            let overkill = damage - blocked - stopped - lost;
            let has_survived = self.reach_zero_hp(who, Cause { overkill, ..cause });
            if !has_survived || !self.rules.corrects(Correction::SurvivedHitsHurt) {
                return lost + stopped;
            }
        }
        if cause.foe.is_some() && !lost.is_zero() {
            self.fire(who, Trigger::Hurt, &cause);
        } else if matches!(harm, Harm::Hand | Harm::Attack) && !blocked.is_zero() {
            self.fire(who, Trigger::Blocked, &cause);
        }
        lost + stopped
    }

    /// A price never takes the last HP.
    pub(crate) fn pay_hp(&mut self, who: Side, price: Amount) {
        let lost = price.min(self.state.fighter(who).hp - Amount::ONE);
        if !lost.is_zero() {
            self.take_hp(who, lost, Amount::ZERO, Harm::Price);
        }
    }

    fn take_hp(&mut self, who: Side, lost: Amount, blocked: Amount, harm: Harm) {
        let fighter = self.state.fighter_mut(who);
        fighter.block -= blocked;
        fighter.hp -= lost;
        let (hp, block) = (fighter.hp, fighter.block);
        self.emit(|| Event::Damaged { who, harm, lost, blocked, hp, block });
        if who == Side::Hero && self.state.is_in_fight() {
            self.state.tally.hp_lost_in_fight += lost;
        }
    }

    /// For a fighter at 0 HP. Returns whether it has cheated death.
    fn reach_zero_hp(&mut self, who: Side, cause: Cause) -> bool {
        // An enemy dies only once, so what its death sets off cannot be farmed.
        let cause = Cause { farmed: false, ..cause };
        self.fire_until_alive(who, &cause);
        let has_survived = self.state.fighter(who).is_alive();
        if let (Side::Enemy(position), false) = (who, has_survived) {
            self.kill_enemy(position, cause);
        }
        has_survived
    }

    fn kill_enemy(&mut self, position: usize, cause: Cause) {
        let who = Side::Enemy(position);
        self.emit(|| Event::Died { who });
        self.fire(who, Trigger::Death, &cause);
        self.fire_for_enemies(Trigger::AllyDeath, &cause);
        if !self.state.combat.enemies[position].summoned {
            self.state.tally.add(|figures| figures.enemies += Amount::ONE);
            self.fire(Side::Hero, Trigger::Kill, &Cause { foe: Some(who), ..cause });
        }
    }

    pub(crate) fn heal(&mut self, who: Side, amount: Amount) {
        let fighter = self.state.fighter_mut(who);
        let amount = amount.min(fighter.missing_hp());
        if !amount.is_zero() {
            fighter.hp += amount;
            let hp = fighter.hp;
            self.emit(|| Event::Healed { who, amount, hp });
        }
    }

    pub(crate) fn gain_block(&mut self, who: Side, amount: Amount) {
        self.set_block(who, self.state.fighter(who).block + amount);
    }

    pub(crate) fn set_block(&mut self, who: Side, block: Amount) {
        let before = std::mem::replace(&mut self.state.fighter_mut(who).block, block);
        if block != before {
            self.emit(|| Event::BlockChanged { who, gained: block - before, block });
        }
    }
}
