//! A counted hand, and the steps that explain it.

use std::cmp::Reverse;

use serde::Serialize;
use ts_rs::TS;

use crate::content::{HandDef, Source};
use crate::value::{Amount, Decimal, DiceSet, Hand, MAX_DICE};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Score {
    pub hand: Hand,
    pub dice: DiceSet,
    pub parry: bool,
    /// Of the scoring dice, retriggers included.
    pub pips: Amount,
    /// The table's chips, the pips and every bonus.
    pub chips: Amount,
    pub mult: Decimal,
    /// Chips × mult × every multiplier, rounded down once.
    pub worth: Amount,
    /// What the target is dealt, before its block.
    pub damage: Amount,
    pub block: Amount,
    /// For hexed dice.
    pub hp_cost: Amount,
    /// Whether it ignores the target's block.
    pub pierces: bool,
    #[serde(skip)]
    pub(super) retriggers: [u8; MAX_DICE],
}

impl Score {
    /// The hand's row of the table, before any die is counted.
    pub(super) fn base(values: &HandDef, hand: Hand, dice: DiceSet, parry: bool) -> Self {
        Self {
            hand,
            dice,
            parry,
            pips: Amount::ZERO,
            chips: values.chips,
            mult: values.mult,
            worth: Amount::ZERO,
            damage: Amount::ZERO,
            block: Amount::ZERO,
            hp_cost: Amount::ZERO,
            pierces: false,
            retriggers: [0; MAX_DICE],
        }
    }

    pub(super) fn add_pips(&mut self, pips: Amount) {
        self.pips += pips;
        self.chips += pips;
    }

    pub(crate) fn step(&self, source: &Source, op: Op, amount: Decimal) -> Step {
        Step { source: *source, op, amount, die: source.die(), chips: self.chips, mult: self.mult }
    }

    /// Dealing most comes first, then the higher hand, then costing least, then blocking most.
    pub(super) fn merit(&self) -> (Amount, Hand, Reverse<Amount>, Amount) {
        (self.damage, self.hand, Reverse(self.hp_cost), self.block)
    }
}

/// One line of a hand's arithmetic, with the running chips and mult after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Step {
    pub source: Source,
    pub op: Op,
    pub amount: Decimal,
    /// The die that is counted, for `pips`, or whose material this is.
    pub die: Option<usize>,
    pub chips: Amount,
    pub mult: Decimal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Op {
    /// The hand's row of the table.
    Base,
    /// A die's pips are added to the chips.
    Pips,
    Chips,
    Mult,
    /// The whole is multiplied.
    Times,
    /// Added to the whole.
    Plus,
    /// The whole is cut down to the amount.
    Cap,
    Pierce,
    /// The hand deals this share of its worth.
    Parry,
    Block,
    HpCost,
    /// The target's crown lets this much through.
    Crown,
}
