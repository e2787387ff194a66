//! The whole profile as one file, to keep or to carry to another computer or build.

mod check;
mod store;

use bonecrown_rules::{Command, FloorSummary, Text, text};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::decode::{FileKind, check_version, decode_text, parse_file, parse_json, unfenced};
use crate::echo::HallEntry;
use crate::profile::{PackFiles, Profile, shown_name};
use crate::public_board::Receipt;
use crate::ruleset::StoredRuleset;
use crate::run::{CheckValue, RunRecord, SavedActiveRun, Start, leaderboard};

/// Room for more than 10,000 runs, and less than a browser's longest string.
pub const MAX_PROFILE_BYTES: usize = 384 << 20;

const FORMAT: &str = "bonecrown_profile";
const VERSION: u32 = 2;

/// All that a player has, their secret key included.
///
/// ```
/// use bonecrown_game::{Game, GameData, MemoryHost, ProfileFile};
///
/// let data = GameData::load(&Default::default())?;
/// let mut here = Game::open(data.clone(), MemoryHost::default())?;
/// here.answer(r#"{"type":"set_name","name":"Ada"}"#);
/// let text = ProfileFile::load(here.host())?.to_json()?;
///
/// let mut there = Game::open(data, MemoryHost::default())?;
/// there.import_profile(&ProfileFile::read(text.as_bytes())?)?;
/// assert!(there.answer(r#"{"type":"look"}"#).contains("Ada"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct ProfileFile(Contents);

/// Private, so that none is made from JSON without being checked.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Contents {
    format: String,
    version: u32,
    exported_ms: u64,
    profile: Profile,
    /// The run that is on or has just ended.
    run: Option<SavedActiveRun>,
    /// The text of `echo_save.json`.
    echo: Option<String>,
    hall: Vec<HallEntry>,
    /// From run 1 on.
    runs: Vec<RunParts>,
    /// Version 1 has none.
    #[serde(default)]
    rulesets: Vec<StoredRuleset>,
    /// The files of each of `profile.packs`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    packs: Vec<PackFiles>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RunParts {
    start: Start,
    /// None while it is on.
    record: Option<RunRecord>,
    leaderboard: Option<leaderboard::LeaderboardEntry>,
    receipt: Option<Receipt>,
    floors: Vec<FloorSummary>,
    checks: Vec<CheckValue>,
    commands: Vec<Command>,
}

/// The main figures of a profile, for a player to recognise it by.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct ProfileSummary {
    #[serde(serialize_with = "serialize_name")]
    #[ts(type = "string")]
    pub name: String,
    pub runs: u32,
    pub wins: u32,
    pub has_run_on: bool,
    /// The address of its public board; empty for none.
    pub board: String,
    /// When it was exported or replaced, in milliseconds since 1970.
    pub saved_at: u64,
}

fn serialize_name<S: serde::Serializer>(name: &str, serializer: S) -> Result<S::Ok, S::Error> {
    shown_name(name).serialize(serializer)
}

/// Why a profile cannot be written as a file, or a file read as a profile.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct ProfileFault(pub(crate) Text);

impl ProfileFile {
    /// Reads a file, and checks that all of its parts agree.
    pub fn read(bytes: &[u8]) -> Result<Self, ProfileFault> {
        check_size(bytes.len())?;
        let text = decode_text(bytes).map_err(|fault| ProfileFault(fault.text()))?;
        Self::parse(unfenced(&text)).map_err(ProfileFault)
    }

    fn parse(text: &str) -> Result<Self, Text> {
        let header = parse_json::<Header>(text).and_then(Header::check);
        header.map_err(|fault| FileKind::Profile.wrong_kind_message(text).unwrap_or(fault))?;
        let contents: Contents = parse_file(FileKind::Profile, text)?;
        contents.check()?;
        Ok(Self(contents))
    }

    /// Refuses a file that would be too large to import.
    pub fn to_json(&self) -> Result<String, ProfileFault> {
        let text = serde_json::to_string(&self.0).expect("a profile is plain data");
        check_size(text.len()).map(|()| text)
    }

    pub fn summary(&self) -> ProfileSummary {
        let Contents { profile, run, exported_ms, .. } = &self.0;
        ProfileSummary {
            name: profile.name().into(),
            runs: profile.runs_started,
            wins: profile.wins,
            has_run_on: run.as_ref().is_some_and(|saved| saved.run.is_on()),
            board: profile.board.clone(),
            saved_at: *exported_ms,
        }
    }
}

/// The fields that a file of any version has.
#[derive(Deserialize)]
struct Header {
    format: Option<String>,
    version: Option<u32>,
}

impl Header {
    fn check(self) -> Result<(), Text> {
        if self.format.as_deref() != Some(FORMAT) {
            return Err(text!("file-not-profile", format = FORMAT));
        }
        self.version.map_or(Ok(()), |version| check_version(version, VERSION))
    }
}

pub(crate) fn check_size(bytes: usize) -> Result<(), ProfileFault> {
    if bytes > MAX_PROFILE_BYTES {
        let limit = MAX_PROFILE_BYTES >> 20;
        let problem = text!("file-profile-large", limit);
        return Err(ProfileFault(problem));
    }
    Ok(())
}
