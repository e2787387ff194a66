//! The balance targets, and whether an experiment meets those that apply to it.

use std::ops::RangeInclusive;

use bonecrown_bot::BotKind;
use bonecrown_rules::{Rarity, Rules};
use serde::Serialize;

use crate::summary::{FightKind, quantile};
use crate::{Experiment, Summary};

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Verdict {
    pub measure: String,
    pub target: String,
    pub measured: String,
    pub met: bool,
}

/// The experiments that the targets are measured by; each is `base` with a bot and Skill Points.
pub fn target_experiments(base: &Experiment) -> Vec<Experiment> {
    let rows = [
        (BotKind::Random, 0, false),
        (BotKind::Greedy, 0, false),
        (BotKind::Expert, 0, false),
        (BotKind::Expert, 45, true),
        (BotKind::Expert, 100, true),
    ];
    rows.map(|(bot, skill_points, endless)| Experiment {
        bot,
        skill_points,
        endless,
        ..base.clone()
    })
    .into()
}

/// Empty for an experiment that no target is about.
pub fn verdicts(rules: &Rules, experiment: &Experiment, summary: &Summary) -> Vec<Verdict> {
    if experiment.archetype.is_some() || !experiment.without.is_empty() {
        return Vec::new();
    }
    let wins = |range| percent("standard wins", summary.wins().share(), range);
    match (experiment.bot, experiment.skill_points, experiment.endless) {
        (BotKind::Random, 0, _) => vec![under("standard wins", summary.wins().share(), 1.0)],
        (BotKind::Greedy, 0, _) => vec![wins(5.0..=20.0)],
        (BotKind::Expert, 0, _) => [vec![wins(35.0..=50.0)], fights(summary)].concat(),
        (BotKind::Expert, 45, false) => veteran(summary),
        (BotKind::Expert, 45, true) => [veteran(summary), endless(rules, summary)].concat(),
        (BotKind::Expert, 100, true) => vec![
            // A run that has cleared 7 Cycles has reached Cycle 8. The aim is 8 to 12, with 2 to spare.
            number(
                "the Cycle at which the best tenth begins",
                summary.cycles_at(0.9).map(|it| f64::from(it + 1)),
                8.0..=14.0,
            ),
            under(
                "runs that clear Cycle 20",
                summary.winners_clearing(20).hits as f64 / summary.wins().trials.max(1) as f64,
                1.0,
            ),
        ],
        _ => Vec::new(),
    }
}

fn fights(summary: &Summary) -> Vec<Verdict> {
    let length = |name: &str, kind, range| {
        let turns = summary.fight_turns.0.get(&kind).map(|turns| turns.share());
        number(&format!("turns of {name}"), turns, range)
    };
    let curse_damage = Some(summary.curse_damage).filter(|it| it.trials > 0).map(|it| it.share());
    vec![
        percent(
            "max HP that a common fight costs",
            summary.harm_share(FightKind::Common),
            3.0..=8.0,
        ),
        percent("max HP that an elite costs", summary.harm_share(FightKind::Elite), 12.0..=25.0),
        percent("fights in which The Curse scores", summary.curse_scored.share(), 70.0..=100.0),
        length("a common fight", FightKind::Common, 2.0..=3.0),
        length("an elite", FightKind::Elite, 3.0..=5.0),
        length("a boss", FightKind::Boss, 4.0..=7.0),
        length("The Curse", FightKind::Curse, 3.0..=6.0),
        number("the Fallen Hero's mean scoring turn", curse_damage, 50.0..=100.0),
    ]
}

fn veteran(summary: &Summary) -> Vec<Verdict> {
    let mut verdicts = vec![percent("standard wins", summary.wins().share(), 60.0..=70.0)];
    for (archetype, wins) in summary.wins_by_archetype() {
        verdicts.push(percent(&format!("wins of {archetype}"), wins.share(), 55.0..=75.0));
    }
    verdicts.push(percent("deaths before floor 45", summary.early_deaths().share(), 30.0..=100.0));

    let mut keystones: Vec<_> =
        summary.wins_by_keystone.0.iter().map(|(id, wins)| (id, wins.share())).collect();
    keystones.sort_by(|(_, one), (_, other)| one.total_cmp(other));
    let median = quantile(keystones.iter().map(|&(_, wins)| (wins, 1)), 0.5);
    if let (Some(&(id, best)), Some(median)) = (keystones.last(), median) {
        verdicts.push(under(
            &format!("lead of the best keystone ({id}) over the median"),
            best - median,
            10.0,
        ));
    }
    verdicts
}

fn endless(rules: &Rules, summary: &Summary) -> Vec<Verdict> {
    let mut verdicts = vec![
        number(
            "median Cycles cleared by winners",
            summary.median_cycles_cleared().map(f64::from),
            6.0..=8.0,
        ),
        percent("winners who reach Cycle 2", summary.winners_clearing(1).share(), 85.0..=100.0),
        percent(
            "damage's share of the winners' median score",
            summary.damage_share().unwrap_or(1.0),
            0.0..=15.0,
        ),
    ];
    let picks = summary
        .modifier_picks
        .0
        .iter()
        .max_by(|(_, one), (_, other)| one.share().total_cmp(&other.share()));
    if let Some((id, picks)) = picks {
        verdicts.push(percent(
            &format!("picks of the favourite modifier ({id})"),
            picks.share(),
            0.0..=70.0,
        ));
    }
    let rare = rules.modifiers.iter().filter(|modifier| modifier.rarity == Rarity::Rare);
    let harmless: Vec<_> = rare
        .filter(|it| summary.modifier_deaths.get(&it.id).hits == 0)
        .map(|it| it.id.as_str())
        .collect();
    verdicts.push(Verdict {
        measure: "Rare modifiers that ended no run in their first Cycle".into(),
        target: "none".into(),
        measured: if harmless.is_empty() { "none".into() } else { harmless.join(", ") },
        met: harmless.is_empty(),
    });
    verdicts
}

fn percent(measure: &str, share: f64, range: RangeInclusive<f64>) -> Verdict {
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

fn under(measure: &str, share: f64, limit: f64) -> Verdict {
    Verdict {
        target: format!("under {limit}%"),
        met: 100.0 * share < limit,
        ..percent(measure, share, 0.0..=limit)
    }
}

fn number(measure: &str, value: Option<f64>, range: RangeInclusive<f64>) -> Verdict {
    let measured = value.map_or("not measured".into(), |value| {
        format!("{value:.2}").trim_end_matches(".00").into()
    });
    Verdict {
        measure: measure.into(),
        target: format!("{}–{}", range.start(), range.end()),
        measured,
        met: value.is_some_and(|value| range.contains(&value)),
    }
}
