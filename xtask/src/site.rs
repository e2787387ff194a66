//! The static site: the page, with the engine as wasm.

use std::path::PathBuf;

use crate::pack;
use crate::shell::{install_packages, npm, run, target_dir};
use crate::wasm::{self, Toolchain};

/// Returns the site's folder; its zip is beside it.
pub(crate) fn build(toolchain: &Toolchain) -> anyhow::Result<PathBuf> {
    let engine = build_engine(toolchain)?;
    let site = target_dir().join("bonecrown-web");
    install_packages()?;
    run(npm("run build -- --emptyOutDir --outDir").arg(&site).env("BONECROWN_ENGINE", engine))?;

    let archive = site.with_extension("zip");
    pack::step("zip", &site, &archive)?;
    println!("The site is in {}, and in {}", site.display(), archive.display());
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
