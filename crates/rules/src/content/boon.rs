use schemars::JsonSchema;
use serde::Deserialize;

use super::{Entries, Hook, Potency, Source, SourceKind};
use crate::value::Id;

/// One of the gifts that a run opens with a choice of.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Boon {
    pub id: Id,
    pub name: String,
    pub icon: String,
    /// Each choice has one boon with a price, and two without.
    #[serde(default)]
    pub has_price: bool,
    /// The deed, of deeds.json, until which it is not offered.
    pub unlocked_by: Option<Id>,
    pub(crate) effects: Entries,
}

impl Boon {
    pub(crate) fn hooks(&self) -> impl Iterator<Item = Hook> + Clone {
        Hook::all(Source::new(SourceKind::Boon, self.id), &self.effects, Potency::BASE)
    }
}
