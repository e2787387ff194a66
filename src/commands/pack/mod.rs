//! `bonecrown pack`.

mod messages;
mod starter;

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::slice;

use anyhow::{Context, bail, ensure};
use bonecrown_game::{GameData, Pack, PackFault};
use serde_json::json;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::report::print;
use crate::{cli, pack_path};

pub(crate) fn run(data: &GameData, command: cli::Pack, json: bool) -> anyhow::Result<()> {
    match command {
        cli::Pack::New { folder } => starter::write(&folder, json),
        cli::Pack::Check { path } => Findings::of(data, pack_path::read(&path)?).report(json, None),
        cli::Pack::Build { folder, output } => build(data, &folder, output, json),
    }
}

struct Findings {
    /// None if the pack could not be read that far.
    id: Option<String>,
    faults: Vec<PackFault>,
    warnings: Vec<PackFault>,
}

impl Findings {
    fn of(data: &GameData, read: Result<Pack, bonecrown_game::PackFaults>) -> Self {
        let id = read.as_ref().ok().map(|pack| pack.label().id.clone());
        match read.and_then(|pack| Ok((data.with_packs(slice::from_ref(&pack))?, pack))) {
            Ok((data, pack)) => {
                let own = data.pack_warnings().iter().filter(|it| Some(&it.pack) == id.as_ref());
                let warnings = own.cloned().chain(messages::warnings(&data, &pack)).collect();
                Self { warnings, faults: Vec::new(), id }
            }
            Err(error) => Self { id, faults: error.faults, warnings: Vec::new() },
        }
    }

    /// Fails if there is a fault.
    fn report(&self, json: bool, written: Option<&Path>) -> anyhow::Result<()> {
        let Self { faults, warnings, .. } = self;
        let printed = if json {
            print(json!({ "faults": faults, "warnings": warnings, "output": written }))
        } else {
            self.print_lines(written)
        };
        // The verdict comes first, since a closed pipe counts as success.
        match faults.len() {
            0 => printed,
            1 => bail!("the pack has a fault"),
            count => bail!("the pack has {count} faults"),
        }
    }

    fn print_lines(&self, written: Option<&Path>) -> anyhow::Result<()> {
        self.faults.iter().try_for_each(|fault| print(format_args!("fault: {fault}")))?;
        self.warnings.iter().try_for_each(|warning| print(format_args!("warning: {warning}")))?;
        match written {
            Some(zip) => print(format_args!("Wrote {}.", zip.display())),
            None if self.faults.is_empty() => print("The pack can be played."),
            None => Ok(()),
        }
    }
}

/// The zip itself is checked, so one that is written can be played.
fn build(
    data: &GameData,
    folder: &Path,
    output: Option<PathBuf>,
    json: bool,
) -> anyhow::Result<()> {
    ensure!(folder.is_dir(), "{} is not a folder", folder.display());
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in pack_path::files_in(folder)? {
        writer.start_file(path, SimpleFileOptions::DEFAULT)?;
        writer.write_all(&bytes)?;
    }
    let zip = writer.finish()?.into_inner();
    let findings = Findings::of(data, Pack::from_zip(&zip));
    let Some(id) = findings.id.as_ref().filter(|_| findings.faults.is_empty()) else {
        return findings.report(json, None);
    };

    let output = output.unwrap_or_else(|| format!("{id}.zip").into());
    let shown = output.display();
    let is_replaceable = !output.exists() || pack_path::read(&output)?.is_ok();
    ensure!(is_replaceable, "{shown} is there already and is not a pack, so it was left alone");
    std::fs::write(&output, zip).with_context(|| format!("cannot write {shown}"))?;
    findings.report(json, Some(&output))
}
