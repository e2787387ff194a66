//! What the tests and benchmarks of the public board share. Everything here panics on failure,
//! and talks only to servers that it has started itself.
#![allow(clippy::unwrap_used)]

mod http;
mod postgres;
mod process;
mod runs;

pub use http::{Answer, Http};
pub use postgres::Postgres;
pub use process::BoardProcess;
pub use runs::{EditedRules, Player};
