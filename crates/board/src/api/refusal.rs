use bonecrown_game::Rejection;
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

/// The body of every answer that is not a success.
#[derive(Serialize, JsonSchema, TS)]
pub(crate) struct Refusal {
    pub(crate) error: Failure,
}

#[derive(Clone, Debug, Serialize, JsonSchema, TS)]
pub(crate) struct Failure {
    pub(crate) code: ErrorCode,
    /// For the player to read.
    pub(crate) message: String,
    /// Whether the same request may succeed later.
    pub(crate) retry: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ErrorCode {
    Malformed,
    TooLarge,
    BadName,
    BadSignature,
    OtherRules,
    Unranked,
    FalseReplay,
    NameTaken,
    Removed,
    DayClosed,
    ReplayHidden,
    NotFound,
    MethodNotAllowed,
    DayNotOpen,
    TooSlow,
    RateLimited,
    Busy,
    Unavailable,
}

impl ErrorCode {
    pub(crate) fn status(self) -> u16 {
        match self {
            Self::Malformed => 400,
            Self::ReplayHidden => 403,
            Self::NotFound => 404,
            Self::MethodNotAllowed => 405,
            Self::TooSlow => 408,
            Self::NameTaken | Self::DayClosed | Self::DayNotOpen => 409,
            Self::Removed => 410,
            Self::TooLarge => 413,
            Self::BadName
            | Self::BadSignature
            | Self::OtherRules
            | Self::Unranked
            | Self::FalseReplay => 422,
            Self::RateLimited => 429,
            Self::Busy | Self::Unavailable => 503,
        }
    }

    pub(crate) fn because(self, message: impl Into<String>) -> Failure {
        let retry = matches!(
            self,
            Self::DayNotOpen | Self::TooSlow | Self::RateLimited | Self::Busy | Self::Unavailable
        );
        Failure { code: self, message: message.into(), retry }
    }
}

impl From<Rejection> for Failure {
    fn from(rejection: Rejection) -> Self {
        let code = match rejection {
            Rejection::Malformed(_) => ErrorCode::Malformed,
            Rejection::BadName(_) => ErrorCode::BadName,
            Rejection::BadSignature => ErrorCode::BadSignature,
            Rejection::OtherRules(_) => ErrorCode::OtherRules,
            Rejection::FalseReplay(_) => ErrorCode::FalseReplay,
            _ => ErrorCode::Unranked,
        };
        code.because(rejection.to_string())
    }
}
