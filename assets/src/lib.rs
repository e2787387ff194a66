//! The content and tuning knobs of Bonecrown, embedded as text.

macro_rules! data_files {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../data/", $name)))),*]
    };
}

/// The name and the text of every file in `data/`.
pub const DATA: &[(&str, &str)] = data_files![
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
];
