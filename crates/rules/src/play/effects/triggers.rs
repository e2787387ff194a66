//! Fires triggers: which hooks run, in what order, and with what amount.

use std::sync::Arc;

use crate::content::{Hook, Side, Trait, Trigger};
use crate::play::{Engine, Event};
use crate::scoring::{Cause, Facts};
use crate::value::Decimal;

/// How many triggers may follow from one another before the chain is cut.
const MAX_DEPTH: u8 = 4;
/// A chain that has been cut may still cheat death, up to this depth.
const MAX_LETHAL_DEPTH: u8 = 32;

impl<'a> Engine<'a> {
    #[inline]
    pub(crate) fn fire(&mut self, owner: Side, trigger: Trigger, cause: &Cause) {
        if self.state.fighter(owner).loadout.has_hooks(trigger) && cause.depth < MAX_DEPTH {
            self.fire_hooks(owner, trigger, cause);
        }
    }

    #[inline(never)]
    fn fire_hooks(&mut self, owner: Side, trigger: Trigger, cause: &Cause) {
        // An effect may change the loadout; the trigger finishes with the one that it began with.
        let loadout = Arc::clone(&self.state.fighter(owner).loadout);
        let cause = &Cause { earns_crown_block: false, ..*cause };
        self.perform(owner, loadout.hooks(trigger), cause, Decimal::ONE);
    }

    /// The player first, then the enemies from the left.
    pub(crate) fn fire_for_all(&mut self, trigger: Trigger, cause: &Cause) {
        self.fire(Side::Hero, trigger, cause);
        self.fire_for_enemies(trigger, cause);
    }

    pub(crate) fn fire_for_enemies(&mut self, trigger: Trigger, cause: &Cause) {
        for position in 0..self.state.combat.enemies.len() {
            let owner = Side::Enemy(position);
            if self.state.fighter(owner).loadout.has_hooks(trigger) {
                self.fire(owner, trigger, &Cause { foe: Some(Side::Hero), ..*cause });
            }
        }
    }

    /// Fires `lethal` one source at a time, so that one death spends one way of cheating it.
    pub(crate) fn fire_until_alive(&mut self, owner: Side, cause: &Cause) {
        let loadout = &self.state.fighter(owner).loadout;
        if cause.depth >= MAX_LETHAL_DEPTH || !loadout.has_hooks(Trigger::Lethal) {
            return;
        }
        let loadout = Arc::clone(loadout);
        for hooks in loadout.hooks_by_source(Trigger::Lethal) {
            if !self.state.fighter(owner).is_alive() {
                let cause = &Cause { earns_crown_block: false, ..*cause };
                self.perform(owner, hooks, cause, Decimal::ONE);
            }
        }
    }

    /// Fires those of `hooks` that apply, in order. `power` multiplies HP, block and the like.
    pub(crate) fn perform(&mut self, owner: Side, hooks: &[Hook], cause: &Cause, power: Decimal) {
        let mut announced = None;
        for hook in hooks {
            let Some(mut amount) = self.amount_if_fired(owner, hook, cause) else {
                continue;
            };
            if power != Decimal::ONE && hook.traits.contains(Trait::Points) {
                amount = amount * power;
            }
            let repeats =
                if hook.traits.contains(Trait::Repeated) { amount.floor().as_u8() } else { 1 };
            self.effects_left = self.effects_left.saturating_sub(repeats.max(1).into());
            if self.is_logging()
                && hook.entry.when != Trigger::Use
                && announced.replace(hook.source) != Some(hook.source)
            {
                self.emit(|| Event::Triggered { owner, source: hook.source });
            }
            self.apply(owner, hook, amount, &Cause { depth: cause.depth + 1, ..*cause });
        }
    }

    /// The hook's amount, if it fires now. Firing spends one of its uses.
    fn amount_if_fired(&mut self, owner: Side, hook: &Hook, cause: &Cause) -> Option<Decimal> {
        let entry = &hook.entry;
        let fighter = self.state.fighter(owner);
        let may_act = fighter.is_alive() || matches!(entry.when, Trigger::Lethal | Trigger::Death);
        if !may_act || self.effects_left == 0 || fighter.uses_left(hook) == Some(0) {
            return None;
        }
        let amount = if entry.is_constant() {
            hook.amount
        } else {
            Facts::of(self.state, owner, cause).amount(hook)?
        };
        let is_gain = hook.traits.contains(Trait::Lasting) && !amount.is_negative();
        let is_farming = cause.farmed && is_gain && owner == Side::Hero;
        let fires = !is_farming && self.passes_chance(hook);
        // A use that comes to nothing is still a use, or it could be tried for ever.
        if fires || entry.when == Trigger::Use {
            self.state.fighter_mut(owner).spend(hook);
        }
        fires.then_some(amount)
    }

    fn passes_chance(&mut self, hook: &Hook) -> bool {
        let entry = &hook.entry;
        let is_certain = entry.chance.is_none_or(|chance| chance == Decimal::ONE);
        if (!is_certain || hook.traits.contains(Trait::Random)) && self.leaves_out_chance() {
            return false;
        }
        entry.chance.is_none_or(|chance| self.effect_rng().chance(chance))
    }
}
