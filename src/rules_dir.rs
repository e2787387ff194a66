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
    for path in folder.map(json_files).transpose()?.unwrap_or_default() {
        let shown = path.display();
        let bytes =
            read_bounded(&path, MAX_FILE_BYTES).with_context(|| format!("cannot read {shown}"))?;
        ensure!(bytes.len() <= MAX_FILE_BYTES, "{shown} is over 4 MiB");
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let text = decode_text(&bytes).with_context(|| format!("cannot read {shown}"))?;
        files.replace(&name, text.into())?;
    }
    if let Some(folder) = folder.filter(|_| files.is_base_assumed()) {
        eprintln!(
            "note: the files in {} name no `base_ruleset`, so they lie over ruleset 1, the first \
             release's. To lay them over another, add that field with a number from `rules list`.",
            folder.display()
        );
    }
    Ok(files)
}

/// Hidden files are left out, since editors and file managers leave them behind.
fn json_files(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let unreadable = || format!("cannot read the rules folder {}", folder.display());
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).with_context(unreadable)? {
        let entry = entry.with_context(unreadable)?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if name.ends_with(".json") && !name.starts_with('.') {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}
