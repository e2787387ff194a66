//! Names for counts and for dice that match a filter.

use super::{Writer, capitalised, listed};
use crate::content::{Among, Count, DieFilter, ElementFilter, Place, RelicFilter};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Number {
    One,
    Many,
}

impl Number {
    pub(super) fn of(count: u64) -> Self {
        if count == 1 { Self::One } else { Self::Many }
    }

    fn pick<'a>(self, one: &'a str, many: &'a str) -> &'a str {
        if self == Self::One { one } else { many }
    }
}

/// "scoring Fire die showing 1 or 2"
pub(super) fn dice(filter: DieFilter, number: Number) -> String {
    let among = match filter.among {
        Among::All => "",
        Among::Scoring => "scoring ",
        Among::Spare => "spare ",
        Among::Held => "held ",
        Among::Rolled => "unheld ",
        Among::Marked => "marked ",
    };
    let lone = if filter.lone { "unmatched " } else { "" };
    let element = match filter.element {
        None => "",
        Some(ElementFilter::Fire) => "Fire ",
        Some(ElementFilter::Ice) => "Ice ",
        Some(ElementFilter::Lightning) => "Lightning ",
        Some(ElementFilter::Wind) => "Wind ",
        Some(ElementFilter::Any) => "elemental ",
        Some(ElementFilter::Plain) => "plain ",
    };
    let faces: Vec<_> = filter.faces.iter().map(|face| face.to_string()).collect();
    let noun = number.pick("die", "dice");
    match faces.as_slice() {
        [] => format!("{among}{lone}{element}{noun}"),
        [face] => format!("{among}{lone}{element}{face}{}", number.pick("", "s")),
        _ => format!("{among}{lone}{element}{noun} showing {}", listed(&faces, "or")),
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
            |one, many, filter| format!("{} {}", word(one, many), dice(filter, Number::Many));
        match count {
            Count::Dice(filter) => dice(filter, number),
            Count::Pips(filter) => among("pip on the", "pips on the", filter),
            Count::Faces(filter) => {
                among("different face among the", "different faces among the", filter)
            }
            Count::Pairs(filter) => {
                among("matched pair among the", "matched pairs among the", filter)
            }
            Count::Elements => word("different element showing", "different elements showing"),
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
            Count::Gold | Count::Relics | Count::EmptyRelicSlots | Count::Parries => "you have",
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
