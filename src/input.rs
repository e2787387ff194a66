//! Reading files that may be of any size.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::Context;

/// Reads at most one byte past `limit`, so that a huge file is refused without being read.
pub(crate) fn read_bounded(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    take_bounded(File::open(path)?, limit)
}

/// As `read_bounded`, for a file that the user named; `-` is stdin.
pub(crate) fn read_input(path: &Path, limit: usize) -> anyhow::Result<Vec<u8>> {
    if path == Path::new("-") {
        return take_bounded(io::stdin(), limit).context("cannot read stdin");
    }
    read_bounded(path, limit).with_context(|| format!("cannot read {}", path.display()))
}

fn take_bounded(reader: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
