//! The player's side of a public board: its address, signed submissions, and its answers.

mod submission;

use http::Uri;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use submission::{Ranked, Rejection, Submission};

use crate::MAX_REPLAY_COMMANDS;
use crate::run::{RunRecord, SeedOrigin};

/// The outbox is limited, since it is stored with every command.
pub(crate) const MAX_WAITING: usize = 100;
const MAX_ADDRESS_BYTES: usize = 200;
const CHOSEN_SEED: &str = "A run with a chosen seed is not ranked.";
const CHALLENGE: &str = "A challenge is not ranked.";
const MIXED_RULES: &str = "A run that was resumed under other rules is not ranked.";

/// A board's latest answer to a submission, as the page reports it.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "state", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum BoardVerdict {
    /// `entry` is the board's id for it.
    Accepted {
        entry: String,
    },
    Refused {
        message: String,
    },
    /// It was accepted, and the board no longer has it.
    Dropped,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub(crate) struct Receipt {
    /// The address that the run was sent to.
    pub(crate) board: String,
    pub(crate) verdict: BoardVerdict,
}

/// Why no board would rank this run now.
pub(crate) fn why_unranked(record: &RunRecord, now_ms: u64) -> Option<String> {
    match record.provenance.origin {
        _ if record.id == 0 => Some("Only a run of your own is ranked, and no duel.".into()),
        _ if record.provenance.has_mixed_rules => Some(MIXED_RULES.into()),
        _ if record.outcome.challenge.is_some() => Some(CHALLENGE.into()),
        SeedOrigin::Chosen => Some(CHOSEN_SEED.into()),
        SeedOrigin::Daily { day } if now_ms >= day.closes_ms() => {
            Some(format!("The daily run of {day} has closed."))
        }
        _ if record.commands as usize > MAX_REPLAY_COMMANDS => {
            Some(format!("A run of over {MAX_REPLAY_COMMANDS} commands is not ranked."))
        }
        _ => None,
    }
}

/// The address with no closing slash, so that a route can be added to it; empty for no board.
pub(crate) fn board_address(typed: &str) -> Result<String, String> {
    let typed = typed.trim();
    if typed.is_empty() {
        return Ok(String::new());
    }
    if typed.len() > MAX_ADDRESS_BYTES {
        return Err(format!("A board's address has at most {MAX_ADDRESS_BYTES} characters."));
    }
    let wrong = |problem| format!("A board's address {problem}, like https://board.example.org.");
    let uri = typed.parse::<Uri>().map_err(|_| wrong("is a web address"))?;
    let (Some(scheme @ ("http" | "https")), Some(authority)) = (uri.scheme_str(), uri.authority())
    else {
        return Err(wrong("begins with http:// or https://"));
    };
    if typed.contains(['@', '?', '#']) {
        return Err(wrong("has no password, `?` or `#`"));
    }
    let has_port = authority.as_str() != authority.host();
    if authority.host().is_empty() || (has_port && authority.port_u16().is_none()) {
        return Err(wrong("has a host, and no port over 65535"));
    }
    let (authority, path) = (authority.as_str().to_lowercase(), uri.path().trim_end_matches('/'));
    Ok(format!("{scheme}://{authority}{path}"))
}
