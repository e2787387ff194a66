//! One measure, held to its target.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::Serialize;

use crate::Rate;
use crate::summary::Tally;

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Verdict {
    pub measure: String,
    pub target: String,
    pub measured: String,
    pub met: bool,
}

pub(super) fn percent(measure: &str, share: f64, range: RangeInclusive<f64>) -> Verdict {
    let target = match (*range.start(), *range.end()) {
        (0.0, most) => format!("{most}% or less"),
        (least, 100.0) => format!("{least}% or more"),
        (least, most) => format!("{least}–{most}%"),
    };
    let value = 100.0 * share;
    Verdict {
        measure: measure.into(),
        target,
        measured: format!("{value:.1}%"),
        met: range.contains(&value),
    }
}

pub(super) fn under(measure: &str, share: f64, limit: f64) -> Verdict {
    Verdict {
        target: format!("under {limit}%"),
        met: 100.0 * share < limit,
        ..percent(measure, share, 0.0..=limit)
    }
}

pub(super) fn number(measure: &str, value: Option<f64>, range: RangeInclusive<f64>) -> Verdict {
    let measured = value.map_or("not measured".into(), |value| {
        format!("{value:.2}").trim_end_matches(".00").into()
    });
    Verdict {
        measure: measure.into(),
        target: match *range.end() {
            f64::INFINITY => format!("{} or more", range.start()),
            most => format!("{}–{most}", range.start()),
        },
        measured,
        met: value.is_some_and(|value| range.contains(&value)),
    }
}

/// Met when there is no offender.
pub(super) fn none_of(measure: &str, offenders: impl Iterator<Item = String>) -> Verdict {
    let offenders: Vec<_> = offenders.collect();
    Verdict {
        measure: measure.into(),
        target: "none".into(),
        measured: if offenders.is_empty() { "none".into() } else { offenders.join(", ") },
        met: offenders.is_empty(),
    }
}

/// The names, each with its share, of those whose share is outside the range of percentages.
pub(super) fn outside<K: Display>(
    rates: &Tally<K, Rate>,
    range: RangeInclusive<f64>,
) -> impl Iterator<Item = String> {
    let percents = rates.0.iter().map(|(key, rate)| (key, 100.0 * rate.share()));
    let strays = percents.filter(move |(_, percent)| !range.contains(percent));
    strays.map(|(key, percent)| format!("{key} {percent:.0}%"))
}
