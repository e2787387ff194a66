//! `bonecrown rules`.

use std::path::Path;

use bonecrown_game::GameData;
use bonecrown_rules::DataFiles;
use serde_json::json;

use super::new_folder::NewFolder;
use super::report::{print, print_table};
use crate::cli::Rules;

pub(crate) fn run(data: &GameData, command: Rules, json: bool) -> anyhow::Result<()> {
    match command {
        Rules::List => list(data, json),
        Rules::Export { folder } => export(data.files(), &folder),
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
    let written = NewFolder::at(folder)?;
    for (name, schema) in GameData::schemas() {
        // Ruleset 1 lacks some files.
        let Some(contents) = files.text_naming_base(name) else { continue };
        written.write(&format!("data/{name}"), &contents)?;
        written.write_schema(name, &schema)?;
    }
    let data = folder.join("data");
    let shown = data.display();
    print(format_args!("Edit the files in {shown}, and play them with `--rules {shown}`."))
}
