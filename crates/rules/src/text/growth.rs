//! The glossary's terms for how a build grows, and for the crown. Rules that lack one leave it out.

use super::{Describer, Term, names, term};
use crate::content::Source;
use crate::language::Text;

impl Describer<'_> {
    pub(super) fn temper_term(self) -> Term {
        let config = &self.0.game.tempering;
        term("temper", |meaning| {
            meaning
                .with("limited", config.top_level.is_some())
                .with("slows", config.full_levels.is_some())
                .with("level", config.full_levels.map_or(0, |it| it.get()))
                .with("share", config.later_share)
        })
    }

    pub(super) fn growth_terms(self) -> Vec<Term> {
        let game = &self.0.game;
        let mut terms = Vec::new();

        if let Some(top) = game.tempering.top_level {
            terms.push(term("mastered", |meaning| meaning.with("top", top.get())));
        }
        if !game.hand_levels.is_empty() {
            terms.push(term("hand_level", |it| it));
        }
        for family in self.0.levelled_families() {
            let name = text!("term-family-level", family = names::family(family));
            let meaning = text!("meaning-family-level", bonus = self.levels(family, 1));
            terms.push(Term::new(Source::of_levels(family).id, name, meaning));
        }
        if let Some(dice) = &game.dice {
            let cap = dice.carving_cap.map(|cap| text!("meaning-carving-cap", cap));
            let carve = term("carve", |it| Text::paragraph([it, cap.unwrap_or_default()]));
            terms.extend([carve, term("material", |it| it), term("best_die", |it| it)]);
        }
        if game.loot.kinship_weight > 0 {
            terms.push(term("build", |it| it));
        }
        terms
    }

    pub(super) fn crown_term(self) -> Option<Term> {
        let crown = self.0.echo.crown?;
        let (damage, share) = (crown.damage_per_turn, crown.block_share);
        Some(term("crown", |meaning| meaning.with("damage", damage).with("share", share)))
    }
}
