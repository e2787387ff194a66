//! The names of what the engine itself defines, and of echoes.

use super::Describer;
use crate::content::{Echo, Interference, Place, Room, Status};
use crate::language::Text;
use crate::value::{Element, Family};

impl Describer<'_> {
    pub fn status_name(self, status: Status) -> Text {
        self::status(status)
    }

    pub fn family_name(self, family: Family) -> Text {
        self::family(family)
    }

    /// A build is a word of the data files, in lower case.
    pub fn build_name(self, build: &str) -> Text {
        Text::named(build).capitalised()
    }

    /// Only a name that the game gave is translated. One that a person wrote stays as it is.
    pub fn echo_name(self, name: &str) -> Text {
        let rules = self.0;
        let is_so_called = |echo: &Echo| echo.name == name;
        let of_challenges = rules.challenges.iter().filter_map(|it| it.echo.as_ref());
        let mut of_data = of_challenges.chain([rules.fallen_hero(), &rules.endless.default_echo]);
        if of_data.any(is_so_called) {
            return Text::named(name);
        }

        let archetype = name.strip_prefix(Echo::NAME_PREFIX);
        match rules.archetypes.iter().find(|it| Some(&*it.name) == archetype) {
            Some(archetype) => text!("rules-echo-name", archetype = Text::named(&archetype.name)),
            None => name.to_owned().into(),
        }
    }
}

pub(super) fn status(status: Status) -> Text {
    term(&status.to_string().to_lowercase())
}

pub(super) fn element(element: Element) -> Text {
    term(&element.to_string().to_lowercase())
}

fn term(id: &str) -> Text {
    text!(format!("term-{id}")).marked_as(id)
}

pub(super) fn interference(kind: Interference) -> Text {
    Text::named(kind.name()).marked_as(kind.into())
}

pub(super) fn family(family: Family) -> Text {
    text!("rules-family", family = family.to_string())
}

pub(super) fn room(room: Room) -> Text {
    Text::message(match room {
        Room::Fight => "rules-room-fight",
        Room::Elite => "rules-room-elite",
        Room::Event => "rules-room-event",
        Room::Shop => "rules-room-shop",
        Room::Rest => "rules-room-rest",
        Room::Treasure => "rules-room-treasure",
        Room::Boss => "rules-room-boss",
        Room::Curse => "rules-room-curse",
    })
}

/// As a selector's key.
pub(super) fn place(place: Place) -> &'static str {
    match place {
        Place::Left => "left",
        Place::Right => "right",
        Place::Beside => "beside",
    }
}
