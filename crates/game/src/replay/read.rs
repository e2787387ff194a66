//! Reads a replay with the place and the cause of a fault.

use std::collections::BTreeMap;

use bonecrown_rules::{Text, text};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::{Replay, ReplayFault, VERSION};
use crate::GameData;
use crate::decode::{
    FileKind, check_version, decode_text, json_size, parse_file, parse_json, unfenced,
};
use crate::ruleset::RulesStamp;

pub const MAX_REPLAY_BYTES: usize = 8 << 20;
pub const MAX_REPLAY_COMMANDS: usize = 100_000;

/// The fields that a replay of any version has.
#[derive(Deserialize)]
pub(crate) struct ReplayHeader {
    version: u32,
    pub(crate) rules: RulesStamp,
}

impl Replay {
    /// Parses a replay without checking its claims: see [`Replay::verify`].
    pub fn read(data: &GameData, bytes: &[u8]) -> Result<Self, ReplayFault> {
        if bytes.len() > MAX_REPLAY_BYTES {
            return Err(ReplayFault::new(text!("file-replay-large")));
        }
        let text = decode_text(bytes).map_err(|fault| ReplayFault::new(fault.text()))?;
        let text = unfenced(&text);
        let replay: Self = parse_file(FileKind::Replay, text)
            .or_else(|fault| Self::read_without_commands(data, text).unwrap_or(Err(fault)))
            .map_err(ReplayFault::new)?;
        replay.check_limits().map_err(ReplayFault::new)?;
        Ok(replay)
    }

    /// Other rules may have commands that these lack, and the summary needs none of them. `None`
    /// for a replay that is not from another version or other rules.
    fn read_without_commands(data: &GameData, text: &str) -> Option<Result<Self, Text>> {
        json_size::check(text, FileKind::Replay.long_lists()).ok()?;
        let ReplayHeader { version, rules } = parse_json(text).ok()?;
        if let Err(fault) = check_version(version, VERSION) {
            return Some(Err(fault));
        }
        if data.registry.of_stamp(&rules).is_some() {
            return None;
        }
        let mut fields: BTreeMap<String, &RawValue> = serde_json::from_str(text).ok()?;
        *fields.get_mut("commands")? = serde_json::from_str("[]").ok()?;
        Some(parse_json(&serde_json::to_string(&fields).ok()?))
    }

    pub(crate) fn check_limits(&self) -> Result<(), Text> {
        check_version(self.version, VERSION)?;
        match self.commands.len() {
            0..=MAX_REPLAY_COMMANDS => Ok(()),
            count => Err(text!("file-replay-long", count, most = MAX_REPLAY_COMMANDS)),
        }
    }
}
