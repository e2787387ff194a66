//! Names, and other words that someone else typed.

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

/// Words that someone typed, on one line and without characters that reorder or hide others.
pub(crate) fn one_line(text: &str) -> String {
    let spaced = text.split(|it: char| it.is_whitespace() || it.is_control());
    let words: Vec<_> =
        spaced.map(|word| word.replace(is_invisible, "")).filter(|word| !word.is_empty()).collect();
    words.join(" ")
}

fn is_invisible(character: char) -> bool {
    let is_zero_width = matches!(character, '\u{200b}' | '\u{feff}');
    let is_direction_mark = matches!(character, '\u{200e}' | '\u{200f}');
    let reorders = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    is_zero_width || is_direction_mark || reorders
}
