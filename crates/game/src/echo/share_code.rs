//! An echo as one word, and finding that word again in a message.

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::GeneralPurpose;
use base64::engine::general_purpose::NO_PAD;
use bonecrown_rules::{Text, text};
use serde::Deserialize;
use serde_json::{Map, Value};

pub(super) const PREFIX: &str = "BC1.";

/// Allows trailing bits, since any text after a code is decoded along with it.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

pub(super) fn encode(json: &[u8]) -> String {
    format!("{PREFIX}{}", BASE64.encode(json))
}

/// What each code in `message` holds, in order.
pub(super) fn find_all(message: &str) -> impl Iterator<Item = Result<Map<String, Value>, Text>> {
    message.split(PREFIX).skip(1).map(decode)
}

/// A code may be wrapped across lines, so its end is found from the end of its JSON.
fn decode(text: &str) -> Result<Map<String, Value>, Text> {
    let unbroken = text.chars().filter(|&it| !is_line_wrapping(it));
    let mut code: String = unbroken.take_while(|&it| is_base64(it)).collect();
    // One character alone holds no byte.
    if code.len() % 4 == 1 {
        code.pop();
    }
    let garbled = || text!("echo-code-garbled");
    let json = BASE64.decode(code).map_err(|_| garbled())?;
    let fields = Map::deserialize(&mut serde_json::Deserializer::from_slice(&json));
    fields.map_err(|error| if error.is_eof() { text!("echo-code-cut-off") } else { garbled() })
}

fn is_base64(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '-' | '_')
}

/// Spaces, the mark of a quoted line, soft hyphens and zero-width spaces.
fn is_line_wrapping(character: char) -> bool {
    character.is_whitespace() || matches!(character, '>' | '\u{ad}' | '\u{200b}')
}
