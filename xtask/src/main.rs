//! Chores of the repository: `cargo xtask --help`.

mod install;
mod layers;
mod names;
mod needs;
#[path = "../../build/node.rs"]
mod node;
mod pack;
mod shell;
mod site;
mod skips;
mod suite;
mod wasm;

use std::process::Command;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run every test, and first get whatever they need that is missing
    Test,
    /// Run the tests of the rules and of the game, which need no page
    Quick {
        /// Only those with this in their names
        filter: Option<String>,
    },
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
        Task::Quick { filter } => suite::quick(filter),
        Task::Lint => suite::lint(),
        Task::Generate => generate(),
        Task::Web => site::build(&wasm::Toolchain::find()?).map(drop),
        Task::Install => install::check(),
    }
}

fn generate() -> anyhow::Result<()> {
    // Naming the package instead would build its libraries again, with other features.
    shell::run(&mut shell::cargo("build --workspace --bin xtask-generate"))?;
    shell::run(&mut Command::new(shell::built_program("xtask-generate")?))
}
