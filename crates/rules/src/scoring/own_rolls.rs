//! The strongest hand of each of many rolls of dice that differ, for the odds.

use enumset::EnumSet;
use rustc_hash::FxHashMap;

use super::{Counting, Scorer, Strongest, strongest_of};
use crate::value::{Amount, DiceSet, Hand, Kinds, Pool};

/// Every hand that each roll can make. Most are made by many rolls, and are counted only once.
/// One list serves for each number of rerolls left.
#[derive(Default)]
pub(crate) struct OwnRolls {
    /// Each with how many of `made` are its own.
    rolls: Vec<(Pool, usize)>,
    /// Positions in `hands`.
    made: Vec<u32>,
    /// No two are the same hand of the same dice showing the same faces.
    hands: Vec<MadeHand>,
}

#[derive(Clone, Copy)]
struct MadeHand {
    hand: Hand,
    dice: DiceSet,
    pips: Amount,
    /// The first roll that has it.
    roll: usize,
}

impl OwnRolls {
    /// `tried` picks the hands to list, from those that a roll allows.
    pub(crate) fn new(
        scorer: &Scorer,
        kinds: &Kinds,
        pools: &[Pool],
        tried: impl Fn(&Pool, EnumSet<Hand>) -> EnumSet<Hand>,
    ) -> Self {
        let (mut own, mut known) = (Self::default(), FxHashMap::default());
        for (roll, pool) in pools.iter().enumerate() {
            let ((found, allowed), before) = (scorer.find(pool), own.made.len());
            let tried = tried(pool, allowed);
            for &way in found.ways.iter().filter(|way| tried.contains(way.hand)) {
                for dice in found.choices(way, pool, kinds, scorer.facts.own.with_material) {
                    let hand = way.hand;
                    own.made.push(*known.entry((hand, pool.key(dice))).or_insert_with(|| {
                        own.hands.push(MadeHand { hand, dice, pips: pool.pips(dice), roll });
                        own.hands.len() as u32 - 1
                    }));
                }
            }
            own.rolls.push((*pool, own.made.len() - before));
        }
        own
    }

    /// What `Scorer::strongest` would give for each roll, with its dice. The scorer may differ from
    /// the one that listed them only in its rerolls.
    pub(crate) fn strongest(&self, scorer: &Scorer) -> Vec<(Strongest, DiceSet)> {
        let counting = scorer.first_counting();
        let spare_block = |pool: &Pool, made: &MadeHand| {
            scorer.formula.spare_block(pool.pips(pool.in_play()) - made.pips)
        };
        let first_count = |made: &MadeHand| {
            let pool = self.rolls[made.roll].0;
            let counting = if made.dice == pool.in_play() { Counting::Exact } else { counting };
            let first = scorer.count_in(pool, made.hand, made.dice, counting);
            Strongest { block: first.block - spare_block(&pool, made), ..first }
        };
        let firsts: Vec<_> = self.hands.iter().map(first_count).collect();

        let (mut made, mut candidates) = (self.made.iter(), Vec::new());
        let of_roll = |&(pool, count): &(Pool, usize)| {
            candidates.clear();
            for &position in made.by_ref().take(count) {
                let (first, hand) = (firsts[position as usize], &self.hands[position as usize]);
                let first = Strongest { block: first.block + spare_block(&pool, hand), ..first };
                candidates.push((first, (position, hand.dice)));
            }
            let exactly = |(position, dice): (u32, DiceSet)| match firsts[position as usize] {
                with_no_spare if dice == pool.in_play() => with_no_spare,
                bound => scorer.count_in(pool, bound.hand, dice, Counting::Exact),
            };
            strongest_of(&mut candidates, counting, exactly).map(|(best, (_, dice))| (best, dice))
        };
        self.rolls.iter().filter_map(of_roll).collect()
    }
}
