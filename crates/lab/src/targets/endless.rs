//! The targets for Endless Mode.

use bonecrown_rules::{Rarity, Rules};

use super::verdict::{Verdict, none_of, number, percent, under};
use crate::play::CONTROL_CYCLES;
use crate::{Rate, Summary};

/// For 45 Skill Points.
pub(super) fn of_veteran(rules: &Rules, summary: &Summary) -> Vec<Verdict> {
    let median = summary.median_cycles_cleared().map(f64::from);
    let damage_share = summary.damage_share().unwrap_or(1.0);
    let mut verdicts = vec![
        number("median Cycles cleared by winners", median, 6.0..=8.0),
        percent("winners who reach Cycle 2", summary.winners_clearing(1).share(), 85.0..=100.0),
        percent("damage's share of the winners' median score", damage_share, 0.0..=17.0),
        under("Cycles that earn Untouchable Cycle", summary.untouched_cycles.share(), 2.0),
    ];
    if let Some((control, median)) = summary.control_cycles.quantile(0.5).zip(median) {
        let measure = format!("more Cycles if modifiers did nothing, up to Cycle {CONTROL_CYCLES}");
        verdicts.push(number(&measure, Some(f64::from(control) - median), 1.0..=f64::INFINITY));
    }
    let picks = summary.modifier_picks.0.iter().map(|(id, picks)| (id, picks.share()));
    if let Some((id, share)) = picks.max_by(|(_, one), (_, other)| one.total_cmp(other)) {
        let measure = format!("picks of the favourite modifier ({id})");
        verdicts.push(percent(&measure, share, 0.0..=70.0));
    }
    let rare = rules.modifiers.iter().filter(|modifier| modifier.rarity == Rarity::Rare);
    let harmless = rare.filter(|it| summary.modifier_deaths.get(&it.id).hits == 0);
    let measure = "Rare modifiers that ended no run in their first Cycle";
    verdicts.push(none_of(measure, harmless.map(|it| it.id.to_string())));
    verdicts
}

/// For 100 Skill Points.
pub(super) fn of_master(summary: &Summary) -> Vec<Verdict> {
    // A run that has cleared 7 Cycles has reached Cycle 8.
    let best_tenth = summary.cycles_at(0.9).map(|cleared| f64::from(cleared + 1));
    let deepest = Rate::new(summary.winners_clearing(20).hits, summary.wins().trials);
    vec![
        number("the Cycle at which the best tenth begins", best_tenth, 8.0..=12.0),
        under("runs that clear Cycle 20", deepest.share(), 1.0),
    ]
}
