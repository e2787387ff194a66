//! `--rules DIR`: files there replace their namesakes in the ruleset that they name.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use bonecrown_game::decode_text;
use bonecrown_rules::DataFiles;

use crate::input::read_bounded;

const MAX_FILE_BYTES: usize = 4 << 20;

pub(crate) fn read(folder: Option<&Path>) -> anyhow::Result<DataFiles> {
    let mut files = DataFiles::default();
    let Some(folder) = folder else {
        return Ok(files);
    };
    let (data_files, others): (Vec<_>, Vec<_>) = listing(folder)?.into_iter().partition(is_json);
    for path in &data_files {
        let shown = path.display();
        let bytes =
            read_bounded(path, MAX_FILE_BYTES).with_context(|| format!("cannot read {shown}"))?;
        ensure!(bytes.len() <= MAX_FILE_BYTES, "{shown} is over 4 MiB");
        let text = decode_text(&bytes).with_context(|| format!("cannot read {shown}"))?;
        files.replace(&name_of(path), text.into())?;
    }

    for path in &others {
        if let Some(name) = misnamed(path, &files, &data_files) {
            eprintln!("warning: {} is left out. To use it, rename it to {name}.", path.display());
        }
    }
    let shown = folder.display();
    if data_files.is_empty() {
        eprintln!("warning: {shown} has no data file, so these are the game's own rules.");
    } else if files.is_base_assumed() {
        eprintln!(
            "note: the files in {shown} name no `base_ruleset`, so they lie over ruleset 1, the \
             first release's. To lay them over another, add that field with a number from \
             `rules list`."
        );
    }
    Ok(files)
}

/// What is in the folder or, for one that `rules export` wrote, in its `data`. Hidden files are
/// left out, since editors and file managers leave them behind.
fn listing(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let unreadable = || format!("cannot read the rules folder {}", folder.display());
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).with_context(unreadable)? {
        paths.push(entry.with_context(unreadable)?.path());
    }
    paths.retain(|path| !name_of(path).starts_with('.'));
    paths.sort();

    let exported = folder.join("data");
    let is_data_file = |name| exported.join(name).is_file();
    if !paths.iter().any(is_json) && DataFiles::default().names().any(is_data_file) {
        return listing(&exported);
    }
    Ok(paths)
}

/// The data file that a name such as `relics.json.txt` was meant to be, unless that exists.
fn misnamed(path: &Path, files: &DataFiles, data_files: &[PathBuf]) -> Option<&'static str> {
    let name = name_of(path);
    let stem = name.split('.').next();
    let meant = files.names().find(|known| known.split('.').next() == stem)?;
    data_files.iter().all(|present| name_of(present) != meant).then_some(meant)
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn is_json(path: &impl AsRef<Path>) -> bool {
    name_of(path.as_ref()).ends_with(".json")
}
