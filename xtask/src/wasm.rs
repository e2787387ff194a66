//! Finds a toolchain that can build for the browser.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, ensure};

use crate::shell::{cargo, root, run, target_dir};

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";
/// Names a folder whose `bin` has the `cargo` and `rustc` to use instead of the usual ones.
const OTHER_TOOLCHAIN: &str = "BONECROWN_WASM_TOOLCHAIN";

/// `cargo SUBCOMMAND` on `crates/wasm`, for the browser.
pub(crate) fn cargo_for_browser(subcommand: &str) -> anyhow::Result<Command> {
    let arguments = format!("{subcommand} --locked --package bonecrown-wasm --target {TARGET}");
    let mut command = match env::var_os(OTHER_TOOLCHAIN) {
        Some(folder) => other_cargo(&std::path::absolute(folder)?, &arguments)?,
        None => {
            add_target()?;
            cargo(&arguments)
        }
    };
    command.args(["--profile", "web", "--target-dir"]).arg(build_dir());
    Ok(command)
}

/// Apart from the native build, since the two may have different compilers.
pub(crate) fn build_dir() -> PathBuf {
    target_dir().join("wasm")
}

fn add_target() -> anyhow::Result<()> {
    if has_target(Path::new("rustc")) {
        return Ok(());
    }
    run(Command::new("rustup").args(["target", "add", TARGET])).with_context(|| {
        format!(
            "Rust's {TARGET} target is missing, and rustup could not add it. Install it, or set \
             {OTHER_TOOLCHAIN} to the folder of a toolchain that has it"
        )
    })
}

fn other_cargo(toolchain: &Path, arguments: &str) -> anyhow::Result<Command> {
    let bin = toolchain.join("bin");
    ensure!(
        has_target(&bin.join("rustc")),
        "{OTHER_TOOLCHAIN} is {}, which has no bin/rustc with the {TARGET} target",
        toolchain.display()
    );
    let usual_path = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths([bin.clone()].into_iter().chain(env::split_paths(&usual_path)))?;
    let mut command = Command::new(bin.join("cargo"));
    command.args(arguments.split(' ')).current_dir(root()).env("PATH", path);
    // `cargo run` has pointed these at the usual toolchain.
    for name in ["CARGO", "RUSTC", "LD_LIBRARY_PATH"] {
        command.env_remove(name);
    }
    Ok(command)
}

fn has_target(rustc: &Path) -> bool {
    let asked = Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]).output();
    asked.is_ok_and(|output| Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir())
}
