//! Using consumables, relics and the knack.

use serde::Serialize;
use ts_rs::TS;

use crate::content::{Aim, DieFilter, Effect, Hook, Pick, Resource, Side, Trait, Trigger};
use crate::language::phrase;
use crate::play::{Command, Engine, Event, Refusal, Situation, entry, require};
use crate::scoring::{Cause, Facts};
use crate::value::{Amount, Decimal};

/// Something that the player carries, by slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Relic(usize),
    Consumable(usize),
}

/// Anything that the player can use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tool {
    Item(Item),
    Knack,
}

/// What the player must name to use a tool.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Needs {
    pub die: bool,
    pub target: bool,
}

impl Item {
    pub fn command(self, die: Option<usize>, target: Option<usize>) -> Command {
        match self {
            Self::Relic(slot) => Command::UseRelic { slot, die, target },
            Self::Consumable(slot) => Command::UseConsumable { slot, die, target },
        }
    }
}

impl From<Item> for Tool {
    fn from(item: Item) -> Self {
        Self::Item(item)
    }
}

impl Tool {
    pub fn command(self, die: Option<usize>, target: Option<usize>) -> Command {
        match self {
            Self::Item(item) => item.command(die, target),
            Self::Knack => Command::UseKnack { die, target },
        }
    }
}

pub(crate) fn needs_of(hooks: &[Hook]) -> Needs {
    let is_targeted =
        |hook: &Hook| hook.entry.effect.is(Trait::Aimed) && hook.entry.aim() == Aim::Foe;
    Needs { die: die_filters(hooks).next().is_some(), target: hooks.iter().any(is_targeted) }
}

fn die_filters(hooks: &[Hook]) -> impl Iterator<Item = DieFilter> {
    hooks.iter().filter_map(|hook| match hook.entry.effect {
        Effect::Dice(dice) if dice.pick == Pick::Chosen => Some(dice.of),
        _ => None,
    })
}

