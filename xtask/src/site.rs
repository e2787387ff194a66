//! The static site: the page, with the engine as wasm.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::ensure;

use crate::shell::{cargo, install_packages, npm, root, run, target_dir};
use crate::wasm::{self, Toolchain};

/// Of the zip, which is also about what a host that compresses sends.
const MAX_BYTES: u64 = 1_500_000;

/// Returns the site's folder; its zip is beside it.
pub(crate) fn build(toolchain: &Toolchain) -> anyhow::Result<PathBuf> {
    let engine = build_engine(toolchain)?;
    let site = target_dir().join("bonecrown-web");
    install_packages()?;
    run(npm("run build -- --emptyOutDir --outDir").arg(&site).env("BONECROWN_ENGINE", engine))?;

    let archive = site.with_extension("zip");
    pack("zip", &site, &archive)?;
    let bytes = fs::metadata(&archive)?.len();
    println!("\nThe site is in {}", site.display());
    println!("{} is {} kB, of {} allowed", archive.display(), bytes / 1000, MAX_BYTES / 1000);
    ensure!(bytes <= MAX_BYTES, "the site is {} bytes too large", bytes - MAX_BYTES);
    Ok(site)
}

/// Returns the folder with the wasm and its bindings.
fn build_engine(toolchain: &Toolchain) -> anyhow::Result<PathBuf> {
    run(&mut toolchain.cargo("build")?)?;
    let built = wasm::build_dir().join(wasm::TARGET).join("web/bonecrown_wasm.wasm");
    let engine = wasm::build_dir().join("engine");
    pack("bind", &built, &engine)?;
    Ok(engine)
}

/// `cargo SUBCOMMAND` on `xtask/pack`.
pub(crate) fn cargo_for_pack(subcommand: &str) -> Command {
    let mut command = cargo(subcommand);
    command.current_dir(root().join("xtask/pack"));
    command.env("CARGO_TARGET_DIR", target_dir().join("pack"));
    command
}

fn pack(step: &str, from: &Path, to: &Path) -> anyhow::Result<()> {
    run(cargo_for_pack("run --locked --").arg(step).args([from, to]))
}
