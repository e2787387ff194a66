use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Rules;
use crate::value::Amount;

/// A run's score, with its arithmetic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct RunScore {
    pub cycles_cleared: u32,
    pub per_cycle: Amount,
    pub cycle_points: Amount,
    /// Reached in the last Cycle.
    pub floor: u8,
    pub per_floor: Amount,
    pub floor_points: Amount,
    pub damage: Amount,
    pub damage_divisor: u32,
    pub damage_points: Amount,
    pub total: Amount,
}

impl Rules {
    pub fn run_score(&self, cycles_cleared: u32, floor: u8, damage: Amount) -> RunScore {
        let config = &self.endless;
        let damage_divisor = config.score_damage_divisor.get();
        let cycle_points = config.score_per_cycle * cycles_cleared.into();
        let floor_points = config.score_per_floor * floor.into();
        let damage_points = Amount::new(damage.get() / u64::from(damage_divisor));
        RunScore {
            cycles_cleared,
            per_cycle: config.score_per_cycle,
            cycle_points,
            floor,
            per_floor: config.score_per_floor,
            floor_points,
            damage,
            damage_divisor,
            damage_points,
            total: cycle_points + floor_points + damage_points,
        }
    }
}
