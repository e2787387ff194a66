//! The command line.

mod board;
mod examples;
mod pack;
mod profile;
mod sim;

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use bonecrown_rules::{ACTS, Amount, FLOORS_PER_CYCLE, Face, MAX_DICE};
use clap::error::ErrorKind;
use clap::{ArgGroup, Args, CommandFactory, FromArgMatches, Parser, ValueEnum, value_parser};
use clap_complete::Shell;

pub(crate) use board::{Board, Removal};
pub(crate) use pack::Pack;
pub(crate) use profile::Profile;
pub(crate) use sim::Sim;

#[derive(Parser)]
#[command(version, about)]
pub(crate) struct Cli {
    /// Where the profile and echo_save.json are kept [default: the platform's data folder]
    #[arg(long, global = true, value_name = "DIR")]
    pub(crate) data_dir: Option<PathBuf>,
    /// A folder whose files replace their namesakes in the game's data
    #[arg(long, global = true, value_name = "DIR")]
    pub(crate) rules: Option<PathBuf>,
    #[arg(skip)]
    pub(crate) packs: Vec<PathBuf>,
    /// The language of the game's text, such as es or zh-CN [default: en]
    #[arg(long, global = true, value_name = "TAG")]
    pub(crate) lang: Option<String>,

    /// Print a report as one JSON object
    #[arg(long, global = true)]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) play: Play,
    #[command(subcommand)]
    pub(crate) command: Option<Subcommand>,
}

/// The whole command line, as its help shows it.
pub(crate) fn definition() -> clap::Command {
    examples::added_to(pack::with_flag(Cli::command()), &[])
}

/// Exits if the arguments are wrong, or ask for help or the version.
pub(crate) fn parse() -> Cli {
    let matches = definition().get_matches();
    let mut cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    cli.packs = pack::paths(&matches);
    let is_playing = matches!(cli.command, None | Some(Subcommand::Play(_)));
    if !is_playing && (cli.play.port.is_some() || cli.play.no_open) {
        let problem = "--port and --no-open are for `play` alone";
        definition().error(ErrorKind::ArgumentConflict, problem).exit();
    }
    warn_of_repeats("--rules", cli.rules.as_deref());
    warn_of_repeats("--data-dir", cli.data_dir.as_deref());
    cli
}

/// clap refuses a flag that is given twice, unless a subcommand stands between the two.
fn warn_of_repeats(flag: &str, used: Option<&Path>) {
    let is_flag = |word: &OsString| word.to_string_lossy().split('=').next() == Some(flag);
    if let (Some(used), 2..) = (used, env::args_os().filter(is_flag).count()) {
        eprintln!("warning: {flag} is given more than once. Only {} is used.", used.display());
    }
}

#[derive(clap::Subcommand)]
pub(crate) enum Subcommand {
    /// Serve the game on this computer and open it in the browser (the default)
    Play(Play),
    /// Play through JSON lines on stdin and stdout
    Pipe,
    /// Work out one of the game's formulas
    #[command(subcommand)]
    Calc(Calc),
    /// List the game's content with its rules text
    Codex { kind: Option<CodexKind> },
    /// Show, import or export the echo that The Curse fights with
    #[command(subcommand)]
    Echo(Echo),
    /// Export or import your whole profile
    #[command(subcommand)]
    Profile(Profile),
    /// Export, verify or sign the replay of a run
    #[command(subcommand)]
    Replay(Replay),
    /// Host a public leaderboard
    Board(Board),
    /// List the rulesets, or write out the game's data to tune or to mod
    #[command(subcommand)]
    Rules(Rules),
    /// Start, check or zip a mod
    #[command(subcommand)]
    Pack(Pack),
    /// List the languages, or print the English to translate from
    #[command(subcommand)]
    Text(Text),
    /// Let a bot play many runs, with no profile, and sum them up
    Sim(Sim),
    /// Print a script that makes a shell complete these commands
    Completions { shell: Shell },
}

#[derive(Clone, Copy, Args)]
pub(crate) struct Play {
    /// The port to listen on; 0 takes any free one [default: 7666, or any if that is busy]
    #[arg(long)]
    pub(crate) port: Option<u16>,
    /// Only print the address
    #[arg(long)]
    pub(crate) no_open: bool,
}

impl Play {
    /// These options, with those that were given before `play`.
    pub(crate) fn or(self, earlier: Self) -> Self {
        Self { port: self.port.or(earlier.port), no_open: self.no_open || earlier.no_open }
    }
}

#[derive(clap::Subcommand)]
pub(crate) enum Calc {
    /// An enemy's figures in an act and a Cycle
    Enemy(CalcEnemy),
    /// A run's score
    Score {
        /// Cycles cleared
        #[arg(long)]
        cycles: u32,
        /// The floor reached in the last Cycle
        #[arg(long, value_parser = value_parser!(u8).range(1..=i64::from(FLOORS_PER_CYCLE)))]
        floor: u8,
        /// Total damage dealt
        #[arg(long, value_parser = amount)]
        damage: Amount,
    },
    /// Each hand that may be scored from some dice, most damage first
    Hand {
        /// One to eight faces, such as 3 3 3 5 5
        #[arg(required = true, num_args = 1..=MAX_DICE, value_parser = face)]
        dice: Vec<Face>,
        /// Score by Mirror Run's inverted table
        #[arg(long)]
        mirror: bool,
        /// Score as this echo's first hand, combos aside
        #[arg(long, value_name = "FILE")]
        echo: Option<PathBuf>,
    },
    /// Each hand's chance when every hold is chosen for it
    Odds(CalcOdds),
}

