//! `bonecrown rules`.

use std::fs;
use std::path::Path;

use anyhow::{Context, ensure};
use bonecrown_game::GameData;
use bonecrown_rules::DataFiles;
use serde_json::json;

use super::report::{print, print_table};
use crate::cli::Rules;

pub(crate) fn run(
    files: &DataFiles,
    data: &GameData,
    command: Rules,
    json: bool,
) -> anyhow::Result<()> {
    match command {
        Rules::List => list(data, json),
        Rules::Export { folder } => export(files, &folder),
    }
}

fn list(data: &GameData, json: bool) -> anyhow::Result<()> {
    let rulesets = data.rulesets().into_iter();
    if json {
        let rulesets = rulesets.map(
            |it| json!({ "fingerprint": it.fingerprint, "name": it.name, "current": it.is_current }),
        );
        return print(json!({ "rulesets": rulesets.collect::<Vec<_>>() }));
    }
    print_table(
        rulesets.map(|it| {
            vec![it.name, it.fingerprint, if it.is_current { "current" } else { "" }.into()]
        }),
    )
}

/// Laid out as `assets/` is, since each file's `$schema` is a relative path.
fn export(files: &DataFiles, folder: &Path) -> anyhow::Result<()> {
    let is_used = fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some());
    ensure!(!is_used, "{} is not empty, so nothing was written", folder.display());

    let (data, schemas) = (folder.join("data"), folder.join("schemas"));
    for (name, schema) in GameData::schemas() {
        // Ruleset 1 has no materials.
        let Some(contents) = files.text_naming_base(name) else { continue };
        write(&data, name, &contents)?;
        let text = serde_json::to_string_pretty(&schema)? + "\n";
        write(&schemas, &name.replace(".json", ".schema.json"), &text)?;
    }
    let shown = data.display();
    print(format_args!("Edit the files in {shown}, and play them with `--rules {shown}`."))
}

fn write(folder: &Path, name: &str, text: &str) -> anyhow::Result<()> {
    let path = folder.join(name);
    fs::create_dir_all(folder)
        .and_then(|()| fs::write(&path, text))
        .with_context(|| format!("cannot write {}", path.display()))
}
