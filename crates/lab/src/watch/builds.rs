//! How the build of the standard run grows, and what it comes to.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use bonecrown_rules::{Event, Id, Run, Side};

use crate::{Rate, Summary};

/// Growth is the mean hand on the late floors over that on the early ones.
pub(crate) const EARLY_FLOORS: RangeInclusive<u8> = 1..=4;
pub(crate) const LATE_FLOORS: RangeInclusive<u8> = 39..=45;
/// So many relics of one build give a run its name.
pub(crate) const CORE_RELICS: usize = 4;
const BUILDS_A_RELIC: usize = 2;
const SIX_DICE: usize = 6;

pub(super) struct BuildWatch {
    began_with_six_dice: bool,
    relics_in_act_two: Option<Vec<Id>>,
    /// Worth, per hand.
    early_hands: Rate,
    late_hands: Rate,
}

impl BuildWatch {
    pub(super) fn new(run: &Run) -> Self {
        Self {
            began_with_six_dice: run.hero().stats().dice >= SIX_DICE,
            relics_in_act_two: None,
            early_hands: Rate::default(),
            late_hands: Rate::default(),
        }
    }

    pub(super) fn after(&mut self, run: &Run, events: &[Event], summary: &mut Summary) {
        if run.act() == 2 && self.relics_in_act_two.is_none() {
            self.relics_in_act_two = Some(run.hero().relics.iter().map(|relic| relic.id).collect());
        }
        for event in events {
            match event {
                Event::HandScored { by: Side::Hero, score, .. } => {
                    self.note_hand(run.floor(), Rate::new(score.worth.get(), 1), summary);
                }
                Event::CurseDefeated { .. } => self.note_win(run, summary),
                _ => {}
            }
        }
    }

    fn note_hand(&mut self, floor: u8, hand: Rate, summary: &mut Summary) {
        summary.hands_by_floor.add(floor, hand);
        if EARLY_FLOORS.contains(&floor) {
            self.early_hands += hand;
        } else if LATE_FLOORS.contains(&floor) {
            self.late_hands += hand;
        }
    }

    fn note_win(&self, run: &Run, summary: &mut Summary) {
        if !self.began_with_six_dice {
            summary.wins_with_six_dice += Rate::of(run.hero().stats().dice >= SIX_DICE);
        }
        let per_win = |count: usize| Rate::new(count as u64, 1);
        let pool = run.hero().pool();
        summary.carved_faces += per_win(pool.clone().map(|die| die.carved_faces()).sum());
        summary.dice_with_materials += per_win(pool.filter(|die| die.material.is_some()).count());
        summary.winning_builds.add(main_build(run), 1);
    }

    pub(super) fn finish(self, run: &Run, summary: &mut Summary) {
        let win = Rate::of(run.has_won());
        if let Some(relics) = self.relics_in_act_two {
            summary.wins_from_act_two += win;
            relics.into_iter().for_each(|relic| summary.wins_by_relic.add(relic, win));
        }
        if self.early_hands.hits > 0 && self.late_hands.trials > 0 {
            let growth = self.late_hands.share() / self.early_hands.share();
            summary.growth_in_tenths.add((10.0 * growth).round() as u32, 1);
        }
    }
}

/// The build that the run holds most relics of, if that is enough to name it.
fn main_build(run: &Run) -> Option<String> {
    let mut counts = BTreeMap::new();
    for relic in &run.hero().relics {
        for build in run.rules().relics[relic.id].builds.iter().take(BUILDS_A_RELIC) {
            *counts.entry(build).or_insert(0) += 1;
        }
    }
    let (build, count) = counts.into_iter().max_by_key(|&(_, count)| count)?;
    (count >= CORE_RELICS).then(|| build.clone())
}
