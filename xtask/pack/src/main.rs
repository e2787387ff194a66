//! The steps of `cargo xtask web` whose libraries no other chore should wait for.

mod group;
mod likeness;

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use walkdir::WalkDir;
use wasm_bindgen_cli_support::Bindgen;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

/// Of all that a first visit fetches, compressed as a host would send it.
const MAX_FIRST_LOAD_BYTES: u64 = 1_500_000;
/// Other languages with their fonts, and earlier rulesets, are fetched only when they are needed.
const ON_DEMAND: [&str; 2] = ["text/", "rulesets/"];

fn main() -> anyhow::Result<()> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    match &arguments[..] {
        [step, wasm, folder] if step == "bind" => bind(wasm, folder),
        [step, folder, archive] if step == "zip" => zip(folder, archive),
        _ => bail!("usage: xtask-pack bind WASM FOLDER, or xtask-pack zip FOLDER ARCHIVE"),
    }
}

/// Writes `engine.js` and `engine_bg.wasm`.
fn bind(wasm: &Path, folder: &Path) -> anyhow::Result<()> {
    Bindgen::new()
        .input_path(wasm)
        .out_name("engine")
        .web(true)?
        .omit_default_module_path(false)
        .remove_producers_section(true)
        .generate(folder)?;
    let bound = folder.join("engine_bg.wasm");
    Ok(fs::write(&bound, group::reordered(&fs::read(&bound)?)?)?)
}

/// The files are at the top of the archive, where hosts that take a zip look for `index.html`.
fn zip(folder: &Path, archive: &Path) -> anyhow::Result<()> {
    let mut writer = ZipWriter::new(File::create(archive)?);
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(folder)?;
            writer.start_file_from_path(
                name,
                SimpleFileOptions::DEFAULT.compression_level(Some(9)),
            )?;
            writer.write_all(&fs::read(entry.path())?)?;
        }
    }
    writer.finish()?;
    check_first_load(archive)
}

fn check_first_load(archive: &Path) -> anyhow::Result<()> {
    let mut files = ZipArchive::new(File::open(archive)?)?;
    let mut bytes = fs::metadata(archive)?.len();
    for position in 0..files.len() {
        let file = files.by_index_raw(position)?;
        if ON_DEMAND.iter().any(|folder| file.name_raw().starts_with(folder.as_bytes())) {
            bytes -= file.compressed_size();
        }
    }
    println!("\nThe first load is {} kB, of {} allowed", bytes / 1000, MAX_FIRST_LOAD_BYTES / 1000);
    ensure!(bytes <= MAX_FIRST_LOAD_BYTES, "that is {} bytes over", bytes - MAX_FIRST_LOAD_BYTES);
    Ok(())
}
