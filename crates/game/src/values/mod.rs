//! Small values that every other module may use.

mod day;
pub(crate) mod digest;
mod identity;
mod name;

pub use day::{Day, InvalidDay};
pub use identity::PlayerKey;
pub(crate) use identity::{PublicKey, Secret, Signature};
pub use name::MAX_NAME_CHARS;
pub(crate) use name::{checked_name, one_line};
