//! What a request did, in order.

use bonecrown_rules::Event;
use serde::Serialize;
use ts_rs::TS;

use super::profile::{AchievementView, CosmeticView, achievement_view, cosmetic_view};
use crate::Host;
use crate::session::{Session, SessionEvent};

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

pub(crate) fn event_view(session: &Session<impl Host>, event: SessionEvent) -> GameEvent {
    GameEvent::Profile(match event {
        SessionEvent::Run(event) => return GameEvent::Run(event),
        SessionEvent::SkillPointsEarned { amount, total } => {
            ProfileEvent::SkillPointsEarned { amount, total }
        }
        SessionEvent::AchievementUnlocked(id) => ProfileEvent::AchievementUnlocked {
            achievement: achievement_view(session, &session.data.achievements[id]),
        },
        SessionEvent::CosmeticUnlocked(id) => ProfileEvent::CosmeticUnlocked {
            cosmetic: cosmetic_view(session, &session.data.cosmetics[id]),
        },
        SessionEvent::EchoSaved { name, notes } => ProfileEvent::EchoSaved { name, notes },
    })
}
