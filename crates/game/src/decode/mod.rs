//! Decodes the bytes of a file from outside, or says where and why they are wrong.

mod file_kind;
pub(crate) mod json_size;
mod one_line;

use std::borrow::Cow;

use bonecrown_rules::{Text, explain_json_fault, text};
use serde::de::DeserializeOwned;

pub(crate) use file_kind::FileKind;

pub(crate) use one_line::one_line;

/// How much of a wrong file an error repeats.
const MAX_FAULT_CHARS: usize = 600;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.text())]
pub struct NotText {
    line: usize,
}

impl NotText {
    pub(crate) fn text(&self) -> Text {
        text!("file-not-text", line = self.line)
    }
}

/// The text of a file in UTF-8, or in the UTF-16 that its byte-order mark names.
pub fn decode_text(bytes: &[u8]) -> Result<Cow<'_, str>, NotText> {
    let (text, is_whole) = match bytes {
        [0xFF, 0xFE, rest @ ..] => leading_utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => leading_utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => leading_utf8(rest),
    };
    match text.find('\0').or((!is_whole).then_some(text.len())) {
        Some(place) => Err(NotText { line: text[..place].split('\n').count() }),
        None => Ok(text),
    }
}

/// The text before the first fault, and whether that is all of it.
fn leading_utf8(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let text = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    (text.into(), text.len() == bytes.len())
}

fn leading_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (Cow<'_, str>, bool) {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    let text: String = char::decode_utf16(units).map_while(Result::ok).collect();
    let is_whole = text.encode_utf16().count() * 2 == bytes.len();
    (text.into(), is_whole)
}

/// Without the Markdown code block or span that a message puts around it.
pub(crate) fn unfenced(text: &str) -> &str {
    // A tool that adds a byte-order mark may add it to a file that has one.
    let text = text.trim_start_matches('\u{feff}');
    let trimmed = text.trim();
    if !(trimmed.starts_with('`') && trimmed.ends_with('`')) {
        return text;
    }
    let inside = trimmed.trim_matches('`');
    inside.strip_prefix("json").unwrap_or(inside)
}

pub(crate) fn check_version(version: u32, ours: u32) -> Result<(), Text> {
    if version > ours {
        return Err(text!("file-newer", version, ours));
    }
    Ok(())
}

/// Reads a file of this kind. It is a JSON object, in which `2.0` may stand for 2.
pub(crate) fn parse_file<T: DeserializeOwned>(kind: FileKind, text: &str) -> Result<T, Text> {
    let parsed = json_size::check(text, kind.long_lists()).and_then(|()| parse_json(text));
    parsed.map_err(|fault| kind.wrong_kind_message(text).unwrap_or(fault))
}

/// As `parse_file`, for a type that holds no tree of unknown size, or a text whose size is checked.
pub(crate) fn parse_json<T: DeserializeOwned>(text: &str) -> Result<T, Text> {
    let (blank, rest) = text.split_at(text.len() - text.trim_start().len());
    if rest.is_empty() {
        return Err(text!("file-empty"));
    }
    // A leading comment is left to the parser, whose error explains it better.
    if !rest.starts_with(['{', '/', '#']) {
        let line = blank.split('\n').count();
        return Err(text!("file-not-object", line));
    }
    // The second try is slow, so a file in good order does not get it.
    read_json(text).or_else(|_| {
        let json = without_zero_fractions(text);
        read_json(&json).map_err(|(path, error)| describe_fault(&json, &path, &error))
    })
}

/// An error comes with the path of its field. Stored records are read this way too, since a second
/// kind of reader would compile each type twice.
pub(crate) fn read_json<T: DeserializeOwned>(json: &str) -> Result<T, (String, serde_json::Error)> {
    let mut reader = serde_json::Deserializer::from_str(json);
    let value = serde_path_to_error::deserialize(&mut reader)
        .map_err(|error| (error.path().to_string(), error.into_inner()))?;
    reader.end().map_err(|error| (String::new(), error))?;
    Ok(value)
}

fn describe_fault(json: &str, path: &str, error: &serde_json::Error) -> Text {
    if let Some(cause) = explain_json_fault(json, error) {
        return format!("{cause}.").into();
    }
    let short = |words: &str| one_line(&words.chars().take(MAX_FAULT_CHARS).collect::<String>());
    let cause = short(&error.to_string());
    match path.trim_end_matches(['?', '.']) {
        _ if error.is_syntax() => text!("file-not-json", cause),
        "" => text!("file-incomplete", cause),
        path => text!("file-field-wrong", field = short(path), cause),
    }
}

/// Blanks out the `.0` of each whole number, so that every line and column stays where it was.
fn without_zero_fractions(text: &str) -> String {
    let mut json = text.as_bytes().to_vec();
    let (mut at, mut is_in_string) = (0, false);
    while let Some(&byte) = json.get(at) {
        match byte {
            b'"' => is_in_string = !is_in_string,
            b'\\' if is_in_string => at += 1,
            b'.' if !is_in_string && json[..at].last().is_some_and(u8::is_ascii_digit) => {
                let zeros = json[at + 1..].iter().take_while(|&&it| it == b'0').count();
                let goes_on = json.get(at + 1 + zeros).is_some_and(u8::is_ascii_alphanumeric);
                if zeros > 0 && !goes_on {
                    json[at..=at + zeros].fill(b' ');
                }
            }
            _ => {}
        }
        at += 1;
    }
    String::from_utf8(json).expect("only ASCII has been replaced")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fault_in_any_encoding_is_placed_on_its_line() {
        let faulty: [&[u8]; 4] =
            [b"a\n\xE9", b"a\n\0\n", b"\xFF\xFE\n\0\0\xD8a\0", b"\xFE\xFF\0\n\0"];
        for bytes in faulty {
            assert_eq!(decode_text(bytes).unwrap_err().line, 2, "{bytes:?}");
        }
        assert_eq!(decode_text(b"\xFE\xFF\xD8\x3C\xDF\xB2").unwrap(), "🎲");
    }

    #[test]
    fn only_the_zero_fraction_of_a_number_is_blanked() {
        let json = without_zero_fractions(r#"[1.0, 2.00,1.05, 1.0e2, "3.0 \" 4.0", 5.0]"#);
        assert_eq!(json, r#"[1  , 2   ,1.05, 1.0e2, "3.0 \" 4.0", 5  ]"#);
    }
}
