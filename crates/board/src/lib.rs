//! The public leaderboard. It re-plays each submission and computes every figure itself.
//!
//! An instance keeps nothing but its rate limits, so any number of them can share a PostgreSQL.
//!
//! ```no_run
//! # async fn host() -> Result<(), Box<dyn std::error::Error>> {
//! use bonecrown_board::{Database, Options, serve};
//! use bonecrown_game::GameData;
//!
//! let data = GameData::load(&Default::default())?;
//! let database = Database::open("sqlite:board.sqlite3").await?;
//! let listener = tokio::net::TcpListener::bind("127.0.0.1:7667").await?;
//! serve(listener, data, database, Options::default(), std::future::pending()).await?;
//! # Ok(())
//! # }
//! ```

#[cfg_attr(not(feature = "server"), allow(dead_code))]
mod api;
#[cfg(feature = "server")]
mod http;
#[cfg(feature = "server")]
mod name;
#[cfg(feature = "server")]
mod options;
#[cfg(feature = "server")]
mod rewording;
mod site;
#[cfg(feature = "server")]
mod store;
#[cfg(feature = "server")]
mod verified_run;
#[cfg(feature = "server")]
mod worker_pool;

pub use api::typescript;
#[cfg(feature = "server")]
pub use {
    http::serve,
    options::Options,
    store::{Database, DatabaseError},
};
