//! Applies a pack's `remove`, `add` and `patch` to the data files, and notes who changed what.

use std::collections::BTreeMap;

use bonecrown_rules::{DataFiles, LoadError};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::wording::did_you_mean;
use super::{Pack, PackFault};
use crate::decode::parse_json;

const SECTIONS: [&str; 4] = ["add", "patch", "remove", "$schema"];
/// The list of a file that is nothing else, and the one list with ids among the settings.
const LISTS: [&str; 2] = ["entries", "modifiers"];

/// A data file of a pack. Read as a struct, it is refused if it has a section twice.
#[derive(Deserialize)]
struct Sections {
    remove: Option<Value>,
    add: Option<Value>,
    patch: Option<Value>,
    #[serde(flatten)]
    others: Map<String, Value>,
}

#[derive(Clone)]
pub(super) struct Merged<'a> {
    pub(super) base: &'a DataFiles,
    /// The files that a pack has touched.
    pub(super) changed: BTreeMap<String, Value>,
    pub(super) changes: Vec<Change>,
    pub(super) conflicts: Vec<PackFault>,
    applied: Vec<Pack>,
}

#[derive(Clone)]
pub(super) struct Change {
    pub(super) pack: Pack,
    pub(super) file: String,
    /// An entry's id or a setting's name, and then the fields within it.
    pub(super) path: Vec<String>,
    pub(super) kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Adds,
    Patches,
    Removes,
}

impl<'a> Merged<'a> {
    pub(super) fn new(base: &'a DataFiles) -> Self {
        let (changes, conflicts, applied) = (Vec::new(), Vec::new(), Vec::new());
        Self { base, changed: BTreeMap::new(), changes, conflicts, applied }
    }

    /// A file that the base lacks is an empty list.
    pub(super) fn file(&self, name: &str) -> Value {
        let of_base = || self.base.parse(name).ok();
        self.changed.get(name).cloned().or_else(of_base).unwrap_or(json!({ "entries": [] }))
    }

    pub(super) fn files(&self) -> Result<DataFiles, LoadError> {
        let mut files = self.base.clone();
        for (name, data) in &self.changed {
            files.replace(name, format!("{data:#}\n"))?;
        }
        Ok(files)
    }

    /// Makes every change that can be made, and returns why the others cannot.
    pub(super) fn apply(&mut self, pack: &Pack) -> Vec<PackFault> {
        let mut faults = pack.0.faults.clone();
        let is_applied = |id: &str| self.applied.iter().any(|earlier| earlier.id() == id);
        if is_applied(pack.id()) {
            return vec![PackFault::new(pack.id(), "", "", "It is given twice.")];
        }
        // Without a pack that it needs, its other faults would mislead.
        if let Some(needed) = pack.0.needs.iter().find(|needed| !is_applied(needed)) {
            let message = format!("It needs the pack `{needed}`, which has to come before it.");
            return vec![PackFault::new(pack.id(), "pack.json", "needs", message)];
        }
        for (path, text) in pack.files() {
            if let Some(name) = path.strip_prefix("data/") {
                let data = self.file(name);
                let mut edit = Edit { merged: self, pack, name, data, faults: &mut faults };
                edit.apply(text);
                let data = edit.data;
                self.changed.insert(name.into(), data);
            }
        }
        self.applied.push(pack.clone());
        faults
    }

    /// The pack that last added or removed this entry.
    pub(super) fn last_to(&self, kind: Kind, id: &str, file: Option<&str>) -> Option<&Pack> {
        let is_it = |change: &&Change| {
            change.kind == kind && change.path == [id] && file.is_none_or(|it| it == change.file)
        };
        self.changes.iter().rfind(is_it).map(|change| &change.pack)
    }
}

/// One pack's changes to one file.
struct Edit<'a, 'base> {
    merged: &'a mut Merged<'base>,
    pack: &'a Pack,
    name: &'a str,
    data: Value,
    faults: &'a mut Vec<PackFault>,
}

impl Edit<'_, '_> {
    fn apply(&mut self, text: &str) {
        let sections: Sections = match parse_json(text) {
            Ok(sections) => sections,
            Err(problem) => return self.fault("", problem.into()),
        };
        for key in sections.others.keys().filter(|key| !SECTIONS.contains(&key.as_str())) {
            let hint = did_you_mean(if key == "entries" { "add" } else { key }, SECTIONS);
            self.fault(key, format!("A pack's file has only `add`, `patch` and `remove`.{hint}"));
        }
        match sections.remove.as_ref().map(texts) {
            Some(Some(ids)) => ids.iter().for_each(|id| self.remove(id)),
            Some(None) => self.fault("remove", "It must be a list of ids: [\"cairn\"].".into()),
            None => {}
        }
        match sections.add {
            Some(Value::Array(entries)) => (0..).zip(entries).for_each(|(at, it)| self.add(at, it)),
            Some(_) => self.fault("add", "It must be a list of entries, in [ ].".into()),
            None => {}
        }
        match sections.patch {
            Some(Value::Object(patch)) if self.data["entries"].is_array() => self.patch_each(patch),
            Some(Value::Object(patch)) => self.patch_settings(patch),
            Some(_) => self.fault("patch", "It must be an object, in { }.".into()),
            None => {}
        }
    }

