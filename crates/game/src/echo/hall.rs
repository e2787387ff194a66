use bonecrown_rules::Build;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::EchoFile;

/// An echo that has held the throne.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct HallEntry {
    pub(crate) id: u32,
    pub(crate) origin: HallOrigin,
    pub(crate) file: EchoFile,
    /// The build as it was when it won, for the player's own echoes.
    pub(crate) build: Option<Build>,
    pub(crate) beat: Option<Rival>,
    pub(crate) beaten_by: Option<Rival>,
    /// How many runs it has ended by killing the player.
    pub(crate) runs_ended: u32,
    /// For one that was imported or found: the player's generation whose build it has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) copy_of: Option<u32>,
    /// Of the win, for the player's own echoes.
    #[serde(default)]
    pub(crate) difficulty: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum HallOrigin {
    /// The player's win number `generation`.
    Won {
        generation: u32,
        run: u32,
    },
    Imported,
    /// Put into the data folder, or edited there, by hand.
    Found,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub(crate) struct Rival {
    /// In the Hall; none for the Fallen Hero.
    pub(crate) id: Option<u32>,
    pub(crate) name: String,
}

impl HallEntry {
    /// None for an echo that was imported or found, since its file does not say.
    pub(crate) fn won_at(&self) -> Option<u8> {
        matches!(self.origin, HallOrigin::Won { .. }).then_some(self.difficulty)
    }

    /// The player's win whose build it has; none for someone else's.
    pub(crate) fn generation(&self) -> Option<u32> {
        match self.origin {
            HallOrigin::Won { generation, .. } => Some(generation),
            HallOrigin::Imported | HallOrigin::Found => self.copy_of,
        }
    }
}
