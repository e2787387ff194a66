use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::effect::{Cause, Condition, Entries, Hook, Potency};
use crate::luck::{Luck, Purpose};
use crate::run::State;
use crate::{Id, Rarity, Rules, Side, Source, SourceKind};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Modifier {
    pub id: Id,
    pub name: String,
    pub icon: String,
    pub rarity: Rarity,
    /// Whether it can be taken again.
    #[serde(default)]
    pub repeatable: bool,
    /// Whether it ends with the Cycle that it was taken for; otherwise it lasts the run.
    #[serde(default)]
    pub one_cycle: bool,
    /// The first Cycle for which it is offered.
    #[serde(default)]
    pub(crate) from_cycle: u32,
    /// Not offered to a player with one of these modifiers or skills.
    #[serde(default)]
    pub(crate) not_with: Vec<Id>,
    /// Offered only when these hold, so that its cost is never void.
    #[serde(default)]
    pub(crate) offered_if: Vec<Condition>,
    pub(crate) effects: Entries,
}

/// A modifier that the player has taken, however often.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stacked {
    pub id: Id,
    pub times_taken: u32,
    /// How many copies are in force.
    pub in_force: u32,
}

impl Modifier {
    pub(crate) fn is_always_on_offer(&self) -> bool {
        let has_filter =
            self.from_cycle > 1 || !self.not_with.is_empty() || !self.offered_if.is_empty();
        self.repeatable && !has_filter
    }

    pub(crate) fn source(&self) -> Source {
        Source::new(SourceKind::Modifier, self.id)
    }

    pub(crate) fn hooks(&self) -> impl Iterator<Item = Hook> + Clone {
        Hook::all(self.source(), &self.effects, Potency::BASE)
    }
}

impl State {
    /// Distinct modifiers for `cycle`: each a rarity by weight, then one of that rarity.
    pub(crate) fn draw_modifiers(&self, rules: &Rules, cycle: u32) -> Vec<Id> {
        let mut luck = Luck::new(self.seed, Purpose::Modifiers, [cycle]);
        let weights = rules.endless.modifier_rarity.at(cycle);
        let mut pool: Vec<_> =
            rules.modifiers.iter().filter(|it| self.may_offer(it, cycle)).collect();
        let mut offer = Vec::new();
        for _ in 0..rules.endless.modifier_choices.get() {
            let stocked =
                weights.iter().filter(|&(rarity, _)| pool.iter().any(|it| it.rarity == rarity));
            let rarity = luck.weighted(stocked);
            let fitting =
                (0..pool.len()).filter(|&it| rarity.is_none_or(|rarity| pool[it].rarity == rarity));
            offer.extend(luck.pick(fitting).map(|drawn| pool.remove(drawn).id));
        }
        offer
    }

    fn may_offer(&self, modifier: &Modifier, cycle: u32) -> bool {
        let is_taken = |id: &Id| self.modifiers.iter().any(|stacked| stacked.id == *id);
        let clashes = |id: &Id| is_taken(id) || self.hero.skills.contains(id);
        let cause = Cause::default();
        cycle >= modifier.from_cycle
            && (modifier.repeatable || !is_taken(&modifier.id))
            && !modifier.not_with.iter().any(clashes)
            && self.facts(Side::Hero, &cause).all_hold(&modifier.offered_if, modifier.source())
    }

    pub(super) fn expire_modifiers(&mut self, rules: &Rules) {
        for stacked in &mut self.modifiers {
            if rules.modifiers[stacked.id].one_cycle {
                stacked.in_force = 0;
            }
        }
    }

    pub(crate) fn stack_modifier(&mut self, id: Id) {
        match self.modifiers.iter_mut().find(|stacked| stacked.id == id) {
            Some(stacked) => {
                stacked.times_taken = stacked.times_taken.saturating_add(1);
                stacked.in_force = stacked.in_force.saturating_add(1);
            }
            None => self.modifiers.push(Stacked { id, times_taken: 1, in_force: 1 }),
        }
    }
}
