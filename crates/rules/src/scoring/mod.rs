//! What a hand is worth. The player, The Curse and every preview go through `Scorer`.

mod ceiling;
mod count;
mod facts;

use std::cmp::Reverse;
use std::sync::Arc;

use enumset::EnumSet;
use serde::Serialize;
use ts_rs::TS;

use count::*;
pub(crate) use facts::*;

use crate::content::{LoadoutBuilder, Reads, Rules, Source};
use crate::state::Fighter;
use crate::value::{Amount, Decimal, DiceSet, Die, Face, Hand, MAX_DICE, SortedPool, Throw};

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
    retriggers: [u8; MAX_DICE],
}

impl Score {
    /// Dealing most comes first, then costing least, then blocking most.
    fn merit(&self) -> (Amount, Reverse<Amount>, Amount) {
        (self.damage, Reverse(self.hp_cost), self.block)
    }
}

/// One line of a hand's arithmetic, with the running chips and mult after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Step {
    pub source: Source,
    pub op: Op,
    pub amount: Decimal,
    /// The die that is counted, for `pips`.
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
}

/// What only The Curse adds to a hand.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct CurseTerms {
    pub(crate) cycle_bonus: Amount,
    pub(crate) enrage: Amount,
    pub(crate) cap: Option<Amount>,
}

pub(crate) struct Scorer<'a> {
    rules: &'a Rules,
    facts: Facts<'a>,
    showing: SortedPool<'a>,
    mirrored: bool,
    forbidden: EnumSet<Hand>,
    hexed: DiceSet,
    curse: Option<CurseTerms>,
}

impl<'a> Scorer<'a> {
    /// For the dice of `facts.owner`, against `facts.foe` if there is one.
    pub(crate) fn new(rules: &'a Rules, mut facts: Facts<'a>, mirrored: bool) -> Self {
        let pool = &facts.throw.pool;
        if facts.counting_reads().contains(Reads::Elements) {
            facts.combo = rules.combos_by_dice.in_pool(pool);
        }
        Self {
            rules,
            facts,
            showing: SortedPool::new(pool, facts.owner.loadout.hand_rules()),
            mirrored,
            forbidden: EnumSet::new(),
            hexed: DiceSet::EMPTY,
            curse: None,
        }
    }

    pub(crate) fn hindered(mut self, forbidden: EnumSet<Hand>, hexed: DiceSet) -> Self {
        self.showing.avoid(hexed);
        Self { forbidden, hexed, ..self }
    }

    pub(crate) fn for_curse(self, terms: CurseTerms) -> Self {
        Self { curse: Some(terms), ..self }
    }

    pub(crate) fn contained(&self) -> EnumSet<Hand> {
        self.rules.patterns.hands_in(&self.showing)
    }

    /// Never empty: High Die is allowed when every other hand is forbidden.
    pub(crate) fn allowed(&self) -> EnumSet<Hand> {
        let open = self.contained().difference(self.forbidden);
        match open.iter().next_back() {
            None => EnumSet::only(Hand::HighDie),
            Some(highest) if self.mirrored => EnumSet::only(highest),
            Some(_) => open,
        }
    }

    /// Of the ways to make `hand`, the one of most merit.
    pub(crate) fn best(&self, hand: Hand, parry: bool) -> Option<Score> {
        let mut best: Option<Score> = None;
        self.rules.patterns.for_each_way(hand, &self.showing, |dice| {
            let score = HandCounter::new(self, hand, dice, parry, None).finish();
            if best.is_none_or(|best| score.merit() >= best.merit()) {
                best = Some(score);
            }
        });
        best
    }

    /// Every hand on offer, most damage first.
    pub(crate) fn offers(&self, parry: bool) -> Vec<Score> {
        let hands = self.allowed().into_iter().rev();
        let mut offers: Vec<_> = hands.filter_map(|hand| self.best(hand, parry)).collect();
        offers.sort_by_key(|score| Reverse(score.damage));
        offers
    }

    /// The first of `offers`, without listing the rest.
    pub(crate) fn strongest(&self) -> Option<Score> {
        let scores = self.allowed().into_iter().filter_map(|hand| self.best(hand, false));
        scores.max_by_key(|score| score.damage)
    }

    pub(crate) fn explain(&self, score: &Score) -> Vec<Step> {
        let mut steps = Vec::new();
        HandCounter::new(self, score.hand, score.dice, score.parry, Some(&mut steps)).finish();
        steps
    }

    /// `cause`, with what the triggers that follow a hand need to know of it.
    pub(crate) fn cause_of(&self, score: &Score, cause: Cause) -> Cause {
        let play = PlayedHand {
            retriggers: score.retriggers,
            damage: score.damage,
            ..self.play(score.hand, score.dice, score.parry)
        };
        let combo = self.rules.combos_by_dice.in_pool(&self.facts.throw.pool);
        Cause { play: Some(play), combo, ..cause }
    }

    fn play(&self, hand: Hand, dice: DiceSet, parry: bool) -> PlayedHand {
        PlayedHand {
            hand,
            dice,
            parry,
            previous: self.facts.owner.last_hand,
            earlier: self.facts.owner.hands_scored,
            retriggers: [0; MAX_DICE],
            damage: Amount::ZERO,
        }
    }
}

impl Rules {
    /// Every hand that may be scored from `faces` with no relic or skill, most damage first.
    /// Dice past the eighth are ignored.
    pub fn plain_hands(&self, faces: &[Face], mirrored: bool) -> Vec<Score> {
        let loadout = LoadoutBuilder::with_bases(&self.game.base_stats).finish();
        let fighter = Fighter::new(Amount::ONE, Arc::new(loadout));
        let pool = faces.iter().copied().map(Die::plain).collect();
        let throw = Throw { pool, ..Throw::default() };
        Scorer::new(self, Facts::alone(&fighter, &throw), mirrored).offers(false)
    }
}
