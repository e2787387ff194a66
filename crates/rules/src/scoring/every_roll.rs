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
    pub(crate) fn strongest_of_every_roll(&self) -> Vec<Strongest> {
        let (rolls, own) = (&self.rules.rolls, &self.facts.throw.pool);
        let element = own.iter().find_map(|(_, die)| die.element);
        let mut counter = RollCounter::new(self);
        let strongest = |roll| counter.strongest(Pool::alike(rolls.counts(roll), element));
        // High Die is allowed when no other hand is, so no roll is left out.
        rolls.of_size(own.in_play().len()).filter_map(strongest).collect()
    }

    /// A hand is counted once for its scoring dice. If no term reads the spare dice, that is exact
    /// for every roll that has them. Otherwise it is an upper bound.
    pub(super) fn first_counting(&self) -> Counting {
        if self.reads().contains(Reads::SpareDice) { Counting::UpperBound } else { Counting::Exact }
    }

    #[inline]
    pub(super) fn count_in(
        &self,
        pool: Pool,
        hand: Hand,
        dice: DiceSet,
        counting: Counting,
    ) -> Strongest {
        let throw = &Throw { pool, ..*self.facts.throw };
        let facts = &mut Facts { throw, ..self.facts };
        let Score { damage, block, .. } = self.count(facts, hand, dice, counting, ());
        Strongest { damage, hand, block }
    }
}

/// Of one roll's candidates, each with its first count. Where those are bounds, only the ones that
/// reach the best so far are counted `exactly`.
#[inline]
pub(super) fn strongest_of<T: Copy>(
    candidates: &mut Vec<(Strongest, T)>,
    first_counting: Counting,
    exactly: impl Fn(T) -> Strongest,
) -> Option<(Strongest, T)> {
    let top = (0..candidates.len()).max_by_key(|&place| candidates[place].0)?;
    let mut best = candidates.swap_remove(top);
    if first_counting == Counting::Exact {
        return Some(best);
    }
    best.0 = exactly(best.1);
    for &(bound, candidate) in candidates.iter().rev() {
        if (bound.damage, bound.hand) >= (best.0.damage, best.0.hand) {
            let counted = exactly(candidate);
            best = if counted > best.0 { (counted, candidate) } else { best };
        }
    }
    Some(best)
}

struct RollCounter<'s, 'a> {
    scorer: &'s Scorer<'a>,
    counting: Counting,
    /// By the hand and its faces: the damage, and the block from all but the spare dice.
    known: FxHashMap<(Hand, u64), (Amount, Amount)>,
    candidates: Vec<(Strongest, &'a Way)>,
}

impl<'s, 'a> RollCounter<'s, 'a> {
    fn new(scorer: &'s Scorer<'a>) -> Self {
        let counting = scorer.first_counting();
        Self { scorer, counting, known: FxHashMap::default(), candidates: Vec::new() }
    }

    #[inline]
    fn strongest(&mut self, pool: Pool) -> Option<Strongest> {
        let Self { scorer, counting, known, candidates } = self;
        let (found, allowed) = scorer.find(&pool);
        let count = |way: &Way, counting| {
            let dice = found.dice_for(*way, &pool, DiceSet::EMPTY, DiceSet::EMPTY);
            scorer.count_in(pool, way.hand, dice, counting)
        };

        candidates.clear();
        let all_pips = pool.pips(pool.in_play());
        for way in found.ways.iter().filter(|way| allowed.contains(way.hand)) {
            let (hand, faces) = (way.hand, found.faces_for(way, &pool));
            let spare_block = scorer.formula.spare_block(all_pips - faces.pips().into());
            let (damage, block) = *known.entry((hand, faces.key())).or_insert_with(|| {
                let first = count(way, *counting);
                (first.damage, first.block - spare_block)
            });
            candidates.push((Strongest { damage, hand, block: block + spare_block }, way));
        }
        Some(strongest_of(candidates, *counting, |way| count(way, Counting::Exact))?.0)
    }
}
