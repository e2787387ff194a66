//! A player's life across runs: the profile, echoes, achievements, cosmetics and replays, and the
//! views that screens show.
//!
//! [`Game`] answers requests. It does no I/O itself: its [`Host`] keeps the records and tells the
//! time.
//!
//! ```
//! use bonecrown_game::{Game, GameData, MemoryHost};
//!
//! let data = GameData::load(&Default::default())?;
//! let mut game = Game::open(data, MemoryHost::default())?;
//!
//! let reply = game.answer(r#"{"type":"new_run","archetype":"wanderer","seed":"42"}"#);
//! assert!(reply.starts_with(r#"{"ok":true,"revision":1"#));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod content;
mod decode;
mod deprecated;
mod echo;
mod failure;
mod game;
mod languages;
mod pack;
mod profile;
mod profile_file;
mod protocol;
mod public_board;
mod replay;
mod ruleset;
mod run;
mod session;
mod storage;
mod values;
mod views;

pub use content::{GameData, UnknownLanguage};
pub use decode::{NotText, decode_text};
pub use echo::{EchoFile, EchoImportError, ImportedEcho, LoadedEcho, MAX_ECHO_BYTES};
pub use game::Game;
pub use pack::{
    MAX_PACK_BYTES, MAX_PACK_FILES, MAX_UNPACKED_BYTES, Pack, PackFault, PackFaults, PackLabel,
};
pub use profile::reigning_echo;
pub use profile_file::{MAX_PROFILE_BYTES, ProfileFault, ProfileFile, ProfileSummary};
pub use protocol::{MAX_REQUEST_BYTES, is_query, typescript};
pub use public_board::{Ranked, Rejection, Submission};
pub use replay::{MAX_REPLAY_BYTES, MAX_REPLAY_COMMANDS, Replay, ReplayFault};
pub use ruleset::{AvailableRuleset, CurseTiming};
pub use run::leaderboard::run_depth;
pub use run::{Start, retold_epitaph};
pub use storage::{Collection, Host, HostError, Key, MemoryHost, Write};
pub use values::{Day, InvalidDay, MAX_NAME_CHARS, PlayerKey};
pub use views::{codex, echo_report};
