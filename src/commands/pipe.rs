//! `bonecrown pipe`: one reply line for each request line.

use std::io::{self, BufRead, Read, Write};

use bonecrown_game::MAX_REQUEST_BYTES;

use crate::store::OpenStore;

/// The end of stdin is a force-quit: nothing more is stored.
pub(crate) fn run(mut store: OpenStore) -> anyhow::Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    while let Some(line) = read_line(&mut input)? {
        if !line.trim_ascii().is_empty() || line.len() > MAX_REQUEST_BYTES {
            writeln!(output, "{}", store.answer(&line)?)?;
            output.flush()?;
        }
    }
    Ok(())
}

/// Of an overlong line, keeps only enough for the game to refuse it.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    input.take(MAX_REQUEST_BYTES as u64 + 1).read_until(b'\n', &mut line)?;
    if line.len() > MAX_REQUEST_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(Some(line).filter(|line| !line.is_empty()))
}
