//! Tables and bars.

use std::fmt::Display;

use maud::{Markup, html};

use crate::Rate;

pub(super) fn table(headings: &[&str], rows: impl Iterator<Item = Markup>) -> Markup {
    html! {
        table {
            thead { tr { @for heading in headings { th { (heading) } } } }
            tbody { @for row in rows { tr { (row) } } }
        }
    }
}

pub(super) fn rates(heading: &str, rates: impl Iterator<Item = (String, Rate)>) -> Markup {
    let row = |(name, rate): (String, Rate)| html! { td { (name) } td { (rate.trials) } td { (rate) } td { (bar(rate)) } };
    table(&[heading, "Runs", "Rate", ""], rates.map(row))
}

/// Rows with a count of zero are left out.
pub(super) fn counts(heading: &str, counts: Vec<(impl Display, u64)>) -> Markup {
    let most = counts.iter().map(|&(_, count)| count).max().unwrap_or(0);
    let rows = counts.iter().filter(|(_, count)| *count > 0).map(|(name, count)| {
        html! { td { (name) } td { (count) } td { (drawing(*count as f64 / most as f64, None)) } }
    });
    table(&[heading, "Runs", ""], rows)
}

pub(super) fn bar(rate: Rate) -> Markup {
    drawing(rate.share(), Some(rate.interval()))
}

fn drawing(share: f64, interval: Option<(f64, f64)>) -> Markup {
    let percent = |share: f64| format!("{:.1}%", 100.0 * share);
    html! {
        svg aria-hidden="true" {
            rect width=(percent(share)) height="100%" {}
            @if let Some((low, high)) = interval {
                line x1=(percent(low)) x2=(percent(high)) y1="50%" y2="50%" {}
            }
        }
    }
}
