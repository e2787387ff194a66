//! The strongest hand of every roll, for the odds and for The Curse's holds.

use rustc_hash::FxHashMap;

use super::{Counting, Facts, Score, Scorer};
use crate::content::Reads;
use crate::value::{Amount, DiceSet, Hand, Pool, Throw, Way};

/// What the strongest hand of a roll does. The fields are in order of merit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Strongest {
    pub(crate) damage: Amount,
    pub(crate) hand: Hand,
    pub(crate) block: Amount,
}

impl Scorer<'_> {
    /// What `strongest` would give for each roll of as many dice, in the order of `Rolls`. The
    /// scorer's own dice must be of one element or of none, with none held or hexed.
    ///
    /// Each hand is counted once for its scoring faces. If no term reads the spare dice, that is
    /// exact for every roll. Otherwise it is an upper bound, and a roll counts again only the ways
    /// whose bound reaches the best that it has found.
    pub(crate) fn strongest_of_every_roll(&self) -> Vec<Strongest> {
        let (rolls, own) = (&self.rules.rolls, &self.facts.throw.pool);
        let element = own.iter().find_map(|(_, die)| die.element);
        let counting = if self.formula.reads(Reads::SpareDice) {
            Counting::UpperBound
        } else {
            Counting::Exact
        };
        // The damage, and the block from all but the spare dice.
        let mut by_faces = FxHashMap::default();
        let mut ways = Vec::new();
        let strongest = |roll| {
            let all = rolls.counts(roll);
            let throw = &Throw { pool: Pool::alike(all, element), ..*self.facts.throw };
            let (found, allowed) = self.find(&throw.pool);
            let dice_for = |way| found.dice_for(way, &throw.pool, DiceSet::EMPTY, DiceSet::EMPTY);
            let count = |way: &Way, counting| {
                let facts = &mut Facts { throw, ..self.facts };
                self.count(facts, way.hand, dice_for(*way), counting, ())
            };
            ways.clear();
            for way in found.ways.iter().filter(|way| allowed.contains(way.hand)) {
                let faces = found.faces_for(way, &throw.pool);
                let spare_block = self.formula.spare_block((all.pips() - faces.pips()).into());
                let (damage, block) = *by_faces.entry((way.hand, faces)).or_insert_with(|| {
                    let score = count(way, counting);
                    (score.damage, score.block - spare_block)
                });
                ways.push((Strongest { damage, hand: way.hand, block: block + spare_block }, way));
            }
            let top = (0..ways.len()).max_by_key(|&place| ways[place].0)?;
            let (top_bound, top_way) = ways.swap_remove(top);
            if counting == Counting::Exact {
                return Some(top_bound);
            }

            let exactly = |way| {
                let Score { damage, hand, block, .. } = count(way, Counting::Exact);
                Strongest { damage, hand, block }
            };
            let mut best = exactly(top_way);
            for &(bound, way) in ways.iter().rev() {
                if (bound.damage, bound.hand) >= (best.damage, best.hand) {
                    best = best.max(exactly(way));
                }
            }
            Some(best)
        };
        // High Die is allowed when no other hand is, so no roll is left out.
        rolls.of_size(own.in_play().len()).filter_map(strongest).collect()
    }
}
