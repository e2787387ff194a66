use bonecrown_game::Day;
use bonecrown_rules::Id;
use schemars::JsonSchema;
use serde::Deserialize;
use ts_rs::TS;

use super::{ErrorCode, Failure};

pub(crate) const MAX_PER_PAGE: u32 = 100;

/// Which list, and which page of it.
#[derive(Clone, Default, Deserialize, JsonSchema)]
pub(crate) struct ListQuery {
    /// A rules fingerprint; by default that of the board's current ruleset.
    pub(crate) rules: Option<String>,
    /// Only runs of this archetype.
    pub(crate) archetype: Option<Id>,
    /// The daily run of this day, like 2026-12-25. No other list has daily runs.
    #[schemars(with = "Option<String>")]
    pub(crate) day: Option<Day>,
    /// Each level has lists of its own. By default 0, which is also the daily run's.
    pub(crate) difficulty: Option<u8>,
    /// By default `score`.
    pub(crate) order: Option<Order>,
    /// From 0.
    pub(crate) page: Option<u32>,
    /// By default 100.
    #[schemars(range(min = 1, max = MAX_PER_PAGE))]
    pub(crate) per_page: Option<u32>,
}

#[derive(Default, Deserialize, JsonSchema)]
pub(crate) struct LanguageQuery {
    /// A language's tag, like `es`. By default, and for one that the board lacks, English.
    lang: Option<String>,
}

impl LanguageQuery {
    /// One tag, and not a list of wishes.
    pub(crate) fn tag(&self) -> Result<Option<&str>, Failure> {
        let is_tag =
            |tag: &str| tag.bytes().all(|it| it.is_ascii_alphanumeric() || b"-_".contains(&it));
        match self.lang.as_deref() {
            Some(tag) if !is_tag(tag) => {
                Err(ErrorCode::Malformed.because("`lang` is a language's tag, like es or zh-CN."))
            }
            tag => Ok(tag),
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Order {
    #[default]
    Score,
    /// Floors reached since the standard run began.
    Depth,
}

impl Order {
    pub(crate) const ALL: [Self; 2] = [Self::Score, Self::Depth];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Score => "score",
            Self::Depth => "depth",
        }
    }
}
