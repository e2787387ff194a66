use std::num::NonZeroU8;

use schemars::JsonSchema;
use serde::Deserialize;

use super::ByRarity;
use crate::value::Amount;

/// Where carvings and materials come from.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct DiceConfig {
    /// How many faces a carving turns to its value, as an upgrade or from a shop.
    pub(crate) carving_faces: NonZeroU8,
    /// How many faces a rest site turns to a value of the player's choice.
    pub(crate) rest_faces: NonZeroU8,
    /// The most faces that can differ from a plain die's, before the stat `carving_cap`. There is
    /// no limit unless this is given.
    pub(crate) carving_cap: Option<u8>,
    pub(crate) carving_price: Amount,
    pub(crate) material_prices: ByRarity,
    /// The weight of one material of each rarity in a draw.
    pub(crate) material_weights: ByRarity,
}
