use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Entries, Hook, Potency, Rules, Source, SourceKind, Table, Trigger};
use crate::value::{Decimal, Id};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct OwnedRelic {
    pub id: Id,
    /// From 1.
    #[serde(default = "first_level")]
    pub level: u32,
    /// What The Purge has multiplied its effects by.
    #[serde(default = "no_boost")]
    pub boost: Decimal,
    /// With the id, it names this one relic wherever it is moved.
    #[serde(default, skip_serializing_if = "super::is_first_copy")]
    #[schemars(skip)]
    pub(crate) copy: u8,
}

impl OwnedRelic {
    pub fn new(id: Id) -> Self {
        Self { id, level: first_level(), boost: no_boost(), copy: 0 }
    }

    pub fn tempered(self) -> Self {
        Self { level: self.level.saturating_add(1), ..self }
    }

    pub(crate) fn source(&self) -> Source {
        Source { copy: self.copy, ..Source::new(SourceKind::Relic, self.id) }
    }

    pub(crate) fn hooks<'a>(
        &self,
        rules: &'a Rules,
    ) -> impl Iterator<Item = Hook> + Clone + use<'a> {
        let potency = Potency { tempers: rules.game.tempering.at(self.level), boost: self.boost };
        Hook::all(self.source(), &rules.relics[self.id].effects, potency)
    }
}

fn first_level() -> u32 {
    1
}

fn no_boost() -> Decimal {
    Potency::BASE.boost
}

/// The positions of the relics of each rarity in their file, and then of all.
#[derive(Debug)]
pub(crate) struct RelicsByRarity([Vec<usize>; 4]);

impl RelicsByRarity {
    pub(crate) fn new(relics: &Table<Relic>) -> Self {
        let mut lists: [Vec<usize>; 4] = Default::default();
        for (position, relic) in relics.iter().enumerate() {
            lists[relic.rarity as usize].push(position);
            lists[3].push(position);
        }
        Self(lists)
    }

    pub(crate) fn of(&self, rarity: Option<Rarity>) -> &[usize] {
        &self.0[rarity.map_or(3, |rarity| rarity as usize)]
    }
}
