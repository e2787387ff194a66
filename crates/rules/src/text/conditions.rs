use super::{Number, Writer, listed, percent};
use crate::content::{Condition, Count, Rank, Room};
use crate::value::{Family, Hand};

impl Writer<'_> {
    /// "if … and …, unless … or …"; empty with no conditions.
    pub(super) fn conditions(self, required: &[Condition], barred: &[Condition]) -> String {
        let clause = |word: &str, conditions: &[Condition], conjunction| {
            let phrases: Vec<_> = conditions.iter().map(|it| self.condition(it)).collect();
            (!phrases.is_empty()).then(|| format!("{word} {}", listed(&phrases, conjunction)))
        };
        let clauses = [clause("if", required, "and"), clause("unless", barred, "or")];
        clauses.into_iter().flatten().collect::<Vec<_>>().join(", ")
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
            Condition::AtLeast(count, least) => self.comparison("at least ", least, count),
            Condition::AtMost(count, 0) => {
                format!("{} no {}", self.having(count, Number::One), self.unit(count, Number::One))
            }
            Condition::AtMost(count, most) => self.comparison("at most ", most, count),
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
        const OPENING: &str = "the hand is ";
        let mut phrases: Vec<_> = options.iter().map(|it| self.condition(it)).collect();
        if phrases.iter().all(|phrase| phrase.starts_with(OPENING)) {
            phrases.iter_mut().skip(1).for_each(|phrase| drop(phrase.drain(..OPENING.len())));
        }
        listed(&phrases, "or")
    }

    fn comparison(self, bound: &str, value: u32, count: Count) -> String {
        let number = Number::of(value.into());
        format!("{} {bound}{value} {}", self.having(count, number), self.unit(count, number))
    }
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
