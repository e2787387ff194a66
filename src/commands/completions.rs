//! `bonecrown completions`.

use std::io::{self, Write};

use clap_complete::Shell;

use crate::cli;

pub(crate) fn run(shell: Shell) -> anyhow::Result<()> {
    // The generator panics if its output is closed, so it writes to memory first.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut cli::definition(), env!("CARGO_BIN_NAME"), &mut script);
    Ok(io::stdout().write_all(&script)?)
}
