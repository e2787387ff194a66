use bonecrown_rules::{Echo, FLOORS_PER_CYCLE, Id, OwnedRelic, Rules};
use serde::{Deserialize, Serialize};

use super::share_code;
use crate::pack::PackLabel;

pub(super) const VERSION: u32 = 1;

/// The contents of `echo_save.json`, in the order of its fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct EchoFile {
    pub version: u32,
    /// Seconds since 1970.
    pub timestamp: u64,
    pub archetype_id: Id,
    pub display_name: String,
    pub dice_count: u8,
    pub relic_ids: Vec<Id>,
    pub keystone_ids: Vec<Id>,
    pub skill_points_spent: u32,
    pub floor_reached: u8,
    pub run_duration_sec: f64,
    /// The ids of the packs that its run was played with.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub packs: Vec<String>,
}

impl EchoFile {
    /// The file holds ids only, so temper levels are left behind.
    pub(crate) fn of(echo: &Echo, now_ms: u64, played_ms: u64) -> Self {
        Self {
            version: VERSION,
            timestamp: now_ms / 1000,
            archetype_id: echo.archetype,
            display_name: echo.name.clone(),
            dice_count: echo.dice,
            relic_ids: echo.relics.iter().map(|relic| relic.id).collect(),
            keystone_ids: echo.keystones.clone(),
            skill_points_spent: echo.skill_points,
            floor_reached: FLOORS_PER_CYCLE,
            run_duration_sec: (played_ms / 100) as f64 / 10.0,
            packs: Vec::new(),
        }
    }

    pub(crate) fn made_with(self, packs: &[PackLabel]) -> Self {
        Self { packs: packs.iter().map(|pack| pack.id.clone()).collect(), ..self }
    }

    /// `None` if these rules lack its archetype.
    pub(crate) fn echo(&self, rules: &Rules) -> Option<Echo> {
        let mut echo = Echo::bare(rules, self.archetype_id)?;
        echo.name.clone_from(&self.display_name);
        echo.dice = self.dice_count;
        echo.relics = self.relic_ids.iter().copied().map(OwnedRelic::new).collect();
        echo.keystones.clone_from(&self.keystone_ids);
        echo.skill_points = self.skill_points_spent;
        echo.fitted(rules)
    }

    /// Whether the two fight alike, whatever their names and dates.
    pub(crate) fn has_build_of(&self, other: &Self) -> bool {
        self.archetype_id == other.archetype_id
            && self.dice_count == other.dice_count
            && self.relic_ids == other.relic_ids
            && self.keystone_ids == other.keystone_ids
            && self.skill_points_spent == other.skill_points_spent
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("an echo is plain data") + "\n"
    }

    /// The whole file as one word, for pasting into a message.
    pub fn share_code(&self) -> String {
        let json = serde_json::to_vec(self).expect("an echo is plain data");
        share_code::encode(&json)
    }
}
