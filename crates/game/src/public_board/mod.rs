//! The player's side of a public board: its address, signed submissions, and its answers.

mod submission;

use bonecrown_rules::{Text, text};
use http::Uri;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use submission::{Ranked, Rejection, Submission};

use crate::MAX_REPLAY_COMMANDS;
use crate::run::{RunRecord, SeedOrigin};

/// The outbox is limited, since it is stored with every command.
pub(crate) const MAX_WAITING: usize = 100;
const MAX_ADDRESS_BYTES: usize = 200;
const CHOSEN_SEED: &str = "unranked-chosen-seed";
const CHALLENGE: &str = "unranked-challenge";
const MIXED_RULES: &str = "unranked-mixed-rules";

/// A board's latest answer to a submission, as the page reports it.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "state", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum BoardVerdict {
    /// `entry` is the board's id for it.
    Accepted { entry: String },
    Refused {
        /// In the board's English.
        message: String,
        /// The board's name for the kind of refusal. The first release did not note it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        code: Option<String>,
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
pub(crate) fn why_unranked(record: &RunRecord, now_ms: u64) -> Option<Text> {
    match record.provenance.origin {
        _ if record.id == 0 => Some(text!("unranked-not-own")),
        _ if record.provenance.has_mixed_rules => Some(text!(MIXED_RULES)),
        _ if record.outcome.challenge.is_some() => Some(text!(CHALLENGE)),
        SeedOrigin::Chosen => Some(text!(CHOSEN_SEED)),
        SeedOrigin::Daily { day } if now_ms >= day.closes_ms() => {
            Some(text!("unranked-day-closed", day = day.to_string()))
        }
        _ if record.commands as usize > MAX_REPLAY_COMMANDS => {
            Some(text!("unranked-too-long", most = MAX_REPLAY_COMMANDS))
        }
        _ => None,
    }
}

/// The address with no closing slash, so that a route can be added to it; empty for no board.
pub(crate) fn board_address(typed: &str) -> Result<String, Text> {
    let typed = typed.trim();
    if typed.is_empty() {
        return Ok(String::new());
    }
    if typed.len() > MAX_ADDRESS_BYTES {
        return Err(text!("refusal-address-long", most = MAX_ADDRESS_BYTES));
    }
    let wrong = |fault: &'static str| text!("refusal-address-wrong", fault);
    let uri = typed.parse::<Uri>().map_err(|_| wrong("form"))?;
    let (Some(scheme @ ("http" | "https")), Some(authority)) = (uri.scheme_str(), uri.authority())
    else {
        return Err(wrong("scheme"));
    };
    if typed.contains(['@', '?', '#']) {
        return Err(wrong("extras"));
    }
    let has_port = authority.as_str() != authority.host();
    if authority.host().is_empty() || (has_port && authority.port_u16().is_none()) {
        return Err(wrong("host"));
    }
    let (authority, path) = (authority.as_str().to_lowercase(), uri.path().trim_end_matches('/'));
    Ok(format!("{scheme}://{authority}{path}"))
}
