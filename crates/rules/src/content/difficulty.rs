use schemars::JsonSchema;
use serde::Deserialize;

use super::{Entries, Hook, Potency, Rules, Source, SourceKind};
use crate::value::Id;

/// The rule that one level of difficulty adds to those below it. The file's first is level 1.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Difficulty {
    pub id: Id,
    pub name: String,
    pub icon: String,
    pub(crate) effects: Entries,
}

impl Difficulty {
    pub(crate) fn hooks(&self) -> impl Iterator<Item = Hook> + Clone {
        Hook::all(Source::new(SourceKind::Difficulty, self.id), &self.effects, Potency::BASE)
    }
}

impl Rules {
    /// 0 under rules with no ladder.
    pub fn top_difficulty(&self) -> u8 {
        u8::try_from(self.difficulties.iter().len()).unwrap_or(u8::MAX)
    }

    /// The rules that are in force at this level, from level 1 up.
    pub fn difficulties_at(&self, level: u8) -> impl Iterator<Item = &Difficulty> {
        self.difficulties.iter().take(level.into())
    }
}
