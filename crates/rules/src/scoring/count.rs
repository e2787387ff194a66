//! The arithmetic of one hand, in the order in which it is shown.

use super::{Facts, Op, PlayedHand, Score, Scorer, Step};
use crate::content::{Effect, Hook, Source, Stat, Status, Trigger};
use crate::value::{Amount, Decimal, DiceSet, Hand, Product, Round};

const HAND: Source = Source::term("hand");

const PIPS: Source = Source::term("pips");
const SPARE_DICE: Source = Source::term("spare_dice");

const PARRY: Source = Source::term("parry");
const HEX: Source = Source::term("hex");

const MIGHT: Source = Source::term("might");
const WEAK: Source = Source::term("weak");

const EXPOSED: Source = Source::term("exposed");
const DAMAGE_DEALT: Source = Source::term("damage_dealt");

const DAMAGE_TAKEN: Source = Source::term("damage_taken");
const ECHO: Source = Source::term("echo");

const CYCLE: Source = Source::term("cycle");
const ENRAGE: Source = Source::term("enrage");

pub(super) struct HandCounter<'a> {
    scorer: &'a Scorer<'a>,
    play: PlayedHand,
    steps: Option<&'a mut Vec<Step>>,
    pips: Amount,
    chips: Amount,
    mult: Decimal,
    /// The multipliers so far; after `total`, the whole hand.
    product: Product,
    cap: Amount,
    block: Amount,
    pierces: bool,
}

impl<'a> HandCounter<'a> {
    pub(super) fn new(
        scorer: &'a Scorer<'a>,
        hand: Hand,
        dice: DiceSet,
        parry: bool,
        steps: Option<&'a mut Vec<Step>>,
    ) -> Self {
        let values = scorer.rules.hand_values(hand, scorer.mirrored);
        Self {
            scorer,
            play: scorer.play(hand, dice, parry),
            steps,
            pips: Amount::ZERO,
            chips: values.chips,
            mult: values.mult,
            product: Product::default(),
            cap: Amount::MAX,
            block: Amount::ZERO,
            pierces: false,
        }
    }

    #[inline]
    pub(super) fn finish(mut self) -> Score {
        self.note(HAND, Op::Base, self.chips.into());
        self.count_pips(PIPS, self.play.dice);
        self.count_bonuses();
        self.total();
        self.count_fighters();
        let worth = std::mem::take(&mut self.product).round(Round::Down).min(self.cap);
        let damage = self.count_parry(worth);
        self.count_spare_dice();
        let hp_cost = self.count_hexes();
        Score {
            hand: self.play.hand,
            dice: self.play.dice,
            parry: self.play.parry,
            pips: self.pips,
            chips: self.chips,
            mult: self.mult.max(Decimal::ZERO),
            worth,
            damage,
            block: self.block,
            hp_cost,
            pierces: self.pierces,
            retriggers: self.play.retriggers,
        }
    }

    fn count_retriggers(&mut self, facts: &Facts) {
        for hook in facts.owner.loadout.hooks(Trigger::Scoring) {
            if let Effect::Retrigger(filter) = hook.entry.effect
                && let Some(times) = facts.amount(hook)
            {
                self.retrigger(hook.source, facts.dice(filter), times.floor().as_u8());
            }
        }
    }

    fn retrigger(&mut self, source: Source, dice: DiceSet, times: u8) {
        for position in (dice & self.play.dice).iter() {
            let again = &mut self.play.retriggers[position];
            *again = again.saturating_add(times);
            for _ in 0..times {
                self.count_pips(source, DiceSet::one(position));
            }
        }
    }

    #[inline]
    fn count_pips(&mut self, source: Source, dice: DiceSet) {
        if self.steps.is_none() {
            self.add_pips(dice);
            return;
        }
        for die in dice.iter() {
            let pips = self.add_pips(DiceSet::one(die));
            self.note_die(source, Op::Pips, pips.into(), Some(die));
        }
    }

    fn add_pips(&mut self, dice: DiceSet) -> Amount {
        let pips = self.scorer.facts.throw.pool.pips(dice);
        self.pips += pips;
        self.chips += pips;
        pips
    }

    /// The scorer's retriggers and other effects, then those of its target.
    fn count_bonuses(&mut self) {
        let mut facts = Facts { play: Some(self.play), ..self.scorer.facts };
        if facts.owner.loadout.retriggers {
            self.count_retriggers(&facts);
            facts.play = Some(self.play);
        }
        self.add_chips(MIGHT, facts.owner.statuses.get(Status::Might).into());
        for hook in facts.owner.loadout.hooks(Trigger::Scoring) {
            self.count_hook(&facts, hook);
        }
        for hook in facts.foe.map_or(&[][..], |foe| foe.loadout.hooks(Trigger::Struck)) {
            if let Some(facts) = facts.reversed() {
                self.count_hook(&facts, hook);
            }
        }
    }

