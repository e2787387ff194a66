//! The effect language. Every relic, material, skill, modifier, consumable, combo, event option
//! and enemy move is a list of entries: when, if, do.

mod check;
mod condition;
mod declaration;
mod dice_row;
mod hook;
mod kind;
mod loadout;
mod reads;
mod relic_row;
mod source;
mod stat;
mod steps;
mod trigger;

use std::num::NonZeroU32;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub(crate) use check::*;
pub(crate) use condition::*;
pub(crate) use declaration::*;
pub(crate) use dice_row::*;
pub(crate) use hook::*;
pub(crate) use kind::*;
pub(crate) use loadout::*;
pub(crate) use reads::*;
pub(crate) use relic_row::*;
pub use source::*;
pub(crate) use stat::*;
pub(crate) use steps::*;
pub(crate) use trigger::*;

use crate::content::Status;
use crate::value::{Amount, Decimal, Id};

/// Shared, so that a loadout can index entries without copying them.
pub(crate) type Entries = Vec<Arc<Entry>>;

/// One thing that a piece of content does.
#[derive(Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Entry {
    /// The moment at which the entry fires.
    #[serde(default)]
    pub(crate) when: Trigger,
    /// All of these must hold.
    #[serde(default, rename = "if")]
    pub(crate) conditions: Vec<Condition>,
    /// None of these may hold.
    #[serde(default)]
    pub(crate) unless: Vec<Condition>,
    /// The chance, 0 to 1, that the entry fires.
    pub(crate) chance: Option<Decimal>,
    /// How often the entry may fire.
    pub(crate) limit: Option<Limit>,
    #[serde(rename = "do")]
    pub(crate) effect: Effect,
    /// Whom the effect reaches. Harm goes to the foe and help to the owner unless this is given.
    pub(crate) on: Option<Aim>,
    /// The size of the effect; 1 unless given.
    #[serde(default = "one")]
    pub(crate) amount: Decimal,
    /// Added to `amount` for each level of a relic past the first; see `tempering` in game_config.json.
    #[serde(default)]
    pub(crate) temper: Decimal,
    /// Multiplies the amount.
    pub(crate) per: Option<Count>,
    /// Divides the count of `per`, rounding down.
    pub(crate) every: Option<NonZeroU32>,
    /// The most times that `per` multiplies the amount.
    pub(crate) at_most: Option<u32>,
}

fn one() -> Decimal {
    Decimal::ONE
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Limit {
    pub(crate) times: NonZeroU32,
    pub(crate) per: Period,
    /// Added to `times` for each level of a relic past the first.
    #[serde(default)]
    pub(crate) temper: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, JsonSchema, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Period {
    Turn,
    Fight,
    Act,
    Run,
}

impl Entry {
    pub(crate) fn aim(&self) -> Aim {
        self.on.unwrap_or(if self.effect.is(Trait::Hostile) { Aim::Foe } else { Aim::Owner })
    }

    pub(crate) fn amount_at(&self, potency: Potency) -> Decimal {
        if potency.boost == Decimal::ONE && (potency.tempers.is_zero() || self.temper.is_zero()) {
            return self.amount;
        }
        let is_things = self.effect.traits().is_disjoint(Trait::Points | Trait::Fraction);
        let is_whole = is_things || (self.effect.is(Trait::Points) && self.per.is_none());
        let gain = self.temper * potency.tempers;
        let tempered = self.amount + if is_whole { Decimal::whole(gain.trunc()) } else { gain };
        if potency.boost == Decimal::ONE || is_things || self.is_price() {
            return tempered;
        }
        let boosted = tempered * potency.boost;
        if is_whole { boosted.nearest_whole() } else { boosted }
    }

    /// `amount` for each time that `per` has counted, or `None` for no time.
    pub(crate) fn amount_for(&self, amount: Decimal, counted: Amount) -> Option<Decimal> {
        let steps =
            self.every.map_or(counted.get(), |every| counted.get() / u64::from(every.get()));
        let times = steps.min(self.at_most.map_or(u64::MAX, u64::from));
        (times > 0).then(|| amount.times(times.into()))
    }

    pub(crate) fn uses_at(&self, potency: Potency) -> Option<u32> {
        let limit = self.limit?;
        let extra = potency.tempers.times(limit.temper.into()).floor().get();
        Some(limit.times.get().saturating_add(u32::try_from(extra).unwrap_or(u32::MAX)))
    }

    pub(crate) fn tempers(&self) -> bool {
        !self.temper.is_zero() || self.limit.is_some_and(|limit| limit.temper > 0)
    }

    /// Of a consumable: whether the entry keeps working after it is used.
    pub(crate) fn lingers(&self) -> bool {
        self.when != Trigger::Use
    }

    pub(crate) fn sets_a_maximum(&self) -> bool {
        let (Effect::Stat(stat) | Effect::ScaleStat(stat)) = self.effect else {
            return false;
        };
        matches!(stat, Stat::MaxHp | Stat::Parries)
    }

    /// What the entry pays with, if it is a payment. The player may choose one only if they can
    /// make it.
    pub(crate) fn payment(&self) -> Option<Resource> {
        let Role::Trade(resource) = self.effect.role() else {
            return None;
        };
        (self.effect.is(Trait::Drawback) || self.amount.is_negative()).then_some(resource)
    }

    /// Whether the entry works against its owner.
    fn is_price(&self) -> bool {
        let harm_to_self = self.effect.is(Trait::Hostile) && self.aim() == Aim::Owner;
        harm_to_self || self.effect.is(Trait::Drawback) != self.amount.is_negative()
    }

    /// Whether it has no condition and no count.
    pub(crate) fn is_constant(&self) -> bool {
        self.conditions.is_empty() && self.unless.is_empty() && self.per.is_none()
    }

    pub(crate) fn all_conditions(&self) -> impl Iterator<Item = &Condition> {
        self.conditions.iter().chain(&self.unless)
    }

    /// Those of `per` and of the conditions.
    pub(crate) fn all_counts(&self) -> impl Iterator<Item = Count> {
        self.per.into_iter().chain(self.all_conditions().flat_map(Condition::counts))
    }

    pub(crate) fn counts(&self, wanted: Count) -> bool {
        self.all_counts().any(|count| count == wanted)
    }

    /// Those of the effect, of `per` and of the conditions.
    pub(crate) fn die_filters(&self) -> impl Iterator<Item = DieFilter> {
        let conditions = self.all_conditions().flat_map(|it| it.options().into_iter().chain([it]));
        let of_counts = self.all_counts().filter_map(Count::die_filter);
        let of_conditions = conditions.filter_map(Condition::die_filter);
        self.effect.die_filter().into_iter().chain(of_counts).chain(of_conditions)
    }

    /// Every material that it names.
    pub(crate) fn materials(&self) -> impl Iterator<Item = Id> {
        let given = if let Effect::Material(id) = self.effect { id } else { None };
        let counted = self.all_counts().filter_map(|count| match count {
            Count::DiceOf(filter) => Some(filter),
            _ => None,
        });
        let filters = self.die_filters().filter_map(|filter| filter.material).chain(counted);
        filters.filter_map(MaterialFilter::id).chain(given)
    }

    pub(crate) fn reads_neighbours(&self) -> bool {
        let has_place = |count| matches!(count, Count::RelicsWith(it) if it.place.is_some());
        matches!(self.effect, Effect::Copy(_)) || self.all_counts().any(has_place)
    }

    /// Whether it deals damage, at once or as Burn.
    pub(crate) fn is_harm(&self) -> bool {
        matches!(self.effect, Effect::Damage | Effect::Status(Status::Burn))
    }
}
