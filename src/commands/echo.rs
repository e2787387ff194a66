//! `bonecrown echo`.

use std::path::Path;

use anyhow::{anyhow, bail};
use bonecrown_game::{
    EchoImportError, GameData, ImportedEcho, LoadedEcho, MAX_ECHO_BYTES, echo_report, reigning_echo,
};
use bonecrown_rules::{Language, Rules, text};
use serde_json::{Value, json};

use super::report::{cell, items, print, print_table};
use crate::cli::Echo;
use crate::input::read_input;
use crate::store::{DataFolder, OpenStore};

pub(crate) fn run(
    data: GameData,
    folder: &DataFolder,
    command: Echo,
    json: bool,
) -> anyhow::Result<()> {
    let rules = data.rules();
    match command {
        Echo::Show { file, cycle } => {
            let loaded = match file {
                Some(path) => load_file(rules, &path)?,
                None => own_echo(&data, folder),
            };
            let language = data.language();
            let report = language.applied_to(false, || echo_report(rules, &loaded, cycle));
            if json { print(report) } else { print_sheet(&language, &report) }
        }
        Echo::Import { file } => import(data, folder, &file, json),
        Echo::Export { code } => export(own_echo(&data, folder), code),
    }
}

/// The profile may hold a newer echo than the file, if the last game died between the two.
fn own_echo(data: &GameData, folder: &DataFolder) -> LoadedEcho {
    let rules = data.rules();
    if folder.has_profile() {
        match folder.read(data, |host| Ok(reigning_echo(rules, host)?)) {
            Ok(reigning) => return reigning,
            Err(error) => eprintln!("warning: going by echo_save.json alone: {error:#}"),
        }
    }
    LoadedEcho::load(rules, folder.read_echo())
}

/// Only `echo_save.json` is reported as a corrupted save. Any other file is a shared echo.
pub(super) fn load_file(rules: &Rules, path: &Path) -> anyhow::Result<LoadedEcho> {
    let bytes = read_input(path, MAX_ECHO_BYTES)?;
    let mut loaded = LoadedEcho::preview(rules, &bytes);
    if loaded.file.is_none() {
        if path.ends_with("echo_save.json") {
            return Ok(LoadedEcho::read(rules, &bytes));
        }
        loaded.warnings.insert(0, "That echo cannot be read, so the Fallen Hero stands in.".into());
    }
    Ok(loaded)
}

fn import(data: GameData, folder: &DataFolder, path: &Path, json: bool) -> anyhow::Result<()> {
    let language = data.language();
    let refused = |error: EchoImportError| {
        let faults: Vec<_> = error.into_faults().iter().map(|it| language.write(it)).collect();
        anyhow!("{} was not imported:\n  {}", path.display(), faults.join("\n  "))
    };
    let bytes = read_input(path, MAX_ECHO_BYTES)?;
    // Checked before the game is opened, so that a refusal does not even create the data folder.
    ImportedEcho::read(data.rules(), &bytes).map_err(refused)?;
    let mut store = OpenStore::open(folder, data)?;
    let game = store.game()?;
    let ImportedEcho { file, warnings, .. } = game.enthrone_echo(&bytes).map_err(refused)?;
    let name = file.display_name;
    for warning in warnings.iter().map(|it| language.write(it)).chain(game.notices().to_vec()) {
        eprintln!("warning: {warning}");
    }
    if let Some(delay) = game.throne_delay() {
        eprintln!("note: {}", language.write(&delay));
    }
    if json {
        return print(json!({ "imported": name }));
    }
    print(format_args!(
        "{name} now holds the throne. Any echo before it is kept in the Hall of Echoes."
    ))
}

fn export(loaded: LoadedEcho, code: bool) -> anyhow::Result<()> {
    let Some(file) = loaded.file else {
        match loaded.warnings.last() {
            Some(cause) => bail!("echo_save.json cannot be read. {cause}"),
            None => bail!("there is no echo yet: win a run, or import one"),
        }
    };
    for warning in &loaded.warnings {
        eprintln!("warning: {warning}");
    }
    print(if code { file.share_code() } else { file.to_json().trim_end().into() })
}

fn print_sheet(language: &Language, report: &Value) -> anyhow::Result<()> {
    print(format_args!("{}\n{}\n", cell(&report["nameplate"]), cell(&report["recap"])))?;
    let lists = ["keystone_cards", "relic_cards", "sleeping_relics"];
    let cards = lists.into_iter().flat_map(|list| items(&report[list]));
    let figures = [
        (text!("cli-max-hp"), "max_hp"),
        (text!("term-crown"), "crown"),
        (text!("cli-dice"), "dice_count"),
        (text!("cli-reroll-budget"), "reroll_budget"),
    ];
    let given = figures.into_iter().filter(|(_, key)| !report[key].is_null());
    let figures = given.map(|(name, key)| vec![language.write(&name), cell(&report[key])]);
    print_table(figures.chain(cards.map(|card| vec![cell(&card["name"]), cell(&card["text"])])))?;
    items(&report["warnings"]).try_for_each(|warning| {
        print(language.write(&text!("cli-warning", warning = cell(warning))))
    })
}
