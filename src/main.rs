//! The `bonecrown` program: its command line, its local server and its store.

mod cli;
mod commands;
mod input;
mod pack_path;
mod rules_dir;
mod server;
mod store;

use std::io::ErrorKind;
use std::process::ExitCode;

use bonecrown_game::GameData;

use cli::{Cli, Subcommand};
use store::{DataFolder, OpenStore};

/// With the system's allocator, the simulator spends a sixth of its time allocating.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    match run(cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has closed the pipe, as with `bonecrown codex | head`.
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(cli: Cli) -> anyhow::Result<()> {
    let data = GameData::load(&rules_dir::read(cli.rules.as_deref())?)?;
    let mut data = pack_path::apply(&data, &cli.packs)?;
    if let Some(wish) = &cli.lang {
        data = data.in_language(wish)?;
    }
    let folder = || DataFolder::locate(cli.data_dir.clone());
    match cli.command.unwrap_or(Subcommand::Play(cli.play)) {
        Subcommand::Play(options) => {
            let tag = cli.lang.map(|_| data.language().tag().to_owned());
            server::play(data, &folder()?, &options.or(cli.play), tag)
        }
        Subcommand::Pipe => commands::pipe::run(OpenStore::open(&folder()?, data)?),
        Subcommand::Calc(calc) => commands::calc::run(&data, calc, cli.json),
        Subcommand::Codex { kind } => commands::codex::run(&data, kind, cli.json),
        Subcommand::Rules(rules) => commands::rules::run(&data, rules, cli.json),
        Subcommand::Pack(pack) => commands::pack::run(&data, pack, cli.json),
        Subcommand::Text(text) => commands::text::run(&data, text, cli.json),
        Subcommand::Sim(options) => {
            commands::sim::run(data.files(), data.rules(), &options, cli.json)
        }
        Subcommand::Completions { shell } => commands::completions::run(shell),
        Subcommand::Echo(echo) => commands::echo::run(data, &folder()?, echo, cli.json),
        Subcommand::Profile(profile) => commands::profile::run(data, &folder()?, profile, cli.json),
        Subcommand::Replay(replay) => commands::replay::run(&data, folder, replay, cli.json),
        Subcommand::Board(board) => commands::board::run(data, folder, &board, cli.json),
    }
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<std::io::Error>().is_some_and(|it| it.kind() == ErrorKind::BrokenPipe)
}
