//! The targets for the difficulty ladder.

use bonecrown_bot::BotKind;
use bonecrown_rules::Rules;

use super::verdict::{Verdict, none_of, percent};
use crate::{Experiment, Summary};

/// One for each level from 0 up: `base` with the expert and every Skill Point.
pub fn ladder_experiments(rules: &Rules, base: &Experiment) -> Vec<Experiment> {
    let (bot, skill_points) = (BotKind::Expert, rules.skill_point_cap());
    let at = |difficulty| Experiment { bot, skill_points, difficulty, ..base.clone() };
    (0..=rules.top_difficulty()).map(at).collect()
}

/// For the summaries of [`ladder_experiments`], in order.
pub fn ladder_verdicts(levels: &[&Summary]) -> Vec<Verdict> {
    let wins: Vec<_> = levels.iter().map(|summary| summary.wins().share()).collect();
    let no_harder = (1..wins.len()).filter(|&level| wins[level] >= wins[level - 1]);
    let top = wins.last().map(|&share| percent("wins at the top level", share, 5.0..=20.0));
    let steps = none_of("levels at which wins do not fall", no_harder.map(|it| it.to_string()));
    [steps].into_iter().chain(top).collect()
}
