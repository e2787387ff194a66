use bonecrown_rules::{Text, text};

use crate::decode::one_line;

/// The most characters in a player's name.
pub const MAX_NAME_CHARS: usize = 24;

/// A player's name, cleaned, or why it is invalid.
pub(crate) fn checked_name(name: &str) -> Result<String, Text> {
    let name = one_line(name);
    if !(1..=MAX_NAME_CHARS).contains(&name.chars().count()) {
        return Err(text!("refusal-name-length", most = MAX_NAME_CHARS));
    }
    Ok(name)
}
