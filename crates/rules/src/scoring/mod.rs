//! What a hand is worth. The player, The Curse and every preview go through `Scorer`.

mod choice;
mod count;
mod credit;
mod every_roll;
mod facts;
mod formula;
mod leanings;
mod own_rolls;
mod score;

use std::cmp::Reverse;
use std::sync::Arc;

use enumset::EnumSet;

pub(crate) use count::*;
pub use credit::*;
pub(crate) use every_roll::*;
pub(crate) use facts::*;
pub(crate) use formula::*;
pub(crate) use leanings::*;
pub(crate) use own_rolls::*;
pub use score::*;

use crate::content::{DiceRow, LoadoutBuilder, Reads, Rules};
use crate::state::Fighter;
use crate::value::{Amount, Die, Element, Face, FaceCounts, FoundHands, Hand, Kinds, Pool, Throw};

pub(crate) struct Scorer<'a> {
    rules: &'a Rules,
    facts: Facts<'a>,
    formula: Formula<'a>,
}

impl<'a> Scorer<'a> {
    /// For the dice of `facts.owner`, against `facts.foe` if there is one.
    #[inline]
    pub(crate) fn new(
        rules: &'a Rules,
        facts: Facts<'a>,
        setting: Setting,
        curse: Option<CurseBonuses>,
    ) -> Self {
        let mut scorer =
            Self { rules, facts, formula: Formula::new(&facts.owner.loadout, setting) };
        let Self { facts, formula, .. } = &mut scorer;
        if facts.counting_reads().contains(Reads::Elements) {
            facts.combo = rules.combos_by_dice.in_pool(&facts.throw.pool);
        }
        facts.play.parry = setting.parry;
        (facts.play.previous, facts.play.earlier) =
            (facts.owner.last_hand, facts.owner.hands_scored);
        formula.add_terms(rules, facts, curse);
        scorer
    }

    fn find(&self, pool: &Pool) -> (FoundHands<'a>, EnumSet<Hand>) {
        let found = self.rules.hand_table.find(pool, self.formula.constants.hand_rules);
        let allowed = self.formula.constants.setting.allowed(found.hands);
        (found, allowed)
    }

    fn best_of(&self, hands: impl FnOnce(EnumSet<Hand>) -> EnumSet<Hand>) -> Option<Score> {
        self.best_among(self.kinds(self.facts.throw), hands)
    }

    /// As `strongest`, or as `highest`, but each hand is tried with only its likeliest dice.
    pub(crate) fn glance(&self, only_highest: bool) -> Option<Score> {
        self.best_among(None, |allowed| if only_highest { top_of(allowed) } else { allowed })
    }

    /// Of the ways to make one of `hands` that may be scored, the last of most merit.
    fn best_among(
        &self,
        kinds: Option<Kinds>,
        hands: impl FnOnce(EnumSet<Hand>) -> EnumSet<Hand>,
    ) -> Option<Score> {
        let mut facts = self.facts;
        let (found, allowed) = self.find(&facts.throw.pool);
        let hands = hands(allowed);
        let mut best: Option<Score> = None;
        for &way in found.ways.iter().filter(|way| hands.contains(way.hand)) {
            let score = self.best_choice(&mut facts, &found, way, kinds.as_ref());
            if best.as_ref().is_none_or(|best| score.merit() >= best.merit()) {
                best = Some(score);
            }
        }
        best
    }

    pub(crate) fn best(&self, hand: Hand) -> Option<Score> {
        self.best_of(|_| EnumSet::only(hand))
    }

    /// The first of `offers`, without listing the rest.
    pub(crate) fn strongest(&self) -> Option<Score> {
        self.best_of(|allowed| allowed)
    }

    pub(crate) fn highest(&self) -> Option<Score> {
        self.best_of(top_of)
    }

    /// Every hand on offer, most damage first.
    pub(crate) fn offers(&self) -> Vec<Score> {
        let (_, allowed) = self.find(&self.facts.throw.pool);
        let mut offers: Vec<_> = allowed.iter().rev().filter_map(|hand| self.best(hand)).collect();
        offers.sort_by_key(|score| Reverse(score.damage));
        offers
    }

    pub(crate) fn explain(&self, score: &Score) -> Vec<Step> {
        let (mut facts, mut steps) = (self.facts, Vec::new());
        self.count(&mut facts, score.hand, score.dice, Counting::Exact, &mut steps);
        steps
    }

    /// `cause`, with what the triggers that follow a hand need to know of it.
    pub(crate) fn cause_of(&self, score: &Score, cause: Cause) -> Cause {
        let Score { hand, dice, retriggers, damage, .. } = *score;
        let play = PlayedHand { hand: Some(hand), dice, retriggers, damage, ..self.facts.play };
        let combo = self.rules.combos_by_dice.in_pool(&self.facts.throw.pool);
        Cause { play, combo, ..cause }
    }

    /// For these dice, as if none had a material or a carved face.
    pub(crate) fn for_plain_dice<'b>(&'b self, throw: &'b Throw) -> Scorer<'b> {
        let terms = self.formula.terms.iter().filter(|term| term.source.die().is_none());
        let formula =
            Formula { constants: self.formula.constants, terms: terms.copied().collect() };
        let facts = Facts { throw, own: &DiceRow::PLAIN, ..self.facts };
        Scorer { rules: self.rules, facts, formula }
    }

    /// Lends a scorer of as many plain dice, all of this element or of none.
    pub(crate) fn for_dice_alike<T>(
        &self,
        element: Option<Element>,
        ask: impl FnOnce(&Scorer) -> T,
    ) -> T {
        let size = self.facts.throw.pool.in_play().len() as u8;
        let pool = Pool::alike(FaceCounts::default().with(Face::ONE, size), element);
        ask(&self.for_plain_dice(&Throw { pool, ..*self.facts.throw }))
    }

    pub(crate) fn key(&self) -> FormulaKey {
        self.formula.key(self.rules, &self.facts)
    }
}

fn top_of(hands: EnumSet<Hand>) -> EnumSet<Hand> {
    hands.iter().next_back().into_iter().collect()
}

impl Rules {
    /// Every hand that may be scored from `faces` with no relic or skill, most damage first.
    /// Dice past the eighth are ignored.
    pub fn plain_hands(&self, faces: &[Face], mirrored: bool) -> Vec<Score> {
        let loadout = LoadoutBuilder::with_bases(&self.game.base_stats).finish();
        let fighter = Fighter::new(Amount::ONE, Arc::new(loadout));
        let pool = faces.iter().copied().map(Die::plain).collect();
        let throw = Throw { pool, ..Throw::default() };
        let setting = Setting { mirrored, ..Setting::default() };
        Scorer::new(self, Facts::alone(&fighter, &throw), setting, None).offers()
    }
}