    fn remove(&mut self, id: &str) {
        if let Some(position) = self.find("remove", id) {
            list_of(&mut self.data).map(|list| list.remove(position));
            self.note(Kind::Removes, vec![id.into()]);
        }
    }

    fn add(&mut self, position: usize, entry: Value) {
        let Some(id) = entry["id"].as_str().map(String::from) else {
            let problem = "An entry is an object with an `id` in quotes.";
            return self.fault(&format!("add[{position}]"), problem.into());
        };
        let Some(list) = list_of(&mut self.data) else {
            return self.fault("add", "This file has settings, so it takes only `patch`.".into());
        };
        if list.iter().all(|other| other["id"] != id) {
            list.push(entry);
            return self.note(Kind::Adds, vec![id]);
        }
        let problem = match self.merged.last_to(Kind::Adds, &id, Some(self.name)) {
            Some(other) if other.id() == self.pack.id() => "It is added twice.".into(),
            Some(other) => format!("The pack {} adds this id too.", other.label().name),
            None => "This id is taken. Use another, or `patch` the entry that has it.".into(),
        };
        self.fault(&id, problem);
    }

    fn patch_each(&mut self, patches: Map<String, Value>) {
        for (id, patch) in patches {
            if !patch.is_object() || patch.get("id").is_some_and(|new| *new != id) {
                let problem = "A patch is an object with the fields to change, but for the id.";
                self.fault(&id, problem.into());
            } else if let Some(position) = self.find("patch", &id) {
                if let Some(list) = list_of(&mut self.data) {
                    json_patch::merge(&mut list[position], &patch);
                }
                self.note_patch(vec![id], &patch);
            }
        }
    }

    fn patch_settings(&mut self, patch: Map<String, Value>) {
        for (setting, value) in patch {
            match (setting.as_str(), value) {
                ("base_ruleset", _) => self.fault(&setting, "A pack cannot change it.".into()),
                ("modifiers", Value::Object(by_id)) => self.patch_each(by_id),
                (_, value) => {
                    self.note_patch(vec![setting.clone()], &value);
                    json_patch::merge(&mut self.data, &json!({ setting: value }));
                }
            }
        }
    }

    fn find(&mut self, section: &str, id: &str) -> Option<usize> {
        let list = list_of(&mut self.data).map_or(&[][..], |list| list);
        let position = list.iter().position(|entry| entry["id"] == id);
        if position.is_none() {
            let hint = match self.merged.last_to(Kind::Removes, id, Some(self.name)) {
                // Two packs that remove the same entry agree.
                Some(_) if section == "remove" => return None,
                Some(other) => format!(" The pack {} removes it.", other.label().name),
                None => did_you_mean(id, list.iter().filter_map(|entry| entry["id"].as_str())),
            };
            self.fault(id, format!("There is no such entry to {section}.{hint}"));
        }
        position
    }

    fn note_patch(&mut self, path: Vec<String>, patch: &Value) {
        let Value::Object(fields) = patch else {
            return self.note(Kind::Patches, path);
        };
        for (field, value) in fields {
            self.note_patch([&path[..], std::slice::from_ref(field)].concat(), value);
        }
    }

    /// A pack is meant to change what it needs, so that is no conflict.
    fn note(&mut self, kind: Kind, path: Vec<String>) {
        let overlaps = |earlier: &&Change| {
            let other = earlier.pack.id();
            let is_foreign =
                other != self.pack.id() && !self.pack.0.needs.iter().any(|it| it == other);
            let is_inside = earlier.path.starts_with(&path) || path.starts_with(&earlier.path);
            let is_undone = earlier.kind == Kind::Patches
                || (earlier.kind, kind) == (Kind::Adds, Kind::Removes);
            is_foreign && is_undone && earlier.file == self.name && is_inside
        };
        if let Some(earlier) = self.merged.changes.iter().rfind(overlaps) {
            let (first, second) = (&earlier.pack.label().name, &self.pack.label().name);
            let message =
                format!("{first} and {second} both change it. {second} is later, and wins.");
            let conflict = self.at(&path.join("."), message);
            if !self.merged.conflicts.contains(&conflict) {
                self.merged.conflicts.push(conflict);
            }
        }
        let (pack, file) = (self.pack.clone(), self.name.into());
        self.merged.changes.push(Change { pack, file, path, kind });
    }

    fn at(&self, place: &str, message: String) -> PackFault {
        PackFault::new(self.pack.id(), &format!("data/{}", self.name), place, message)
    }

    fn fault(&mut self, place: &str, problem: String) {
        self.faults.push(self.at(place, problem));
    }
}

pub(super) fn list_of(file: &mut Value) -> Option<&mut Vec<Value>> {
    let name = LISTS.into_iter().find(|&name| file[name].is_array())?;
    file[name].as_array_mut()
}

/// `None` unless it is a list of texts.
pub(super) fn texts(list: &Value) -> Option<Vec<String>> {
    list.as_array()?.iter().map(|item| item.as_str().map(String::from)).collect()
}
