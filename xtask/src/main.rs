//! Chores of the repository: `cargo xtask --help`.

mod generate;
mod icons;
mod install;
mod shell;
mod site;
mod suite;
mod wasm;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Install the npm packages and run every test, those in Chromium and on PostgreSQL included
    Test,
    /// Run rustfmt, clippy, eslint, prettier and svelte-check
    Lint,
    /// Write the JSON Schemas, the page's types, its list of icons and their credits
    Generate,
    /// Build the game as a static site, into target/bonecrown-web and a zip of it
    Web,
    /// Install the program from a Git repository and from its packages, and try each
    Install,
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Test => suite::test(),
        Task::Lint => suite::lint(),
        Task::Generate => generate::write(),
        Task::Web => site::build().map(drop),
        Task::Install => install::check(),
    }
}