impl<'a> Situation<'a> {
    /// The hooks that using the tool fires.
    fn use_hooks(self, tool: Tool) -> &'a [Hook] {
        let hero = &self.state.hero;
        let source = match tool {
            Tool::Item(Item::Consumable(slot)) => {
                return self.rules.consumables[hero.consumables[slot]].use_hooks();
            }
            Tool::Item(Item::Relic(slot)) => hero.relics[slot].source(),
            Tool::Knack => hero.knack_source(),
        };
        let mut by_source = hero.body.loadout.hooks_by_source(Trigger::Use);
        by_source.find(|hooks| hooks[0].source == source).unwrap_or_default()
    }

    /// Gives `use_hooks`, if the tool can be used now.
    pub(crate) fn check_ready(self, tool: Tool) -> Result<&'a [Hook], Refusal> {
        match tool {
            Tool::Knack => {
                self.check_fight()?;
                require(
                    !self.use_hooks(tool).is_empty(),
                    Refusal::NotInRules(phrase("knack for this archetype")),
                )?;
            }
            Tool::Item(Item::Relic(slot)) => {
                let relic = entry(&self.hero.relics, slot, phrase("relic"))?;
                require(self.rules.relics[relic.id].is_usable(), Refusal::Passive)?;
                self.check_fight()?;
                require(!self.combat.silences(relic.id), Refusal::Silenced)?;
            }
            Tool::Item(Item::Consumable(slot)) => {
                let id = *entry(&self.hero.consumables, slot, phrase("consumable"))?;
                if self.rules.consumables[id].needs_fight() {
                    self.check_fight()?;
                }
            }
        }
        let hooks = self.use_hooks(tool);
        let facts = Facts::of_hero(self.state);
        for hook in hooks {
            require(self.hero.body.uses_left(hook) != Some(0), Refusal::UsedUp)?;
            require(facts.amount(hook).is_some(), Refusal::Unmet)?;
        }
        self.check_prices(hooks)?;
        Ok(hooks)
    }

    pub(crate) fn check_use(
        self,
        tool: Tool,
        die: Option<usize>,
        target: Option<usize>,
    ) -> Result<(), Refusal> {
        let hooks = self.check_ready(tool)?;
        let needs = needs_of(hooks);
        for (field, is_needed, given) in [("die", needs.die, die), ("target", needs.target, target)]
        {
            require(given.is_some() || !is_needed, Refusal::Missing(field))?;
            require(given.is_none() || is_needed, Refusal::Unwanted(field))?;
        }
        if let Some(die) = die {
            require(
                self.combat.throw.pool.get(die).is_some(),
                Refusal::NoSuch(phrase("die in play at"), die),
            )?;
            require(self.takes_die(hooks, die), Refusal::WrongDie(die))?;
        }
        target.map_or(Ok(()), |target| self.check_target(target))?;
        let cause = self.aimed_cause(tool, die, target);
        match tool {
            Tool::Item(Item::Relic(_)) | Tool::Knack => self.check_gains(hooks, cause),
            Tool::Item(Item::Consumable(slot)) => {
                let consumable = &self.rules.consumables[self.hero.consumables[slot]];
                self.check_gains(&consumable.hooks().collect::<Vec<_>>(), cause)
            }
        }
    }

    /// Whether these hooks of one tool can be aimed at the die.
    pub(crate) fn takes_die(self, hooks: &[Hook], die: usize) -> bool {
        let facts = Facts::of_hero(self.state);
        die_filters(hooks).any(|filter| facts.dice(&filter, &hooks[0].source).contains(die))
    }

    pub(crate) fn check_prices(self, hooks: &[Hook]) -> Result<(), Refusal> {
        let hero = &self.hero;
        for hook in hooks {
            let means = match hook.entry.payment() {
                None => continue,
                Some(Resource::Gold) => hero.gold,
                Some(Resource::Hp) => hero.body.hp - Amount::ONE,
                Some(Resource::MaxHp) => hero.body.max_hp - Amount::ONE,
                Some(Resource::Rerolls) => self.combat.throw.rerolls_left.into(),
                Some(Resource::Parries) => hero.parries.into(),
                Some(Resource::Relics) => Amount::count(hero.relics.len()),
                Some(Resource::Materials) => {
                    Amount::count(hero.body.loadout.dice.with_material.len())
                }
                Some(Resource::Stacks) => hero.body.stacks(hook.source),
            };
            let price = Facts::of_hero(self.state).amount(hook).unwrap_or_default().abs().floor();
            require(price <= means, Refusal::CannotPay)?;
        }
        Ok(())
    }

    pub(crate) fn check_consumable_room(self) -> Result<(), Refusal> {
        let has_room = self.hero.consumables.len() < self.hero.stats().consumable_slots;
        require(has_room, Refusal::ConsumablesFull)
    }

    fn aimed_cause(self, tool: Tool, die: Option<usize>, target: Option<usize>) -> Cause {
        // A consumable is spent, so what it gives is never farmed.
        let is_spent = matches!(tool, Tool::Item(Item::Consumable(_)));
        let cause = if is_spent { Cause::default() } else { self.cause() };
        Cause { foe: target.map(Side::Enemy), chosen_die: die, ..cause }
    }
}

impl Engine<'_> {
    pub(crate) fn use_tool(&mut self, tool: Tool, die: Option<usize>, target: Option<usize>) {
        let hooks = self.now().use_hooks(tool).to_vec();
        let cause = self.now().aimed_cause(tool, die, target);
        let trigger = match tool {
            Tool::Item(Item::Relic(slot)) => {
                let id = self.state.hero.relics[slot].id;
                self.emit(|| Event::RelicUsed { id });
                None
            }
            Tool::Item(Item::Consumable(slot)) => {
                self.consume(slot);
                Some(Trigger::Consume)
            }
            Tool::Knack => {
                self.state.combat.knack_used = true;
                let archetype = self.state.hero.archetype;
                self.emit(|| Event::KnackUsed { archetype });
                Some(Trigger::Knack)
            }
        };
        self.perform(Side::Hero, &hooks, &cause, Decimal::ONE);
        if let Some(trigger) = trigger {
            self.fire(Side::Hero, trigger, &cause);
        }
        if self.state.is_in_fight() {
            self.resolve_fight();
        }
    }

    fn consume(&mut self, slot: usize) {
        let id = self.state.hero.consumables.remove(slot);
        self.emit(|| Event::ConsumableUsed { id });
        if self.rules.consumables[id].lingers() {
            self.state.combat.boons.push(id);
            self.state.rebuild_loadout(self.rules);
        }
    }
}
