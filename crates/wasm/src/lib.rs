//! The game for a page with no server.
//!
//! A [`Game`](bonecrown_game::Game) reads and commits in the middle of a request, but a browser's
//! storage answers only later. [`Engine`] bridges the two: it tries each request on a copy of the
//! game, fetches the records that the copy missed, stores what it wrote, and only then keeps the
//! copy and gives its reply. Nothing is read ahead, so neither start-up nor memory grows with the
//! history.

#[cfg(target_arch = "wasm32")]
pub mod bindings;
mod buffered_host;
mod engine;
mod platform;

pub use engine::Engine;
pub use platform::{Change, Platform, Record};
