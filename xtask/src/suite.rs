use std::env;
use std::path::PathBuf;

use anyhow::Context;

use crate::shell::{cargo, install_packages, npm, run};
use crate::{site, wasm};

const CHROMIUM_MISSING: &str = "the browser tests need Chromium, and it is not on the PATH.
Install it (Debian: `sudo apt-get install chromium`; macOS: `brew install --cask chromium`),
or set BONECROWN_CHROMIUM to the path of any Chromium or Chrome. Every other test has passed.";

pub(crate) fn test() -> anyhow::Result<()> {
    install_packages()?;
    run(&mut cargo("test --workspace --locked"))?;
    run(&mut npm("test")?)?;
    // These start a PostgreSQL of their own. `cargo test` leaves them out, as not everyone has it.
    run(&mut cargo("test --workspace --locked --tests -- --ignored postgres"))?;

    let site = site::build()?;
    let chromium = chromium().context(CHROMIUM_MISSING)?;
    // `cargo test` has built the program beside this one, for the tests of its command line.
    let program =
        env::current_exe()?.with_file_name(format!("bonecrown{}", env::consts::EXE_SUFFIX));
    let paths =
        [("BONECROWN_BIN", program), ("BONECROWN_SITE", site), ("BONECROWN_CHROMIUM", chromium)];
    run(npm("run e2e")?.envs(paths))
}

pub(crate) fn lint() -> anyhow::Result<()> {
    install_packages()?;
    run(&mut cargo("fmt --all --check"))?;
    run(&mut cargo("clippy --workspace --all-targets --locked -- --deny warnings"))?;
    run(wasm::cargo_for_browser("clippy")?.args(["--no-deps", "--", "--deny", "warnings"]))?;
    run(&mut site::cargo_for_pack("fmt --check"))?;
    run(&mut site::cargo_for_pack("clippy --locked -- --deny warnings"))?;
    run(&mut npm("run lint")?)?;
    run(&mut npm("run check")?)
}

fn chromium() -> Option<PathBuf> {
    let names = ["chromium", "chromium-browser", "google-chrome"];
    let on_path = || names.into_iter().find_map(|name| which::which(name).ok());
    env::var_os("BONECROWN_CHROMIUM").map(PathBuf::from).or_else(on_path)
}
