//! The rules text of what a run begins with: its knack, boon, difficulty and challenge.

use super::Voice;
use super::content::paragraph;
use super::glossary::{Term, term};
use super::words::{counted, listed};
use crate::content::{Boon, Challenge, Difficulty, Knack, Rules, SourceKind};
use crate::value::{Id, OwnDie};

impl Rules {
    pub fn knack_text(&self, knack: &Knack) -> String {
        self.write(Voice::Player, SourceKind::Knack, &knack.effects)
    }

    /// What an echo of this archetype makes of its knack, if anything.
    pub fn echo_knack_text(&self, archetype: Id) -> Option<String> {
        let form = &self.echo.archetypes.get(&archetype)?.form;
        (!form.is_empty()).then(|| self.write(Voice::Enemy, SourceKind::Knack, form))
    }

    pub fn boon_text(&self, boon: &Boon) -> String {
        self.write(Voice::Player, SourceKind::Boon, &boon.effects)
    }

    pub fn difficulty_text(&self, level: &Difficulty) -> String {
        self.write(Voice::Player, SourceKind::Difficulty, &level.effects)
    }

    /// Its start, its rules and its Curse.
    pub fn challenge_text(&self, challenge: &Challenge) -> String {
        let sentence = |label: &str, parts: Vec<String>| {
            if parts.is_empty() {
                String::new()
            } else {
                format!("{label} {}.", listed(&parts, "and"))
            }
        };
        let relics = challenge.relics.iter().map(|&id| self.relics[id].name.clone());
        let skills = challenge.skills.iter().map(|&id| self.skills[id].name.clone());
        let dice: Vec<_> = challenge.dice().iter().map(|(_, &die)| die).collect();
        let dice = dice.chunk_by(OwnDie::eq).map(|alike| self.dice_alike(alike[0], alike.len()));
        let curse = challenge.echo.iter().map(|echo| echo.name.clone());
        paragraph([
            format!("{}.", self.archetypes[challenge.archetype].name),
            sentence("Begins with", relics.chain(dice).collect()),
            sentence("Knows", skills.collect()),
            self.write(Voice::Player, SourceKind::Challenge, &challenge.effects),
            sentence("The Curse is", curse.collect()),
        ])
    }

    /// "2 Glass dice with the faces 1 1 3 4 5 6"
    fn dice_alike(&self, die: OwnDie, count: usize) -> String {
        let material = die.material.map(|id| format!("{} ", self.materials[id].name));
        let [one, many] = ["die", "dice"].map(|noun| material.clone().unwrap_or_default() + noun);
        let dice = counted(count, &one, &many);
        if die.carved_faces() == 0 {
            return dice;
        }
        format!("{dice} with the faces {}", die.faces.map(|face| face.to_string()).join(" "))
    }

    /// Rules that lack one of these leave it out.
    pub(super) fn start_terms(&self) -> impl Iterator<Item = Term> {
        let terms = [
            (
                self.archetypes.iter().any(|archetype| archetype.knack.is_some()),
                "Knack",
                "What only your archetype can do in a turn. It takes no slot and is never lost. \
                 Its charges last from fight to fight.",
            ),
            (
                self.boons.iter().len() > 0,
                "Boon",
                "A gift that you choose before the first room. It lasts the whole run.",
            ),
            (
                self.top_difficulty() > 0,
                "Difficulty",
                "Each level adds a rule to those below it. A win opens the next for that archetype.",
            ),
        ];
        terms.into_iter().filter(|&(is_used, ..)| is_used).map(|(_, name, text)| term(name, text))
    }
}
