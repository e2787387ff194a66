//! Puts a replay together from the records that its run appended.

use super::{Replay, VERSION};
use crate::run::{RunRecord, Start};
use crate::storage::{Collection, Host, HostError, records};

impl Replay {
    /// One of the player's finished runs, or else the last. It only reads, so a game may be open.
    pub fn load(host: &impl Host, run: Option<u32>) -> Result<Self, HostError> {
        Self::of_record(host, RunRecord::load(host, run)?)
    }

    pub(crate) fn of_record(host: &impl Host, record: RunRecord) -> Result<Self, HostError> {
        let id = record.id;
        let commands: Vec<_> = records::read_all(host, Collection::Commands, id..=id)?;
        if commands.len() != record.commands as usize {
            return Err(records::damage(host, format!("some commands of run {id} are lost")));
        }
        Ok(Self {
            version: VERSION,
            rules: record.provenance.rules,
            mixed_rules: record.provenance.has_mixed_rules,
            packs: record.provenance.packs,
            score: record.outcome.score.total,
            start: Start::load(host, id)?,
            summary: record.outcome,
            floors: records::read_all(host, Collection::Floors, id..=id)?,
            checks: records::read_all(host, Collection::Checks, id..=id)?,
            commands,
        })
    }
}
