//! `bonecrown pack`, and the flag `--pack`.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

const FLAG: &str = "pack";

#[derive(clap::Subcommand)]
pub(crate) enum Pack {
    /// Write a small pack that works, with schemas for an editor
    New {
        /// A new or empty folder; its name becomes the pack's id
        folder: PathBuf,
    },
    /// List all that is wrong with a pack; exits 1 if it cannot be played
    Check {
        /// A folder or a zip
        path: PathBuf,
    },
    /// Check a pack's folder, and zip it
    Build {
        folder: PathBuf,
        /// The zip to write [default: ID.zip]
        #[arg(long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
}

/// Each command gets a flag of its own, since the values of a global one that are given after a
/// subcommand would replace those before it.
pub(super) fn with_flag(command: Command) -> Command {
    let flag = Arg::new(FLAG).long(FLAG).value_name("PATH").action(ArgAction::Append);
    let help = "A pack to play with, as a folder or a zip; repeat it for several, in order";
    command.arg(flag.value_parser(value_parser!(PathBuf)).help(help)).mut_subcommands(with_flag)
}

/// In the order of the command line.
pub(super) fn paths(matches: &ArgMatches) -> Vec<PathBuf> {
    let levels = std::iter::successors(Some(matches), |level| Some(level.subcommand()?.1));
    levels.flat_map(|level| level.get_many(FLAG).into_iter().flatten().cloned()).collect()
}
