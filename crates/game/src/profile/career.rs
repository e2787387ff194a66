//! What the player's runs have opened up.

use std::collections::{BTreeMap, BTreeSet};

use bonecrown_rules::{Id, Rules};
use serde::{Deserialize, Serialize};

use crate::content::Deed;

/// Counting a run twice changes nothing, so the history can be gone through again.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Career {
    /// The setting that opens every deed's content and every difficulty.
    pub(crate) unlocks_all: bool,
    /// The best figure toward each deed. One that is missing has not been held to the history yet.
    pub(crate) deeds: BTreeMap<Id, u64>,
    /// Those of `deeds` that missed a run, because its rules lacked them.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) deeds_behind: BTreeSet<Id>,
    /// By archetype, the highest difficulty that has been won.
    pub(crate) best_wins: BTreeMap<Id, u8>,
    pub(crate) challenges_won: BTreeSet<Id>,
    pub(crate) relics_seen: BTreeSet<Id>,
    pub(crate) relics_won_with: BTreeSet<Id>,
    /// The boss encounters of the latest run's seed.
    pub(crate) last_bosses: Vec<Id>,
}

impl Career {
    pub(crate) fn progress(&self, deed: &Deed) -> u64 {
        self.deeds.get(&deed.id).map_or(0, |&best| best.min(deed.target))
    }

    pub(crate) fn has_done(&self, deed: &Deed) -> bool {
        self.progress(deed) == deed.target
    }

    /// The lowest difficulty that the archetype has yet to win; none once it has won the top one.
    pub(crate) fn next_difficulty(&self, rules: &Rules, archetype: Id) -> Option<u8> {
        let next = self.best_wins.get(&archetype).map_or(Some(0), |won| won.checked_add(1));
        next.filter(|&next| next <= rules.top_difficulty())
    }

    /// The highest that a run can begin at.
    pub(crate) fn open_difficulty(&self, rules: &Rules, archetype: Id) -> u8 {
        let next = self.next_difficulty(rules, archetype).filter(|_| !self.unlocks_all);
        next.unwrap_or(rules.top_difficulty())
    }
}
