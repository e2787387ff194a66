//! A player's life across runs: the profile, echoes, achievements and cosmetics, and the views
//! that screens show.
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
mod cosmetics;
mod data;
mod echo;
mod encoding;
mod game;
mod history;
mod host;
mod journey;
mod leaderboard;
mod profile;
mod protocol;
mod records;
mod typescript;
mod views;

pub use data::GameData;
pub use echo::{EchoFile, LoadedEcho, MAX_ECHO_BYTES};
pub use encoding::decode_text;
pub use game::Game;
pub use host::{Collection, Host, HostError, Key, MemoryHost, Write};
pub use protocol::MAX_REQUEST_BYTES;
pub use typescript::typescript;
