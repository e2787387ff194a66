//! Words for dice that match a filter, and for what is done to them.

use super::{ONE, Writer, names};
use crate::content::{Among, Change, DiceEffect, DieFilter, ElementFilter, MaterialFilter, Pick};
use crate::language::{Conjunction, Text};
use crate::value::Element;

impl Writer<'_> {
    /// "scoring Fire die showing 1 or 2". Each quality wraps the words so far, so a language may
    /// put it before them or after.
    pub(super) fn dice(self, filter: DieFilter, count: u64) -> Text {
        if filter.this {
            return showing(text!("rules-dice-this"), filter);
        }
        let only_face = filter.faces.iter().next().filter(|_| filter.faces.iter().count() == 1);
        let noun = match only_face {
            Some(face) => text!("rules-dice-of-face", face = face.pips(), count),
            None => text!("rules-dice", count),
        };
        let (named, unnamed) = match filter.material.map(|it| (it.id(), self.made_of(it))) {
            Some((Some(_), material)) => (Some(material), None),
            other => (None, other.map(|(_, any_or_none)| any_or_none)),
        };
        let qualities = [
            named,
            filter.element.map(of_element),
            filter.carved.then(|| text!("rules-dice-carved")),
            filter.lone.then(|| text!("rules-dice-unmatched")),
            (filter.among != Among::All)
                .then(|| text!("rules-dice-among", among = key_of(filter.among))),
            unnamed,
        ];
        let wrap = |dice: Text, quality: Text| quality.with("dice", dice).with("count", count);
        let dice = qualities.into_iter().flatten().fold(noun, wrap);
        if only_face.is_some() { dice } else { showing(dice, filter) }
    }

    fn made_of(self, material: MaterialFilter) -> Text {
        match material.id() {
            Some(id) => {
                let material = Text::named(&self.rules.materials[id].name);
                text!("rules-dice-of-material", material)
            }
            None if material == MaterialFilter::Any => text!("rules-dice-of-any-material"),
            None => text!("rules-dice-of-no-material"),
        }
    }

    /// "a Glass die scores", "this die is spare"
    pub(super) fn die_that_matches(self, filter: DieFilter) -> Text {
        let (dice, state) = self.dice_and_state(filter, ONE);
        text!(if filter.this { "rules-if-this-die" } else { "rules-if-a-die" }, dice, state)
    }

    /// "Glass dice" and "score"; "die" and "shows 6".
    pub(super) fn dice_and_state(self, filter: DieFilter, count: u64) -> (Text, Text) {
        let faceless = DieFilter { among: Among::All, faces: Default::default(), ..filter };
        let state = text!("rules-state-among", among = key_of(filter.among), count);
        let state = match (filter.among, faces(filter)) {
            (_, None) => state,
            (Among::All, Some(faces)) => text!("rules-state-shows", faces, count),
            (_, Some(faces)) => {
                text!("rules-state-showing", state, faces, among = key_of(filter.among))
            }
        };
        (self.dice(faceless, count), state)
    }

    pub(super) fn dice_phrase(self, effect: DiceEffect, count: u64) -> Text {
        let (one, some) = (self.dice(effect.of, ONE), self.dice(effect.of, count));
        let dice = match effect.pick {
            _ if effect.of.this => one,
            Pick::Chosen => text!("rules-pick-chosen", dice = one),
            Pick::All => text!("rules-pick-all", dice = one),
            Pick::Lowest => text!("rules-pick-lowest", dice = some, count),
            Pick::Highest => text!("rules-pick-highest", dice = some, count),
            Pick::Leftmost => text!("rules-pick-leftmost", dice = some, count),
            Pick::Rightmost => text!("rules-pick-rightmost", dice = some, count),
            Pick::Random => text!("rules-pick-random", dice = some, count),
        };
        let change = match effect.change {
            Change::Set(face) => text!("rules-change-set", face = face.pips()),
            Change::Flip => text!("rules-change-flip"),
            Change::Raise => text!("rules-change-raise"),
            Change::Lower => text!("rules-change-lower"),
            Change::CopyLeft => text!("rules-change-copy-left"),
            Change::Match => text!("rules-change-match"),
            Change::Transmute => text!("rules-change-transmute"),
            Change::Bridge => text!("rules-change-bridge"),
            Change::Reroll => text!("rules-change-reroll"),
            Change::Infuse(it) => text!("rules-change-infuse", element = names::element(it)),
            Change::Keep => text!("rules-change-keep"),
            Change::Mark => text!("rules-change-mark"),
        };
        change.with("dice", dice)
    }
}

/// "1, 2 or 3", unless any face will do.
fn faces(filter: DieFilter) -> Option<Text> {
    let faces = filter.faces.iter().map(|face| text!("number-figure", number = face.pips()));
    Some(Text::list(faces, Conjunction::Or)).filter(|faces| !faces.is_empty())
}

fn showing(dice: Text, filter: DieFilter) -> Text {
    match faces(filter) {
        Some(faces) => text!("rules-dice-showing", dice, faces),
        None => dice,
    }
}

fn key_of(among: Among) -> &'static str {
    match among {
        Among::All => "all",
        Among::Scoring => "scoring",
        Among::Spare => "spare",
        Among::Held => "held",
        Among::Rolled => "unheld",
        Among::Marked => "marked",
    }
}

fn of_element(filter: ElementFilter) -> Text {
    let of = |element| text!("rules-dice-of-element", element = names::element(element));
    match filter {
        ElementFilter::Fire => of(Element::Fire),
        ElementFilter::Ice => of(Element::Ice),
        ElementFilter::Lightning => of(Element::Lightning),
        ElementFilter::Wind => of(Element::Wind),
        ElementFilter::Any => text!("rules-dice-elemental"),
        ElementFilter::Plain => text!("rules-dice-plain"),
    }
}
