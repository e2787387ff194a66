//! The packs that a profile keeps. Their files are records of their own, being large.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::pack::{Pack, PackFaults};
use crate::storage::{Collection, Host, HostError, records};

/// The text of each file, by its path in the pack.
pub(crate) type PackFiles = BTreeMap<String, String>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct KeptPack {
    pub(crate) id: String,
    /// Of its record. A pack that is removed leaves its record empty, for the next.
    pub(crate) number: u32,
    pub(crate) is_on: bool,
}

impl KeptPack {
    pub(crate) fn files(&self, host: &impl Host) -> Result<PackFiles, HostError> {
        let files = records::read(host, Collection::Packs, self.number)?;
        files.ok_or_else(|| records::damage(host, format!("the pack {} is lost", self.id)))
    }

    pub(crate) fn load(&self, host: &impl Host) -> Result<Pack, HostError> {
        let damaged = |faults| records::damage(host, format!("a saved pack is damaged: {faults}"));
        Self::read(&self.files(host)?).map_err(damaged)
    }

    pub(crate) fn read(files: &PackFiles) -> Result<Pack, PackFaults> {
        Pack::from_files(files.iter().map(|(path, text)| (path.clone(), text.clone().into())))
    }
}
