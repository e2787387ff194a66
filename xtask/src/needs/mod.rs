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
    let on_path = || {
        // The headless shell has no windows of its own to draw, and halves the tests' time.
        let names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
        names.into_iter().find_map(|name| which::which(name).ok())
    };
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

fn playwrights_chromium() -> Option<PathBuf> {
    let mut node = command("node --print require('@playwright/test').chromium.executablePath()");
    let path = PathBuf::from(output_of(node.current_dir(root().join("web"))).ok()?.trim());
    let starts = || output_of(std::process::Command::new(&path).arg("--version")).is_ok();
    // On Windows, asking for the version would open a window.
    (path.exists() && (cfg!(windows) || starts())).then_some(path)
}

pub(crate) fn firefox() -> Result<(), Lack> {
    let on_path = || ["firefox-esr", "firefox"].into_iter().find_map(|it| which::which(it).ok());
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
