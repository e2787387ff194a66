//! Names for counts and for dice that match a filter.

use super::{Writer, capitalised};
use crate::content::{Count, DieFilter, Place, RelicFilter};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Number {
    One,
    Many,
}

impl Number {
    pub(super) fn of(count: u64) -> Self {
        if count == 1 { Self::One } else { Self::Many }
    }

    pub(super) fn pick<'a>(self, one: &'a str, many: &'a str) -> &'a str {
        if self == Self::One { one } else { many }
    }
}

/// "Rare Fire relic beside this one"
fn relics(filter: RelicFilter, number: Number) -> String {
    let kinds = [filter.rarity.map(|it| it.to_string()), filter.build.map(|it| it.to_string())];
    let mut words: Vec<_> = kinds.iter().flatten().map(|kind| capitalised(kind)).collect();
    words.push(number.pick("relic", "relics").into());
    words.extend(filter.place.map(|place| place_name(place).into()));
    words.join(" ")
}

pub(super) fn place_name(place: Place) -> &'static str {
    match place {
        Place::Left => "to the left of this one",
        Place::Right => "to the right of this one",
        Place::Beside => "beside this one",
    }
}

impl Writer<'_> {
    /// The thing counted, to follow "per" or a number.
    pub(super) fn unit(self, count: Count, number: Number) -> String {
        let word = |one, many| number.pick(one, many).to_owned();
        let among =
            |one, many, filter| format!("{} {}", word(one, many), self.dice(filter, Number::Many));
        match count {
            Count::Dice(filter) => self.dice(filter, number),
            Count::Pips(filter) => among("pip on the", "pips on the", filter),
            Count::Faces(filter) => {
                among("different face among the", "different faces among the", filter)
            }
            Count::Pairs(filter) => {
                among("matched pair among the", "matched pairs among the", filter)
            }
            Count::Elements => word("different element showing", "different elements showing"),
            Count::DiceOf(material) => {
                let filter = DieFilter { material: Some(material), ..DieFilter::default() };
                format!("{} in your pool", self.dice(filter, number))
            }
            Count::Materials => {
                word("different material in your pool", "different materials in your pool")
            }
            Count::CarvedFaces => word("carved face in your pool", "carved faces in your pool"),
            Count::ComboDice => word("die in the combo", "dice in the combo"),
            Count::HandRank => word("rank of the hand", "ranks of the hand"),
            Count::HandLevel => word("level of the hand", "levels of the hand"),
            Count::Floors => word("floor climbed", "floors climbed"),
            Count::ActFloor => word("floor climbed in this act", "floors climbed in this act"),
            Count::RelicsWith(filter) => relics(filter, number),
            Count::HandDamage => "damage dealt by the hand".into(),
            Count::Overkill => "excess damage".into(),
            Count::RerollsLeft => word("reroll left", "rerolls left"),
            Count::RerollsUsed => word("reroll used this turn", "rerolls used this turn"),
            Count::Turn => word("turn of the fight", "turns of the fight"),
            Count::Enemies => word("living enemy", "living enemies"),
            Count::Interference => word("interference on you", "interferences on you"),
            Count::Status(status) => format!("{status} on {}", self.say("you", "it")),
            Count::FoeStatus(status) => format!("{status} on {}", self.say("the target", "you")),
            Count::Stacks => word("charge", "charges"),
            Count::KnackCharges => word("knack charge", "knack charges"),
            Count::Block => "block".into(),
            Count::MaxHp => "max HP".into(),
            Count::MissingHp => "missing HP".into(),
            Count::Attack => "attack damage".into(),
            Count::Gold => "gold".into(),
            Count::Relics => word("relic", "relics"),
            Count::EmptyRelicSlots => word("empty relic slot", "empty relic slots"),
            Count::Consumables => word("consumable carried", "consumables carried"),
            Count::Parries => word("Parry charge", "Parry charges"),
            Count::Stat(stat) => {
                let (one, many) = super::passives::stat_name(stat);
                word(one, many)
            }
        }
    }

    /// "you have" or "there are", to go before a number of these.
    pub(super) fn having(self, count: Count, number: Number) -> &'static str {
        match count {
            Count::Gold
            | Count::Relics
            | Count::EmptyRelicSlots
            | Count::Parries
            | Count::KnackCharges => "you have",
            Count::RelicsWith(_)
            | Count::RerollsLeft
            | Count::Block
            | Count::MaxHp
            | Count::Stat(_) => self.say("you have", "it has"),
            Count::Stacks => "it has",
            _ => number.pick("there is", "there are"),
        }
    }

    /// The whole of a quantity, to follow "25% of".
    pub(super) fn quantity(self, count: Count) -> String {
        match count {
            Count::HandDamage => "the hand's damage".into(),
            Count::Overkill => "the excess damage".into(),
            _ => format!("{} {}", self.say("your", "its"), self.unit(count, Number::Many)),
        }
    }
}

/// Whether an amount per this count reads best as a percentage of it.
pub(super) fn is_quantity(count: Count) -> bool {
    matches!(
        count,
        Count::MaxHp | Count::HandDamage | Count::Overkill | Count::Attack | Count::Block
    )
}
