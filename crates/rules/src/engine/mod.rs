//! The one mutable view of a run. Each part of the game adds its own methods to `Engine`; this
//! module fires triggers, and `apply` carries out the effects.

mod apply;

use std::borrow::Borrow;
use std::sync::Arc;

use crate::effect::{Cause, Entry, Hook, Scale, Trigger};
use crate::luck::{Luck, Purpose};
use crate::run::State;
use crate::{Decimal, Event, Rules, Side};

/// How many triggers may follow from one another before the chain is cut.
const MAX_DEPTH: u8 = 4;
/// A chain that has been cut may still cheat death, up to this depth.
const MAX_LETHAL_DEPTH: u8 = 32;
/// How many effects one command may carry out. No sound data comes near it, and with it no data
/// can hang the game.
const MOST_EFFECTS: u32 = 2_000;

pub(crate) struct Engine<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) state: &'a mut State,
    /// A simulation leaves this empty, and no event is ever built.
    log: Option<&'a mut Vec<Event>>,
    pub(crate) mode: Mode,
    effects_left: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    Play,
    /// Plays what is certain, up to the next roll or the end of the fight.
    Foresee {
        /// Whether something was left out because it hangs on chance.
        has_chance: bool,
    },
}

impl<'a> Engine<'a> {
    pub(crate) fn new(
        rules: &'a Rules,
        state: &'a mut State,
        log: Option<&'a mut Vec<Event>>,
    ) -> Self {
        Self { rules, state, log, mode: Mode::Play, effects_left: MOST_EFFECTS }
    }

    pub(crate) fn is_foreseeing(&self) -> bool {
        self.mode != Mode::Play
    }

    /// Called before anything that hangs on chance. A forecast notes it, and leaves it out.
    pub(crate) fn leaves_out_chance(&mut self) -> bool {
        if let Mode::Foresee { has_chance } = &mut self.mode {
            *has_chance = true;
        }
        self.is_foreseeing()
    }

    pub(crate) fn emit(&mut self, event: impl FnOnce() -> Event) {
        if let Some(log) = &mut self.log {
            log.push(event());
        }
    }

    pub(crate) fn is_watched(&self) -> bool {
        self.log.is_some()
    }

    /// A new stream for each effect on this floor that needs chance.
    pub(crate) fn effect_luck(&mut self) -> Luck {
        self.state.effect_draws = self.state.effect_draws.wrapping_add(1);
        self.state.luck(Purpose::Effect, [self.state.effect_draws])
    }

    pub(crate) fn fire(&mut self, owner: Side, trigger: Trigger, cause: Cause) {
        let loadout = &self.state.fighter(owner).loadout;
        if cause.depth >= MAX_DEPTH || loadout.hooks(trigger).is_empty() {
            return;
        }
        // An effect may change the loadout; the trigger finishes with the one that it began with.
        let loadout = Arc::clone(loadout);
        self.perform(owner, loadout.hooks(trigger), cause, Decimal::ONE);
    }

    /// The player first, then the enemies from the left.
    pub(crate) fn fire_for_all(&mut self, trigger: Trigger, cause: Cause) {
        self.fire(Side::Hero, trigger, cause);
        self.fire_for_enemies(trigger, cause);
    }

    pub(crate) fn fire_for_enemies(&mut self, trigger: Trigger, cause: Cause) {
        for position in 0..self.state.combat.enemies.len() {
            self.fire(Side::Enemy(position), trigger, Cause { foe: Some(Side::Hero), ..cause });
        }
    }

    /// Fires `lethal` one source at a time, so that one death spends one way of cheating it.
    pub(crate) fn fire_until_alive(&mut self, owner: Side, cause: Cause) {
        if cause.depth >= MAX_LETHAL_DEPTH {
            return;
        }
        let loadout = Arc::clone(&self.state.fighter(owner).loadout);
        for hooks in loadout.hooks(Trigger::Lethal).chunk_by(|one, next| one.source == next.source)
        {
            if !self.state.fighter(owner).is_alive() {
                self.perform(owner, hooks, cause, Decimal::ONE);
            }
        }
    }

    /// Fires those of `hooks` that apply, in order. `power` multiplies HP, block and the like.
    pub(crate) fn perform(
        &mut self,
        owner: Side,
        hooks: impl IntoIterator<Item = impl Borrow<Hook>>,
        cause: Cause,
        power: Decimal,
    ) {
        let mut announced = None;
        for hook in hooks {
            let hook = hook.borrow();
            let Some(mut amount) = self.admit(owner, hook, &cause) else {
                continue;
            };
            if hook.entry.effect.scale() == Scale::Points {
                amount = amount * power;
            }
            let repeats = if hook.entry.effect.repeats() { amount.floor().as_u8() } else { 1 };
            self.effects_left = self.effects_left.saturating_sub(repeats.max(1).into());
            if hook.entry.when != Trigger::Use
                && announced.replace(hook.source) != Some(hook.source)
            {
                self.emit(|| Event::Triggered { owner, source: hook.source });
            }
            self.apply(owner, hook, amount, Cause { depth: cause.depth + 1, ..cause });
        }
    }

    /// The hook's amount, if it fires now. Firing spends one of its uses.
    fn admit(&mut self, owner: Side, hook: &Hook, cause: &Cause) -> Option<Decimal> {
        let entry = &hook.entry;
        let fighter = self.state.fighter(owner);
        let may_act = fighter.is_alive() || matches!(entry.when, Trigger::Lethal | Trigger::Death);
        if !may_act || self.effects_left == 0 || fighter.uses_left(hook) == Some(0) {
            return None;
        }
        let amount = self.state.facts(owner, cause).amount(hook)?;
        let is_gain = entry.effect.is_lasting() && !amount.is_negative();
        let is_farming = cause.farmed && is_gain && owner == Side::Hero;
        let fires = !is_farming && self.passes_chance(entry);
        // A use that comes to nothing is still a use, or it could be tried for ever.
        if fires || entry.when == Trigger::Use {
            self.state.fighter_mut(owner).spend(hook);
        }
        fires.then_some(amount)
    }

    fn passes_chance(&mut self, entry: &Entry) -> bool {
        let is_certain = entry.chance.is_none_or(|chance| chance == Decimal::ONE);
        if (!is_certain || entry.effect.is_random()) && self.leaves_out_chance() {
            return false;
        }
        entry.chance.is_none_or(|chance| self.effect_luck().chance(chance))
    }
}
