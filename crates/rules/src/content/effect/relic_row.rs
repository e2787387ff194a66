//! A fighter's relics in their order, for effects that count them.

use super::{RelicFilter, Source};
use crate::content::Rarity;
use crate::value::Id;

/// A relic counts toward this many of its `builds`.
pub(crate) const MOST_BUILDS: usize = 2;

#[derive(Clone, Copy, Debug)]
pub(crate) struct PlacedRelic {
    pub(crate) source: Source,
    pub(crate) rarity: Rarity,
    pub(crate) builds: [Option<Id>; MOST_BUILDS],
}

#[derive(Debug, Default)]
pub(crate) struct RelicRow(pub(crate) Vec<PlacedRelic>);

impl RelicRow {
    /// How many relics match, as `counter` sees them.
    pub(crate) fn count(&self, filter: RelicFilter, counter: &Source) -> usize {
        let own_slot = self.0.iter().position(|relic| relic.source == *counter);
        let matches = |&(slot, relic): &(usize, &PlacedRelic)| {
            filter.build.is_none_or(|build| relic.builds.contains(&Some(build)))
                && filter.rarity.is_none_or(|rarity| relic.rarity == rarity)
                && filter.place.is_none_or(|it| own_slot.is_some_and(|own| it.holds(own, slot)))
        };
        self.0.iter().enumerate().filter(matches).count()
    }
}
