//! Small values: days, digests, keys and names.

mod day;
pub(crate) mod digest;
mod identity;
mod name;

pub use day::{Day, InvalidDay};
pub use identity::PlayerKey;
pub(crate) use identity::{PublicKey, Secret, Signature};
pub use name::MAX_NAME_CHARS;
pub(crate) use name::checked_name;
