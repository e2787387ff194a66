//! Requests and replies, as the page and `bonecrown pipe` exchange them.

mod input;
mod parse;
mod reply;
mod request;
mod typescript;

pub(crate) use input::{EchoInput, ProfileInput, ReplayInput, from_base64};
pub use parse::{MAX_REQUEST_BYTES, is_query};
pub(crate) use parse::{Options, Request, parse};
pub(crate) use reply::{Answer, Download, OpenedProfile, Reply};
pub(crate) use request::{Action, DieChangeInput, Query};
pub use typescript::typescript;
