//! A profile's copies of the rulesets that its runs used. A released one needs no copy, since every
//! later game carries it.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use bonecrown_rules::{DataFiles, LoadError, RULES_VERSION, Rules};
use serde::{Deserialize, Serialize};

use super::registry::released_position;
use super::stamp::gameplay_files;
use super::{CurseTiming, Fingerprint, RulesStamp, Ruleset, RulesetRegistry};
use crate::pack::Pictures;
use crate::storage::{Collection, Host, HostError, Key, Write, records};

/// One page of history can need this many rulesets.
const CACHE_SIZE: usize = 20;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredRuleset {
    /// The fingerprint by which runs ask for it: that of `stamp`, or a former one.
    called: Fingerprint,
    stamp: RulesStamp,
    /// The JSON of each file, by name.
    files: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "Pictures::is_empty")]
    pictures: Pictures,
}

impl StoredRuleset {
    /// The key is derived from the fingerprint, so no index is needed.
    fn key(Fingerprint(bytes): Fingerprint) -> Key {
        let (words, _) = bytes.as_chunks();
        let (id, sequence) = (u32::from_be_bytes(words[0]), u32::from_be_bytes(words[1]));
        Key { sequence, ..Collection::Rulesets.key(id) }
    }

    fn read(host: &impl Host, fingerprint: Fingerprint) -> Result<Option<Self>, HostError> {
        let id = Self::key(fingerprint).id;
        let found: Vec<Self> = records::read_all(host, Collection::Rulesets, id..=id)?;
        Ok(found.into_iter().find(|stored| stored.called == fingerprint))
    }

    pub(crate) fn write(&self) -> Write {
        records::write(Self::key(self.called), self)
    }

    pub(crate) fn load(&self) -> Result<Ruleset, LoadError> {
        let files = DataFiles::without_earlier_rulesets();
        let files = files.only(self.files.clone(), self.stamp.version)?;
        let former = Some(self.called).filter(|&called| called != self.stamp.fingerprint);
        let rules = Arc::new(Rules::load(&files)?);
        let curse_timing = CurseTiming::read(&files)?;
        let (stamp, pictures) = (self.stamp.clone(), self.pictures.clone());
        Ok(Ruleset { rules, stamp, curse_timing, former, files, packs: Vec::new(), pictures })
    }
}

impl Ruleset {
    /// The copies that the profile should have and lacks. One that is damaged is written again.
    pub(crate) fn missing_copies(&self, host: &impl Host) -> Vec<Write> {
        let is_missing = |&called: &Fingerprint| {
            released_position(called).is_none()
                && !StoredRuleset::read(host, called).is_ok_and(|stored| stored.is_some())
        };
        self.fingerprints().filter(is_missing).map(|called| self.copy(called).write()).collect()
    }

    fn copy(&self, called: Fingerprint) -> StoredRuleset {
        let files = gameplay_files(&self.files).expect("these files have been loaded");
        let files = files.into_iter().map(|(name, data)| (name.into(), data.to_string()));
        let (stamp, pictures) = (self.stamp.clone(), self.pictures.clone());
        StoredRuleset { called, stamp, files: files.collect(), pictures }
    }
}

/// The copies that were last loaded, which a game shares with its clones.
#[derive(Clone, Default)]
pub(crate) struct RulesetCache(Arc<Mutex<Vec<Arc<Ruleset>>>>);

impl RulesetCache {
    /// Looks among the game's own rulesets, and then among the profile's copies.
    pub(crate) fn find(
        &self,
        registry: &RulesetRegistry,
        host: &impl Host,
        fingerprint: Fingerprint,
    ) -> Result<Option<Arc<Ruleset>>, HostError> {
        let mut recent = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let loaded = || recent.iter().find(|ruleset| ruleset.has_fingerprint(fingerprint)).cloned();
        if let Some(ruleset) = registry.fetch(fingerprint, host)?.or_else(loaded) {
            return Ok(Some(ruleset));
        }
        let stored = StoredRuleset::read(host, fingerprint)?;
        let Some(stored) = stored.filter(|stored| stored.stamp.version <= RULES_VERSION) else {
            return Ok(None);
        };
        let damaged = |error| records::damage(host, format!("a saved ruleset is damaged: {error}"));
        let ruleset = stored.load().map_err(damaged)?;
        recent.truncate(CACHE_SIZE - 1);
        recent.insert(0, Arc::new(ruleset));
        Ok(recent.first().cloned())
    }

    pub(crate) fn of_stamp(
        &self,
        registry: &RulesetRegistry,
        host: &impl Host,
        stamp: &RulesStamp,
    ) -> Result<Option<Arc<Ruleset>>, HostError> {
        Ok(self.find(registry, host, stamp.fingerprint)?.filter(|ruleset| ruleset.matches(stamp)))
    }
}
