//! Why a request is refused.

use bonecrown_rules::{Refusal, SetupError, SkillError, Text, text};
use serde::Serialize;
use ts_rs::TS;

use crate::{EchoImportError, HostError, PackFaults};

#[derive(Debug, Serialize, TS, thiserror::Error)]
#[error("{message}")]
pub(crate) struct Failure {
    pub(crate) code: ErrorCode,
    pub(crate) message: Text,
    /// For `invalid_echo` and `invalid_pack`, every fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub(crate) faults: Option<Vec<Text>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ErrorCode {
    MalformedRequest,
    IllegalCommand,
    StaleRevision,
    InvalidEcho,
    InvalidPack,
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
    pub(crate) fn no_run() -> Self {
        Self::illegal(text!("refusal-no-run"))
    }

    pub(crate) fn new(code: ErrorCode, message: impl Into<Text>) -> Self {
        Self { code, message: message.into(), faults: None }
    }

    pub(crate) fn illegal(message: impl Into<Text>) -> Self {
        Self::new(ErrorCode::IllegalCommand, message)
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::illegal(refusal.text())
    }
}

impl From<SetupError> for Failure {
    fn from(error: SetupError) -> Self {
        Self::illegal(error.text())
    }
}

impl From<SkillError> for Failure {
    fn from(error: SkillError) -> Self {
        Self::illegal(error.text())
    }
}

impl From<EchoImportError> for Failure {
    fn from(error: EchoImportError) -> Self {
        let message = error.text();
        Self { code: ErrorCode::InvalidEcho, message, faults: Some(error.into_faults()) }
    }
}

impl From<PackFaults> for Failure {
    fn from(error: PackFaults) -> Self {
        let faults: Vec<_> = error.faults.iter().map(|it| Text::named(&it.to_string())).collect();
        let message = Text::paragraph(faults.clone());
        Self { code: ErrorCode::InvalidPack, message, faults: Some(faults) }
    }
}

impl From<HostError> for Failure {
    fn from(error: HostError) -> Self {
        let message = text!("refusal-save-failed", cause = error.to_string());
        Self::new(ErrorCode::StorageFailed, message)
    }
}
