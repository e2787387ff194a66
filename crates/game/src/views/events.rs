//! What a request did, in order.

use bonecrown_rules::{Event, Text};
use serde::Serialize;
use ts_rs::TS;

use super::cards::Portrait;
use super::career::{DeedView, deed_view};
use super::profile::{AchievementView, CosmeticView, achievement_view, cosmetic_view};
use crate::Host;
use crate::session::{Session, SessionEvent};

#[derive(Serialize, TS)]
#[serde(untagged)]
pub(crate) enum GameEvent {
    Run(Event),
    Profile(ProfileEvent),
}

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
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
    DeedDone {
        deed: DeedView,
    },
    /// `archetype` is its name.
    DifficultyUnlocked {
        archetype: Text,
        level: u8,
    },
    /// A new echo holds the throne. `notes` are for a player who put it there.
    EchoSaved {
        name: Text,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        #[ts(as = "Option<Vec<String>>", optional)]
        notes: Vec<Text>,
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
        SessionEvent::DeedDone(id) => {
            ProfileEvent::DeedDone { deed: deed_view(session, &session.data.deeds[id]) }
        }
        SessionEvent::DifficultyUnlocked { archetype, level } => {
            let archetype = Portrait::archetype(&session.data.rules, archetype).card.name;
            ProfileEvent::DifficultyUnlocked { archetype, level }
        }
        SessionEvent::EchoSaved { name, notes } => {
            ProfileEvent::EchoSaved { name: session.data.rules.describe().echo_name(&name), notes }
        }
    })
}
