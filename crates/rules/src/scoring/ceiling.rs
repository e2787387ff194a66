//! Finds the strongest hand of many rolls without counting those that cannot be it.

use std::cmp::Reverse;
use std::sync::Arc;

use super::count::Counter;
use super::{Score, Scorer};
use crate::dice::FaceCounts;
use crate::effect::{Facts, Trigger};
use crate::hand::Showing;
use crate::{Amount, DiceSet, Face, Fighter, Hand, Pool, Throw};

/// The most that each hand can deal, highest first. They hold for every roll of as many dice,
/// while no die's element differs from another's and all else stays the same.
pub(crate) struct Ceilings(Vec<(Hand, Amount)>);

impl Scorer<'_> {
    pub(crate) fn ceilings(&self) -> Ceilings {
        let hopeful = |fighter: &Fighter, trigger| {
            let mut hopeful = fighter.clone();
            hopeful.loadout = Arc::new(fighter.loadout.hopeful(trigger));
            hopeful
        };
        let owner = hopeful(self.facts.owner, Trigger::Scoring);
        let foe = self.facts.foe.map(|foe| hopeful(foe, Trigger::Struck));

        let pool = &self.facts.throw.pool;
        let size = pool.in_play().len();
        let element = pool.iter().find_map(|(_, die)| die.element);
        let sixes = Pool::alike(FaceCounts::default().with(Face::SIX, size as u8), element);
        let throw = Throw { pool: sixes, ..*self.facts.throw };
        let scorer = Scorer {
            facts: Facts { owner: &owner, foe: foe.as_ref(), throw: &throw, ..self.facts },
            showing: Showing::new(&throw.pool, owner.loadout.leeway()),
            ..*self
        };

        let ceiling = |&hand: &Hand| {
            let dice = DiceSet::first(hand.size().into());
            (hand, Counter::new(&scorer, hand, dice, false, None).finish().damage)
        };
        let hands = Hand::ALL.iter().filter(|hand| usize::from(hand.size()) <= size);
        let mut ceilings: Vec<_> = hands.map(ceiling).collect();
        ceilings.sort_by_key(|&(_, ceiling)| Reverse(ceiling));
        Ceilings(ceilings)
    }

    /// The same as `strongest`.
    pub(crate) fn strongest_under(&self, ceilings: &Ceilings) -> Option<Score> {
        let allowed = self.allowed();
        let mut strongest: Option<Score> = None;
        for &(hand, ceiling) in ceilings.0.iter().filter(|(hand, _)| allowed.contains(*hand)) {
            if strongest.is_some_and(|it| it.damage > ceiling) {
                break;
            }
            let score = self.best(hand, false)?;
            if strongest.is_none_or(|it| (score.damage, hand) > (it.damage, it.hand)) {
                strongest = Some(score);
            }
        }
        strongest
    }
}
