//! The fields of the data files that do not affect play: names, stories, pictures and timings.

use bonecrown_rules::{Correction, Rules};
use serde_json::Value;

/// A file, a path to some objects in it, and their fields. `*` is each item of a list.
type Fields = (&'static str, &'static [&'static str], &'static [&'static str]);

const WORDING: &[Fields] = &[
    ("archetypes.json", &["entries", "*"], &["name", "icon", "tint", "story"]),
    ("archetypes.json", &["entries", "*", "knack"], &["name", "icon"]),
    ("boons.json", &["entries", "*"], &["name", "icon"]),
    ("challenges.json", &["entries", "*"], &["name", "icon", "story"]),
    ("challenges.json", &["entries", "*", "echo"], &["name"]),
    ("combos.json", &["entries", "*"], &["name", "icon"]),
    ("consumables.json", &["entries", "*"], &["name", "icon"]),
    ("difficulties.json", &["entries", "*"], &["name", "icon"]),
    ("echo_boss_config.json", &[], &["fallen_hero_story", "timing_ms"]),
    ("echo_boss_config.json", &["fallen_hero"], &["name"]),
    ("endless_mode_config.json", &["default_echo"], &["name"]),
    ("endless_mode_config.json", &["modifiers", "*"], &["name", "icon"]),
    ("enemies.json", &["entries", "*"], &["name", "icon", "tint", "gait"]),
    ("enemies.json", &["entries", "*", "attack"], &["name"]),
    ("enemies.json", &["entries", "*", "pattern", "*"], &["name"]),
    ("events.json", &["entries", "*"], &["name", "icon", "tint", "story"]),
    ("events.json", &["entries", "*", "options", "*"], &["label"]),
    ("events.json", &["entries", "*", "options", "*", "outcomes", "*"], &["story"]),
    ("game_config.json", &["acts", "*"], &["name"]),
    ("hands.json", &["entries", "*"], &["name"]),
    ("materials.json", &["entries", "*"], &["name", "icon", "tint"]),
    ("relics.json", &["entries", "*"], &["name", "icon"]),
    ("skills.json", &["entries", "*"], &["name", "icon", "at"]),
];

/// Wording only while nothing can count a relic's builds.
const BUILDS: Fields = ("relics.json", &["entries", "*"], &["builds"]);

/// Gives the file called `name` the wording of `source`, and none where `source` has none.
pub(super) fn copy_wording(rules: &Rules, name: &str, file: &mut Value, source: &Value) {
    let builds = (!rules.corrects(Correction::BuildsAffectPlay)).then_some(&BUILDS);
    for (_, path, fields) in WORDING.iter().chain(builds).filter(|(file, ..)| *file == name) {
        copy(fields, path, file, source);
    }
}

fn copy(fields: &[&str], path: &[&str], value: &mut Value, source: &Value) {
    match (path, value) {
        ([], Value::Object(object)) => {
            for &field in fields {
                match source.get(field) {
                    Some(wording) => object.insert(field.into(), wording.clone()),
                    None => object.remove(field),
                };
            }
        }
        (["*", rest @ ..], Value::Array(items)) => {
            for (position, item) in items.iter_mut().enumerate() {
                let namesake = counterpart(item, position, source).unwrap_or(&Value::Null);
                copy(fields, rest, item, namesake);
            }
        }
        ([field, rest @ ..], Value::Object(object)) => {
            if let Some(child) = object.get_mut(*field) {
                copy(fields, rest, child, &source[*field]);
            }
        }
        _ => {}
    }
}

/// The item of `list` with the same id or, for an item that has none, the same position.
fn counterpart<'a>(item: &Value, position: usize, list: &'a Value) -> Option<&'a Value> {
    match item.get("id") {
        Some(id) => list.as_array()?.iter().find(|other| other["id"] == *id),
        None => list.get(position),
    }
}
