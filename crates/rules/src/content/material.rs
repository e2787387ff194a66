use schemars::JsonSchema;
use serde::Deserialize;

use super::{Among, Entries, Hook, Potency, Rarity, Source, Tint};
use crate::value::Id;

/// What a die can be made of.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Material {
    pub id: Id,
    pub name: String,
    /// The emblem that such a die wears.
    pub icon: String,
    pub tint: Tint,
    pub rarity: Rarity,
    /// The deed, of deeds.json, until which it is not drawn for an offer.
    pub unlocked_by: Option<Id>,
    /// Each must name its die, with `"this": true` in a filter or by the rule `this_die`.
    pub(crate) effects: Entries,
}

impl Material {
    pub(crate) fn hooks(&self, position: usize) -> impl Iterator<Item = Hook> + Clone {
        Hook::all(Source::of_die(self.id, position), &self.effects, Potency::BASE)
    }

    /// Whether it does something outside the hand.
    pub(crate) fn works_when_spare(&self) -> bool {
        let mut filters = self.effects.iter().flat_map(|entry| entry.die_filters());
        filters.any(|filter| filter.this && filter.among == Among::Spare)
    }
}
