use bonecrown_rules::Id;
use serde::Deserialize;
use strum::VariantNames;
use ts_rs::TS;

use crate::cosmetics::CosmeticKind;
use crate::leaderboard::BoardOrder;

/// A request that changes nothing.
#[derive(Debug, Deserialize, TS, VariantNames)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Query {
    Look,
    Legal,
    /// What the expert bot would do now.
    Hint,
    /// Every hold's odds against an enemy; the first that can be targeted, unless given.
    Odds {
        #[ts(optional)]
        target: Option<usize>,
    },
    Codex,
    Skills,
    Achievements,
    Wardrobe,
    /// Pages count from 0, newest first.
    History {
        #[serde(default)]
        #[ts(as = "Option<u32>", optional)]
        page: u32,
    },
    RunRecord {
        id: u32,
    },
    Hall {
        #[serde(default)]
        #[ts(as = "Option<u32>", optional)]
        page: u32,
    },
    /// The Curse that a shared echo, or else the player's own, makes.
    ShowEcho {
        #[ts(optional)]
        echo: Option<EchoInput>,
    },
    Leaderboard {
        #[serde(default)]
        #[ts(as = "Option<BoardOrder>", optional)]
        order: BoardOrder,
        #[ts(optional)]
        archetype: Option<Id>,
        /// Any part of a player's name.
        #[ts(optional)]
        name: Option<String>,
        #[serde(default)]
        #[ts(as = "Option<u32>", optional)]
        page: u32,
    },
}

/// A request that changes the profile, or begins a run.
#[derive(Debug, Deserialize, TS, VariantNames)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Action {
    NewRun {
        archetype: Id,
        #[ts(optional)]
        seed: Option<String>,
    },
    /// Leaves the screen of a run that has ended.
    ToTitle,
    LearnSkill {
        skill: Id,
    },
    /// Also forgets the skills that only this one led to.
    ForgetSkill {
        skill: Id,
    },
    ResetSkills,
    SetName {
        name: String,
    },
    /// With no `cosmetic`, goes back to the plain one.
    Wear {
        kind: CosmeticKind,
        #[ts(optional)]
        cosmetic: Option<Id>,
    },
    ImportEcho {
        echo: EchoInput,
    },
    /// A practice fight of a past winning build, by its id in the Hall, against the Hall's echo
    /// `against`, a shared `echo`, or with neither the Fallen Hero.
    Duel {
        build: u32,
        #[ts(optional)]
        against: Option<u32>,
        #[ts(optional)]
        echo: Option<EchoInput>,
        #[ts(optional)]
        seed: Option<String>,
    },
}

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum EchoInput {
    /// A share code, or the JSON itself.
    Text(String),
    /// The bytes of a file, whatever its encoding.
    Base64(String),
}
