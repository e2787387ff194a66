use std::num::{NonZeroU8, NonZeroU32};

use schemars::JsonSchema;
use serde::Deserialize;

use super::ByRarity;
use crate::content::{
    Checker, Echo, Effect, Entries, Hook, Interference, LoadError, Modifier, Owner, Potency, Source,
};
use crate::value::{Amount, Decimal};

/// Endless Mode. The standard run is Cycle 0.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct EndlessConfig {
    #[serde(default, rename = "$schema")]
    _schema: String,
    /// The ruleset that this file lies over, which supplies the other files. It is 1 unless given.
    #[serde(default, rename = "base_ruleset")]
    _base_ruleset: Option<u32>,
    /// Enemy HP is multiplied by this to the power of the Cycle.
    pub(crate) cycle_hp_scale: Decimal,
    /// Added to each hit, per Cycle.
    pub(crate) cycle_damage_increment: Amount,
    /// Turn limits drop by one every so many Cycles.
    pub(crate) cycles_per_turn_limit_drop: NonZeroU32,
    pub(crate) min_turn_limit: NonZeroU8,
    /// The share of gold that is added per Cycle.
    pub(crate) gold_scale_factor: Decimal,
    pub(crate) score_per_cycle: Amount,
    pub(crate) score_per_floor: Amount,
    /// One point is paid for this much damage.
    pub(crate) score_damage_divisor: NonZeroU32,
    /// Whether a run can go on after the program was closed in the middle of it.
    pub(crate) resume_after_force_quit: bool,
    /// Each reaches Act 3 in its first Cycle, Acts 2 and 3 in the next, and then every act.
    pub(crate) interference_tiers: Vec<Tier>,
    /// The chance that a move which interferes adds one of the tiers in reach.
    pub(crate) tier_chance: Decimal,
    /// From Cycle 1, the chance that a fight of Act 1 or 2 is one of a later act's. Bosses stay.
    #[serde(default)]
    pub(crate) climb_chance: Decimal,
    /// What the player gains on beginning a Cycle, whichever modifier they take.
    #[serde(default)]
    pub(crate) cycle_rewards: Vec<CycleReward>,
    /// The rarity of relics that fights, treasure and events offer.
    pub(crate) reward_rarity: Brackets,
    pub(crate) shop_rarity: Brackets,
    /// Percentage points that each modifier in force adds to the chance of a Rare relic.
    pub(crate) rare_points_per_modifier: ByRarity,
    pub(crate) modifier_choices: NonZeroU8,
    pub(crate) modifier_rarity: Brackets,
    pub(crate) modifiers: Vec<Modifier>,
    /// The Curse of Cycle 1 for a player with no earlier win.
    pub(crate) default_echo: Echo,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tier {
    pub(crate) kind: Interference,
    pub(crate) from_cycle: NonZeroU32,
}

/// Stats that the player gains once more with each Cycle of a span, and keeps.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct CycleReward {
    from_cycle: NonZeroU32,
    /// It has no last Cycle unless this is given.
    to_cycle: Option<u32>,
    effects: Entries,
}

impl CycleReward {
    /// How often it has been given once `cycle` has begun.
    pub(crate) fn copies_in(&self, cycle: u32) -> u32 {
        cycle.min(self.to_cycle.unwrap_or(cycle)).saturating_sub(self.from_cycle.get() - 1)
    }

    pub(crate) fn is_given_in(&self, cycle: u32) -> bool {
        self.copies_in(cycle) > self.copies_in(cycle.saturating_sub(1))
    }

    pub(crate) fn hooks(&self) -> impl Iterator<Item = Hook> + Clone {
        Hook::all(Source::term("cycle"), &self.effects, Potency::BASE)
    }

    fn check(&self, here: &Checker) -> Result<(), LoadError> {
        here.effects("effects", &self.effects, Owner::Passive)?;
        let only_adds = self.effects.iter().all(|entry| matches!(entry.effect, Effect::Stat(_)));
        here.require("effects", only_adds, "a Cycle's reward can only add to stats")
    }
}

/// Weights by Cycle, earliest first. The first bracket also covers the Cycles before it.
#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Brackets(Vec<Bracket>);

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Bracket {
    from_cycle: u32,
    weights: ByRarity,
}

impl Brackets {
    pub(crate) fn at(&self, cycle: u32) -> ByRarity {
        let begun = self.0.partition_point(|bracket| bracket.from_cycle <= cycle);
        self.0[begun.saturating_sub(1)].weights
    }

    fn check(&self, file: &Checker, field: &str) -> Result<(), LoadError> {
        file.require(field, !self.0.is_empty(), "needs at least one bracket")?;
        let rises = self.0.is_sorted_by(|earlier, later| earlier.from_cycle < later.from_cycle);
        file.require(field, rises, "`from_cycle` must rise from each bracket to the next")?;
        for (index, bracket) in self.0.iter().enumerate() {
            file.weights(&format!("{field}[{index}].weights"), bracket.weights.values())?;
        }
        Ok(())
    }
}

impl EndlessConfig {
    pub(crate) fn check(&self, file: &Checker) -> Result<(), LoadError> {
        file.at_least("cycle_hp_scale", self.cycle_hp_scale, 1)?;
        file.at_least("gold_scale_factor", self.gold_scale_factor, 0)?;
        file.share("tier_chance", self.tier_chance)?;
        file.share("climb_chance", self.climb_chance)?;
        for (index, reward) in self.cycle_rewards.iter().enumerate() {
            reward.check(&file.at(format_args!("cycle_rewards[{index}]")))?;
        }
        self.reward_rarity.check(file, "reward_rarity")?;
        self.shop_rarity.check(file, "shop_rarity")?;
        self.modifier_rarity.check(file, "modifier_rarity")?;

        let rules = file.rules;
        for modifier in &rules.modifiers {
            let here = file.at("modifiers").at(modifier.id);
            here.effects("effects", &modifier.effects, Owner::Passive)?;
            for &id in &modifier.not_with {
                let known = rules.modifiers.contains(id) || rules.skills.contains(id);
                here.require("not_with", known, format_args!("`{id}` is no modifier or skill"))?;
            }
        }
        let choices = usize::from(self.modifier_choices.get());
        let evergreen = rules.modifiers.iter().filter(|it| it.is_always_on_offer()).count();
        let problem =
            format_args!("{choices} must be repeatable and unconditional, or a draw can run dry");
        file.require("modifiers", evergreen >= choices, problem)?;
        self.default_echo.check(&file.at("default_echo"))
    }
}
