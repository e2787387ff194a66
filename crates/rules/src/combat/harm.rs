//! Losing and regaining HP and block, and dying.

use crate::effect::{Cause, Stat, Trigger};
use crate::engine::Engine;
use crate::number::{Product, Round};
use crate::run::State;
use crate::{Amount, Event, Harm, Side};

impl State {
    /// Damage from an effect or from Burn, after the stats that multiply all damage.
    pub(crate) fn amplified(&self, victim: Side, damage: Amount) -> Amount {
        let taken = self.fighter(victim).loadout.stat(Stat::DamageTaken);
        let damage = Product::of(damage).times(taken);
        match victim {
            Side::Hero => damage,
            Side::Enemy(_) => damage.times(self.hero.body.loadout.stat(Stat::DamageDealt)),
        }
        .round(Round::Down)
    }
}

impl Engine<'_> {
    /// Deals damage that block can stop, unless it is Burn. `cause.foe` is who dealt it.
    /// Returns the HP lost.
    pub(crate) fn hurt(&mut self, who: Side, damage: Amount, harm: Harm, cause: Cause) -> Amount {
        let block = if harm == Harm::Burn { Amount::ZERO } else { self.state.fighter(who).block };
        self.hurt_through(who, damage, block, harm, cause)
    }

    /// As `hurt`, with only `block` of the fighter's block in the way.
    pub(crate) fn hurt_through(
        &mut self,
        who: Side,
        damage: Amount,
        block: Amount,
        harm: Harm,
        cause: Cause,
    ) -> Amount {
        let fighter = self.state.fighter(who);
        if !fighter.is_alive() {
            return Amount::ZERO;
        }
        let blocked = damage.min(block);
        let lost = (damage - blocked).min(fighter.hp);
        self.take_hp(who, lost, blocked, harm);
        if let (Side::Hero, Some(Side::Enemy(attacker))) = (who, cause.foe)
            && !lost.is_zero()
        {
            self.state.combat.last_attacker = Some(self.state.combat.enemies[attacker].id);
        }

        if !self.state.fighter(who).is_alive() {
            self.collapse(who, Cause { overkill: damage - blocked - lost, ..cause });
        } else if cause.foe.is_some() && !lost.is_zero() {
            self.fire(who, Trigger::Hurt, cause);
        } else if matches!(harm, Harm::Hand | Harm::Attack) && !blocked.is_zero() {
            self.fire(who, Trigger::Blocked, cause);
        }
        lost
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
        match who {
            Side::Hero if self.state.is_in_fight() => self.state.tally.hp_lost_in_fight += lost,
            // A price is the enemy's own doing, not damage that the player dealt.
            Side::Enemy(_) if harm == Harm::Price => {}
            Side::Enemy(position) if !self.state.combat.enemies[position].summoned => {
                self.state.tally.add(|figures| figures.damage += lost);
            }
            _ => {}
        }
    }

    fn collapse(&mut self, who: Side, cause: Cause) {
        // A life is finite, so what it sets off cannot be farmed.
        let cause = Cause { farmed: false, ..cause };
        self.fire_until_alive(who, cause);
        let Side::Enemy(position) = who else {
            return;
        };
        if self.state.fighter(who).is_alive() {
            return;
        }
        self.emit(|| Event::Died { who });
        self.fire(who, Trigger::Death, cause);
        self.fire_for_enemies(Trigger::AllyDeath, cause);
        if !self.state.combat.enemies[position].summoned {
            self.state.tally.add(|figures| figures.enemies += Amount::ONE);
            self.fire(Side::Hero, Trigger::Kill, Cause { foe: Some(who), ..cause });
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
