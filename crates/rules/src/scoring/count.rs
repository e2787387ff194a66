//! Runs a formula over the dice of one hand.

use super::{Constants, Facts, FormulaTerm, Op, PlayedHand, Score, Scorer, Step};
use crate::content::{DieFilter, Effect, Operation, Source};
use crate::value::{Amount, Decimal, DiceSet, Hand, MAX_DICE, Pool, Product, Round};

const HAND: &Source = &Source::term("hand");
const PIPS: &Source = &Source::term("pips");
const SPARE_DICE: &Source = &Source::term("spare_dice");
const PARRY: &Source = &Source::term("parry");
pub(crate) const CROWN: &Source = &Source::term("crown");
const HEX: &Source = &Source::term("hex");

/// Where the steps of a count go. A count that nobody reads takes `()`, and so costs less.
pub(super) trait StepList {
    const IS_READ: bool;

    fn add(&mut self, step: Step);
}

impl StepList for () {
    const IS_READ: bool = false;

    fn add(&mut self, _: Step) {}
}

impl StepList for &mut Vec<Step> {
    const IS_READ: bool = true;

    fn add(&mut self, step: Step) {
        self.push(step);
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Counting {
    Exact,
    /// The damage is the most that these scoring dice can deal, whatever the spare ones show.
    UpperBound,
}

struct HandCounter<S> {
    score: Score,
    counting: Counting,
    steps: S,
}

impl Scorer<'_> {
    /// `facts` has the pool that `dice` are of. Its hand is overwritten.
    #[inline]
    pub(super) fn count(
        &self,
        facts: &mut Facts,
        hand: Hand,
        dice: DiceSet,
        counting: Counting,
        steps: impl StepList,
    ) -> Score {
        let Constants { setting, parry_share, .. } = self.formula.constants;
        let (pool, values) = (&facts.throw.pool, self.rules.hand_values(hand, setting.mirrored));
        let mut counter =
            HandCounter { score: Score::base(values, hand, dice, setting.parry), counting, steps };
        counter.note(HAND, Op::Base, values.chips.into());
        counter.add_pips(PIPS, pool, dice);
        facts.play = PlayedHand { hand: Some(hand), dice, retriggers: [0; MAX_DICE], ..facts.play };
        let worth = counter.run_terms(&self.formula.terms, facts);

        (counter.score.worth, counter.score.damage) = (worth, worth);
        if setting.parry {
            let passed = setting.crown.map_or(worth, |crown| worth.min(crown));
            if passed < worth {
                counter.note(CROWN, Op::Crown, passed.into());
            }
            counter.note(PARRY, Op::Parry, parry_share);
            counter.add_block(PARRY, passed);
            counter.score.damage = passed.scaled(parry_share, Round::Down);
        }
        counter.add_block(SPARE_DICE, self.formula.spare_block(pool.pips(pool.in_play() - dice)));
        let hexed = dice & setting.hexed;
        if !hexed.is_empty() {
            let cost = Amount::count(hexed.len()) * self.rules.game.combat.hex_cost;
            counter.pay(cost.min(facts.owner.hp - Amount::ONE));
        }
        Score { mult: counter.score.mult.max(Decimal::ZERO), ..counter.score }
    }
}

impl<S: StepList> HandCounter<S> {
    /// Returns the hand's worth.
    #[inline]
    fn run_terms(&mut self, terms: &[FormulaTerm], facts: &mut Facts) -> Amount {
        let (mut product, mut cap, hand) = (Product::default(), Amount::MAX, self.score.hand);
        let dice = self.score.dice;
        for term in terms.iter().filter(|it| it.hands.contains(hand) && it.own_die.passes(dice)) {
            let amount = term.step.map_or(Some(term.amount), |step| {
                // Each retrigger is worked out as if there were no other.
                if term.operation != Operation::Retrigger {
                    facts.play.retriggers = self.score.retriggers;
                }
                match self.counting {
                    Counting::Exact => term.amount_on_dice(step, facts),
                    Counting::UpperBound => term.best_case(step, facts),
                }
            });
            let (Some(amount), source) = (amount, term.source) else {
                continue;
            };
            match term.operation {
                Operation::Retrigger => self.retrigger(term, facts, amount),
                Operation::Chips if amount.trunc() != 0 => {
                    self.score.chips = self.score.chips.offset(amount.trunc());
                    self.note(source, Op::Chips, Decimal::whole(amount.trunc()));
                }
                Operation::Mult => {
                    self.score.mult += amount;
                    self.note(source, Op::Mult, amount);
                }
                Operation::Amplify if !amount.is_zero() => {
                    product.scale(Decimal::ONE + amount);
                    self.note(source, Op::Times, (Decimal::ONE + amount).max(Decimal::ZERO));
                }
                Operation::Chips | Operation::Amplify => {}
                Operation::Total => {
                    product.scale_by_amount(self.score.chips);
                    product.scale(self.score.mult);
                }
                Operation::Plus => {
                    product = product.plus(amount.floor());
                    self.note(source, Op::Plus, amount);
                }
                Operation::Cap => {
                    cap = cap.min(amount.floor());
                    self.note(source, Op::Cap, amount.floor().into());
                }
                Operation::Pierce => {
                    self.score.pierces = true;
                    self.note(source, Op::Pierce, amount);
                }
                Operation::Block => self.add_block(source, amount.floor()),
            }
        }
        product.round(Round::Down).min(cap)
    }

    #[inline]
    fn retrigger(&mut self, term: &FormulaTerm, facts: &Facts, times: Decimal) {
        let Some(Effect::Retrigger(filter)) = term.step.map(|step| &step.hook.entry.effect) else {
            return;
        };
        // Whether a die is unmatched depends on the spare dice.
        let lone = filter.lone && self.counting == Counting::Exact;
        let times = times.floor().as_u8();
        let dice = facts.dice(&DieFilter { lone, ..*filter }, term.source);
        for position in (dice & self.score.dice).iter() {
            let again = &mut self.score.retriggers[position];
            *again = again.saturating_add(times);
            for _ in 0..times {
                self.add_pips(term.source, &facts.throw.pool, DiceSet::one(position));
            }
        }
    }

    #[inline]
    fn add_pips(&mut self, source: &Source, pool: &Pool, dice: DiceSet) {
        if !S::IS_READ {
            return self.score.add_pips(pool.pips(dice));
        }
        for die in dice.iter() {
            let pips = pool.pips(DiceSet::one(die));
            self.score.add_pips(pips);
            self.steps
                .add(Step { die: Some(die), ..self.score.step(source, Op::Pips, pips.into()) });
        }
    }

    #[inline]
    fn add_block(&mut self, source: &Source, block: Amount) {
        if !block.is_zero() {
            self.score.block += block;
            self.note(source, Op::Block, block.into());
        }
    }

    #[inline]
    fn pay(&mut self, hp: Amount) {
        if !hp.is_zero() {
            self.score.hp_cost = hp;
            self.note(HEX, Op::HpCost, hp.into());
        }
    }

    #[inline]
    fn note(&mut self, source: &Source, op: Op, amount: Decimal) {
        self.steps.add(self.score.step(source, op, amount));
    }
}
