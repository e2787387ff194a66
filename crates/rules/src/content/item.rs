use enumset::EnumSet;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::effect::{Entries, Hook, Potency, Trigger};
use crate::{Element, Id, Source, SourceKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, JsonSchema, TS, strum::Display)]
#[serde(rename_all = "snake_case")]
pub enum Rarity {
    Common,
    Uncommon,
    Rare,
}

/// What a relic becomes on The Curse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum EchoCategory {
    /// Category A: a flat bonus.
    StatBoost,
    /// Category B: fires on a condition.
    Triggered,
    /// Category C: dropped.
    #[default]
    Untranslatable,
}

/// Where a relic that the player does not own yet can turn up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Found {
    #[default]
    Anywhere,
    /// Only from the boss of an act.
    Boss,
    /// Only from an archetype or an event that names it.
    Given,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Relic {
    pub id: Id,
    pub name: String,
    /// The name of an icon on game-icons.net.
    pub icon: String,
    pub rarity: Rarity,
    #[serde(default)]
    pub(crate) found: Found,
    #[serde(default)]
    pub echo_category: EchoCategory,
    /// The builds that the relic serves, for the codex.
    #[serde(default)]
    pub builds: Vec<String>,
    pub(crate) effects: Entries,
}

impl Relic {
    pub fn can_be_tempered(&self) -> bool {
        self.effects.iter().any(|entry| entry.tempers())
    }

    /// Whether the player can use it in a fight.
    pub fn is_usable(&self) -> bool {
        self.effects.iter().any(|entry| entry.when == Trigger::Use)
    }
}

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

    /// Whether it keeps working after it is used.
    pub(crate) fn lingers(&self) -> bool {
        self.effects.iter().any(|entry| entry.lingers())
    }

    pub(crate) fn needs_fight(&self) -> bool {
        self.lingers() || self.effects.iter().any(|entry| entry.effect.needs_fight())
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Combo {
    pub id: Id,
    pub name: String,
    pub icon: String,
    /// The dice that it takes: two alike, two different, three alike, or all four.
    pub elements: Vec<Element>,
    /// What it does for the player.
    pub(crate) effects: Entries,
    /// What it does for The Curse.
    pub(crate) against_player: Entries,
}

impl Combo {
    pub(crate) fn kinds(&self) -> EnumSet<Element> {
        self.elements.iter().copied().collect()
    }

    /// Of the combos in a roll, the one of the highest tier triggers.
    pub(crate) fn tier(&self) -> Option<u8> {
        match (self.elements.len(), self.kinds().len()) {
            (2, 1) => Some(1),
            (2, 2) => Some(2),
            (3, 1) => Some(3),
            (4, 4) => Some(4),
            _ => None,
        }
    }
}
