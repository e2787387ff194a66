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

/// For a difficulty, which is left out of stored and signed data at its default.
pub(crate) fn is_zero(level: &u8) -> bool {
    *level == 0
}
