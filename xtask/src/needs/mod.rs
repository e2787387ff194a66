//! Finds what the tests need besides Rust and Node.js, and installs what is missing where it may.

mod system;

use std::path::PathBuf;
use std::{env, fs};

use crate::node::output_of;
use crate::shell::{command, npm, root, run};
pub(crate) use system::Package;

/// What could not be had, and the command that would get it.
#[derive(Debug)]
pub(crate) struct Lack {
    pub(crate) what: &'static str,
    pub(crate) remedy: String,
}

impl From<Lack> for anyhow::Error {
    fn from(Lack { what, remedy }: Lack) -> Self {
        anyhow::anyhow!("this needs {what}. To get it: `{remedy}`")
    }
}

/// One that the user named, one on the PATH, Playwright's own, or else the system's.
pub(crate) fn chromium() -> Result<PathBuf, Lack> {
    let on_path = || browser_on_path("chromium");
    let download = || {
        run(&mut npm("exec -- playwright install --no-shell chromium")).ok()?;
        playwrights_chromium().or_else(|| {
            // On Linux the browser needs libraries of the system's.
            system::may_use_apt().then_some(())?;
            run(&mut npm("exec -- playwright install-deps chromium")).ok()?;
            playwrights_chromium()
        })
    };
    let package = Package { debian: "chromium-headless-shell", homebrew: None };
    let named = env::var_os("BONECROWN_CHROMIUM").map(PathBuf::from);
    let found = named.or_else(on_path).or_else(playwrights_chromium).or_else(download);
    found.or_else(|| package.provide(on_path)).ok_or_else(|| Lack {
        what: "Chromium",
        remedy: "npm --prefix web exec -- playwright install --with-deps chromium".into(),
    })
}

/// Asks the script that the browser tests find it with.
fn browser_on_path(browser: &str) -> Option<PathBuf> {
    path_from_node(&format!("(await import('./e2e/browsers/on-path.js')).onPath('{browser}')"))
}

/// The file that a JavaScript expression names, in `web/`, if it exists.
fn path_from_node(expression: &str) -> Option<PathBuf> {
    let mut node = command("node --input-type=module --eval");
    node.arg(format!("console.log({expression} ?? '')")).current_dir(root().join("web"));
    Some(PathBuf::from(output_of(&mut node).ok()?.trim())).filter(|path| path.exists())
}

fn playwrights_chromium() -> Option<PathBuf> {
    let path = path_from_node("(await import('@playwright/test')).chromium.executablePath()")?;
    let starts = || output_of(std::process::Command::new(&path).arg("--version")).is_ok();
    // On Windows, asking for the version would open a window.
    (cfg!(windows) || starts()).then_some(path)
}

pub(crate) fn firefox() -> Result<(), Lack> {
    let on_path = || browser_on_path("firefox");
    let package = Package { debian: "firefox-esr", homebrew: Some("firefox") };
    package.provide(on_path).map(drop).ok_or_else(|| package.lack("Firefox"))
}

pub(crate) fn webkit() -> Result<(), Lack> {
    let on_path = || which::which("WebKitWebDriver").and_then(|_| which::which("Xvfb")).ok();
    let package = Package { debian: "webkit2gtk-driver xvfb", homebrew: None };
    package.provide(on_path).map(drop).ok_or_else(|| package.lack("WebKitGTK, which is Linux's"))
}

pub(crate) fn postgres() -> Result<(), Lack> {
    if cfg!(windows) {
        let remedy = "wsl cargo xtask test".into();
        return Err(Lack { what: "a Unix shell to start PostgreSQL in", remedy });
    }
    // Debian keeps it off the PATH.
    let initdb = || {
        let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
        let mut of_debian = versions.map(|version| version.path().join("bin/initdb"));
        which::which("initdb").ok().or_else(|| of_debian.find(|path| path.exists()))
    };
    let package = Package { debian: "postgresql", homebrew: Some("postgresql") };
    package.provide(initdb).map(drop).ok_or_else(|| package.lack("PostgreSQL"))
}
