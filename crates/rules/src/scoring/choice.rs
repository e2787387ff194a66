//! Which dice make a hand, where several could.

use enumset::EnumSet;

use super::{Counting, Facts, Score, Scorer};
use crate::content::{Correction, Reads};
use crate::value::{Element, FoundHands, Kinds, Throw, Way};

impl Scorer<'_> {
    /// The dice, sorted by all but their faces that counting a hand reads. `None` if they are alike.
    pub(crate) fn kinds(&self, throw: &Throw) -> Option<Kinds> {
        let (own, reads) = (self.facts.own, self.reads());
        let mut kinds = Kinds::ALL_ALIKE;
        if reads.contains(Reads::Materials) {
            kinds = own.kinds;
        }
        if reads.contains(Reads::Carving) {
            kinds = kinds.split(own.carved);
        }
        if self.rules.corrects(Correction::BestDiceScore) {
            kinds = kinds.split(self.formula.constants.setting.hexed);
            if reads.contains(Reads::Elements) {
                let of_each = Element::ALL.map(|element| throw.pool.of_element(element));
                kinds = of_each.into_iter().fold(kinds, |kinds, dice| kinds.split(dice));
            }
            if reads.contains(Reads::Holds) {
                kinds = kinds.split(throw.held);
            }
            if reads.contains(Reads::Marks) {
                kinds = kinds.split(throw.marked);
            }
        }
        (kinds.len() > 1).then_some(kinds)
    }

    /// What its terms read of each roll.
    pub(crate) fn reads(&self) -> EnumSet<Reads> {
        self.formula.terms.iter().filter_map(|term| term.step).map(|step| step.reads).sum()
    }

    /// Of choices with equal merit, the one that lets most materials work and spares hexed dice.
    #[inline]
    pub(super) fn best_choice(
        &self,
        facts: &mut Facts,
        found: &FoundHands,
        way: Way,
        kinds: Option<&Kinds>,
    ) -> Score {
        let (throw, own) = (facts.throw, facts.own);
        let hexed = self.formula.constants.setting.hexed;
        let wanted = throw.marked | (own.with_material - own.best_spare - hexed);
        let usual = found.dice_for(way, &throw.pool, hexed | own.best_spare, wanted);
        let mut best = self.count(facts, way.hand, usual, Counting::Exact, ());
        let Some(kinds) = kinds else {
            return best;
        };
        for dice in found.choices(way, &throw.pool, kinds, own.with_material) {
            if dice != usual {
                let score = self.count(facts, way.hand, dice, Counting::Exact, ());
                best = if score.merit() > best.merit() { score } else { best };
            }
        }
        best
    }
}
