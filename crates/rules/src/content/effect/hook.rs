use std::sync::Arc;

use enumset::EnumSet;

use super::{Entry, Source, Trait};
use crate::value::Decimal;

/// How strong one copy of a relic is.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Potency {
    /// How many times its entries' `temper` is added.
    pub(crate) tempers: Decimal,
    pub(crate) boost: Decimal,
}

impl Potency {
    pub(crate) const BASE: Self = Self { tempers: Decimal::ZERO, boost: Decimal::ONE };
}

/// An entry, with its owner's tempering worked in.
#[derive(Clone, Debug)]
pub(crate) struct Hook {
    pub(crate) source: Source,
    /// What a hand's arithmetic names: the source, or the relic that copies it.
    pub(crate) shown_as: Source,
    /// The entry's place in its source, which tells apart the limits of one relic.
    pub(crate) index: u8,
    pub(crate) entry: Arc<Entry>,
    /// Of the entry's effect.
    pub(crate) traits: EnumSet<Trait>,
    pub(crate) amount: Decimal,
    pub(crate) uses: Option<u32>,
}

impl Hook {
    pub(crate) fn all(
        source: Source,
        entries: &[Arc<Entry>],
        potency: Potency,
    ) -> impl Iterator<Item = Self> + Clone {
        entries.iter().enumerate().map(move |(index, entry)| Self {
            source,
            shown_as: source,
            index: index as u8,
            entry: Arc::clone(entry),
            traits: entry.effect.traits(),
            amount: entry.amount_at(potency),
            uses: entry.uses_at(potency),
        })
    }
}
