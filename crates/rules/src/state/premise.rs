use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::content::{Challenge, Difficulty, Hook, Rules};
use crate::value::Id;

/// What is settled before a run begins, and holds for all of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Premise {
    pub(crate) difficulty: u8,
    pub(crate) challenge: Option<Id>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_sandbox: bool,
    /// The deeds whose content can be offered; with `None`, all of them.
    pub(crate) unlocks: Option<Arc<[Id]>>,
}

impl Premise {
    pub(crate) fn is_default(&self) -> bool {
        *self == Self::default()
    }

    /// Whether content that waits for this deed, or for none, can be offered.
    pub(crate) fn has_unlocked(&self, deed: Option<Id>) -> bool {
        deed.zip(self.unlocks.as_ref()).is_none_or(|(deed, done)| done.contains(&deed))
    }

    /// Those of the difficulty, then of the challenge.
    pub(crate) fn hooks<'a>(&self, rules: &'a Rules) -> impl Iterator<Item = Hook> + use<'a> {
        let challenge = self.challenge.map(|id| &rules.challenges[id]);
        let levels = rules.difficulties_at(self.difficulty).flat_map(Difficulty::hooks);
        levels.chain(challenge.into_iter().flat_map(Challenge::hooks))
    }
}
