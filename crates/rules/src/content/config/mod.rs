//! The tuning knobs.

mod dice;
mod echo;
mod endless;
mod game;
mod growth;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(crate) use dice::*;
pub(crate) use echo::*;
pub(crate) use endless::*;
pub(crate) use game::*;
pub(crate) use growth::*;

use crate::content::Rarity;

/// A number for each rarity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct ByRarity {
    pub common: u16,
    pub uncommon: u16,
    pub rare: u16,
}

impl ByRarity {
    pub(crate) fn of(self, rarity: Rarity) -> u32 {
        match rarity {
            Rarity::Common => self.common.into(),
            Rarity::Uncommon => self.uncommon.into(),
            Rarity::Rare => self.rare.into(),
        }
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = (Rarity, u32)> + Clone {
        let rarities = [Rarity::Common, Rarity::Uncommon, Rarity::Rare];
        rarities.into_iter().map(move |rarity| (rarity, self.of(rarity)))
    }

    fn values(self) -> impl Iterator<Item = u32> {
        self.iter().map(|(_, value)| value)
    }
}
