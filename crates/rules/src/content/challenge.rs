use schemars::JsonSchema;
use serde::Deserialize;
use ts_rs::TS;

use super::{Checker, Echo, Entries, Hook, LoadError, Owner, Potency, Source, SourceKind};
use crate::value::{Face, Id, MAX_DICE, OwnDice, OwnDie};

/// A run with a fixed start and rules of its own. It ends when The Curse falls.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Challenge {
    pub id: Id,
    pub name: String,
    pub icon: String,
    /// One line on the problem that it poses.
    pub story: String,
    pub archetype: Id,
    /// In place of the player's own.
    #[serde(default)]
    pub skills: Vec<Id>,
    /// Held from the start, after the archetype's own.
    #[serde(default)]
    pub relics: Vec<Id>,
    /// From the left. The others are plain.
    #[serde(default)]
    dice: Vec<StartingDie>,
    /// The Curse; the Fallen Hero, unless given.
    pub echo: Option<Echo>,
    #[serde(default)]
    pub(crate) effects: Entries,
}

#[derive(Clone, Debug, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub(crate) struct StartingDie {
    /// 1 to 6, unless given.
    faces: Option<[Face; 6]>,
    pub(crate) material: Option<Id>,
}

impl StartingDie {
    /// These dice from the left, and plain ones after them. There are at most `MAX_DICE`.
    pub(crate) fn pool(starting: &[Self]) -> OwnDice {
        let mut dice = OwnDice::default();
        for (position, die) in starting.iter().enumerate() {
            let faces = die.faces.unwrap_or(Face::ALL);
            dice.set(position, OwnDie { faces, material: die.material });
        }
        dice
    }
}

impl Challenge {
    pub(crate) fn hooks(&self) -> impl Iterator<Item = Hook> + Clone {
        Hook::all(Source::new(SourceKind::Challenge, self.id), &self.effects, Potency::BASE)
    }

    pub(crate) fn dice(&self) -> OwnDice {
        StartingDie::pool(&self.dice)
    }

    pub(super) fn check(&self, here: &Checker) -> Result<(), LoadError> {
        let rules = here.rules;
        here.known("archetype", &rules.archetypes, self.archetype)?;
        if let Err(problem) = rules.check_skills_for(&self.skills, u32::MAX) {
            here.require("skills", false, problem)?;
        }
        let mut held = vec![rules.archetypes[self.archetype].relic];
        for &id in &self.relics {
            here.known("relics", &rules.relics, id)?;
            here.require("relics", !held.contains(&id), format_args!("`{id}` is held twice"))?;
            held.push(id);
        }

        let can_change = self.dice.is_empty() || rules.game.dice.is_some();
        here.require("dice", can_change, "game_config.json has no `dice`")?;
        let limits = format_args!("at most {MAX_DICE}, none with more than three faces alike");
        here.require("dice", self.dice.len() <= MAX_DICE && self.dice().are_possible(), limits)?;
        for id in self.dice.iter().filter_map(|die| die.material) {
            here.known("dice", &rules.materials, id)?;
        }

        if let Some(echo) = &self.echo {
            echo.check(&here.at("echo"))?;
        }
        here.effects("effects", &self.effects, Owner::Passive)
    }
}
