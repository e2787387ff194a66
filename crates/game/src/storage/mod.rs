//! `Host`, through which the game gets its storage, time and entropy.

pub(crate) mod records;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Collection {
    /// One record.
    Profile,
    /// One record: the run in progress, or the one that has just ended.
    Run,
    /// By run: how it began.
    Setups,
    /// By run, then in order.
    Commands,
    /// By run, then in order.
    Floors,
    /// By run, then in order: the check values of its replay.
    Checks,
    /// By run, once it has ended.
    History,
    /// By run, once it has gone into Endless.
    Leaderboard,
    /// By echo.
    Hall,
    /// By run, once a public board has answered it.
    Receipts,
    /// The profiles that imports have replaced: a list of them, then each as one large record.
    Replaced,
    /// By fingerprint: the rulesets that runs have used, but for released ones.
    Rulesets,
    /// By number: the files of each pack that the profile keeps.
    Packs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Key {
    pub collection: Collection,
    pub id: u32,
    pub sequence: u32,
}

impl Collection {
    pub(crate) fn key(self, id: u32) -> Key {
        Key { collection: self, id, sequence: 0 }
    }
}

/// Replaces the record under `key`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Write {
    pub key: Key,
    /// JSON.
    pub body: String,
}

/// A failure to read or write, in words that the player will see.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct HostError {
    message: String,
    is_newer_save: bool,
}

impl HostError {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), is_newer_save: false }
    }

    pub(crate) fn newer_save(message: String) -> Self {
        Self { message, is_newer_save: true }
    }

    /// Whether the save is sound, but was written by a later version of the game.
    pub fn is_newer_save(&self) -> bool {
        self.is_newer_save
    }
}

pub trait Host {
    /// Milliseconds since 1970.
    fn now_ms(&self) -> u64;

    /// Bits from a secure source, for seeds and for the profile's key.
    fn entropy(&mut self) -> Result<u64, HostError>;

    /// The bodies of a collection's records with these ids, by id and then by sequence.
    fn read(
        &self,
        collection: Collection,
        ids: RangeInclusive<u32>,
    ) -> Result<Vec<String>, HostError>;

    /// Stores all of the writes durably, or none.
    fn commit(&mut self, writes: &[Write]) -> Result<(), HostError>;

    /// As `commit`, but drops every other record in the same step. The echo's files stay.
    fn replace(&mut self, writes: &[Write]) -> Result<(), HostError>;

    /// Looks for damage that reading the records one by one would not show. It is called before
    /// all of them are read.
    fn check_whole(&self) -> Result<(), HostError> {
        Ok(())
    }

    /// Called when a record that the host returned is invalid, so that it can restore a backup.
    fn note_damage(&self, _error: &HostError) {}

    /// The bytes of `echo_save.json`, if it exists. A host need read no more than one byte past
    /// [`MAX_ECHO_BYTES`](crate::MAX_ECHO_BYTES).
    fn read_echo(&self) -> Result<Option<Vec<u8>>, HostError>;

    /// Replaces `echo_save.json` in one step.
    fn write_echo(&mut self, text: &str) -> Result<(), HostError>;

    /// Moves `echo_save.json` to a name that is not in use.
    fn set_echo_aside(&mut self) -> Result<(), HostError>;

    /// The files of an earlier ruleset, by name. Only a game whose data was loaded
    /// [without them](bonecrown_rules::DataFiles::without_earlier_rulesets) asks.
    fn ruleset_files(&self, number: u32) -> Result<BTreeMap<String, String>, HostError> {
        Err(HostError::new(format!("this build lacks ruleset {number}")))
    }

    /// The engine's Fluent messages in a language that ships with the game. Only a build that has
    /// to be small fetches them in a way of its own.
    fn translation(&self, tag: &str) -> Option<String> {
        embedded_translation(tag)
    }
}

pub(crate) fn embedded_translation(tag: &str) -> Option<String> {
    let (_, files) = bonecrown_assets::TRANSLATIONS.iter().find(|(shipped, _)| *shipped == tag)?;
    Some(files.join("\n"))
}

/// A host that keeps everything in memory, for bots and tests. Its seeds and its key are
/// predictable.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct MemoryHost {
    pub now_ms: u64,
    pub records: BTreeMap<Key, String>,
    pub echo_file: Option<Vec<u8>>,
    pub echoes_set_aside: Vec<Vec<u8>>,
    seeds_given: u64,
}

impl Host for MemoryHost {
    fn now_ms(&self) -> u64 {
        self.now_ms
    }

    fn entropy(&mut self) -> Result<u64, HostError> {
        self.seeds_given += 1;
        Ok(self.seeds_given)
    }

    fn read(
        &self,
        collection: Collection,
        ids: RangeInclusive<u32>,
    ) -> Result<Vec<String>, HostError> {
        let later = self.records.range(collection.key(*ids.start())..);
        let found =
            later.take_while(|(key, _)| key.collection == collection && ids.contains(&key.id));
        Ok(found.map(|(_, body)| body.clone()).collect())
    }

    fn commit(&mut self, writes: &[Write]) -> Result<(), HostError> {
        self.records.extend(writes.iter().map(|write| (write.key, write.body.clone())));
        Ok(())
    }

    fn replace(&mut self, writes: &[Write]) -> Result<(), HostError> {
        self.records.clear();
        self.commit(writes)
    }

    fn read_echo(&self) -> Result<Option<Vec<u8>>, HostError> {
        Ok(self.echo_file.clone())
    }

    fn write_echo(&mut self, text: &str) -> Result<(), HostError> {
        self.echo_file = Some(text.into());
        Ok(())
    }

    fn set_echo_aside(&mut self) -> Result<(), HostError> {
        self.echoes_set_aside.extend(self.echo_file.take());
        Ok(())
    }
}
