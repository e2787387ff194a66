use schemars::JsonSchema;
use serde::Deserialize;

use super::{Condition, Entries, Hook, Potency, Rarity, Source, SourceKind};
use crate::value::Id;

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
