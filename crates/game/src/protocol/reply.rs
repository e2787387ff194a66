use bonecrown_rules::{Command, Event, Refusal, SetupError, SkillError};
use serde::Serialize;
use ts_rs::TS;

use crate::views::{
    AchievementView, BoardView, Codex, CosmeticView, Download, EchoView, HallView, HistoryView,
    LeaderboardView, OddsView, OpenedProfile, ReplayFrame, ReplayView, RunRecordView, SkillsView,
    View,
};
use crate::{HostError, ProfileSummary};

#[derive(Serialize, TS)]
pub(crate) struct Reply {
    pub(crate) ok: bool,
    pub(crate) revision: u64,
    #[serde(flatten)]
    pub(crate) answer: Answer,
}

/// Each request fills the fields that answer it.
#[serde_with::skip_serializing_none]
#[derive(Default, Serialize, TS)]
#[ts(optional_fields)]
pub(crate) struct Answer {
    pub(crate) error: Option<Failure>,
    pub(crate) events: Option<Vec<GameEvent>>,
    /// Also sent with a `stale_revision` error, for the client to catch up by.
    pub(crate) view: Option<View>,
    pub(crate) commands: Option<Vec<Command>>,
    pub(crate) hint: Option<Command>,
    pub(crate) odds: Option<OddsView>,
    pub(crate) codex: Option<Codex>,
    pub(crate) skills: Option<SkillsView>,
    pub(crate) achievements: Option<Vec<AchievementView>>,
    pub(crate) wardrobe: Option<Vec<CosmeticView>>,
    pub(crate) history: Option<HistoryView>,
    pub(crate) run_record: Option<RunRecordView>,
    pub(crate) hall: Option<HallView>,
    pub(crate) echo: Option<EchoView>,
    pub(crate) leaderboard: Option<LeaderboardView>,
    pub(crate) replay: Option<ReplayView>,
    pub(crate) frame: Option<ReplayFrame>,
    pub(crate) file: Option<Download>,
    pub(crate) board: Option<BoardView>,
    /// The body to post to the board, as it is.
    pub(crate) submission: Option<String>,
    pub(crate) opened_profile: Option<OpenedProfile>,
    pub(crate) replaced_profiles: Option<Vec<ProfileSummary>>,
}

#[derive(Serialize, TS)]
#[serde(untagged)]
#[ts(rename = "Happening")]
pub(crate) enum GameEvent {
    Run(Event),
    Profile(ProfileEvent),
}

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "GameEvent")]
pub(crate) enum ProfileEvent {
    SkillPointsEarned {
        amount: u32,
        total: u32,
    },
    AchievementUnlocked {
        achievement: AchievementView,
    },
    CosmeticUnlocked {
        cosmetic: CosmeticView,
    },
    /// A new echo holds the throne. `notes` are for a player who put it there.
    EchoSaved {
        name: String,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        #[ts(as = "Option<Vec<String>>", optional)]
        notes: Vec<String>,
    },
}

#[derive(Debug, Serialize, TS, thiserror::Error)]
#[error("{message}")]
pub(crate) struct Failure {
    pub(crate) code: ErrorCode,
    pub(crate) message: String,
    /// For `invalid_echo`, every fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub(crate) faults: Option<Vec<String>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ErrorCode {
    MalformedRequest,
    IllegalCommand,
    StaleRevision,
    InvalidEcho,
    InvalidReplay,
    /// Another replay has been opened since, or the program restarted: open it again.
    ReplayNotOpen,
    InvalidProfile,
    /// As `replay_not_open`.
    ProfileNotOpen,
    /// The save could not be read or written; the game is as it was before the request.
    StorageFailed,
}

impl Failure {
    pub(crate) fn new(code: ErrorCode, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), faults: None }
    }

    pub(crate) fn illegal(message: impl Into<String>) -> Self {
        Self::new(ErrorCode::IllegalCommand, message)
    }

    pub(crate) fn invalid_echo(faults: Vec<String>) -> Self {
        let message = format!("That echo cannot be used. {}", faults.join(" "));
        Self { code: ErrorCode::InvalidEcho, message, faults: Some(faults) }
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::illegal(refusal.to_string())
    }
}

impl From<SetupError> for Failure {
    fn from(error: SetupError) -> Self {
        Self::illegal(error.to_string())
    }
}

impl From<SkillError> for Failure {
    fn from(error: SkillError) -> Self {
        Self::illegal(error.to_string())
    }
}

impl From<HostError> for Failure {
    fn from(error: HostError) -> Self {
        Self::new(
            ErrorCode::StorageFailed,
            format!("The save failed, and nothing has changed: {error}."),
        )
    }
}
