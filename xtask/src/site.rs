//! The static site: the page, with the engine as wasm.

use std::fs;
use std::path::PathBuf;

use anyhow::ensure;

use crate::pack;
use crate::shell::{install_packages, npm, run, target_dir};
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
    pack::step("zip", &site, &archive)?;
    let bytes = fs::metadata(&archive)?.len();
    println!("\nThe site is in {}", site.display());
    println!("{} is {} kB, of {} allowed", archive.display(), bytes / 1000, MAX_BYTES / 1000);
    ensure!(bytes <= MAX_BYTES, "the site is {} bytes too large", bytes - MAX_BYTES);
    Ok(site)
}

/// Returns the folder with the wasm and its bindings.
fn build_engine(toolchain: &Toolchain) -> anyhow::Result<PathBuf> {
    toolchain.build()?;
    let built = wasm::build_dir().join(wasm::TARGET).join("web/bonecrown_wasm.wasm");
    let engine = wasm::build_dir().join("engine");
    pack::step("bind", &built, &engine)?;
    Ok(engine)
}
