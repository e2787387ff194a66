use std::num::NonZeroU16;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Condition, Entries, Tint};
use crate::value::Id;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct EventDef {
    pub id: Id,
    pub name: String,
    pub icon: String,
    pub tint: Tint,
    /// The acts in which it is met; every act, if empty.
    #[serde(default)]
    pub(crate) acts: Vec<u8>,
    pub story: String,
    /// At least one must have no condition and no price.
    pub options: Vec<EventOption>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct EventOption {
    pub label: String,
    #[serde(default, rename = "if")]
    pub(crate) conditions: Vec<Condition>,
    /// What surely happens. The option is closed to a player who cannot pay for these.
    #[serde(default)]
    pub(crate) effects: Entries,
    /// One of these follows, drawn by weight.
    pub outcomes: Vec<Outcome>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Outcome {
    #[serde(default = "even")]
    pub(crate) weight: NonZeroU16,
    pub story: String,
    #[serde(default)]
    pub(crate) effects: Entries,
}

fn even() -> NonZeroU16 {
    NonZeroU16::MIN
}

impl EventDef {
    pub(crate) fn is_in_act(&self, act: u8) -> bool {
        self.acts.is_empty() || self.acts.contains(&act)
    }
}

impl EventOption {
    /// From 0 to 1.
    pub fn chance_of(&self, outcome: &Outcome) -> f64 {
        let weight = |outcome: &Outcome| f64::from(outcome.weight.get());
        weight(outcome) / self.outcomes.iter().map(weight).sum::<f64>()
    }
}
