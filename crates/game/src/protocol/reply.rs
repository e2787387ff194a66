use std::collections::BTreeMap;

use bonecrown_rules::{Command, Text};
use serde::Serialize;
use ts_rs::TS;

use crate::ProfileSummary;
use crate::failure::Failure;
use crate::languages::PackText;
use crate::views::{
    AchievementView, BoardView, CareerView, Codex, CosmeticView, EchoView, GameEvent, HallView,
    HistoryView, LeaderboardView, OddsView, PacksView, PicturesView, PoolOddsView, ReplayFrame,
    ReplayView, RunRecordView, SkillsView, View,
};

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
    pub(crate) pool_odds: Option<PoolOddsView>,
    pub(crate) codex: Option<Codex>,
    /// With `codex`.
    pub(crate) pictures: Option<PicturesView>,
    /// With `codex`: the Fluent files of the packs that are on, in order.
    pub(crate) pack_texts: Option<Vec<PackText>>,
    /// With `codex`: the names of titles and rulesets, by the English in which a board gives them.
    pub(crate) board_names: Option<BTreeMap<String, Text>>,
    pub(crate) packs: Option<PacksView>,
    pub(crate) skills: Option<SkillsView>,
    pub(crate) achievements: Option<Vec<AchievementView>>,
    pub(crate) wardrobe: Option<Vec<CosmeticView>>,
    pub(crate) career: Option<CareerView>,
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
