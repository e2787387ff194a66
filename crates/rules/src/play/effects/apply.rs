//! What each effect does.

use smallvec::SmallVec;

use crate::content::{Aim, Effect, Hook, MAX_ENEMIES, Side, Trait, Trigger};
use crate::play::{Engine, Situation};
use crate::scoring::Cause;
use crate::value::{Amount, Decimal};

impl Engine<'_> {
    pub(super) fn apply(&mut self, owner: Side, hook: &Hook, amount: Decimal, cause: &Cause) {
        let traits = hook.traits;
        if traits.contains(Trait::NeedsFight) && !self.state.is_in_fight() {
            return;
        }
        if !traits.contains(Trait::Aimed) {
            return self.apply_to(owner, owner, hook, amount, cause);
        }
        for target in self.now().reach(owner, hook.entry.aim(), cause) {
            let is_revival = target == owner && hook.entry.when == Trigger::Lethal;
            if is_revival || self.state.fighter(target).is_alive() {
                self.apply_to(target, owner, hook, amount, cause);
            }
        }
    }

    #[deny(clippy::wildcard_enum_match_arm)]
    fn apply_to(
        &mut self,
        target: Side,
        owner: Side,
        hook: &Hook,
        amount: Decimal,
        &cause: &Cause,
    ) {
        let (change, points) = (amount.trunc(), amount.floor());
        let count = points.as_u8();
        match hook.entry.effect {
            // The loadout holds these, and a hand's formula the next.
            Effect::Stat(_) | Effect::ScaleStat(_) | Effect::SetStat(_) | Effect::Rule(_) => {}
            Effect::Copy(_) | Effect::Chips | Effect::Mult | Effect::Amplify => {}
            Effect::Retrigger(_) | Effect::Pierce | Effect::Cap => {}

            Effect::Block => self.gain_block(target, points),
            Effect::BreakBlock => self.set_block(target, Amount::ZERO),
            Effect::Heal => self.heal(target, points),
            Effect::Status(status) => self.inflict(owner, target, status, points),
            Effect::Damage if points.is_zero() => {}
            Effect::Damage => {
                let cause = Cause { foe: (target != owner).then_some(owner), ..cause };
                self.hurt(target, self.now().effect_hit(owner, target, points), cause);
            }
            Effect::Delay => self.delay(target),
            Effect::Hasten => self.hasten(target),
            Effect::Pounce => self.pounce(owner),
            Effect::LoseHp => self.pay_hp(owner, points),
            Effect::Cleanse => self.cleanse(cause),
            Effect::Rerolls => self.add_rerolls(change),
            Effect::ExtraDice => self.add_dice(count.into()),
            Effect::Dice(dice) => self.change_dice(dice, &hook.source, count.into(), cause),
            Effect::Interfere(kind) => self.interfere(owner, kind, count, cause),
            Effect::InterfereBest(aimed) => self.interfere_with_best(owner, aimed, count, cause),
            Effect::Summon(id) => (0..count).for_each(|_| self.summon(id)),
            Effect::Grow => self.state.fighter_mut(owner).add_stacks(hook.source, change),
            Effect::ChargeKnack => {
                let hero = &mut self.state.hero;
                hero.body.add_stacks(hero.knack_source(), change);
            }
            Effect::Reset => self.state.fighter_mut(owner).set_stacks(hook.source, Amount::ZERO),
            Effect::Gold => self.add_gold(change),
            Effect::MaxHp => self.add_max_hp(change),
            Effect::Parries => self.add_parries(change),
            Effect::RelicChoice(rarity) => self.offer_by_effect(count.into(), rarity),
            Effect::Relic(id) => self.offer_relic(id),
            Effect::Consumables => (0..count).for_each(|_| self.find_consumable()),
            Effect::Levels(family) => (0..count).for_each(|_| self.gain_level(family)),
            Effect::Temper => (0..count).for_each(|_| self.temper_at_random()),
            Effect::LoseRelics => self.lose_relics(count.into()),
            Effect::Purge => self.purge(amount),
            Effect::Carve(value) => self.offer_carving(value, count),
            Effect::Material(Some(id)) => (0..count).for_each(|_| self.offer_material(id)),
            Effect::Material(None) => self.offer_random_materials(count.into()),
            Effect::LoseMaterials => self.break_materials_at_random(count.into(), &cause),
            Effect::Shatter => match hook.source.die() {
                Some(die) => self.break_material(die, &cause),
                None => self.lose_relic(hook.source),
            },
            Effect::Fight(rank) => self.state.ambush = Some(rank),
        }
    }
}

impl<'a> Situation<'a> {
    /// The fighters that an effect reaches, fixed before it lands on the first.
    fn reach(self, owner: Side, aim: Aim, cause: &Cause) -> SmallVec<[Side; MAX_ENEMIES]> {
        let enemies = self.combat.living().map(Side::Enemy);
        let is_alive = |side: &Side| self.fighter(*side).is_alive();
        let missing_hp = |side: &Side| self.fighter(*side).missing_hp();
        let named_foe = cause.foe.filter(|&foe| foe != Side::Hero);
        let mut reached = SmallVec::new();
        match (aim, owner) {
            (Aim::Owner, _) => reached.push(owner),
            (Aim::Foe, Side::Hero) => {
                reached.extend(named_foe.filter(is_alive).or_else(|| enemies.clone().next()));
            }
            (Aim::AllFoes, Side::Hero) => reached.extend(enemies),
            (Aim::OtherFoes, Side::Hero) => {
                reached.extend(enemies.filter(|&it| Some(it) != named_foe));
            }
            (Aim::Foe | Aim::AllFoes, Side::Enemy(_)) => reached.push(Side::Hero),
            (Aim::OtherFoes, Side::Enemy(_)) => {}
            (Aim::Allies, _) => reached.extend(enemies.filter(|&side| side != owner)),
            (Aim::WoundedAlly, _) => reached.extend(enemies.max_by_key(missing_hp)),
        }
        reached
    }
}
