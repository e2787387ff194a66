//! What loads, but can never do anything.

use bonecrown_rules::{DataFiles, FLOORS_PER_ACT};
use serde_json::Value;

use super::merge::{Change, Kind, Merged, list_of};
use super::place::each_field;
use super::wording::did_you_mean;
use super::{MAX_LISTED_FAULTS, Pack, PackFault};

/// With the packs' conflicts, and the warnings from reading them.
pub(super) fn warnings(merged: &Merged, packs: &[Pack]) -> Vec<PackFault> {
    let all: Vec<_> = merged.base.names().map(|name| merged.file(name)).collect();
    let pictures: Vec<_> = packs.iter().flat_map(Pack::pictures).map(|(name, _)| name).collect();
    let own = DataFiles::without_earlier_rulesets();
    let shipped: Vec<Value> = own.names().filter_map(|name| own.parse(name).ok()).collect();
    let mut icons = texts_under(&["icon"], &shipped);
    icons.extend(pictures.iter().map(String::as_str));
    let uses = Uses { icons, met: texts_under(&["enemies", "summon"], &all) };

    let mut warnings = merged.conflicts.clone();
    let mut changed = merged.changed.clone();
    for Change { pack, file, path, .. } in
        merged.changes.iter().filter(|it| it.kind != Kind::Removes)
    {
        let list = changed.get_mut(file).and_then(list_of);
        let entry = list.and_then(|list| list.iter().find(|entry| entry["id"] == path[0]));
        for message in entry.map(|entry| uses.dead_in(file, entry)).unwrap_or_default() {
            let warning = PackFault::new(pack.id(), &format!("data/{file}"), &path[0], message);
            if warnings.len() < MAX_LISTED_FAULTS && !warnings.contains(&warning) {
                warnings.push(warning);
            }
        }
    }

    let named = texts_under(&["icon"], &all);
    for pack in packs {
        warnings.extend(pack.0.warnings.iter().cloned());
        for (name, _) in pack.pictures().filter(|(name, _)| !named.contains(&name.as_str())) {
            let file = format!("icons/{name}.svg");
            warnings.push(PackFault::new(pack.id(), &file, "", "No `icon` names this picture."));
        }
    }
    warnings.truncate(MAX_LISTED_FAULTS);
    warnings
}

struct Uses<'a> {
    /// Those that the page can draw.
    icons: Vec<&'a str>,
    /// The enemies that an encounter has, or that something summons.
    met: Vec<&'a str>,
}

impl Uses<'_> {
    fn dead_in(&self, file: &str, entry: &Value) -> Vec<String> {
        let entry = std::slice::from_ref(entry);
        let unknown =
            texts_under(&["icon"], entry).into_iter().filter(|it| !self.icons.contains(it));
        let mut dead: Vec<_> = unknown.map(|icon| self.unknown_icon(icon)).collect();

        let id = entry[0]["id"].as_str().unwrap_or_default();
        if file == "enemies.json" && !self.met.contains(&id) {
            dead.push("It is in no encounter and nothing summons it, so it is never met.".into());
        }
        let [first, last] = [0, 1].map(|end| entry[0]["floors"][end].as_u64());
        if file == "encounters.json" && (first > last || first > Some(FLOORS_PER_ACT.into())) {
            dead.push(format!("It is never met: `floors` counts from 1 to {FLOORS_PER_ACT}."));
        }
        // Other content can charge a knack.
        let counts_charges =
            texts_under(&["per", "at_least", "at_most"], entry).contains(&"stacks");
        let grows = texts_under(&["do"], entry).contains(&"grow");
        if counts_charges && !grows && file != "archetypes.json" {
            dead.push("It counts its charges (`stacks`), but has no `grow` to gain any.".into());
        }
        dead
    }

    fn unknown_icon(&self, icon: &str) -> String {
        let hint = did_you_mean(icon, self.icons.iter().copied());
        format!("The icon `{icon}` is not the game's, and there is no icons/{icon}.svg.{hint}")
    }
}

/// The text, or the listed texts, of every field with one of these names.
fn texts_under<'a>(names: &[&str], values: &'a [Value]) -> Vec<&'a str> {
    let mut texts = Vec::new();
    for value in values {
        each_field(value, &mut |name, field| {
            let items = field.as_array().into_iter().flatten().chain([field]);
            texts.extend(items.filter(|_| names.contains(&name)).filter_map(Value::as_str));
        });
    }
    texts
}
