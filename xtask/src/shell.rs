use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, ensure};

pub(crate) fn root() -> PathBuf {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().unwrap_or(xtask).into()
}

pub(crate) fn target_dir() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

pub(crate) fn cargo(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.args(arguments.split(' ')).current_dir(root());
    command
}

pub(crate) fn npm(arguments: &str) -> anyhow::Result<Command> {
    let npm = which::which("npm").context("npm is missing: install Node.js 20.19 or later")?;
    let mut command = Command::new(npm);
    command.args(arguments.split(' ')).current_dir(root().join("web"));
    Ok(command)
}

pub(crate) fn install_packages() -> anyhow::Result<()> {
    let web = root().join("web");
    let installed = web.join("node_modules/.installed-lock.json");
    let lockfile = fs::read(web.join("package-lock.json"))?;
    if fs::read(&installed).ok().as_ref() != Some(&lockfile) {
        run(&mut npm("ci --ignore-scripts --no-audit --no-fund")?)?;
        fs::write(installed, lockfile)?;
    }
    Ok(())
}

pub(crate) fn run(command: &mut Command) -> anyhow::Result<()> {
    let program = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let words: Vec<_> =
        [program].into_iter().chain(command.get_args()).map(|it| it.to_string_lossy()).collect();
    let line = words.join(" ");
    eprintln!("\n$ {line}");
    let status = command.status().with_context(|| format!("`{line}` did not start"))?;
    ensure!(status.success(), "`{line}` failed");
    Ok(())
}
