//! Reads a pack from a folder or a zip.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use bonecrown_game::{
    GameData, MAX_PACK_BYTES, MAX_PACK_FILES, MAX_UNPACKED_BYTES, Pack, PackFaults,
};
use walkdir::WalkDir;

use crate::input::read_bounded;

/// `data` with the packs of `--pack` over it.
pub(crate) fn apply(data: &GameData, paths: &[PathBuf]) -> anyhow::Result<GameData> {
    let mut packs = Vec::new();
    for path in paths {
        packs.push(read(path)?.with_context(|| format!("{} is not a pack", path.display()))?);
    }
    let data = data.with_packs(&packs).map_err(|it| anyhow!("a pack cannot be used:\n{it}"))?;
    for warning in data.pack_warnings() {
        eprintln!("warning: {warning}");
    }
    Ok(data)
}

/// The outer error is the disk's, and the inner one the pack's.
pub(crate) fn read(path: &Path) -> anyhow::Result<Result<Pack, PackFaults>> {
    if path.is_dir() {
        return Ok(Pack::from_files(files_in(path)?));
    }
    let zip = read_bounded(path, MAX_PACK_BYTES);
    Ok(Pack::from_zip(&zip.with_context(|| format!("cannot read {}", path.display()))?))
}

/// Each file's path from `folder`, and its bytes. It stops just past a pack's limits. Schemas and
/// zips are left out, since `pack new` and `pack build` put those beside a pack's own files.
pub(crate) fn files_in(folder: &Path) -> anyhow::Result<Vec<(String, Vec<u8>)>> {
    let path_of = |path: &Path| {
        path.strip_prefix(folder).unwrap_or(path).to_string_lossy().replace('\\', "/")
    };
    let is_wanted =
        |path: &str| !Pack::is_litter(path) && path != "schemas" && !path.ends_with(".zip");
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let (mut files, mut room) = (Vec::new(), MAX_UNPACKED_BYTES);
    for entry in walk.filter_entry(|entry| is_wanted(&path_of(entry.path()))) {
        let entry = entry.with_context(|| format!("cannot read {}", folder.display()))?;
        if !entry.file_type().is_file() {
            continue;
        }
        let bytes = read_bounded(entry.path(), room)
            .with_context(|| format!("cannot read {}", entry.path().display()))?;
        let left = room.checked_sub(bytes.len());
        files.push((path_of(entry.path()), bytes));
        match left {
            Some(left) if files.len() <= MAX_PACK_FILES => room = left,
            _ => break,
        }
    }
    Ok(files)
}
