//! The parts of `game_config.json` by which a build grows.

use std::collections::BTreeMap;
use std::num::{NonZeroU16, NonZeroU32};

use schemars::JsonSchema;
use serde::Deserialize;

use super::ByRarity;
use crate::content::{Checker, LoadError};
use crate::value::{Amount, Decimal};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct LootConfig {
    pub(crate) treasure_gold: Amount,
    /// How many times likelier a relic is to be offered once it is owned.
    pub(crate) owned_relic_weight: NonZeroU16,
    /// Added to a relic's weight of 1 for each owned relic that shares a build with it.
    #[serde(default)]
    pub(crate) kinship_weight: u8,
    /// Added to the weight of each relic that only the player's archetype is offered.
    #[serde(default)]
    pub(crate) archetype_relic_weight: u8,
    pub(crate) consumable_rarity: ByRarity,
}

/// What one level adds to each hand of a family.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct LevelBonus {
    pub(crate) chips: Amount,
    pub(crate) mult: Decimal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum UpgradeKind {
    /// A hand level.
    Level,
    Relic,
    /// A level for a relic that the player owns.
    Temper,
    Consumable,
    Gold,
    Heal,
    Carving,
    Material,
}

/// The choice after a common fight. The stat `upgrade_choices` says how many are on offer.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct UpgradeConfig {
    /// A choice has each kind once at most, but for different levels and materials.
    pub(crate) weights: BTreeMap<UpgradeKind, u16>,
    /// Before the Cycle scales it.
    pub(crate) gold: Amount,
    /// Of max HP.
    pub(crate) heal_share: Decimal,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tempering {
    /// The level at which a relic is Mastered, and can be tempered no more. None unless given.
    pub(crate) top_level: Option<NonZeroU16>,
    /// Up to this level, each one adds a relic's whole `temper`. Every level does, unless given.
    pub(crate) full_levels: Option<NonZeroU16>,
    /// The share of it that each later level adds.
    #[serde(default)]
    pub(crate) later_share: Decimal,
}

impl Tempering {
    /// How many times a relic of this level has gained its `temper`.
    pub(crate) fn at(&self, level: u32) -> Decimal {
        let full = self.full_levels.map_or(level, |full| level.min(full.get().into()));
        Decimal::whole(full.saturating_sub(1).into())
            + self.later_share.times((level - full).into())
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ShopConfig {
    pub(crate) relics: u8,
    pub(crate) consumables: u8,
    pub(crate) relic_prices: ByRarity,
    pub(crate) consumable_prices: ByRarity,
    pub(crate) temper_price: Amount,
    pub(crate) heal_price: Amount,
    /// The share of max HP that the shop's healing restores.
    pub(crate) heal_share: Decimal,
    /// Of a hand level. A shop sells none unless this is given.
    pub(crate) level_price: Option<Amount>,
    /// Of the first restock in a shop; each later one costs twice the last. None unless given.
    pub(crate) restock_price: Option<NonZeroU32>,
    /// The share of a relic's price that a shop pays for each of its levels. It buys none unless
    /// this is given.
    pub(crate) sell_share: Option<Decimal>,
}

impl ShopConfig {
    pub(super) fn check(&self, here: &Checker) -> Result<(), LoadError> {
        here.share("heal_share", self.heal_share)?;
        here.share("sell_share", self.sell_share.unwrap_or_default())
    }
}
