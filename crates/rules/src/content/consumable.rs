use std::sync::OnceLock;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Entries, Hook, Potency, Rarity, Source, SourceKind, Trait};
use crate::value::Id;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Consumable {
    pub id: Id,
    pub name: String,
    pub icon: String,
    pub rarity: Rarity,
    /// How long its entries with a trigger other than `use` stay in force.
    #[serde(default)]
    pub(crate) lasts: Lasts,
    pub(crate) effects: Entries,
    #[serde(skip)]
    on_use: OnceLock<Vec<Hook>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Lasts {
    /// Until the enemies have acted.
    #[default]
    Turn,
    Fight,
}

impl Consumable {
    pub(crate) fn hooks(&self) -> impl Iterator<Item = Hook> + Clone {
        Hook::all(Source::new(SourceKind::Consumable, self.id), &self.effects, Potency::BASE)
    }

    pub(crate) fn use_hooks(&self) -> &[Hook] {
        self.on_use.get_or_init(|| self.hooks().filter(|hook| !hook.entry.lingers()).collect())
    }

    /// Whether it keeps working after it is used.
    pub(crate) fn lingers(&self) -> bool {
        self.effects.iter().any(|entry| entry.lingers())
    }

    pub(crate) fn needs_fight(&self) -> bool {
        self.lingers() || self.effects.iter().any(|entry| entry.effect.is(Trait::NeedsFight))
    }
}
