//! Requests and replies, as the page and `bonecrown pipe` exchange them.

mod parse;
mod reply;
mod request;

pub use parse::MAX_REQUEST_BYTES;
pub(crate) use parse::{Asked, parse};
pub(crate) use reply::{Answer, ErrorCode, Failure, GameEvent, Happening, Reply};
pub(crate) use request::{Action, EchoInput, Query, ReplayInput};
