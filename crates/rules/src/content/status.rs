use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{EnumCount, VariantArray};
use ts_rs::TS;

/// A status stacks, and ends with the fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, JsonSchema, TS, EnumCount, VariantArray, strum::Display)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Status {
    /// Loses this much HP each turn, through block, and then it fades.
    Burn,
    /// This many of the fighter's hands or attacks deal less.
    Weak,
    /// This many hands, or turns of attacks, on the fighter deal more.
    Exposed,
    /// Adds chips to each hand, or damage to each hit.
    Might,
    /// Heals this much each turn, and then drops by one.
    Regen,
    /// Stops this many interferences.
    Ward,
    /// This many more rerolls next turn.
    Tailwind,
}

impl Status {
    pub fn is_harmful(self) -> bool {
        matches!(self, Self::Burn | Self::Weak | Self::Exposed)
    }
}
