//! How far a run has come toward a deed.

use std::collections::{BTreeMap, BTreeSet};

use bonecrown_rules::{FLOORS_PER_CYCLE, MAX_DICE, Rules};

use super::Outcome;
use crate::content::{Deed, Measure};

impl Outcome {
    pub(crate) fn toward(&self, deed: &Deed, rules: &Rules) -> u64 {
        let build = &self.build;
        if deed.archetype.is_some_and(|only| only != build.archetype) {
            return 0;
        }
        let relics = build.relics.iter().filter_map(|relic| rules.relics.get(relic.id));
        match deed.measure {
            Measure::Floor if self.has_won => FLOORS_PER_CYCLE.into(),
            Measure::Floor => self.score.floor.into(),
            Measure::BestHand => self.best_hand.get(),
            Measure::Combos => self.figures.combos.get(),
            Measure::RelicsOfOneBuild => {
                let mut counts = BTreeMap::new();
                for name in relics.flat_map(|relic| &relic.builds) {
                    *counts.entry(name).or_default() += 1;
                }
                counts.into_values().max().unwrap_or(0)
            }
            Measure::RelicLevel => build.relics.iter().map(|it| it.level).max().unwrap_or(0).into(),
            Measure::FamilyLevel => {
                let levels = rules.levelled_families().map(|family| build.levels.of(family));
                levels.max().unwrap_or(0).into()
            }
            Measure::CarvedFaces => build.dice.carved_faces() as u64,
            Measure::Materials => {
                let materials = (0..MAX_DICE).filter_map(|die| build.dice.get(die).material);
                materials.collect::<BTreeSet<_>>().len() as u64
            }
            Measure::DiceGained => relics.filter(|relic| relic.adds_a_die()).count() as u64,
        }
    }
}
