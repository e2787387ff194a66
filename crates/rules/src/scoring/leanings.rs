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
    /// Each die is counted in a hand and out of it, beside the same hands of plain dice. The
    /// scorer's own dice give each position its element.
    pub(crate) fn leanings(&self) -> Leanings {
        let (plain, own) = (self.for_plain_dice(self.facts.throw), self.facts.throw.pool);
        let (all, mut leanings) = (own.in_play(), Leanings::default());
        let size = usize::from(PROBE.size()).min(all.len());
        for face in Face::ALL {
            let mut faces = Pool::default();
            all.iter().for_each(|die| faces.set(die, Some(Die::plain(face))));
            let [of_none, of_others, of_all] =
                [0, size.saturating_sub(1), size].map(|count| plain.probe(faces, all.take(count)));
            let pool = own.turned_as(&faces);
            for die in all.iter() {
                let from_it = all.iter().cycle().skip_while(|&other| other != die);
                let dice: DiceSet = from_it.take(size).collect();
                let without = self.probe(pool, dice - DiceSet::one(die)) / of_others;
                leanings.scoring[die][face.index()] =
                    (self.probe(pool, dice) / of_all / without).ln();
            }
            leanings.spare += (self.probe(pool, DiceSet::EMPTY) / of_none).ln() / 6.0;
        }
        leanings
    }

    fn probe(&self, pool: Pool, dice: DiceSet) -> f32 {
        let throw = &Throw { pool, ..*self.facts.throw };
        let score =
            self.count(&mut Facts { throw, ..self.facts }, PROBE, dice, Counting::Exact, ());
        score.damage.as_f64().max(1.0) as f32
    }
}
