use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::value::Amount;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Figures {
    /// HP really removed from enemies that were not summoned.
    pub damage: Amount,
    pub enemies: Amount,
    pub combos: Amount,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tally {
    pub run: Figures,
    pub cycle: Figures,
    pub(crate) floor: Figures,
    /// The full worth of the best hand, whatever its target had left.
    pub best_hand: Amount,
    /// In the fight that is on, or else the last one.
    pub hp_lost_in_fight: Amount,
    /// The signature relic aside; tempering by a second copy counts.
    pub relics_picked: u32,
}

impl Tally {
    pub(crate) fn add(&mut self, change: impl Fn(&mut Figures)) {
        [&mut self.run, &mut self.cycle, &mut self.floor].into_iter().for_each(change);
    }
}
