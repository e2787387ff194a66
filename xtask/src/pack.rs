//! Runs and lints `xtask/pack`, which is a workspace of its own.

use std::path::Path;
use std::process::Command;

use crate::shell::{self, reserve, root, run, target_dir};

pub(crate) fn step(name: &str, from: &Path, to: &Path) -> anyhow::Result<()> {
    let _program = reserve("pack")?;
    run(cargo("run --locked --").arg(name).args([from, to]))
}

pub(crate) fn lint() -> anyhow::Result<()> {
    run(&mut cargo("fmt --check"))?;
    // A build with clippy for its compiler uses the libraries that `step` builds, where
    // `cargo clippy` would go through them all again.
    let mut clippy = cargo("rustc --locked -- --deny warnings");
    let _program = reserve("pack")?;
    run(clippy.env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver"))
}

fn cargo(arguments: &str) -> Command {
    let mut command = shell::cargo(arguments);
    command.current_dir(root().join("xtask/pack"));
    command.env("CARGO_TARGET_DIR", target_dir().join("pack"));
    command
}
