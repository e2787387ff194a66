//! Roughly what each die adds to a hand by what it is made of, for odds that are not exact.

use super::{Counting, Facts, Scorer};
use crate::value::{DiceSet, Die, Face, Hand, MAX_DICE, Pool, Throw};

/// A hand of middling size stands for them all.
const PROBE: Hand = Hand::FourOfAKind;

#[derive(Clone, Debug, Default)]
pub(crate) struct Leanings {
    /// By position and face: the logarithm of what the die multiplies a hand by when it scores.
    pub(crate) scoring: [[f32; 6]; MAX_DICE],
    /// The same for a hand of other dice, from what the dice do outside it.
    pub(crate) spare: f32,
}

impl Scorer<'_> {
    /// Each die is counted in a hand and out of it, with and without the pool's materials. The
    /// scorer's own dice give each position its element.
    pub(crate) fn leanings(&self) -> Leanings {
        let (plain, own) = (self.for_plain_dice(self.facts.throw), &self.facts.throw.pool);
        let mut leanings = Leanings::default();
        for face in Face::ALL {
            let showing = |element: fn(Die) -> Die| {
                let mut pool = Pool::default();
                own.iter().for_each(|(at, die)| pool.set(at, Some(element(Die { face, ..die }))));
                Throw { pool, ..*self.facts.throw }
            };
            let (throw, plain_throw) = (showing(|die| die), showing(|die| Die::plain(die.face)));
            let gain = |dice| (self.probe(&throw, dice) / plain.probe(&plain_throw, dice)).ln();
            let all = own.in_play();
            for die in all.iter() {
                let later = all.iter().cycle().skip_while(|&other| other != die).skip(1);
                let others: DiceSet = later.take(usize::from(PROBE.size()) - 1).collect();
                let with = gain(others | DiceSet::one(die));
                leanings.scoring[die][face.index()] = with - gain(others - DiceSet::one(die));
            }
            leanings.spare += gain(DiceSet::EMPTY) / 6.0;
        }
        leanings
    }

    fn probe(&self, throw: &Throw, dice: DiceSet) -> f32 {
        let score =
            self.count(&mut Facts { throw, ..self.facts }, PROBE, dice, Counting::Exact, ());
        score.damage.as_f64().max(1.0) as f32
    }
}
