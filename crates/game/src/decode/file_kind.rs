//! The kinds of file that people pass on, and how one is told from another.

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
    pub(crate) fn wrong_kind_message(self, text: &str) -> Option<String> {
        let other = Self::of(text).filter(|&other| other != self)?;
        let ((found, advice), (wanted, _)) = (other.words(), self.words());
        Some(format!("It is {found}, not {wanted}. {advice}"))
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

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Echo => ("an echo", "Import it in the Hall of Echoes."),
            Self::Profile => ("an exported profile", "Import it in the settings."),
            Self::Replay => ("a replay", "Watch it from the History."),
            Self::Rules => ("a rules file", "Give its folder to `--rules`."),
            Self::Submission => ("a signed submission", "Post it to a public board."),
        }
    }
}
