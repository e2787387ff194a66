//! The rules text of what a run begins with: its knack, boon, difficulty and challenge.

use super::content::{listing, paragraph};
use super::glossary::{Term, term};
use super::{Describer, Voice};
use crate::content::{Boon, Challenge, Difficulty, Knack, SourceKind};
use crate::language::{Conjunction, Text};
use crate::value::{Id, OwnDie};

impl Describer<'_> {
    pub fn knack(self, knack: &Knack) -> Text {
        self.entries(Voice::Player, SourceKind::Knack, &knack.effects)
    }

    /// What an echo of this archetype makes of its knack, if anything.
    pub fn echo_knack(self, archetype: Id) -> Option<Text> {
        let form = &self.0.echo.archetypes.get(&archetype)?.form;
        (!form.is_empty()).then(|| self.entries(Voice::Enemy, SourceKind::Knack, form))
    }

    pub fn boon(self, boon: &Boon) -> Text {
        self.entries(Voice::Player, SourceKind::Boon, &boon.effects)
    }

    pub fn difficulty(self, level: &Difficulty) -> Text {
        self.entries(Voice::Player, SourceKind::Difficulty, &level.effects)
    }

    /// Its start, its rules and its Curse.
    pub fn challenge(self, challenge: &Challenge) -> Text {
        let rules = self.0;
        let relics = challenge.relics.iter().map(|&id| Text::named(&rules.relics[id].name));
        let skills = challenge.skills.iter().map(|&id| Text::named(&rules.skills[id].name));
        let dice: Vec<_> = challenge.dice().iter().map(|(_, &die)| die).collect();
        let dice = dice.chunk_by(OwnDie::eq).map(|alike| self.dice_alike(alike[0], alike.len()));
        let curse = challenge.echo.iter().map(|echo| Text::named(&echo.name));

        paragraph([
            Text::named(&rules.archetypes[challenge.archetype].name).sentence(),
            listing("rules-begins-with", relics.chain(dice).collect(), Conjunction::And),
            listing("rules-knows", skills.collect(), Conjunction::And),
            self.entries(Voice::Player, SourceKind::Challenge, &challenge.effects),
            listing("rules-curse-is", curse.collect(), Conjunction::And),
        ])
    }

    /// "2 Glass dice with the faces 1 1 3 4 5 6"
    fn dice_alike(self, die: OwnDie, count: usize) -> Text {
        let mut dice = text!("rules-dice", count);
        if let Some(id) = die.material {
            let material = Text::named(&self.0.materials[id].name);
            dice = text!("rules-dice-of-material", dice, material, count);
        }
        let faces = die.faces.map(|face| face.to_string()).join(" ");
        text!("rules-starting-dice", count, dice, faces, carved = die.carved_faces() > 0)
    }

    /// Rules that lack one of these leave it out.
    pub(super) fn start_terms(self) -> impl Iterator<Item = Term> {
        let rules = self.0;
        let terms = [
            ("knack", rules.archetypes.iter().any(|archetype| archetype.knack.is_some())),
            ("boon", rules.boons.iter().len() > 0),
            ("difficulty", rules.top_difficulty() > 0),
        ];
        terms.into_iter().filter(|&(_, is_used)| is_used).map(|(id, _)| term(id, |it| it))
    }
}
