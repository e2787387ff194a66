//! The content and tuning knobs of Bonecrown, embedded as text.

macro_rules! data_files {
    ($folder:literal $(and $added:literal)*) => {
        data_files!($folder:
            "achievements.json",
            "archetypes.json",
            "combos.json",
            "consumables.json",
            "cosmetics.json",
            "echo_boss_config.json",
            "encounters.json",
            "endless_mode_config.json",
            "enemies.json",
            "events.json",
            "game_config.json",
            "hands.json",
            "relics.json",
            "skills.json",
            $($added,)*
        )
    };
    ($folder:literal: $($name:literal,)*) => {
        &[$(($name, include_str!(concat!("../", $folder, "/", $name)))),*]
    };
}

/// The name and the text of every file in `data/`, which is the current ruleset.
pub const DATA: &[(&str, &str)] = data_files!(
    "data" and "boons.json" and "challenges.json" and "deeds.json" and "difficulties.json"
        and "materials.json"
);

/// The files of each earlier ruleset, by its number. They are apart from [`RULESETS`], so that a
/// build which never names them does not hold them.
pub const EARLIER_DATA: &[(u32, &[(&str, &str)])] = &[(1, data_files!("ruleset-1"))];

/// A ruleset that ships with the game.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Ruleset {
    /// What a data file names as its `base_ruleset`.
    pub number: u32,
    /// Of the engine.
    pub revision: u32,
    /// Given once it has been released, after which its files never change.
    pub fingerprint: Option<&'static str>,
}

/// The ruleset whose files are [`DATA`].
pub const CURRENT: Ruleset = Ruleset { number: 2, revision: 2, fingerprint: None };

/// Newest first.
pub const RULESETS: &[Ruleset] = &[
    CURRENT,
    Ruleset { number: 1, revision: 1, fingerprint: Some("98a9979e75144d9954533ee7b1732494") },
];

macro_rules! text_files {
    ($tag:literal: $($name:literal),*) => {
        &[$(include_str!(concat!("../text/", $tag, "/", $name, ".ftl"))),*]
    };
}

macro_rules! translation {
    ($tag:literal) => {
        ($tag, text_files!($tag: "board", "content", "game", "glossary", "language", "phrases", "refusals", "rules"))
    };
}

/// The engine's Fluent files in English. The names of content are in the data files.
pub const ENGLISH: &[&str] =
    text_files!("en": "language", "glossary", "rules", "refusals", "game", "board");

/// English that the source holds as text, listed for translators.
pub const ENGLISH_PHRASES: &str = include_str!("../text/en/phrases.ftl");

/// The tags of the other languages that ship with the game.
pub const TRANSLATED: &[&str] = &["es", "zh-CN"];

/// Their Fluent files, by tag. They are apart from [`TRANSLATED`], so that a build which never names
/// them does not hold them.
pub const TRANSLATIONS: &[(&str, &[&str])] = &[translation!("es"), translation!("zh-CN")];
