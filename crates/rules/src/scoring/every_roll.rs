//! The strongest hand of every roll, for the odds and for The Curse's holds.

use rustc_hash::FxHashMap;

use super::{Counting, Facts, Score, Scorer};
use crate::value::{DiceSet, Pool, Throw, Way};

impl Scorer<'_> {
    /// What `strongest` would give for each roll of as many dice, in the order of `Rolls`. The
    /// scorer's own dice must be of one element or of none, with none held or hexed.
    ///
    /// Each hand has an upper bound for its scoring faces, which for most builds is just what it
    /// deals. A roll counts only the ways whose bound reaches the best that it has found.
    pub(crate) fn strongest_of_every_roll<T>(&self, keep: impl Fn(&Score) -> T) -> Vec<T> {
        let (rolls, own) = (&self.rules.rolls, &self.facts.throw.pool);
        let element = own.iter().find_map(|(_, die)| die.element);
        let mut bounds = FxHashMap::default();
        let mut ways = Vec::new();
        let strongest = |roll| {
            let throw =
                Throw { pool: Pool::alike(rolls.counts(roll), element), ..*self.facts.throw };
            let (mut facts, pool) = (Facts { throw: &throw, ..self.facts }, &throw.pool);
            let (found, allowed) = self.find(pool);
            let dice_for = |way| found.dice_for(way, pool, DiceSet::EMPTY);
            ways.clear();
            for &way in found.ways.iter().filter(|way| allowed.contains(way.hand)) {
                let faces = way.all_faces().unwrap_or_else(|| pool.counts(dice_for(way)));
                let bound = *bounds.entry((way.hand, faces)).or_insert_with(|| {
                    self.count(&mut facts, way.hand, dice_for(way), Counting::UpperBound, ()).damage
                });
                ways.push((bound, way));
            }

            let top = (0..ways.len()).max_by_key(|&place| ways[place].0).unwrap_or_default();
            let mut count =
                |way: Way| self.count(&mut facts, way.hand, dice_for(way), Counting::Exact, ());
            let mut best = (count(ways[top].1), top);
            for (place, &(bound, way)) in ways.iter().enumerate().rev() {
                if place != top && (bound, way.hand) >= (best.0.damage, best.0.hand) {
                    let score = count(way);
                    if (score.merit(), place) > (best.0.merit(), best.1) {
                        best = (score, place);
                    }
                }
            }
            keep(&best.0)
        };
        rolls.of_size(own.in_play().len()).map(strongest).collect()
    }
}
