//! Installs the page's npm packages. `xtask` uses this file too.

use std::fs;
use std::io::{self, Error};
use std::path::Path;
use std::process::Command;

const NEEDED: &str = "Bonecrown needs Node.js 20.19 or a later 20, or else 22.12 or later";

pub(crate) fn npm(folder: &Path) -> Command {
    let mut command = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    command.current_dir(folder);
    command
}

/// Does nothing if this Node.js has installed this lockfile before.
pub(crate) fn install_packages(folder: &Path, flags: &[&str]) -> io::Result<()> {
    let version = output_of(Command::new("node").arg("--version"))?;
    if !is_supported(&version) {
        return Err(Error::other(format!("{NEEDED}. This is {}.", version.trim())));
    }
    let mark = folder.join("node_modules/.installed");
    let wanted = version + &fs::read_to_string(folder.join("package-lock.json"))?;
    if fs::read_to_string(&mark).ok().as_ref() == Some(&wanted) {
        return Ok(());
    }
    output_of(npm(folder).args(["ci", "--ignore-scripts", "--no-audit", "--no-fund"]).args(flags))?;
    // Vite's native part is optional to npm, which succeeds without it.
    output_of(Command::new("node").args(["--eval", "import('vite')"]).current_dir(folder))?;
    fs::write(mark, wanted)
}

/// What Vite asks for. `version` is like `v20.19.5`.
fn is_supported(version: &str) -> bool {
    let mut numbers = version.trim().trim_start_matches('v').split('.').map(str::parse::<u32>);
    match (numbers.next(), numbers.next()) {
        (Some(Ok(major)), Some(Ok(minor))) => {
            (major == 20 && minor >= 19) || (major, minor) >= (22, 12)
        }
        _ => false,
    }
}

/// An error holds all that the command printed.
pub(crate) fn output_of(command: &mut Command) -> io::Result<String> {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    let line = words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    let output = command
        .output()
        .map_err(|error| Error::other(format!("`{line}` did not start ({error}). {NEEDED}.")))?;
    let stdout = String::from_utf8_lossy(&output.stdout);
    if !output.status.success() {
        let stderr = String::from_utf8_lossy(&output.stderr);
        return Err(Error::other(format!("`{line}` failed.\n{stdout}{stderr}")));
    }
    Ok(stdout.into())
}

#[test]
fn only_the_versions_that_vite_runs_on_are_supported() {
    for version in ["v20.19.0\n", "v20.20.2", "v22.12.0", "v23.0.0", "v24.1.0\r\n"] {
        assert!(is_supported(version), "{version}");
    }
    for version in ["v18.20.4", "v20.18.3", "v21.7.3", "v22.11.0", ""] {
        assert!(!is_supported(version), "{version}");
    }
}
