use enumset::EnumSetType;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub const ACTS: u8 = 3;
pub const FLOORS_PER_ACT: u8 = 15;
pub const FLOORS_PER_CYCLE: u8 = ACTS * FLOORS_PER_ACT;
/// How many rooms can stand side by side.
pub const LANES: u8 = 5;

#[derive(Debug, EnumSetType, Serialize, Deserialize, JsonSchema, TS)]
#[enumset(no_ops)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Room {
    Fight,
    Elite,
    Event,
    Shop,
    Rest,
    Treasure,
    Boss,
    Curse,
}

impl Room {
    /// Whether every path meets the same one.
    pub(crate) fn is_bottleneck(self) -> bool {
        matches!(self, Self::Boss | Self::Curse)
    }
}
