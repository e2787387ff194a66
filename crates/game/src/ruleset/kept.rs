//! A profile's copies of the rulesets that its runs used. A released one needs no copy, since every
//! later game carries it.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use bonecrown_rules::{DataFiles, LoadError, RULES_VERSION, Rules};
use serde::{Deserialize, Serialize};

use super::carried::released_position;
use super::stamp::felt_files;
use super::{Carried, Fingerprint, RulesStamp, Ruleset};
use crate::{Collection, Host, HostError, Key, Write, records};

/// A page of history may name this many.
const MOST_RECENT: usize = 20;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct KeptRuleset {
    /// The fingerprint by which runs ask for it: that of `stamp`, or a former one.
    called: Fingerprint,
    stamp: RulesStamp,
    /// The JSON of each file, by name.
    files: BTreeMap<String, String>,
}

impl KeptRuleset {
    /// The fingerprint makes the key, so that no list has to be kept.
    fn key(Fingerprint(bytes): Fingerprint) -> Key {
        let (words, _) = bytes.as_chunks();
        let (id, sequence) = (u32::from_be_bytes(words[0]), u32::from_be_bytes(words[1]));
        Key { sequence, ..Collection::Rulesets.key(id) }
    }

    fn read(host: &impl Host, fingerprint: Fingerprint) -> Result<Option<Self>, HostError> {
        let id = Self::key(fingerprint).id;
        let found: Vec<Self> = records::read_all(host, Collection::Rulesets, id..=id)?;
        Ok(found.into_iter().find(|kept| kept.called == fingerprint))
    }

    pub(crate) fn write(&self) -> Write {
        records::write(Self::key(self.called), self)
    }

    pub(crate) fn load(&self) -> Result<Ruleset, LoadError> {
        let files = DataFiles::without_earlier_rulesets();
        let files = files.only(self.files.clone(), self.stamp.version)?;
        let former = Some(self.called).filter(|&called| called != self.stamp.fingerprint);
        let rules = Arc::new(Rules::load(&files)?);
        Ok(Ruleset { rules, stamp: self.stamp.clone(), former, files })
    }
}

impl Ruleset {
    /// The copies that the profile should have and lacks. One that is damaged is written again.
    pub(crate) fn missing_copies(&self, host: &impl Host) -> Vec<Write> {
        let is_missing = |&called: &Fingerprint| {
            released_position(called).is_none()
                && !KeptRuleset::read(host, called).is_ok_and(|kept| kept.is_some())
        };
        self.fingerprints().filter(is_missing).map(|called| self.copy(called).write()).collect()
    }

    fn copy(&self, called: Fingerprint) -> KeptRuleset {
        let files = felt_files(&self.files).expect("these files have been loaded");
        let files = files.into_iter().map(|(name, data)| (name.into(), data.to_string()));
        KeptRuleset { called, stamp: self.stamp.clone(), files: files.collect() }
    }
}

/// The copies that were last loaded, which a game shares with its clones.
#[derive(Clone, Default)]
pub(crate) struct RecentRulesets(Arc<Mutex<Vec<Arc<Ruleset>>>>);

impl RecentRulesets {
    /// Among those that the game carries, and then those that the profile keeps.
    pub(crate) fn find(
        &self,
        carried: &Carried,
        host: &impl Host,
        fingerprint: Fingerprint,
    ) -> Result<Option<Arc<Ruleset>>, HostError> {
        let mut recent = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let loaded = || recent.iter().find(|ruleset| ruleset.is_called(fingerprint)).cloned();
        if let Some(ruleset) = carried.fetch(fingerprint, host)?.or_else(loaded) {
            return Ok(Some(ruleset));
        }
        let kept = KeptRuleset::read(host, fingerprint)?;
        let Some(kept) = kept.filter(|kept| kept.stamp.version <= RULES_VERSION) else {
            return Ok(None);
        };
        let damaged = |error| records::damage(host, format!("a saved ruleset is damaged: {error}"));
        let ruleset = kept.load().map_err(damaged)?;
        recent.truncate(MOST_RECENT - 1);
        recent.insert(0, Arc::new(ruleset));
        Ok(recent.first().cloned())
    }

    pub(crate) fn of_stamp(
        &self,
        carried: &Carried,
        host: &impl Host,
        stamp: &RulesStamp,
    ) -> Result<Option<Arc<Ruleset>>, HostError> {
        Ok(self.find(carried, host, stamp.fingerprint)?.filter(|ruleset| ruleset.has(stamp)))
    }
}
