//! Today's daily run, on the title screen.

use serde::Serialize;
use ts_rs::TS;

use super::EchoView;
use super::cards::{Card, Portrait};
use crate::profile::DailyResult;
use crate::session::Session;
use crate::{Day, Host, Start};

#[derive(Serialize, TS)]
pub(super) struct DailyView {
    day: Day,
    /// When the next daily run takes its place, in milliseconds since 1970.
    ends_at: u64,
    /// When boards stop taking it.
    closes_at: u64,
    archetype: Portrait,
    skills: Vec<Card>,
    keystones: Vec<Card>,
    echo: EchoView,
    /// None until a run of this day has ended.
    result: Option<DailyResult>,
}

pub(super) fn daily_view(session: &Session<impl Host>) -> DailyView {
    let (rules, day) = (&session.data.rules, Day::at(session.host.now_ms()));
    let start = Start::daily(rules, day);
    let latest = session.profile.daily_under(session.data.current().stamp.fingerprint);
    DailyView {
        day,
        ends_at: day.ends_ms(),
        closes_at: day.closes_ms(),
        archetype: Portrait::starting(rules, &start),
        skills: start.skills.iter().map(|&id| Card::skill(rules, id)).collect(),
        keystones: Card::keystones(rules, &start.skills),
        echo: EchoView::new(rules, start.echo.as_ref().unwrap_or(rules.fallen_hero()), 0, None),
        result: latest.and_then(|result| result.on(day)),
    }
}
