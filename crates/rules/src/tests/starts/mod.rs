//! What a run begins with: its knack, boon, difficulty, challenge and unlocks.

mod boons;
mod challenges;
mod difficulty;
mod knacks;
mod unlocks;

use std::sync::Arc;

use serde_json::{Value, json};

use super::growth::{add_relics, growth_files};
use super::scene::*;
use crate::*;

/// Adds a data file that the frozen rules lack. Each entry gets a name and an icon.
fn add_file(files: &mut DataFiles, name: &str, mut entries: Value) {
    for entry in entries.as_array_mut().unwrap() {
        (entry["name"], entry["icon"]) = (entry["id"].clone(), json!("stone-block"));
    }
    files.replace(name, json!({ "entries": entries }).to_string()).unwrap();
}

fn files_with(name: &str, entries: Value) -> DataFiles {
    let mut files = growth_files();
    add_file(&mut files, name, entries);
    files
}

fn begin(files: &DataFiles, change: impl FnOnce(&mut Setup)) -> Result<Scene, SetupError> {
    let mut setup = Setup::new(id("wanderer"), "0");
    change(&mut setup);
    let run = Run::start(Arc::new(Rules::load(files).unwrap()), setup, None)?;
    Ok(Scene { run, events: Vec::new() })
}

fn more_hp(amount: i64) -> Value {
    json!([{ "when": "always", "do": { "stat": "max_hp" }, "amount": amount }])
}

fn reloaded(run: &Run, rules: Arc<Rules>) -> (Run, Vec<Id>) {
    Run::resume(rules, serde_json::from_value(json!(run.save())).unwrap())
}
