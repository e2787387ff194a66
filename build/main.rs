//! Builds the page into `OUT_DIR`, for the binary to embed. The source tree is left untouched.

mod node;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

/// Names a folder with a page that is already built, for machines without Node.
const PREBUILT: &str = "BONECROWN_PAGE";
const SOURCES: [&str; 11] = [
    ".npmrc",
    "index.html",
    "package-lock.json",
    "package.json",
    "plugins",
    "public",
    "src",
    "svelte.config.js",
    "text",
    "tsconfig.json",
    "vite.config.ts",
];

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    match page() {
        Ok(page) => {
            println!("cargo::rustc-env=PAGE_DIR={}", page.display());
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("The page could not be built: {error}");
            ExitCode::FAILURE
        }
    }
}

fn page() -> Outcome<PathBuf> {
    println!("cargo::rerun-if-env-changed={PREBUILT}");
    if let Some(prebuilt) = env::var_os(PREBUILT) {
        let prebuilt = std::path::absolute(prebuilt)?;
        println!("cargo::rerun-if-changed={}", prebuilt.display());
        return Ok(prebuilt);
    }

    let work = Path::new(&env::var("OUT_DIR")?).join("web");
    for name in SOURCES {
        println!("cargo::rerun-if-changed=web/{name}");
        mirror(&Path::new("web").join(name), &work.join(name))?;
    }
    node::install_packages(&work, &["--omit=dev"])?;
    // With this set, Vite would build the static site instead.
    node::output_of(node::npm(&work).args(["run", "build"]).env_remove("BONECROWN_ENGINE"))?;
    Ok(work.join("dist"))
}

fn mirror(from: &Path, to: &Path) -> Outcome {
    if from.is_file() {
        fs::create_dir_all(to.parent().unwrap_or(to))?;
        fs::copy(from, to)?;
        return Ok(());
    }
    if to.exists() {
        fs::remove_dir_all(to)?;
    }
    for entry in fs::read_dir(from).map_err(|error| format!("{}: {error}", from.display()))? {
        let entry = entry?;
        mirror(&entry.path(), &to.join(entry.file_name()))?;
    }
    Ok(())
}
