//! The strongest hand of every roll, for the odds and for The Curse's holds.

use rustc_hash::FxHashMap;

use super::{Counting, Facts, Score, Scorer};
use crate::content::Reads;
use crate::value::{Amount, DiceSet, Hand, Kinds, Pool, Throw, Way};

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
        let mut counter = RollCounter::new(self, None);
        let strongest = |roll| counter.strongest(Pool::alike(rolls.counts(roll), element));
        // High Die is allowed when no other hand is, so no roll is left out.
        rolls.of_size(own.in_play().len()).filter_map(strongest).collect()
    }

    /// The same for dice that differ, in the order of `Kinds::for_each_roll`. Each keeps the
    /// element that it has among the scorer's own dice.
    pub(crate) fn strongest_of_every_roll_of(&self, kinds: &Kinds) -> Vec<Strongest> {
        let mut counter = RollCounter::new(self, Some(kinds));
        let mut table = Vec::with_capacity(kinds.roll_count(&self.rules.rolls));
        kinds.for_each_roll(&self.rules.rolls, self.facts.throw.pool, &mut |pool| {
            table.extend(counter.strongest(pool));
        });
        table
    }
}

/// Each hand is counted once for its scoring dice. If no term reads the spare dice, that is exact
/// for every roll. Otherwise it is an upper bound, and a roll counts again only the candidates
/// whose bound reaches the best that it has found.
struct RollCounter<'s, 'a> {
    scorer: &'s Scorer<'a>,
    /// `None` when only the faces matter.
    kinds: Option<&'s Kinds>,
    counting: Counting,
    /// The damage, and the block from all but the spare dice.
    known: FxHashMap<(Hand, u64), (Amount, Amount)>,
    candidates: Vec<(Strongest, Candidate<'a>)>,
}

/// The dice are chosen only if they have to be counted.
type Candidate<'a> = (&'a Way, Option<DiceSet>);

impl<'s, 'a> RollCounter<'s, 'a> {
    fn new(scorer: &'s Scorer<'a>, kinds: Option<&'s Kinds>) -> Self {
        let reads_spare = scorer.reads().contains(Reads::SpareDice);
        let counting = if reads_spare { Counting::UpperBound } else { Counting::Exact };
        Self { scorer, kinds, counting, known: FxHashMap::default(), candidates: Vec::new() }
    }

    #[inline]
    fn strongest(&mut self, pool: Pool) -> Option<Strongest> {
        let Self { scorer, kinds, counting, known, candidates } = self;
        let throw = &Throw { pool, ..*scorer.facts.throw };
        let (found, allowed) = scorer.find(&pool);
        let count = |(way, dice): Candidate, counting| {
            let usual = || found.dice_for(*way, &pool, DiceSet::EMPTY, DiceSet::EMPTY);
            let facts = &mut Facts { throw, ..scorer.facts };
            scorer.count(facts, way.hand, dice.unwrap_or_else(usual), counting, ())
        };

        candidates.clear();
        let all_pips = pool.pips(pool.in_play());
        let mut add = |candidate: Candidate<'a>, key, pips| {
            let (hand, spare_block) =
                (candidate.0.hand, scorer.formula.spare_block(all_pips - pips));
            let (damage, block) = *known.entry((hand, key)).or_insert_with(|| {
                let score = count(candidate, *counting);
                (score.damage, score.block - spare_block)
            });
            candidates.push((Strongest { damage, hand, block: block + spare_block }, candidate));
        };
        for way in found.ways.iter().filter(|way| allowed.contains(way.hand)) {
            let Some(kinds) = kinds else {
                let faces = found.faces_for(way, &pool);
                add((way, None), faces.key(), faces.pips().into());
                continue;
            };
            for dice in found.choices(*way, &pool, kinds, scorer.facts.own.with_material) {
                add((way, Some(dice)), pool.key(dice), pool.pips(dice));
            }
        }

        let top = (0..candidates.len()).max_by_key(|&place| candidates[place].0)?;
        let (top_bound, top) = candidates.swap_remove(top);
        if *counting == Counting::Exact {
            return Some(top_bound);
        }
        let exactly = |candidate| {
            let Score { damage, hand, block, .. } = count(candidate, Counting::Exact);
            Strongest { damage, hand, block }
        };
        let mut best = exactly(top);
        for &(bound, candidate) in candidates.iter().rev() {
            if (bound.damage, bound.hand) >= (best.damage, best.hand) {
                best = best.max(exactly(candidate));
            }
        }
        Some(best)
    }
}
