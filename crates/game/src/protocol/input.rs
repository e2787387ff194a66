//! The ways in which a request can carry a file.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::Deserialize;
use ts_rs::TS;

use crate::failure::{ErrorCode, Failure};

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum EchoInput {
    /// A share code, or the JSON itself.
    Text(String),
    /// The bytes of a file, whatever its encoding.
    Base64(String),
}

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ReplayInput {
    /// One of the player's own finished runs.
    Run(u32),
    /// A replay's JSON.
    Text(String),
    /// The bytes of a file, whatever its encoding.
    Base64(String),
}

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ProfileInput {
    /// An exported profile's JSON.
    Text(String),
    /// The bytes of a file, whatever its encoding.
    Base64(String),
    /// The bytes that `upload` has brought.
    Uploaded,
    /// One of `replaced_profiles`, counting from 1.
    Replaced(u32),
}

impl EchoInput {
    pub(crate) fn bytes(self) -> Result<Vec<u8>, Failure> {
        match self {
            Self::Text(text) => Ok(text.into_bytes()),
            Self::Base64(code) => from_base64(&code),
        }
    }
}

pub(crate) fn from_base64(code: &str) -> Result<Vec<u8>, Failure> {
    STANDARD.decode(code).map_err(|error| {
        Failure::new(ErrorCode::MalformedRequest, format!("`base64` is wrong: {error}"))
    })
}
