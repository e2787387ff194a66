//! The tests and the linters.

use std::path::PathBuf;

use crate::shell::{built_program, cargo, command, install_packages, npm, run, side_by_side};
use crate::skips::Skips;
use crate::wasm::Toolchain;
use crate::{layers, names, needs, site};

/// What the tests after `cargo test` have to run on.
struct Means {
    has_postgres: bool,
    chromium: Option<PathBuf>,
    other_browsers: Vec<&'static str>,
    site: Option<PathBuf>,
}

impl Means {
    fn gather(skips: &mut Skips) -> anyhow::Result<Self> {
        let postgres = skips.unless("the board's tests on PostgreSQL", needs::postgres());
        let chromium = skips.unless("the browser tests", needs::chromium());
        let mut other_browsers = Vec::new();
        for (browser, needed) in [("firefox", needs::firefox()), ("webkit", needs::webkit())] {
            if skips.unless(&format!("a short run in {browser}"), needed).is_some() {
                other_browsers.push(browser);
            }
        }
        let toolchain = skips.unless("the static site and its tests", Toolchain::find());
        let site = toolchain.as_ref().map(site::build).transpose()?;
        Ok(Self { has_postgres: postgres.is_some(), chromium, other_browsers, site })
    }
}

pub(crate) fn test() -> anyhow::Result<()> {
    let mut skips = Skips::default();
    install_packages()?;
    let test_rust = || run(&mut cargo("test --workspace --locked"));
    let means = side_by_side(test_rust, || Means::gather(&mut skips))?;

    let test_on_postgres = || match means.has_postgres {
        // These start a PostgreSQL of their own. `cargo test` leaves them out, as not everyone has it.
        true => run(&mut cargo("test --workspace --locked --tests -- --ignored postgres")),
        false => Ok(()),
    };
    side_by_side(test_on_postgres, || run(&mut npm("test")))?;
    test_in_browsers(&means)?;
    skips.report()
}

fn test_in_browsers(Means { chromium, other_browsers, site, .. }: &Means) -> anyhow::Result<()> {
    if let Some(chromium) = chromium {
        let mut e2e = npm("run e2e");
        // `cargo test` has built the program, for the tests of its command line.
        e2e.env("BONECROWN_BIN", built_program("bonecrown")?).env("BONECROWN_CHROMIUM", chromium);
        run(e2e.envs(site.iter().map(|site| ("BONECROWN_SITE", site))))?;
    }
    if let Some(site) = site {
        for browser in other_browsers {
            run(npm("run browsers --").arg(browser).env("BONECROWN_SITE", site))?;
        }
    }
    Ok(())
}

pub(crate) fn quick(filter: Option<String>) -> anyhow::Result<()> {
    // Naming packages instead would build their libraries again, with other features.
    run(cargo("test --workspace --lib --test game").args(filter))
}

pub(crate) fn lint() -> anyhow::Result<()> {
    let mut skips = Skips::default();
    install_packages()?;
    if ["fmt --version", "clippy --version"].iter().any(|it| run(&mut cargo(it)).is_err()) {
        run(&mut command("rustup component add rustfmt clippy"))?;
    }
    names::check()?;
    layers::check()?;
    let lint_page = || ["run lint", "run check"].into_iter().try_for_each(|it| run(&mut npm(it)));
    side_by_side(|| lint_rust(&mut skips), lint_page)?;
    skips.report()
}

fn lint_rust(skips: &mut Skips) -> anyhow::Result<()> {
    run(&mut cargo("fmt --all --check"))?;
    run(&mut cargo("clippy --workspace --all-targets --locked -- --deny warnings"))?;
    if let Some(toolchain) = skips.unless("clippy on the browser's engine", Toolchain::find()) {
        run(toolchain.cargo("clippy")?.args(["--no-deps", "--", "--deny", "warnings"]))?;
    }
    run(&mut site::cargo_for_pack("fmt --check"))?;
    run(&mut site::cargo_for_pack("clippy --locked -- --deny warnings"))
}
