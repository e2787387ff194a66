//! What the tests and benchmarks share. Everything here panics on failure,
//! and talks only to servers that it has started itself.
#![allow(clippy::unwrap_used)]

mod http;
mod packs;
mod postgres;
mod process;
mod rules;
mod runs;

pub use http::{Answer, Http};
pub use packs::PackDraft;
pub use postgres::Postgres;
pub use process::BoardProcess;
pub use rules::{EditedRules, frozen_files};
pub use runs::Player;
