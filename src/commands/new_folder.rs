//! A folder that a command fills for a designer to edit.

use std::fs;
use std::path::Path;

use anyhow::{Context, ensure};
use serde::Serialize;

pub(super) struct NewFolder<'a>(&'a Path);

impl<'a> NewFolder<'a> {
    /// Refuses one that has anything in it.
    pub(super) fn at(folder: &'a Path) -> anyhow::Result<Self> {
        let is_used = fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some());
        ensure!(!is_used, "{} is not empty, so nothing was written", folder.display());
        Ok(Self(folder))
    }

    pub(super) fn write(&self, file: &str, text: &str) -> anyhow::Result<()> {
        let path = self.0.join(file);
        fs::create_dir_all(path.parent().unwrap_or(self.0))
            .and_then(|()| fs::write(&path, text))
            .with_context(|| format!("cannot write {}", path.display()))
    }

    /// Where the `$schema` of the data file called `name` points.
    pub(super) fn write_schema(&self, name: &str, schema: &impl Serialize) -> anyhow::Result<()> {
        let file = format!("schemas/{}", name.replace(".json", ".schema.json"));
        self.write(&file, &(serde_json::to_string_pretty(schema)? + "\n"))
    }
}
