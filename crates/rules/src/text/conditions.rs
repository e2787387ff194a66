use super::{Number, Voice, Writer, listed, percent, times};
use crate::content::{Among, Condition, Count, DieFilter, Rank, Room};
use crate::value::{Family, Hand};

impl Writer<'_> {
    /// "if … and …, unless … or …"; empty with no conditions.
    pub(super) fn conditions(self, required: &[Condition], barred: &[Condition]) -> String {
        let clauses = [
            (!required.is_empty()).then(|| format!("if {}", self.all(required))),
            (!barred.is_empty()).then(|| format!("unless {}", self.either(barred))),
        ];
        clauses.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    /// Two conditions about the same thing are said as one.
    fn all(self, required: &[Condition]) -> String {
        match *required {
            [Condition::AllDiffer, Condition::AtLeast(Count::Dice(filter), least)]
                if filter == (DieFilter { among: Among::Scoring, ..DieFilter::default() }) =>
            {
                format!("{least} or more dice score, all different")
            }
            [Condition::AtLeast(count, least), Condition::AtMost(same, most)] if count == same => {
                self.comparison(count, &format!("between {least} and {most}"), Number::Many)
            }
            _ => listed(&required.iter().map(|it| self.condition(it)).collect::<Vec<_>>(), "and"),
        }
    }

    fn condition(self, condition: &Condition) -> String {
        let name = |hand: Hand| self.rules.hand(hand).name.as_str();
        let (owner_is, foe_is) =
            (self.say("you are", "it is"), self.say("the target is", "you are"));
        match *condition {
            Condition::Any(ref options) => self.either(options),
            Condition::Hand(hands) => {
                let names: Vec<_> = hands.iter().map(name).collect();
                format!("the hand is {}", listed(&names, "or"))
            }
            Condition::Family(family) => format!("the hand is {}", family_name(family)),
            Condition::RankFrom(hand) => format!("the hand is {} or higher", name(hand)),
            Condition::RankUpTo(hand) => format!("the hand is {} or lower", name(hand)),
            Condition::SameHand => "the hand is the one scored last time".into(),
            Condition::NewHand => "the hand is new to this fight".into(),
            Condition::HigherHand => "the hand outranks the last one".into(),
            Condition::Parrying => "the hand is a Parry".into(),
            Condition::Die(filter) => self.die_that_matches(filter),
            Condition::AllScoring(filter) => {
                format!("only {} score", self.dice(filter, Number::Many))
            }
            Condition::AllDiffer => "the scoring dice all differ".into(),
            Condition::Combo => "the dice make a combo".into(),
            Condition::ComboWith(element) => format!("the combo has {element}"),
            Condition::AtLeast(Count::Turn, turn) => format!("it is turn {turn} or later"),
            Condition::AtMost(Count::Turn, 1) => "it is the first turn".into(),
            Condition::AtMost(Count::Turn, turn) => format!("it is turn {turn} or earlier"),
            Condition::AtLeast(count, least) => self.at_least(count, least),
            Condition::AtMost(count, most) => self.at_most(count, most),
            Condition::HpUpTo(share) => format!("{owner_is} at {} HP or less", percent(share)),
            Condition::FullHp => format!("{owner_is} unhurt"),
            Condition::FoeHpUpTo(share) => format!("{foe_is} at {} HP or less", percent(share)),
            Condition::FoeFullHp => format!("{foe_is} unhurt"),
            Condition::FoeAttacking => "the target is about to attack".into(),
            Condition::Attacking => "it is about to attack".into(),
            Condition::Fight(Rank::Elite) => "it is an elite fight".into(),
            Condition::Fight(rank) => format!("it is a {rank} fight"),
            Condition::KnackUsed => "you have used your knack this turn".into(),
            Condition::Room(room) => format!("it is {}", room_name(room)),
        }
    }

    /// "the hand is a set or a house" says once what its parts begin with.
    fn either(self, options: &[Condition]) -> String {
        let mut phrases: Vec<_> = options.iter().map(|it| self.condition(it)).collect();
        let is_shared = |opening: &&str| phrases.iter().all(|phrase| phrase.starts_with(opening));
        if let Some(opening) = ["the hand is ", "the combo has "].into_iter().find(is_shared) {
            phrases.iter_mut().skip(1).for_each(|phrase| drop(phrase.drain(..opening.len())));
        }
        listed(&phrases, "or")
    }

    fn at_least(self, count: Count, least: u32) -> String {
        match (count, least) {
            (Count::Dice(filter), 1) => self.die_that_matches(filter),
            (Count::Elements, 1) => "any die has an element".into(),
            (Count::Status(_) | Count::FoeStatus(_), 1) => {
                self.comparison(count, "any", Number::One)
            }
            (Count::RerollsUsed, _) if self.voice != Voice::Enemy => rerolled("at least", least),
            _ => self.comparison(count, &format!("at least {least}"), Number::of(least.into())),
        }
    }

    fn at_most(self, count: Count, most: u32) -> String {
        match (count, most) {
            (Count::RerollsUsed, 0) if self.voice != Voice::Enemy => {
                "you have not rerolled this turn".into()
            }
            (Count::RerollsUsed, _) if self.voice != Voice::Enemy => rerolled("at most", most),
            (Count::Pips(_), _) => self.comparison(count, &format!("at most {most}"), Number::Many),
            (Count::Dice(_), 0) => self.comparison(count, "no", Number::One),
            (_, 0) => self.comparison(count, "no", Number::Many),
            _ => self.comparison(count, &format!("at most {most}"), Number::of(most.into())),
        }
    }

    /// `how_many` is such as "at least 2" or "no".
    fn comparison(self, count: Count, how_many: &str, number: Number) -> String {
        match count {
            Count::Dice(filter) if !filter.this => {
                format!("{how_many} {}", self.dice_that_match(filter, number))
            }
            Count::Pips(filter) => {
                format!("the {} add up to {how_many}", self.dice(filter, Number::Many))
            }
            Count::Faces(filter) => {
                let faces = number.pick("face", "different faces");
                format!("the {} show {how_many} {faces}", self.dice(filter, Number::Many))
            }
            // An enemy's trait counts the player's rerolls, and The Curse's relic its own.
            Count::RerollsUsed => {
                format!("{how_many} {} used this turn", number.pick("reroll was", "rerolls were"))
            }
            Count::RerollsLeft if self.voice == Voice::Enemy => {
                format!("{how_many} {} left", number.pick("reroll is", "rerolls are"))
            }
            Count::Enemies => {
                format!("{how_many} {} alive", number.pick("enemy is", "enemies are"))
            }
            Count::Status(status) => {
                format!("{} {how_many} {status}", self.say("you have", "it has"))
            }
            Count::FoeStatus(status) => {
                format!("{} {how_many} {status}", self.say("the target has", "you have"))
            }
            _ => format!("{} {how_many} {}", self.having(count, number), self.unit(count, number)),
        }
    }
}

fn rerolled(bound: &str, count: u32) -> String {
    format!("you have rerolled {bound} {} this turn", times(count.into()))
}

fn family_name(family: Family) -> &'static str {
    match family {
        Family::HighDie => "High Die",
        Family::Pairs => "made only of pairs",
        Family::Set => "a set",
        Family::House => "a house",
        Family::Straight => "a straight",
    }
}

pub(super) fn room_name(room: Room) -> &'static str {
    match room {
        Room::Fight => "a common fight",
        Room::Elite => "an elite's room",
        Room::Event => "an event",
        Room::Shop => "a shop",
        Room::Rest => "a rest site",
        Room::Treasure => "a treasure room",
        Room::Boss => "a boss's room",
        Room::Curse => "the throne room",
    }
}
