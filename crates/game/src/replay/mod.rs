//! Replays: how a run began and its commands, with what they are claimed to lead to.

mod playback;
mod read;
mod recorder;
mod store;
mod verify;

use bonecrown_rules::{Amount, Command, FloorSummary};
use serde::{Deserialize, Serialize};

pub(crate) use playback::Playback;
pub(crate) use read::ReplayHeader;
pub use read::{MAX_REPLAY_BYTES, MAX_REPLAY_COMMANDS};
pub(crate) use recorder::{FloorStart, ReplayRecorder};
pub use verify::ReplayFault;

use crate::decode::one_line;
use crate::pack::PackLabel;
use crate::ruleset::RulesStamp;
use crate::run::{CheckValue, Outcome, Start};

/// Signatures and entry ids hash a replay as it is written again, so a field that is added has to
/// be left out at its default.
const VERSION: u32 = 1;

/// A finished run. Re-playing it proves or disproves every field but its wording.
///
/// ```
/// use bonecrown_game::{GameData, PlayerKey, Replay, Start};
///
/// let data = GameData::load(&Default::default())?;
/// let start = Start::drawn("wanderer".parse()?, &PlayerKey::from_secret([7; 32]), 0);
/// let replay = Replay::record(&data, start, |run| run.legal()[0])?;
///
/// let copy = Replay::read(&data, replay.to_json().as_bytes())?;
/// assert_eq!(copy.verify(&data)?, replay.score());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Replay {
    version: u32,
    pub(crate) rules: RulesStamp,
    /// The run was moved to other rules, so no one set of rules re-plays it.
    pub(crate) mixed_rules: bool,
    /// It names them for people. The rules' fingerprint is what decides how it is re-played.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) packs: Vec<PackLabel>,
    score: Amount,
    pub(crate) start: Start,
    pub(crate) summary: Outcome,
    pub(crate) floors: Vec<FloorSummary>,
    checks: Vec<CheckValue>,
    pub(crate) commands: Vec<Command>,
}

impl Replay {
    /// As claimed.
    pub fn score(&self) -> Amount {
        self.score
    }

    /// How and where the run is claimed to have ended, in a sentence.
    pub fn epitaph(&self) -> String {
        one_line(&self.summary.epitaph)
    }

    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a replay is plain data")
    }
}
