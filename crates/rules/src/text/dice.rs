//! Words for dice that match a filter, and for what is done to them.

use super::{Number, Writer, listed};
use crate::content::{Among, Change, DiceEffect, DieFilter, ElementFilter, MaterialFilter, Pick};

impl Writer<'_> {
    /// "scoring Fire die showing 1 or 2"
    pub(super) fn dice(self, filter: DieFilter, number: Number) -> String {
        if filter.this {
            return format!("this die{}", showing(filter));
        }
        let material = filter.material.and_then(MaterialFilter::id);
        let kinds = [
            place(filter.among),
            filter.lone.then_some("unmatched"),
            filter.carved.then_some("carved"),
            filter.element.map(element_name),
            material.map(|id| self.rules.materials[id].name.as_str()),
        ];
        let kinds: String = kinds.into_iter().flatten().map(|kind| format!("{kind} ")).collect();
        let made_of = match filter.material {
            Some(MaterialFilter::Any) => " with a material",
            Some(MaterialFilter::None) => " with no material",
            _ => "",
        };
        match filter.faces.iter().collect::<Vec<_>>()[..] {
            [face] => format!("{kinds}{face}{}{made_of}", number.pick("", "s")),
            _ => format!("{kinds}{}{made_of}{}", number.pick("die", "dice"), showing(filter)),
        }
    }

    /// "a Glass die scores", "this die is spare"
    pub(super) fn die_that_matches(self, filter: DieFilter) -> String {
        let statement = self.dice_that_match(filter, Number::One);
        let article = match statement.chars().next().map(|it| it.to_ascii_lowercase()) {
            _ if filter.this => "",
            Some('a' | 'e' | 'i' | 'o' | 'u') => "an ",
            _ => "a ",
        };
        format!("{article}{statement}")
    }

    /// "Glass dice score", "die shows 6": a statement that lacks only how many.
    pub(super) fn dice_that_match(self, filter: DieFilter, number: Number) -> String {
        let faceless = DieFilter { among: Among::All, faces: Default::default(), ..filter };
        let state = match (filter.among, faces(filter)) {
            (Among::All, Some(faces)) => format!("{} {faces}", number.pick("shows", "show")),
            (Among::Scoring, _) => format!("{}{}", number.pick("scores", "score"), showing(filter)),
            (among, _) => {
                let place = place(among).unwrap_or("in play");
                format!("{} {place}{}", number.pick("is", "are"), showing(filter))
            }
        };
        format!("{} {state}", self.dice(faceless, number))
    }

    pub(super) fn dice_phrase(self, effect: DiceEffect, count: u64) -> String {
        let one = self.dice(effect.of, Number::One);
        let some = self.dice(effect.of, Number::of(count));
        let number = if count == 1 { String::new() } else { format!("{count} ") };
        let which = match effect.pick {
            _ if effect.of.this => one,
            Pick::Chosen => format!("one {one} of your choice"),
            Pick::All => format!("every {one}"),
            Pick::Lowest => format!("your {number}lowest {some}"),
            Pick::Highest => format!("your {number}highest {some}"),
            Pick::Leftmost => format!("your {number}leftmost {some}"),
            Pick::Rightmost => format!("your {number}rightmost {some}"),
            Pick::Random => format!("{count} random {some}"),
        };
        match effect.change {
            Change::Set(face) => format!("turn {which} to {face}"),
            Change::Flip => format!("flip {which} to its opposite face"),
            Change::Raise => format!("raise {which} by 1"),
            Change::Lower => format!("lower {which} by 1"),
            Change::CopyLeft => format!("make {which} a copy of the die on its left"),
            Change::Match => format!("turn {which} to your commonest face"),
            Change::Transmute => {
                format!("turn {which} to your commonest face, at the cost of its element")
            }
            Change::Bridge => format!("turn {which} to the face that makes the longest run"),
            Change::Reroll => format!("roll {which} again"),
            Change::Infuse(element) => format!("infuse {which} with {element}"),
            Change::Keep => format!("keep {which} for next turn"),
            Change::Mark => format!("mark {which} for this turn"),
        }
    }
}

/// "1, 2 or 3", unless any face will do.
fn faces(filter: DieFilter) -> Option<String> {
    let faces: Vec<_> = filter.faces.iter().map(|face| face.to_string()).collect();
    (!faces.is_empty()).then(|| listed(&faces, "or"))
}

fn showing(filter: DieFilter) -> String {
    faces(filter).map(|faces| format!(" showing {faces}")).unwrap_or_default()
}

fn place(among: Among) -> Option<&'static str> {
    match among {
        Among::All => None,
        Among::Scoring => Some("scoring"),
        Among::Spare => Some("spare"),
        Among::Held => Some("held"),
        Among::Rolled => Some("unheld"),
        Among::Marked => Some("marked"),
    }
}

fn element_name(element: ElementFilter) -> &'static str {
    match element {
        ElementFilter::Fire => "Fire",
        ElementFilter::Ice => "Ice",
        ElementFilter::Lightning => "Lightning",
        ElementFilter::Wind => "Wind",
        ElementFilter::Any => "elemental",
        ElementFilter::Plain => "plain",
    }
}