    #[inline]
    fn count_hook(&mut self, facts: &Facts, hook: &Hook) {
        if matches!(hook.entry.effect, Effect::Retrigger(_)) {
            return;
        }
        let Some(amount) = facts.amount(hook) else {
            return;
        };
        match hook.entry.effect {
            Effect::Chips => self.add_chips(hook.source, Decimal::whole(amount.trunc())),
            Effect::Mult => {
                self.mult += amount;
                self.note(hook.source, Op::Mult, amount);
            }
            Effect::Amplify => self.times(hook.source, Decimal::ONE + amount),
            Effect::Block => self.add_block(hook.source, amount.floor()),
            Effect::Cap => self.limit_to(hook.source, amount.floor()),
            Effect::Pierce => {
                self.pierces = true;
                self.note(hook.source, Op::Pierce, amount);
            }
            _ => {}
        }
    }

    /// Multiplies out the hand. The Curse's flat bonuses come before all that the player does
    /// to soften a blow.
    fn total(&mut self) {
        let product = std::mem::take(&mut self.product);
        self.product = product.times_amount(self.chips).times(self.mult);
        if let Some(terms) = self.scorer.curse {
            self.times(ECHO, self.scorer.rules.echo.echo_damage_scalar);
            self.plus(CYCLE, terms.cycle_bonus);
            self.plus(ENRAGE, terms.enrage);
        }
    }

    fn count_fighters(&mut self) {
        let Facts { owner, foe, .. } = self.scorer.facts;
        let config = &self.scorer.rules.game.combat;
        self.times(DAMAGE_DEALT, owner.loadout.stat(Stat::DamageDealt));
        if owner.statuses.has(Status::Weak) {
            self.times(WEAK, config.weak_factor);
        }
        if let Some(foe) = foe {
            self.times(DAMAGE_TAKEN, foe.loadout.stat(Stat::DamageTaken));
            if foe.statuses.has(Status::Exposed) {
                self.times(EXPOSED, config.exposed_factor);
            }
        }
        if let Some(cap) = self.scorer.curse.and_then(|terms| terms.cap) {
            self.limit_to(ECHO, cap);
        }
    }

    fn count_parry(&mut self, worth: Amount) -> Amount {
        if !self.play.parry {
            return worth;
        }
        let share = self.scorer.facts.owner.loadout.stat(Stat::ParryDamage);
        self.note(PARRY, Op::Parry, share);
        self.add_block(PARRY, worth);
        worth.scaled(share, Round::Down)
    }

    fn count_spare_dice(&mut self) {
        let Facts { owner, throw, .. } = self.scorer.facts;
        let pips = throw.pool.pips(throw.pool.in_play() - self.play.dice);
        self.add_block(SPARE_DICE, owner.loadout.stat(Stat::SpareBlock).times(pips).floor());
    }

    fn count_hexes(&mut self) -> Amount {
        let hexed = Amount::count((self.play.dice & self.scorer.hexed).len());
        let cost = hexed * self.scorer.rules.game.combat.hex_cost;
        let cost = cost.min(self.scorer.facts.owner.hp - Amount::ONE);
        if !cost.is_zero() {
            self.note(HEX, Op::HpCost, cost.into());
        }
        cost
    }

    fn add_chips(&mut self, source: Source, chips: Decimal) {
        if !chips.is_zero() {
            self.chips = self.chips.offset(chips.trunc());
            self.note(source, Op::Chips, chips);
        }
    }

    fn times(&mut self, source: Source, factor: Decimal) {
        if factor != Decimal::ONE {
            self.product.scale(factor);
            self.note(source, Op::Times, factor.max(Decimal::ZERO));
        }
    }

    fn plus(&mut self, source: Source, amount: Amount) {
        if !amount.is_zero() {
            self.product = std::mem::take(&mut self.product).plus(amount);
            self.note(source, Op::Plus, amount.into());
        }
    }

    fn limit_to(&mut self, source: Source, cap: Amount) {
        self.cap = self.cap.min(cap);
        self.note(source, Op::Cap, cap.into());
    }

    fn add_block(&mut self, source: Source, block: Amount) {
        if !block.is_zero() {
            self.block += block;
            self.note(source, Op::Block, block.into());
        }
    }

    fn note(&mut self, source: Source, op: Op, amount: Decimal) {
        self.note_die(source, op, amount, None);
    }

    fn note_die(&mut self, source: Source, op: Op, amount: Decimal, die: Option<usize>) {
        if let Some(steps) = &mut self.steps {
            steps.push(Step { source, op, amount, die, chips: self.chips, mult: self.mult });
        }
    }
}
