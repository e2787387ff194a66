//! The kinds of file that people pass on, and how one is told from another.

use bonecrown_rules::{Text, text};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::json_size::LongLists;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum FileKind {
    Echo,
    Profile,
    Replay,
    Rules,
    Submission,
}

/// For each kind of file, a field that no other kind has.
#[derive(Deserialize)]
struct MarkerFields {
    archetype_id: Option<IgnoredAny>,
    profile: Option<IgnoredAny>,
    commands: Option<IgnoredAny>,
    #[serde(rename = "$schema")]
    schema: Option<IgnoredAny>,
    signature: Option<IgnoredAny>,
}

impl FileKind {
    fn of(text: &str) -> Option<Self> {
        if text.trim_start().starts_with("BC1") {
            return Some(Self::Echo);
        }
        let markers: MarkerFields = serde_json::from_str(text).ok()?;
        let kinds = [
            (markers.profile, Self::Profile),
            (markers.signature, Self::Submission),
            (markers.commands, Self::Replay),
            (markers.archetype_id, Self::Echo),
            (markers.schema, Self::Rules),
        ];
        kinds.into_iter().find_map(|(marker, kind)| marker.map(|_| kind))
    }

    /// If `text` is a file of another kind, says which, and where to use it.
    pub(crate) fn wrong_kind_message(self, text: &str) -> Option<Text> {
        let other = Self::of(text).filter(|&other| other != self)?;
        let ((found, advice), (wanted, _)) = (other.words(), self.words());
        Some(text!("file-wrong-kind", found, wanted, advice))
    }

    pub(crate) fn long_lists(self) -> LongLists {
        match self {
            Self::Echo | Self::Rules => &[],
            Self::Replay => &[&["commands"], &["checks"], &["floors"]],
            Self::Submission => {
                &[&["replay", "commands"], &["replay", "checks"], &["replay", "floors"]]
            }
            Self::Profile => &[
                &["hall"],
                &["packs"],
                &["rulesets"],
                &["runs"],
                &["runs", "*", "commands"],
                &["runs", "*", "checks"],
                &["runs", "*", "floors"],
            ],
        }
    }

    /// What it is, and where to use it.
    fn words(self) -> (Text, Text) {
        match self {
            Self::Echo => (text!("file-echo"), text!("file-echo-use")),
            Self::Profile => (text!("file-profile"), text!("file-profile-use")),
            Self::Replay => (text!("file-replay"), text!("file-replay-use")),
            Self::Rules => (text!("file-rules"), text!("file-rules-use")),
            Self::Submission => (text!("file-submission"), text!("file-submission-use")),
        }
    }
}
