use crate::decode::one_line;

/// The most characters in a player's name.
pub const MAX_NAME_CHARS: usize = 24;

/// A player's name, cleaned, or why it is invalid.
pub(crate) fn checked_name(name: &str) -> Result<String, String> {
    let name = one_line(name);
    if !(1..=MAX_NAME_CHARS).contains(&name.chars().count()) {
        return Err(format!("A name has 1 to {MAX_NAME_CHARS} characters."));
    }
    Ok(name)
}
