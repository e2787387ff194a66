//! What each relic, material and hand level adds to a hand.

use super::{Counting, Formula, Score, Scorer};
use crate::content::{Source, SourceKind};
use crate::value::Amount;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Credit {
    /// A relic, the material of one die, or the levels of the hand's family.
    pub source: Source,
    /// How much less the same dice would have been worth without it.
    pub worth: Amount,
}

impl Scorer<'_> {
    /// Sources that multiply each other each get credit for the product, so the credits can add
    /// up to more than the hand.
    pub(crate) fn credits(&self, score: &Score) -> Vec<Credit> {
        let mut sources = vec![*Source::of_levels(score.hand.family())];
        let is_owned = |kind| matches!(kind, SourceKind::Relic | SourceKind::Material);
        for term in self.formula.terms.iter().filter(|it| is_owned(it.source.kind)) {
            if !sources.contains(term.source) {
                sources.push(*term.source);
            }
        }
        let credit = |source| Credit { source, worth: score.worth - self.without(source, score) };
        sources.into_iter().map(credit).filter(|credit| !credit.worth.is_zero()).collect()
    }

    fn without(&self, source: Source, score: &Score) -> Amount {
        let terms = self.formula.terms.iter().filter(|term| *term.source != source);
        let formula = Formula { terms: terms.copied().collect(), ..self.formula };
        let (lesser, mut facts) = (Scorer { formula, ..*self }, self.facts);
        lesser.count(&mut facts, score.hand, score.dice, Counting::Exact, ()).worth
    }
}
