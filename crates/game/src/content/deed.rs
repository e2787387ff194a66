use bonecrown_rules::{Id, Keyed};
use schemars::JsonSchema;
use serde::Deserialize;

/// Something to do in one run. It unlocks the content that names it in `unlocked_by`.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Deed {
    pub(crate) id: Id,
    pub(crate) name: String,
    pub(crate) icon: String,
    pub(crate) text: String,
    /// Only runs of this archetype count.
    pub(crate) archetype: Option<Id>,
    pub(crate) measure: Measure,
    /// The deed is done when the measure reaches this.
    pub(crate) target: u64,
}

/// A figure that a run's record holds, so that past runs can be judged too.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Measure {
    /// Of the standard run.
    Floor,
    BestHand,
    Combos,
    RelicsOfOneBuild,
    /// Of the highest relic.
    RelicLevel,
    /// Of the highest family.
    FamilyLevel,
    CarvedFaces,
    /// Different ones.
    Materials,
    /// Relics that add a die.
    DiceGained,
}

impl Keyed for Deed {
    fn id(&self) -> Id {
        self.id
    }
}
