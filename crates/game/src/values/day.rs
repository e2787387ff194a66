use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use time::{Date, Month, UtcDateTime};
use ts_rs::TS;

const HOUR_MS: u64 = 60 * 60 * 1000;
const DAY_MS: u64 = 24 * HOUR_MS;
/// Extra time after midnight in which a daily run can still be finished and sent.
const GRACE_MS: u64 = 6 * HOUR_MS;
const FIRST: Date = UtcDateTime::UNIX_EPOCH.date();

/// A day in UTC, written like `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(try_from = "String", into = "String")]
#[ts(type = "string")]
pub struct Day(Date);

#[derive(Debug, thiserror::Error)]
#[error("a day is a date from 1970 on, written like 2026-12-25")]
#[non_exhaustive]
pub struct InvalidDay;

/// Every time is in milliseconds since 1970.
impl Day {
    pub fn at(time_ms: u64) -> Self {
        let days = i32::try_from(time_ms / DAY_MS).unwrap_or(i32::MAX);
        let date = Date::from_julian_day(FIRST.to_julian_day().saturating_add(days));
        Self(date.unwrap_or(Date::MAX))
    }

    pub fn begins_ms(self) -> u64 {
        self.number() * DAY_MS
    }

    pub(crate) fn ends_ms(self) -> u64 {
        self.begins_ms() + DAY_MS
    }

    /// When boards stop taking this day's run, some hours after the day has ended.
    pub fn closes_ms(self) -> u64 {
        self.ends_ms() + GRACE_MS
    }

    /// Days since 1970.
    pub(crate) fn number(self) -> u64 {
        self.0.to_julian_day().abs_diff(FIRST.to_julian_day()).into()
    }
}

impl FromStr for Day {
    type Err = InvalidDay;

    fn from_str(text: &str) -> Result<Self, InvalidDay> {
        let date = || {
            let mut parts = text.splitn(3, '-');
            let year = parts.next()?.parse().ok()?;
            let month = Month::try_from(parts.next()?.parse::<u8>().ok()?).ok()?;
            Date::from_calendar_date(year, month, parts.next()?.parse().ok()?).ok()
        };
        date().filter(|&date| date >= FIRST).map(Self).ok_or(InvalidDay)
    }
}

impl TryFrom<String> for Day {
    type Error = InvalidDay;

    fn try_from(text: String) -> Result<Self, InvalidDay> {
        text.parse()
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
