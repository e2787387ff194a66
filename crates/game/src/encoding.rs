use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Of a player's name.
pub const MAX_NAME_CHARS: usize = 24;

/// The text of a JSON file as any common editor saves it: UTF-8 or UTF-16, with or without a
/// byte-order mark, or else Windows-1252.
pub fn decode_text(bytes: &[u8]) -> String {
    let guess = match bytes {
        // JSON begins with an ASCII character, which in UTF-16 has one zero byte.
        [0, 1..=255, ..] => UTF_16BE,
        [1..=255, 0, ..] => UTF_16LE,
        _ if std::str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    // A byte-order mark overrules the guess.
    let (text, _, _) = guess.decode(bytes);
    text.trim_start_matches('\u{feff}').into()
}

/// What is inside a Markdown code block or span, as copied from a message.
pub(crate) fn unfenced(text: &str) -> &str {
    let trimmed = text.trim();
    if !(trimmed.starts_with('`') && trimmed.ends_with('`')) {
        return text;
    }
    let inside = trimmed.trim_matches('`');
    inside.strip_prefix("json").unwrap_or(inside)
}

/// A player's name, cleaned, or why it will not do.
pub(crate) fn checked_name(name: &str) -> Result<String, String> {
    let name = clean_name(name);
    if !(1..=MAX_NAME_CHARS).contains(&name.chars().count()) {
        return Err(format!("A name has 1 to {MAX_NAME_CHARS} characters."));
    }
    Ok(name)
}

/// A name that someone typed, on one line and without characters that reorder or hide others.
pub(crate) fn clean_name(name: &str) -> String {
    let is_invisible = |it: char| matches!(it, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}');
    let spaced = name.split(|it: char| it.is_whitespace() || it.is_control());
    let words: Vec<_> =
        spaced.map(|word| word.replace(is_invisible, "")).filter(|word| !word.is_empty()).collect();
    words.join(" ")
}
