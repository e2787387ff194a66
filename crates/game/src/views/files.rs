//! Files on their way out and in.

use serde::Serialize;
use ts_rs::TS;

use crate::ProfileSummary;

#[derive(Serialize, TS)]
pub(crate) struct Download {
    /// A name to save it under.
    pub(crate) name: String,
    pub(crate) text: String,
}

#[derive(Serialize, TS)]
pub(crate) struct OpenedProfile {
    /// For `import_profile`.
    pub(crate) id: String,
    pub(crate) summary: ProfileSummary,
}
