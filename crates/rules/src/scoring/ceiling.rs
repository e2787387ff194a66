//! Finds the strongest hand of many rolls without counting those that cannot be it.

use std::cmp::Reverse;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Facts, HandCounter, Score, Scorer};
use crate::content::{Trigger, Unknown};
use crate::state::Fighter;
use crate::value::{Amount, DiceSet, Face, FaceCounts, Hand, Pool, SortedPool, Throw};

/// The most that a hand can deal. They hold for every roll of as many dice, while none is held,
/// no die's element differs from another's and all else stays the same.
pub(crate) struct Ceilings {
    /// Whatever its faces; highest first.
    by_hand: Vec<(Hand, Amount)>,
    /// Whatever the spare dice show. For most builds this is just what it deals.
    by_faces: FxHashMap<(Hand, FaceCounts), Amount>,
    lucky_in_spares: Hopefuls,
    /// Room for the ways to make one hand: each one's ceiling, its place among them, and its dice.
    ways: Vec<(Amount, usize, DiceSet)>,
}

/// The scorer and its foe, as they would be if some dice always suited their hooks.
struct Hopefuls {
    owner: Fighter,
    foe: Option<Fighter>,
}

impl Scorer<'_> {
    pub(crate) fn ceilings(&self) -> Ceilings {
        let lucky = self.hopefuls(Unknown::AllFaces);
        let size = self.facts.throw.pool.in_play().len();
        let hands = Hand::ALL.iter().filter(|hand| usize::from(hand.size()) <= size);
        let ceiling = |&hand: &Hand| (hand, self.ceiling(&lucky, hand, FaceCounts::default()));
        let mut by_hand: Vec<_> = hands.map(ceiling).collect();
        by_hand.sort_by_key(|&(hand, ceiling)| Reverse((ceiling, hand)));
        Ceilings {
            by_hand,
            by_faces: FxHashMap::default(),
            lucky_in_spares: self.hopefuls(Unknown::SpareFaces),
            ways: Vec::new(),
        }
    }

    /// The same as `strongest`.
    pub(crate) fn strongest_under(&self, ceilings: &mut Ceilings) -> Option<Score> {
        let Ceilings { by_hand, by_faces, lucky_in_spares, ways } = ceilings;
        let merit =
            |&(score, place): &(Score, usize)| (score.damage, score.hand, score.merit(), place);
        let allowed = self.allowed();
        let mut strongest: Option<(Score, usize)> = None;
        for &(hand, ceiling) in by_hand.iter().filter(|(hand, _)| allowed.contains(*hand)) {
            if strongest.is_some_and(|(best, _)| (best.damage, best.hand) > (ceiling, hand)) {
                break;
            }
            self.rules.patterns.for_each_way(hand, &self.showing, |dice| {
                let faces = self.facts.throw.pool.counts(dice);
                let work_out = || self.ceiling(lucky_in_spares, hand, faces);
                let ceiling = *by_faces.entry((hand, faces)).or_insert_with(work_out);
                ways.push((ceiling, ways.len(), dice));
            });
            ways.sort_unstable_by_key(|&(ceiling, ..)| Reverse(ceiling));
            for (ceiling, place, dice) in ways.drain(..) {
                if strongest.is_some_and(|(best, _)| (best.damage, best.hand) > (ceiling, hand)) {
                    break;
                }
                let counted = (HandCounter::new(self, hand, dice, false, None).finish(), place);
                if strongest.is_none_or(|best| merit(&counted) > merit(&best)) {
                    strongest = Some(counted);
                }
            }
        }
        strongest.map(|(score, _)| score)
    }

    fn hopefuls(&self, unknown: Unknown) -> Hopefuls {
        let hopeful = |fighter: &Fighter, trigger| {
            let mut hopeful = fighter.clone();
            hopeful.loadout = Arc::new(fighter.loadout.hopeful(trigger, unknown));
            hopeful
        };
        Hopefuls {
            owner: hopeful(self.facts.owner, Trigger::Scoring),
            foe: self.facts.foe.map(|foe| hopeful(foe, Trigger::Struck)),
        }
    }

    /// What `hand` deals if it takes the `known` faces, and every other die shows 6.
    fn ceiling(&self, hopefuls: &Hopefuls, hand: Hand, known: FaceCounts) -> Amount {
        let pool = &self.facts.throw.pool;
        let element = pool.iter().find_map(|(_, die)| die.element);
        let faces = known.with(Face::SIX, pool.in_play().len() as u8 - known.total());
        let throw = Throw { pool: Pool::alike(faces, element), ..*self.facts.throw };
        let Hopefuls { owner, foe } = hopefuls;
        let scorer = Scorer {
            facts: Facts { owner, foe: foe.as_ref(), throw: &throw, ..self.facts },
            showing: SortedPool::new(&throw.pool, owner.loadout.hand_rules()),
            ..*self
        };
        let dice = DiceSet::first(hand.size().into());
        HandCounter::new(&scorer, hand, dice, false, None).finish().damage
    }
}
