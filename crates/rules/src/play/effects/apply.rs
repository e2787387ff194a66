//! What each effect does.

use crate::content::{Aim, Effect, Hook, MAX_ENEMIES, Side, Trigger};
use crate::play::{Engine, Situation};
use crate::scoring::Cause;
use crate::value::{Amount, Decimal};

impl Engine<'_> {
    pub(crate) fn apply(&mut self, owner: Side, hook: &Hook, amount: Decimal, cause: Cause) {
        let effect = hook.entry.effect;
        if effect.needs_fight() && !self.state.is_in_fight() {
            return;
        }
        if !effect.is_aimed() {
            return self.apply_unaimed(owner, hook, amount, cause);
        }
        for target in self.now().reach(owner, hook.entry.aim(), &cause).into_iter().flatten() {
            let is_revival = target == owner && hook.entry.when == Trigger::Lethal;
            if is_revival || self.state.fighter(target).is_alive() {
                self.apply_to(target, owner, effect, amount.floor(), cause);
            }
        }
    }

    fn apply_to(
        &mut self,
        target: Side,
        owner: Side,
        effect: Effect,
        amount: Amount,
        cause: Cause,
    ) {
        match (effect, target) {
            (Effect::Block, _) => self.gain_block(target, amount),
            (Effect::BreakBlock, _) => self.set_block(target, Amount::ZERO),
            (Effect::Heal, _) => self.heal(target, amount),
            (Effect::Status(status), _) => self.inflict(owner, target, status, amount),
            (Effect::Damage, _) if !amount.is_zero() => {
                let cause = Cause { foe: (target != owner).then_some(owner), ..cause };
                let hit = self.now().effect_hit(owner, target, amount);
                self.hurt(target, hit, cause);
            }
            (Effect::Delay, Side::Enemy(position)) => self.delay(position),
            (Effect::Hasten, Side::Enemy(position)) => self.hasten(position),
            _ => {}
        }
    }

    fn apply_unaimed(&mut self, owner: Side, hook: &Hook, amount: Decimal, cause: Cause) {
        let change = amount.trunc();
        let count = amount.floor().as_u8();
        match hook.entry.effect {
            Effect::LoseHp => self.pay_hp(owner, amount.floor()),
            Effect::Cleanse => self.cleanse(cause),
            Effect::Rerolls => self.add_rerolls(change),
            Effect::ExtraDice => self.add_dice(count.into()),
            Effect::Dice(dice) => self.change_dice(dice, count.into(), cause),
            Effect::Interfere(kind) => self.interfere(owner, kind, count, cause),
            Effect::Summon(id) => (0..count).for_each(|_| self.summon(id)),
            Effect::Grow => {
                let fighter = self.state.fighter_mut(owner);
                fighter.set_stacks(hook.source, fighter.stacks(hook.source).offset(change));
            }
            Effect::Reset => self.state.fighter_mut(owner).set_stacks(hook.source, Amount::ZERO),
            Effect::Gold => self.add_gold(change),
            Effect::MaxHp => self.add_max_hp(change),
            Effect::Parries => self.add_parries(change),
            Effect::RelicChoice(rarity) => self.offer_by_effect(count.into(), rarity),
            Effect::Relic(id) => self.offer_relic(id),
            Effect::Consumables => (0..count).for_each(|_| self.find_consumable()),
            Effect::Temper => (0..count).for_each(|_| self.temper_at_random()),
            Effect::LoseRelics => self.lose_relics(count.into()),
            Effect::Purge => self.purge(amount),
            Effect::Shatter => self.lose_relic(hook.source.id),
            Effect::Fight(rank) => self.state.ambush = Some(rank),
            // Stats and rules are worked into the loadout, and arithmetic into the score.
            _ => {}
        }
    }
}

impl<'a> Situation<'a> {
    /// The fighters that an effect reaches, fixed before it lands on the first.
    fn reach(self, owner: Side, aim: Aim, cause: &Cause) -> [Option<Side>; MAX_ENEMIES] {
        let enemies = self.combat.living().map(Side::Enemy);
        let is_alive = |side: &Side| self.fighter(*side).is_alive();
        let missing_hp = |side: &Side| self.fighter(*side).missing_hp();
        let named_foe = cause.foe.filter(|&foe| foe != Side::Hero);
        match (aim, owner) {
            (Aim::Owner, _) => gather([owner]),
            (Aim::Foe, Side::Hero) => gather(named_foe.filter(is_alive).or(enemies.clone().next())),
            (Aim::AllFoes, Side::Hero) => gather(enemies),
            (Aim::OtherFoes, Side::Hero) => gather(enemies.filter(|&it| Some(it) != named_foe)),
            (Aim::Foe | Aim::AllFoes, Side::Enemy(_)) => gather([Side::Hero]),
            (Aim::OtherFoes, Side::Enemy(_)) => gather([]),
            (Aim::Allies, _) => gather(enemies.filter(|&side| side != owner)),
            (Aim::WoundedAlly, _) => gather(enemies.max_by_key(missing_hp)),
        }
    }
}

fn gather(sides: impl IntoIterator<Item = Side>) -> [Option<Side>; MAX_ENEMIES] {
    let mut sides = sides.into_iter().fuse();
    std::array::from_fn(|_| sides.next())
}
