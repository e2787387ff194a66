use bonecrown_rules::{Id, Keyed, Rules};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Goal;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Achievement {
    pub(crate) id: Id,
    pub(crate) name: String,
    pub(crate) icon: String,
    pub(crate) group: AchievementGroup,
    pub(crate) text: String,
    /// Paid once.
    #[serde(default)]
    pub(crate) skill_points: u8,
    pub(crate) goal: Goal,
}

/// `endless` achievements are earned only in Endless Mode, and the others only in the standard run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum AchievementGroup {
    Dungeon,
    Curse,
    Endless,
}

impl Achievement {
    /// The first invalid field, and what is wrong with it.
    pub(crate) fn fault(&self, rules: &Rules) -> Option<(&'static str, String)> {
        if self.group == AchievementGroup::Endless && self.skill_points > 0 {
            return Some(("skill_points", "Endless Mode pays no Skill Points".into()));
        }
        let unknown = self.goal.unknown_id(rules)?;
        Some(("goal", format!("`{unknown}` is not defined")))
    }
}

impl Keyed for Achievement {
    fn id(&self) -> Id {
        self.id
    }
}
