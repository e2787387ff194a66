use super::{ONE, SEVERAL, Voice, Writer, names};
use crate::content::{Among, Condition, Count, DieFilter};
use crate::language::{Conjunction, Text};
use crate::value::Hand;

/// How many there have to be.
#[derive(Clone, Copy)]
enum Bound {
    Any,
    None,
    Least(u32),
    Most(u32),
    Between(u32, u32),
}

impl Bound {
    /// What the counted noun agrees with.
    fn count(self) -> u64 {
        match self {
            Self::Any => ONE,
            Self::None => 0,
            Self::Least(count) | Self::Most(count) | Self::Between(_, count) => count.into(),
        }
    }

    fn told_to(self, message: Text) -> Text {
        let (kind, least) = match self {
            Self::Any => ("any", 0),
            Self::None => ("none", 0),
            Self::Least(_) => ("least", 0),
            Self::Most(_) => ("most", 0),
            Self::Between(least, _) => ("between", least),
        };
        message.with("bound", kind).with("least", least).with("count", self.count())
    }
}

impl Writer<'_> {
    /// "if … and …, unless … or …"; empty with no conditions.
    pub(super) fn conditions(self, required: &[Condition], barred: &[Condition]) -> Text {
        let clauses = [
            (!required.is_empty()).then(|| text!("rules-if", conditions = self.all(required))),
            (!barred.is_empty()).then(|| text!("rules-unless", conditions = self.either(barred))),
        ];
        Text::clauses(clauses.into_iter().flatten())
    }

    /// Two conditions about the same thing are said as one.
    fn all(self, required: &[Condition]) -> Text {
        match *required {
            [Condition::AllDiffer, Condition::AtLeast(Count::Dice(filter), least)]
                if filter == (DieFilter { among: Among::Scoring, ..DieFilter::default() }) =>
            {
                text!("rules-if-many-differ", least)
            }
            [Condition::AtLeast(count, least), Condition::AtMost(same, most)] if count == same => {
                self.comparison(count, Bound::Between(least, most))
            }
            _ => Text::joined("join-clauses", "rules-and-if", self.each(required)),
        }
    }

    /// "the hand is a set or a house" says once what its parts begin with.
    fn either(self, options: &[Condition]) -> Text {
        let options = self.each(options);
        Text::merged(&options, Conjunction::Or)
            .unwrap_or_else(|| Text::joined("join-clauses", "rules-or-if", options))
    }

    fn each(self, conditions: &[Condition]) -> Vec<Text> {
        conditions.iter().map(|it| self.condition(it)).collect()
    }

    fn condition(self, condition: &Condition) -> Text {
        let name = |hand: Hand| Text::named(&self.rules.hand(hand).name);
        let hand_is = |what: Text| text!("rules-if-hand-is", what);

        match *condition {
            Condition::Any(ref options) => self.either(options),
            Condition::Hand(hands) => hand_is(Text::list(hands.iter().map(name), Conjunction::Or)),
            Condition::Family(it) => hand_is(text!("rules-hand-family", family = it.to_string())),
            Condition::RankFrom(it) => hand_is(text!("rules-hand-or-higher", hand = name(it))),
            Condition::RankUpTo(it) => hand_is(text!("rules-hand-or-lower", hand = name(it))),
            Condition::SameHand => hand_is(text!("rules-hand-same")),
            Condition::NewHand => hand_is(text!("rules-hand-new")),
            Condition::Parrying => hand_is(text!("rules-hand-parry")),
            Condition::HigherHand => text!("rules-if-hand-outranks"),
            Condition::Die(filter) => self.die_that_matches(filter),
            Condition::AllScoring(it) => text!("rules-if-only", dice = self.dice(it, SEVERAL)),
            Condition::AllDiffer => text!("rules-if-all-differ"),
            Condition::Combo => text!("rules-if-combo"),
            Condition::ComboWith(it) => text!("rules-if-combo-has", what = names::element(it)),
            Condition::AtLeast(Count::Turn, turn) => text!("rules-if-turn-from", turn),
            Condition::AtMost(Count::Turn, turn) => text!("rules-if-turn-up-to", turn),
            Condition::AtLeast(count, least) => self.at_least(count, least),
            Condition::AtMost(count, 0) => self.comparison(count, Bound::None),
            Condition::AtMost(count, most) => self.comparison(count, Bound::Most(most)),
            Condition::HpUpTo(share) => self.voiced(text!("rules-if-hp-up-to", share)),
            Condition::FullHp => self.voiced(text!("rules-if-unhurt")),
            Condition::FoeHpUpTo(share) => self.voiced(text!("rules-if-foe-hp-up-to", share)),
            Condition::FoeFullHp => self.voiced(text!("rules-if-foe-unhurt")),
            Condition::FoeAttacking => text!("rules-if-foe-attacking"),
            Condition::Attacking => text!("rules-if-attacking"),
            Condition::Fight(rank) => text!("rules-if-fight", rank = rank.to_string()),
            Condition::KnackUsed => text!("rules-if-knack-used"),
            Condition::Room(room) => text!("rules-if-room", room = names::room(room)),
        }
    }

    fn at_least(self, count: Count, least: u32) -> Text {
        match (count, least) {
            (Count::Dice(filter), 1) => self.die_that_matches(filter),
            (Count::Elements, 1) => text!("rules-if-any-element"),
            (Count::Status(_) | Count::FoeStatus(_), 1) => self.comparison(count, Bound::Any),
            _ => self.comparison(count, Bound::Least(least)),
        }
    }

    fn comparison(self, count: Count, bound: Bound) -> Text {
        let is_players = self.voice != Voice::Enemy;
        let things = || self.unit(count, bound.count());

        bound.told_to(self.voiced(match count {
            Count::Dice(filter) if !filter.this => {
                let count = bound.count().max(ONE);
                let (dice, state) = self.dice_and_state(filter, count);
                text!("rules-if-dice", dice, state)
            }
            Count::Pips(filter) => text!("rules-if-pips", dice = self.dice(filter, SEVERAL)),
            Count::Faces(filter) => text!("rules-if-faces", dice = self.dice(filter, SEVERAL)),
            Count::RerollsUsed if is_players => text!("rules-if-rerolled"),
            // An enemy's trait counts the player's rerolls, and The Curse's relic its own.
            Count::RerollsUsed => text!("rules-if-rerolls-used"),
            Count::RerollsLeft if !is_players => text!("rules-if-rerolls-left"),
            Count::Enemies => text!("rules-if-enemies"),
            Count::Status(it) => text!("rules-if-status", status = names::status(it)),
            Count::FoeStatus(it) => text!("rules-if-foe-status", status = names::status(it)),
            Count::Gold
            | Count::Relics
            | Count::EmptyRelicSlots
            | Count::Parries
            | Count::KnackCharges => text!("rules-if-you-have", things = things()),
            Count::RelicsWith(_)
            | Count::RerollsLeft
            | Count::Block
            | Count::MaxHp
            | Count::Stat(_) => text!("rules-if-owner-has", things = things()),
            Count::Stacks => text!("rules-if-it-has", things = things()),
            _ => text!("rules-if-there-are", things = things()),
        }))
    }
}
