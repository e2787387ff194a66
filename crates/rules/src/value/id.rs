use std::borrow::Cow;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize, Serializer};
use ts_rs::TS;

const CAPACITY: usize = 32;

/// The name of a piece of content, such as `loaded_dice`.
///
/// It is held inline, so it copies and compares like an interned symbol, yet a save that holds
/// it stays readable under other rules data.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize, TS)]
#[serde(try_from = "String")]
#[ts(type = "string")]
pub struct Id([u8; CAPACITY]);

#[derive(Debug, thiserror::Error)]
#[error("`{0}` is not an id: use 1 to {CAPACITY} lower-case letters, digits and underscores")]
pub struct InvalidId(String);

impl Id {
    /// For names fixed in the source; a wrong one fails the build when used in a constant.
    pub(crate) const fn fixed(text: &str) -> Self {
        Self::parse(text).expect("a fixed id is well formed")
    }

    const fn parse(text: &str) -> Option<Self> {
        let text = text.as_bytes();
        if text.is_empty() || text.len() > CAPACITY {
            return None;
        }
        let mut bytes = [0; CAPACITY];
        let mut index = 0;
        while index < text.len() {
            if !matches!(text[index], b'a'..=b'z' | b'0'..=b'9' | b'_') {
                return None;
            }
            bytes[index] = text[index];
            index += 1;
        }
        Some(Self(bytes))
    }

    pub fn as_str(&self) -> &str {
        let padded = std::str::from_utf8(&self.0).expect("an id is ASCII");
        padded.trim_end_matches('\0')
    }
}

/// By whole words, which is several times faster than by bytes.
impl Hash for Id {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        for word in self.0.as_chunks().0 {
            hasher.write_u64(u64::from_le_bytes(*word));
        }
    }
}

impl FromStr for Id {
    type Err = InvalidId;

    fn from_str(text: &str) -> Result<Self, InvalidId> {
        Self::parse(text).ok_or_else(|| InvalidId(text.chars().take(2 * CAPACITY).collect()))
    }
}

impl TryFrom<String> for Id {
    type Error = InvalidId;

    fn try_from(text: String) -> Result<Self, InvalidId> {
        text.parse()
    }
}

impl PartialEq<&str> for Id {
    fn eq(&self, text: &&str) -> bool {
        self.as_str() == *text
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl JsonSchema for Id {
    fn schema_name() -> Cow<'static, str> {
        "Id".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "pattern": format!("^[a-z0-9_]{{1,{CAPACITY}}}$") })
    }
}
