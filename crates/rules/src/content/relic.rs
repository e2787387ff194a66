use std::sync::OnceLock;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    Effect, Entries, Hook, MOST_BUILDS, PlacedRelic, Potency, RelicRow, Rules, Source, SourceKind,
    Stat, Table, Trigger,
};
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
    /// The only archetype that it is offered to.
    pub archetype: Option<Id>,
    /// The deed, of deeds.json, until which it is not offered.
    pub unlocked_by: Option<Id>,
    #[serde(default)]
    pub echo_category: EchoCategory,
    /// The builds that the relic serves. Effects and draws count the first two.
    #[serde(default)]
    pub builds: Vec<String>,
    pub(crate) effects: Entries,
    /// What it does for The Curse. Unless given, those of its effects that have a meaning for it.
    pub(crate) curse_form: Option<Entries>,
    #[serde(skip)]
    counted_builds: OnceLock<[Option<Id>; MOST_BUILDS]>,
    #[serde(skip)]
    kin: OnceLock<Vec<usize>>,
}

impl Relic {
    pub fn can_be_tempered(&self) -> bool {
        self.effects.iter().any(|entry| entry.tempers())
    }

    /// The builds that it counts toward.
    pub(crate) fn counted_builds(&self) -> [Option<Id>; MOST_BUILDS] {
        let build_at = |place: usize| self.builds.get(place)?.parse().ok();
        *self.counted_builds.get_or_init(|| std::array::from_fn(build_at))
    }

    /// The positions in their file of the other relics that share a build with it.
    pub(crate) fn kin(&self, rules: &Rules) -> &[usize] {
        let own = self.counted_builds();
        let is_kin = |other: &Self| {
            let shares = other.counted_builds().iter().any(|it| it.is_some() && own.contains(it));
            shares && other.id != self.id
        };
        self.kin.get_or_init(|| {
            rules.relics.iter().enumerate().filter(|(_, it)| is_kin(it)).map(|it| it.0).collect()
        })
    }

    pub(crate) fn curse_entries(&self) -> &Entries {
        self.curse_form.as_ref().unwrap_or(&self.effects)
    }

    /// Whether what it does depends on the relics beside it.
    pub fn minds_neighbours(&self) -> bool {
        self.effects.iter().any(|entry| entry.reads_neighbours())
    }

    pub fn adds_a_die(&self) -> bool {
        let mut effects = self.effects.iter();
        effects.any(|it| it.effect == Effect::Stat(Stat::Dice) && it.amount > Decimal::ZERO)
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
        Hook::all(self.source(), &rules.relics[self.id].effects, self.potency(rules))
    }

    /// What it does in the hands of The Curse.
    pub(crate) fn curse_hooks<'a>(&self, rules: &'a Rules) -> impl Iterator<Item = Hook> + use<'a> {
        let entries = rules.relics[self.id].curse_entries();
        Hook::all(self.source(), entries, self.potency(rules)).filter(|it| it.entry.translates())
    }

    fn potency(&self, rules: &Rules) -> Potency {
        Potency { tempers: rules.game.tempering.at(self.level), boost: self.boost }
    }
}

impl Rules {
    pub(crate) fn relic_row(&self, relics: &[OwnedRelic]) -> RelicRow {
        let place = |owned: &OwnedRelic| {
            let relic = &self.relics[owned.id];
            let (source, builds) = (owned.source(), relic.counted_builds());
            PlacedRelic { source, rarity: relic.rarity, builds }
        };
        RelicRow(relics.iter().map(place).collect())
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
