//! The rulesets that a game has without a profile: its current one, and those that ship with it.

use std::sync::{Arc, OnceLock};

use bonecrown_assets::RULESETS;
use bonecrown_rules::{DataFiles, LoadError, Rules, Text, text};

use super::{Fingerprint, RulesStamp, Ruleset};
use crate::pack::{Pack, named};
use crate::{Host, HostError};

/// A page refuses a board whose rulesets have longer names.
const MAX_NAME_CHARS: usize = 100;

/// A ruleset whose runs a game can re-play and a board can rank.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct AvailableRuleset {
    pub name: String,
    /// The same, for any language.
    pub label: Text,
    pub fingerprint: String,
    /// The fingerprint that the first release gave it, if different.
    pub former_fingerprint: Option<String>,
    /// Whether new runs are played under it.
    pub is_current: bool,
    pub rules: Arc<Rules>,
}

#[derive(Debug)]
pub(crate) struct RulesetRegistry {
    pub(crate) current: Arc<Ruleset>,
    /// One for each of `RULESETS`, loaded when it is first needed.
    shipped: Vec<OnceLock<Arc<Ruleset>>>,
}

impl RulesetRegistry {
    pub(crate) fn load(files: &DataFiles, packs: &[Pack]) -> Result<Self, LoadError> {
        let current = Arc::new(Ruleset::load(files, packs)?);
        Ok(Self { current, shipped: vec![OnceLock::new(); RULESETS.len()] })
    }

    pub(crate) fn of_stamp(&self, stamp: &RulesStamp) -> Option<Arc<Ruleset>> {
        self.find(stamp.fingerprint).filter(|ruleset| ruleset.matches(stamp))
    }

    fn find(&self, fingerprint: Fingerprint) -> Option<Arc<Ruleset>> {
        if self.current.has_fingerprint(fingerprint) {
            return Some(Arc::clone(&self.current));
        }
        let unreleased = || RULESETS.iter().position(|shipped| shipped.fingerprint.is_none());
        let position = released_position(fingerprint).or_else(unreleased)?;
        self.shipped(position, &self.current.files).filter(|it| it.has_fingerprint(fingerprint))
    }

    /// As `find`, but asks the host for the files of a released ruleset that this build lacks.
    pub(super) fn fetch(
        &self,
        fingerprint: Fingerprint,
        host: &impl Host,
    ) -> Result<Option<Arc<Ruleset>>, HostError> {
        let found = self.find(fingerprint);
        let Some(position) = released_position(fingerprint).filter(|_| found.is_none()) else {
            return Ok(found);
        };
        let (number, mut files) = (RULESETS[position].number, self.current.files.clone());
        let supplied = files.supply(number, host.ruleset_files(number)?).ok();
        let fetched = supplied.and_then(|()| self.shipped(position, &files));
        fetched.map(Some).ok_or_else(|| HostError::new(format!("ruleset {number} is damaged")))
    }

    /// `None` if `files` lacks it, or has something else in its place.
    fn shipped(&self, position: usize, files: &DataFiles) -> Option<Arc<Ruleset>> {
        let (shipped, loaded) = (RULESETS[position], &self.shipped[position]);
        if loaded.get().is_none() {
            let ruleset = Ruleset::load(&files.of_ruleset(shipped.number)?, &[]).ok()?;
            let fingerprint = ruleset.stamp.fingerprint.to_string();
            if shipped.fingerprint.is_none_or(|released| released == fingerprint) {
                loaded.get_or_init(|| Arc::new(ruleset));
            }
        }
        loaded.get().cloned()
    }

    /// The current one first, and then from the newest.
    pub(crate) fn list(&self) -> Vec<AvailableRuleset> {
        let name = match &self.current.packs[..] {
            [] => text!("ruleset-modded"),
            packs => named(packs).chars().take(MAX_NAME_CHARS).collect::<String>().into(),
        };
        let mut current = self.describe(&self.current, name);
        let mut others = Vec::new();
        for (position, shipped) in RULESETS.iter().enumerate() {
            let name = text!("ruleset-shipped", number = shipped.number);
            match self.shipped(position, &self.current.files) {
                Some(ruleset) if ruleset.stamp == self.current.stamp => {
                    current = self.describe(&self.current, name);
                }
                Some(ruleset) => others.push(self.describe(&ruleset, name)),
                None => {}
            }
        }
        [current].into_iter().chain(others).collect()
    }

    fn describe(&self, ruleset: &Ruleset, label: Text) -> AvailableRuleset {
        AvailableRuleset {
            name: label.to_string(),
            label,
            fingerprint: ruleset.stamp.fingerprint.to_string(),
            former_fingerprint: ruleset.former.map(|former| former.to_string()),
            is_current: ruleset.stamp == self.current.stamp,
            rules: Arc::clone(&ruleset.rules),
        }
    }
}

/// The index in `RULESETS` of the released ruleset with this fingerprint.
pub(super) fn released_position(fingerprint: Fingerprint) -> Option<usize> {
    let fingerprint = fingerprint.to_string();
    RULESETS.iter().position(|shipped| shipped.fingerprint == Some(&fingerprint))
}