#[derive(Args)]
pub(crate) struct CalcEnemy {
    /// Base HP
    #[arg(long, value_parser = value_parser!(u64).range(1..))]
    pub(crate) hp: u64,
    /// Base damage of one hit
    #[arg(long, value_parser = amount)]
    pub(crate) damage: Amount,
    /// Base turns from one attack to the next
    #[arg(long, value_parser = value_parser!(u8).range(1..))]
    pub(crate) turn_limit: u8,
    /// Base gold
    #[arg(long, value_parser = amount)]
    pub(crate) gold: Amount,
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u8).range(1..=i64::from(ACTS)))]
    pub(crate) act: u8,
    /// 0 is the standard run
    #[arg(long, default_value_t = 0)]
    pub(crate) cycle: u32,
}

#[derive(Args)]
#[command(group = ArgGroup::new("start").required(true).multiple(true))]
pub(crate) struct CalcOdds {
    /// This many dice, before the first roll
    #[arg(long, group = "start", conflicts_with = "dice", value_parser = value_parser!(u8).range(1..=MAX_DICE as i64))]
    pub(crate) pool: Option<u8>,
    /// A roll to start from, such as 1,3,3,4,6
    #[arg(long, group = "start", value_delimiter = ',', value_parser = face)]
    pub(crate) dice: Vec<Face>,
    /// The six faces of one die, such as 1,2,3,4,5,5; give it once for each die of the pool
    #[arg(long, group = "start", conflicts_with = "pool", value_name = "FACES", value_parser = six_faces)]
    pub(crate) die: Vec<[Face; 6]>,
    #[arg(long, default_value_t = 2, value_parser = value_parser!(u8).range(..=100))]
    pub(crate) rerolls: u8,
    /// The most dice that can be held [default: no limit]
    #[arg(long, value_parser = value_parser!(u32).range(1..))]
    pub(crate) hold_limit: Option<u32>,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum CodexKind {
    Relics,
    Materials,
    Enemies,
    Consumables,
    Events,
    Archetypes,
    Skills,
    Modifiers,
    Achievements,
    Combos,
    Hands,
    Glossary,
    Boons,
    Difficulties,
    Challenges,
    Deeds,
}

#[derive(clap::Subcommand)]
pub(crate) enum Echo {
    /// The Curse that a file, or your own echo, makes
    Show {
        /// An echo file or a share code in a file [default: your own echo]
        file: Option<PathBuf>,
        /// 0 is the standard run
        #[arg(long, default_value_t = 0)]
        cycle: u32,
    },
    /// Put an echo on the throne; the one that it replaces is kept in the Hall of Echoes
    Import {
        /// An echo file or a share code in a file; - reads stdin
        file: PathBuf,
    },
    /// Print your echo
    Export {
        /// Print a share code instead of JSON
        #[arg(long)]
        code: bool,
    },
}

#[derive(clap::Subcommand)]
pub(crate) enum Replay {
    /// Print the replay of a finished run
    Export {
        /// Its number in your history [default: the last that ended]
        run: Option<u32>,
    },
    /// Re-play a replay; exits 1 if it claims anything false
    Verify {
        /// A replay file; - reads stdin
        file: PathBuf,
    },
    /// Print a finished run as a signed submission, to post to a public board
    Sign {
        /// Its number in your history [default: the last that ended]
        run: Option<u32>,
        /// The name to be ranked under [default: the profile's]
        #[arg(long)]
        name: Option<String>,
    },
}

#[derive(clap::Subcommand)]
pub(crate) enum Rules {
    /// The rulesets that this build carries
    List,
    /// Write every data file into FOLDER/data, and its schema into FOLDER/schemas
    Export {
        /// A new or empty folder
        folder: PathBuf,
    },
}

#[derive(clap::Subcommand)]
pub(crate) enum Text {
    /// The languages that the game and its packs have
    List,
    /// Print every message in English, as one Fluent file
    Export,
}

fn face(text: &str) -> Result<Face, String> {
    let pips = text.parse::<u8>().ok().and_then(|pips| Face::try_from(pips).ok());
    pips.ok_or_else(|| "a die shows 1 to 6".into())
}

fn six_faces(text: &str) -> Result<[Face; 6], String> {
    let faces = text.split(',').map(|it| face(it.trim())).collect::<Result<Vec<_>, _>>()?;
    faces.try_into().map_err(|it: Vec<_>| format!("a die has six faces, not {}", it.len()))
}

fn amount(text: &str) -> Result<Amount, String> {
    text.parse().map(Amount::new).map_err(|_| "must be a whole number, 0 or more".into())
}
