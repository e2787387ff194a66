//! The effect language. Every relic, skill, modifier, consumable, combo, event option and enemy
//! move is a list of entries: when, if, do.

mod check;
mod condition;
mod hook;
mod hopeful;
mod kind;
mod loadout;
mod reading;
mod source;
mod stat;
mod trigger;

use std::num::NonZeroU32;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub(crate) use check::*;
pub(crate) use condition::*;
pub(crate) use hook::*;
pub(crate) use hopeful::*;
pub(crate) use kind::*;
pub(crate) use loadout::*;
pub(crate) use reading::*;
pub use source::*;
pub(crate) use stat::*;
pub(crate) use trigger::*;

use crate::value::Decimal;

/// Shared, so that a loadout can index entries without copying them.
pub(crate) type Entries = Vec<Arc<Entry>>;

/// One thing that a piece of content does.
#[derive(Debug, Deserialize, JsonSchema)]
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
        self.on.unwrap_or(self.effect.usual_aim())
    }

    pub(crate) fn amount_at(&self, potency: Potency) -> Decimal {
        let scale = self.effect.scale();
        let is_whole = scale == Scale::Whole || (scale == Scale::Points && self.per.is_none());
        let gain = self.temper * potency.tempers;
        let tempered = self.amount + if is_whole { Decimal::whole(gain.trunc()) } else { gain };
        if potency.boost == Decimal::ONE || scale == Scale::Whole || self.is_price() {
            return tempered;
        }
        let boosted = tempered * potency.boost;
        if is_whole { boosted.nearest_whole() } else { boosted }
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

    /// Whether the entry is a payment, which the player may choose only if they can make it.
    pub(crate) fn must_be_affordable(&self) -> bool {
        match self.effect {
            Effect::LoseHp | Effect::LoseRelics => true,
            Effect::Gold | Effect::Rerolls | Effect::Grow | Effect::Parries | Effect::MaxHp => {
                self.amount.is_negative()
            }
            _ => false,
        }
    }

    /// Whether the entry works against its owner.
    fn is_price(&self) -> bool {
        let harm_to_self = self.effect.usual_aim() == Aim::Foe && self.aim() == Aim::Owner;
        harm_to_self || self.effect.more_is_worse() != self.amount.is_negative()
    }

    pub(crate) fn all_conditions(&self) -> impl Iterator<Item = &Condition> {
        self.conditions.iter().chain(&self.unless)
    }

    fn counts(&self) -> impl Iterator<Item = &Count> {
        self.all_conditions().filter_map(Condition::count).chain(&self.per)
    }
}
