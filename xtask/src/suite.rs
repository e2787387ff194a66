//! The tests and the linters.

use std::path::{Path, PathBuf};

use crate::shell::{
    built_program, cargo, command, install_packages, npm, reserve, root, run, side_by_side,
};
use crate::skips::Skips;
use crate::wasm::Toolchain;
use crate::{layers, names, needs, pack, site};

/// What the tests after `cargo test` have to run on.
struct Means {
    has_postgres: bool,
    chromium: Option<PathBuf>,
    other_browsers: Vec<&'static str>,
}

impl Means {
    fn gather(skips: &mut Skips) -> anyhow::Result<Self> {
        install_packages()?;
        let postgres = skips.unless("the board's tests on PostgreSQL", needs::postgres());
        let chromium = skips.unless("the browser tests", needs::chromium());
        let mut other_browsers = Vec::new();
        for (browser, needed) in [("firefox", needs::firefox()), ("webkit", needs::webkit())] {
            if skips.unless(&format!("a short run in {browser}"), needed).is_some() {
                other_browsers.push(browser);
            }
        }
        Ok(Self { has_postgres: postgres.is_some(), chromium, other_browsers })
    }
}

pub(crate) fn test() -> anyhow::Result<()> {
    let mut skips = Skips::default();
    let test_rust = || run(&mut cargo("test --workspace --locked"));
    let ((), (means, site)) = side_by_side(test_rust, || test_without_program(&mut skips))?;
    side_by_side(|| test_in_chromium(&means, site.as_deref()), || test_on_postgres(&means))?;
    skips.report()
}

/// Gets what the later tests need, builds the site, and runs what need not wait for the program.
fn test_without_program(skips: &mut Skips) -> anyhow::Result<(Means, Option<PathBuf>)> {
    let toolchain = skips.unless("the static site and its tests", Toolchain::find());
    let build_site = || toolchain.as_ref().map(site::build).transpose();
    let (site, means) = side_by_side(build_site, || Means::gather(skips))?;
    run(&mut npm("test"))?;
    if let Some(site) = &site {
        for browser in &means.other_browsers {
            run(npm("run browsers --").arg(browser).env("BONECROWN_SITE", site))?;
        }
    }
    Ok((means, site))
}

fn test_in_chromium(means: &Means, site: Option<&Path>) -> anyhow::Result<()> {
    let Some(chromium) = &means.chromium else { return Ok(()) };
    let mut e2e = npm("run e2e");
    // `cargo test` has built the program, for the tests of its command line.
    e2e.env("BONECROWN_BIN", built_program("bonecrown")?).env("BONECROWN_CHROMIUM", chromium);
    run(e2e.envs(site.map(|site| ("BONECROWN_SITE", site))))
}

/// These start a PostgreSQL of their own. `cargo test` leaves them out, as not everyone has it.
fn test_on_postgres(means: &Means) -> anyhow::Result<()> {
    if !means.has_postgres {
        return Ok(());
    }
    run(&mut cargo("test --workspace --locked --tests -- --ignored postgres"))
}

pub(crate) fn quick(filter: Option<String>) -> anyhow::Result<()> {
    // Naming packages instead would build their libraries again, with other features.
    run(cargo("test --workspace --lib --test game").args(filter))
}

pub(crate) fn lint() -> anyhow::Result<()> {
    let mut skips = Skips::default();
    install_packages()?;
    if ["fmt --version", "clippy --version"].iter().any(|it| run(&mut cargo(it)).is_err()) {
        let _rustup = reserve("rustup")?;
        run(&mut command("rustup component add rustfmt clippy"))?;
    }
    names::check()?;
    layers::check()?;
    let lint_page = || ["run lint", "run check"].into_iter().try_for_each(|it| run(&mut npm(it)));
    side_by_side(|| lint_rust(&mut skips), lint_page)?;
    skips.report()
}

/// The native build comes last, since the tests' build may have its folder the longest.
fn lint_rust(skips: &mut Skips) -> anyhow::Result<()> {
    run(&mut cargo("fmt --all --check"))?;
    pack::lint()?;
    if let Some(toolchain) = skips.unless("clippy on the browser's engine", Toolchain::find()) {
        toolchain.lint()?;
    }
    let mut clippy = cargo("clippy --workspace --all-targets --locked -- --deny warnings");
    // Any folder does for a program that is never run, and saves building the page.
    run(clippy.env("BONECROWN_PAGE", root().join("web/public")))
}
