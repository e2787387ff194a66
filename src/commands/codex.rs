//! `bonecrown codex`.

use bonecrown_game::GameData;
use clap::ValueEnum;
use serde_json::{Map, Value};

use super::report::{cell, items, print, print_table};
use crate::cli::CodexKind;

pub(crate) fn run(data: &GameData, kind: Option<CodexKind>, json: bool) -> anyhow::Result<()> {
    let mut codex = bonecrown_game::codex(data);
    let kinds = kind.as_ref().map_or(CodexKind::value_variants(), std::slice::from_ref);
    let names =
        kinds.iter().filter_map(|kind| Some(kind.to_possible_value()?.get_name().to_owned()));
    let sections: Map<String, Value> =
        names.map(|name| (name.clone(), codex[name].take())).collect();
    if json {
        return print(Value::Object(sections));
    }
    for (name, entries) in sections {
        print(format_args!("{} ({})\n", name.to_uppercase(), items(&entries).count()))?;
        print_table(items(&entries).map(row))?;
        print("")?;
    }
    Ok(())
}

fn row(entry: &Value) -> Vec<String> {
    let kind = entry["rarity"].as_str().or(entry["rank"].as_str());
    let tag = kind.map(|kind| format!(", {kind}")).unwrap_or_default();
    vec![format!("{}\n  {}{tag}", cell(&entry["name"]), cell(&entry["id"])), cell(&entry["text"])]
}
