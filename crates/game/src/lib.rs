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

mod achievements;
mod active_run;
mod cosmetics;
mod daily;
mod data;
mod day;
mod digest;
mod echo;
mod file_kind;
mod game;
mod history;
mod host;
mod identity;
mod json_size;
mod last_blow;
mod leaderboard;
mod name;
mod profile;
mod profile_file;
mod protocol;
mod ranking;
mod records;
mod replay;
mod ruleset;
mod submission;
mod text;
mod typescript;
mod views;

pub use data::GameData;
pub use day::{Day, InvalidDay};
pub use echo::{EchoFile, LoadedEcho, MAX_ECHO_BYTES};
pub use game::Game;
pub use host::{Collection, Host, HostError, Key, MemoryHost, Write};
pub use identity::PlayerKey;
pub use name::MAX_NAME_CHARS;
pub use profile_file::{MAX_PROFILE_BYTES, ProfileFault, ProfileFile, ProfileSummary};
pub use protocol::{MAX_REQUEST_BYTES, is_query};
pub use replay::{MAX_REPLAY_BYTES, MAX_REPLAY_COMMANDS, Replay, ReplayFault, Start};
pub use ruleset::AvailableRuleset;
pub use submission::{Ranked, Rejection, Submission};
pub use text::{NotText, decode_text};
pub use typescript::typescript;
