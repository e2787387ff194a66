use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Checker, LoadError, OwnedRelic, Rules};
use crate::value::Id;

/// What is kept of a build for it to fight again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Echo {
    pub archetype: Id,
    pub name: String,
    pub dice: u8,
    pub relics: Vec<OwnedRelic>,
    pub keystones: Vec<Id>,
    pub skill_points: u32,
}

/// Why this echo is the one on the throne.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum EchoOrigin {
    /// There was no echo to load.
    FallenHero,
    /// The player's echo, or one chosen for a duel.
    Stored,
    /// Cycle 1: the player's last win before this run.
    LastWin,
    /// Cycle 1, with no earlier win.
    EndlessDefault,
    /// The player as they ended this Cycle of this run.
    Cycle(u32),
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct EchoLimits {
    pub dice: RangeInclusive<u8>,
    pub skill_points: RangeInclusive<u32>,
}

impl Echo {
    /// Comes before the archetype in the name that an echo is stored with.
    pub(crate) const NAME_PREFIX: &str = "Fallen ";

    /// An echo with the fewest dice and nothing else, or `None` for an unknown archetype.
    pub fn bare(rules: &Rules, archetype: Id) -> Option<Self> {
        Some(Self {
            archetype,
            name: [Self::NAME_PREFIX, &rules.archetypes.get(archetype)?.name].concat(),
            dice: rules.echo.min_dice,
            relics: Vec::new(),
            keystones: Vec::new(),
            skill_points: 0,
        })
    }

    /// The echo without what these rules do not know or allow, unless its archetype is unknown.
    pub fn fitted(mut self, rules: &Rules) -> Option<Self> {
        rules.archetypes.get(self.archetype)?;
        self.dice = self.dice.clamp(rules.echo.min_dice, rules.echo.max_dice);
        self.skill_points = self.skill_points.min(rules.skill_point_cap());
        self.relics.retain(|relic| rules.relics.contains(relic.id));
        self.keystones.retain(|&id| rules.is_keystone(id));
        Some(self)
    }

    pub(crate) fn check(&self, here: &Checker) -> Result<(), LoadError> {
        let rules = here.rules;
        here.known("archetype", &rules.archetypes, self.archetype)?;
        let dice_fit = rules.echo_limits().dice.contains(&self.dice);
        here.require("dice", dice_fit, "must be from min_dice to max_dice")?;
        let cap = rules.skill_point_cap();
        let over_cap = format_args!("must be at most {cap}");
        here.require("skill_points", self.skill_points <= cap, over_cap)?;
        for relic in &self.relics {
            here.known("relics", &rules.relics, relic.id)?;
        }
        for &id in &self.keystones {
            here.require(
                "keystones",
                rules.is_keystone(id),
                format_args!("`{id}` is no keystone"),
            )?;
        }
        Ok(())
    }
}

impl Rules {
    pub fn is_keystone(&self, id: Id) -> bool {
        self.skills.get(id).is_some_and(|skill| skill.keystone)
    }

    pub fn echo_limits(&self) -> EchoLimits {
        EchoLimits {
            dice: self.echo.min_dice..=self.echo.max_dice,
            skill_points: 0..=self.skill_point_cap(),
        }
    }

    pub fn fallen_hero(&self) -> &Echo {
        &self.echo.fallen_hero
    }

    pub fn fallen_hero_story(&self) -> &str {
        &self.echo.fallen_hero_story
    }
}
