//! Finds a toolchain that can build for the browser, and runs it on the engine.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::needs::Lack;
use crate::node::output_of;
use crate::shell::{cargo, command, reserve, root, run, target_dir};

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";
/// Names a folder whose `bin` has the `cargo` and `rustc` to use instead of the usual ones.
const OTHER_TOOLCHAIN: &str = "BONECROWN_WASM_TOOLCHAIN";
/// The version of Rust that is taken from conda-forge.
const CONDA_RUST: &str = "1.96.0";

/// The folder of its programs, unless it is the usual one.
pub(crate) struct Toolchain(Option<PathBuf>);

impl Toolchain {
    /// The one that the user named, the usual one with the target added, or else conda-forge's.
    pub(crate) fn find() -> Result<Self, Lack> {
        let add_target = format!("rustup target add {TARGET}");
        let lack = |what| Lack { what, remedy: add_target.clone() };
        if let Some(folder) = env::var_os(OTHER_TOOLCHAIN) {
            let named = Self::in_folder(Path::new(&folder));
            return named.ok_or_else(|| lack("the wasm target in BONECROWN_WASM_TOOLCHAIN"));
        }
        let _rustup = reserve("rustup");
        let usual = || has_target(Path::new("rustc")).then_some(Self(None));
        let added = || run(&mut command(&add_target)).ok().and_then(|()| usual());
        let found = usual().or_else(|| Self::in_folder(&conda_folder()?));
        found.or_else(added).or_else(Self::from_conda).ok_or_else(|| lack("Rust's wasm target"))
    }

    fn in_folder(folder: &Path) -> Option<Self> {
        let bin = std::path::absolute(folder).ok()?.join("bin");
        has_target(&bin.join("rustc")).then_some(Self(Some(bin)))
    }

    fn from_conda() -> Option<Self> {
        let folder = conda_folder()?;
        let mut create = command("micromamba create --yes --quiet --override-channels");
        create.args(["--channel", "conda-forge", "--prefix"]).arg(&folder);
        run(create.args([format!("rust={CONDA_RUST}"), format!("rust-std-{TARGET}={CONDA_RUST}")]))
            .ok()?;
        Self::in_folder(&folder)
    }

    pub(crate) fn build(&self) -> anyhow::Result<()> {
        run(&mut self.cargo("build")?)
    }

    /// Compiles the engine's own crate once more, with clippy for the compiler, on the libraries
    /// of the build. `cargo clippy` would go through them all again.
    pub(crate) fn lint(&self) -> anyhow::Result<()> {
        self.build()?;
        // These kinds need the libraries as the build left them, and do not replace its wasm.
        let mut clippy = self.cargo("rustc --crate-type rlib,staticlib")?;
        run(clippy.env("RUSTC_WRAPPER", "clippy-driver").args(["--", "--deny", "warnings"]))
    }

    /// `cargo SUBCOMMAND` on `crates/wasm`, for the browser.
    fn cargo(&self, subcommand: &str) -> anyhow::Result<Command> {
        let arguments = format!("{subcommand} --locked --package bonecrown-wasm --target {TARGET}");
        let mut command = match &self.0 {
            Some(bin) => other_cargo(bin, &arguments)?,
            None => cargo(&arguments),
        };
        command.args(["--profile", "web", "--target-dir"]).arg(build_dir());
        Ok(command)
    }
}

/// Apart from the native build, since the two may have different compilers.
pub(crate) fn build_dir() -> PathBuf {
    target_dir().join("wasm")
}

fn conda_folder() -> Option<PathBuf> {
    let cache = env::var_os("XDG_CACHE_HOME").map(PathBuf::from);
    let cache = cache.or_else(|| Some(env::home_dir()?.join(".cache")))?;
    Some(cache.join(format!("bonecrown/rust-wasm-{CONDA_RUST}")))
}

fn other_cargo(bin: &Path, arguments: &str) -> anyhow::Result<Command> {
    let usual_path = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths([bin.into()].into_iter().chain(env::split_paths(&usual_path)))?;
    let mut command = Command::new(bin.join("cargo"));
    command.args(arguments.split(' ')).current_dir(root()).env("PATH", path);
    // `cargo run` has pointed these at the usual toolchain.
    for name in ["CARGO", "RUSTC", "LD_LIBRARY_PATH"] {
        command.env_remove(name);
    }
    Ok(command)
}

fn has_target(rustc: &Path) -> bool {
    let mut ask = Command::new(rustc);
    let folder = output_of(ask.args(["--print", "target-libdir", "--target", TARGET]));
    folder.is_ok_and(|folder| Path::new(folder.trim()).is_dir())
}
