//! What the page needs in order to talk to a public board.

use std::collections::BTreeMap;

use bonecrown_assets::RULESETS;
use bonecrown_rules::{Text, text};
use serde::Serialize;
use ts_rs::TS;

use crate::content::CosmeticKind;
use crate::public_board::{Receipt, why_unranked};
use crate::run::RunRecord;
use crate::session::Session;
use crate::storage::{Collection, Host, HostError, records};

#[derive(Serialize, TS)]
pub(crate) struct BoardView {
    /// With no closing slash; empty until the player sets one.
    address: String,
    /// The fingerprint of this game's current ruleset.
    rules: String,
    /// The profile's public key.
    player: String,
    /// The name that submissions are signed with; none until the player has chosen one.
    name: Option<String>,
    /// The runs that wait to be sent, oldest first.
    outbox: Vec<u32>,
}

/// Where a run stands with the public board.
#[derive(Serialize, TS)]
pub(super) struct Ranking {
    /// The fingerprint of its ruleset, which has lists of its own.
    rules: String,
    /// Why it cannot be submitted; none if it can.
    unranked: Option<Text>,
    /// Whether it is in the outbox.
    waiting: bool,
    /// What became of it when it was last sent.
    receipt: Option<Receipt>,
}

pub(crate) fn board_view(session: &Session<impl Host>) -> Result<BoardView, HostError> {
    let profile = &session.profile;
    Ok(BoardView {
        address: profile.board.clone(),
        rules: session.data.fingerprint(),
        player: profile.key()?.player(),
        name: profile.name.clone(),
        outbox: profile.outbox.clone(),
    })
}

pub(crate) fn board_names(session: &Session<impl Host>) -> BTreeMap<String, Text> {
    let titles = session.data.cosmetics.iter().filter(|it| it.kind == CosmeticKind::Title);
    let titles = titles.map(|title| Text::named(&title.name));
    let rulesets = RULESETS.iter().map(|it| text!("ruleset-shipped", number = it.number));
    let names = titles.chain(rulesets).chain([text!("ruleset-modded")]);
    names.map(|name| (name.to_string(), name)).collect()
}

pub(super) fn ranking(session: &Session<impl Host>, record: &RunRecord) -> Ranking {
    // A receipt that cannot be read only means that the run may be sent again, harmlessly.
    let receipt = records::read(&session.host, Collection::Receipts, record.id);
    Ranking {
        rules: record.provenance.rules.fingerprint.to_string(),
        unranked: why_unranked(record, session.host.now_ms()),
        waiting: session.profile.outbox.contains(&record.id),
        receipt: receipt.ok().flatten(),
    }
}
