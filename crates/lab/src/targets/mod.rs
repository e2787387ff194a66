//! The balance targets, and whether an experiment meets those that apply to it.

mod endless;
mod ladder;
mod newcomer;
mod verdict;
mod veteran;

use bonecrown_bot::BotKind;
use bonecrown_rules::Rules;

use crate::{Experiment, Summary};
pub use ladder::{ladder_experiments, ladder_verdicts};
pub use verdict::Verdict;
use verdict::{percent, under};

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
        with_control: skill_points == 45,
        ..base.clone()
    })
    .into()
}

/// Empty for an experiment that no target is about.
pub fn verdicts(rules: &Rules, experiment: &Experiment, summary: &Summary) -> Vec<Verdict> {
    let is_other_player = !experiment.without.is_empty() || experiment.recipe.is_some();
    if experiment.archetype.is_some() || experiment.difficulty > 0 || is_other_player {
        return Vec::new();
    }
    let wins = summary.wins().share();
    match (experiment.bot, experiment.skill_points, experiment.endless) {
        (BotKind::Expert, ..) if experiment.challenge.is_some() => {
            vec![percent("wins", wins, 1.0..=100.0)]
        }
        _ if experiment.challenge.is_some() => Vec::new(),
        (BotKind::Random, 0, _) => vec![under("standard wins", wins, 1.0)],
        (BotKind::Greedy, 0, _) => vec![percent("standard wins", wins, 2.0..=20.0)],
        (BotKind::Expert, 0, _) => newcomer::verdicts(summary),
        (BotKind::Expert, 45, false) => veteran::verdicts(summary),
        (BotKind::Expert, 45, true) => {
            [veteran::verdicts(summary), endless::of_veteran(rules, summary)].concat()
        }
        (BotKind::Expert, 100, true) => endless::of_master(summary),
        _ => Vec::new(),
    }
}
