//! What the engine needs from the browser.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use bonecrown_game::HostError;
use serde::{Deserialize, Serialize};

/// One record of a collection.
#[derive(Debug, Deserialize)]
pub struct Record {
    pub id: u32,
    pub sequence: u32,
    pub body: String,
}

#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Change {
    Put {
        collection: &'static str,
        id: u32,
        sequence: u32,
        body: String,
    },
    /// Of every collection.
    DropRecords,
    WriteEcho {
        text: String,
    },
    /// Moves the echo to a name that is not in use.
    SetEchoAside,
}

/// A [`Host`](bonecrown_game::Host) whose storage has to be waited for.
#[expect(async_fn_in_trait, reason = "a page has one thread, so no future needs to be `Send`")]
pub trait Platform {
    /// Milliseconds since 1970.
    fn now_ms(&self) -> u64;

    /// Bits from a secure source.
    fn entropy(&self) -> Result<u64, HostError>;

    async fn read(
        &self,
        collection: &'static str,
        ids: RangeInclusive<u32>,
    ) -> Result<Vec<Record>, HostError>;

    async fn read_echo(&self) -> Result<Option<String>, HostError>;

    /// The files of an earlier ruleset, by name.
    async fn fetch_ruleset(&self, number: u32) -> Result<BTreeMap<String, String>, HostError>;

    /// The engine's Fluent messages in a shipped language, if they can be had.
    async fn fetch_translation(&self, tag: &str) -> Option<String>;

    /// Makes all of the changes, in order and durably, or none.
    async fn store(&self, changes: &[Change]) -> Result<(), HostError>;
}
