//! The Hall of Echoes.

use bonecrown_rules::{Text, text};
use serde::Serialize;
use ts_rs::TS;

use super::EchoView;
use crate::echo::{HallEntry, HallOrigin, Rival};
use crate::session::Session;
use crate::storage::{Collection, Host, HostError, records};

#[derive(Serialize, TS)]
pub(crate) struct HallView {
    /// The Curse that the next run will meet.
    throne: EchoView,
    /// Newest first.
    entries: Vec<HallEntryView>,
    page: u32,
    pages: u32,
    /// Why no duel can begin now.
    duel_refusal: Option<Text>,
    /// While a run is on: when a change of the throne would apply.
    throne_delay: Option<Text>,
}

#[derive(Serialize, TS)]
struct HallEntryView {
    id: u32,
    origin: HallOrigin,
    /// The player's win whose build it has, however it came here.
    generation: Option<u32>,
    echo: EchoView,
    /// Milliseconds since 1970; 0 if unknown.
    crowned_at: u64,
    reigning: bool,
    /// Whether it is a build of the player's own, which a duel can be fought with.
    playable: bool,
    beat: Option<RivalView>,
    beaten_by: Option<RivalView>,
    runs_ended: u32,
    /// Of the win; none for an echo that was imported or found.
    difficulty: Option<u8>,
}

#[derive(Serialize, TS)]
#[ts(rename = "Rival")]
struct RivalView {
    /// Its entry in the Hall, if it has one.
    id: Option<u32>,
    name: Text,
}

pub(crate) fn hall_view(
    session: &Session<impl Host>,
    page: u32,
    difficulty: Option<u8>,
) -> Result<HallView, HostError> {
    let rules = &session.data.rules;
    let loaded = session.load_echo();
    let throne = loaded.file.as_ref().and_then(|file| session.throne_of(file));
    let rival = |Rival { id, name }| RivalView { id, name: rules.describe().echo_name(&name) };
    let view = |entry: HallEntry| {
        Some(HallEntryView {
            id: entry.id,
            origin: entry.origin,
            difficulty: entry.won_at(),
            generation: entry.generation(),
            echo: EchoView::new(rules, &entry.file.echo(rules)?, 0, Some(&entry.file)),
            crowned_at: entry.file.timestamp.saturating_mul(1000),
            reigning: throne.is_some_and(|throne| throne.hall_id == entry.id),
            playable: entry.build.is_some(),
            beat: entry.beat.map(rival),
            beaten_by: entry.beaten_by.map(rival),
            runs_ended: entry.runs_ended,
        })
    };
    let filter = difficulty.map(|level| move |entry: &HallEntry| entry.won_at() == Some(level));
    let kept = session.profile.echoes_kept;
    let records = records::read_page(&session.host, Collection::Hall, kept, page, filter)?;
    let no_build = (session.profile.wins == 0).then(|| text!("refusal-duel-before-win"));
    Ok(HallView {
        throne: EchoView::loaded(rules, &loaded, 0),
        entries: records.entries.into_iter().filter_map(view).collect(),
        page,
        pages: records.pages,
        duel_refusal: session.require_no_run().err().map(|failure| failure.message).or(no_build),
        throne_delay: session.throne_delay(),
    })
}
