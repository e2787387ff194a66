//! How acts and Cycles scale enemies and gold.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{ACTS, ByRarity, Interference, Rules};
use crate::value::{Amount, Decimal, Product, Round};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct EnemyStats {
    pub hp: Amount,
    /// Of each hit.
    pub damage: Amount,
    /// The turns from one attack to the next.
    pub turn_limit: u8,
    pub gold: Amount,
}

/// What a Cycle does to the dungeon, before modifiers.
#[derive(Clone, Debug, Serialize, TS)]
#[non_exhaustive]
pub struct CycleOutlook {
    pub cycle: u32,
    /// Enemy HP as a percentage of the standard run's.
    pub hp_percent: Amount,
    pub damage_bonus: Amount,
    pub turn_limit_drop: u32,
    pub min_turn_limit: u8,
    pub gold_percent: Amount,
    pub relic_rarity: ByRarity,
    /// Each newer kind of interference that is in reach, with the first act that it reaches.
    pub interference: Vec<(Interference, u8)>,
    /// That a fight of Act 1 or 2 is one of a later act's.
    pub climb_chance: Decimal,
}

impl Rules {
    /// An enemy as it spawns in `act` (1 to 3) of `cycle`, before modifiers.
    ///
    /// HP rounds to nearest and gold rounds up, each once, from the exact product.
    pub fn scale_enemy(&self, base: EnemyStats, act: u8, cycle: u32) -> EnemyStats {
        self.scale_enemy_by(base, act, cycle, self.hp_growth(cycle))
    }

    pub(crate) fn scale_enemy_by(
        &self,
        base: EnemyStats,
        act: u8,
        cycle: u32,
        growth: Product,
    ) -> EnemyStats {
        let hp = growth.times_amount(base.hp).times(self.game.act(act).hp_mult);
        let drop = Amount::from(self.turn_limit_drop(cycle)).as_u8();
        EnemyStats {
            hp: hp.round(Round::Nearest).max(Amount::ONE),
            damage: base.damage + self.damage_bonus(act, cycle),
            turn_limit: base.turn_limit.saturating_sub(drop).max(self.endless.min_turn_limit.get()),
            gold: self.scale_gold(base.gold, cycle).round(Round::Up),
        }
    }

    /// What `act` multiplies enemy HP by, and what it adds to each hit.
    pub fn act_scaling(&self, act: u8) -> (Decimal, Amount) {
        let act = self.game.act(act);
        (act.hp_mult, act.damage_bonus)
    }

    pub fn cycle_outlook(&self, cycle: u32) -> CycleOutlook {
        let hundred = Amount::new(100);
        let first_act =
            |kind| (1..=ACTS).find(|&act| self.tiers_in_reach(cycle, act).any(|it| it == kind));
        let tiers = self.tiers_in_reach(cycle, ACTS);
        CycleOutlook {
            cycle,
            hp_percent: self.hp_growth(cycle).times_amount(hundred).round(Round::Nearest),
            damage_bonus: self.endless.cycle_damage_increment * cycle.into(),
            turn_limit_drop: self.turn_limit_drop(cycle),
            min_turn_limit: self.endless.min_turn_limit.get(),
            gold_percent: self.scale_gold(hundred, cycle).round(Round::Nearest),
            relic_rarity: self.endless.reward_rarity.at(cycle),
            interference: tiers.filter_map(|kind| Some((kind, first_act(kind)?))).collect(),
            climb_chance: if cycle == 0 { Decimal::ZERO } else { self.endless.climb_chance },
        }
    }

    /// Whether an Endless run can go on after the program was closed in the middle of it.
    pub fn resumes_after_force_quit(&self) -> bool {
        self.endless.resume_after_force_quit
    }

    pub(crate) fn hp_growth(&self, cycle: u32) -> Product {
        Product::power(self.endless.cycle_hp_scale, cycle)
    }

    pub(crate) fn damage_bonus(&self, act: u8, cycle: u32) -> Amount {
        self.game.act(act).damage_bonus + self.endless.cycle_damage_increment * cycle.into()
    }

    pub(crate) fn scale_gold(&self, gold: Amount, cycle: u32) -> Product {
        Product::of(gold).times(Decimal::ONE + self.endless.gold_scale_factor.times(cycle.into()))
    }

    fn turn_limit_drop(&self, cycle: u32) -> u32 {
        cycle / self.endless.cycles_per_turn_limit_drop
    }

    /// A tier reaches the last act in its first Cycle, and one act more in each Cycle after.
    pub(crate) fn tiers_in_reach(
        &self,
        cycle: u32,
        act: u8,
    ) -> impl Iterator<Item = Interference> + Clone {
        let lag = u32::from(ACTS.saturating_sub(act));
        let tiers = self.endless.interference_tiers.iter();
        let reached = tiers.filter(move |tier| cycle >= tier.from_cycle.get().saturating_add(lag));
        reached.map(|tier| tier.kind)
    }
}
