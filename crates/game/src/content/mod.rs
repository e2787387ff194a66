//! The loaded data files: rulesets, achievements, cosmetics and deeds.

mod achievement;
mod cosmetic;
mod deed;
mod goal;
mod wording;

use std::sync::Arc;

use bonecrown_rules::{DataFiles, Listing, LoadError, Rules, Table};
use schemars::{Schema, schema_for};

pub(crate) use achievement::{Achievement, AchievementGroup};
pub(crate) use cosmetic::{Cosmetic, CosmeticKind, Unlock};
pub(crate) use deed::{Deed, Measure};
pub(crate) use goal::{CurseKill, Goal, WhichEcho};
pub use wording::UnknownLanguage;

use crate::languages::{ENGLISH, Languages};
use crate::pack::{self, Applied, Pack, PackFault, PackFaults, PackLabel};
use crate::ruleset::{ACHIEVEMENTS, AvailableRuleset, COSMETICS, DEEDS, Ruleset, RulesetRegistry};

/// The rulesets, and the content that is no part of them: achievements, cosmetics and deeds.
#[derive(Clone, Debug)]
pub struct GameData {
    /// The rules of the current ruleset.
    pub(crate) rules: Arc<Rules>,
    pub(crate) registry: Arc<RulesetRegistry>,
    pub(crate) achievements: Arc<Table<Achievement>>,
    pub(crate) cosmetics: Arc<Table<Cosmetic>>,
    pub(crate) deeds: Arc<Table<Deed>>,
    pub(crate) languages: Arc<Languages>,
    /// Of the language that is used unless another is asked for.
    tag: String,
    stack: Arc<PackStack>,
}

/// How the current ruleset was made.
#[derive(Debug)]
struct PackStack {
    /// With no pack applied.
    base: DataFiles,
    packs: Vec<Pack>,
    warnings: Vec<PackFault>,
}

impl GameData {
    /// `files` make the current ruleset.
    pub fn load(files: &DataFiles) -> Result<Self, LoadError> {
        Self::load_applied(files, &[])
    }

    /// This data with more packs over it, in order. Each has to work on those before it.
    pub fn with_packs(&self, more: &[Pack]) -> Result<Self, PackFaults> {
        if more.is_empty() {
            return Ok(self.clone());
        }
        let (base, packs) = (self.stack.base.clone(), [&self.stack.packs, more].concat());
        let Applied { loaded, warnings } =
            pack::apply(&base, &packs, |files| Self::load_applied(files, &packs))?;
        let stack = Arc::new(PackStack { base, packs, warnings });
        Ok(Self { stack, tag: self.tag.clone(), ..loaded })
    }

    /// Those that are in force, in order.
    pub fn packs(&self) -> &[PackLabel] {
        &self.current().packs
    }

    /// The fields that two packs both change, and what of theirs can never do anything.
    pub fn pack_warnings(&self) -> &[PackFault] {
        &self.stack.warnings
    }

    pub(crate) fn applied_packs(&self) -> &[Pack] {
        &self.stack.packs
    }

    /// Of the current ruleset, with its packs applied.
    pub fn files(&self) -> &DataFiles {
        &self.current().files
    }

    fn load_applied(files: &DataFiles, packs: &[Pack]) -> Result<Self, LoadError> {
        let registry = RulesetRegistry::load(files, packs)?;
        let stack = PackStack { base: files.clone(), packs: Vec::new(), warnings: Vec::new() };
        let data = Self {
            rules: Arc::clone(&registry.current.rules),
            registry: Arc::new(registry),
            achievements: Arc::new(files.table(ACHIEVEMENTS)?),
            cosmetics: Arc::new(files.table(COSMETICS)?),
            deeds: Arc::new(files.optional_table(DEEDS)?),
            languages: Arc::new(Languages::with(packs)),
            tag: ENGLISH.into(),
            stack: Arc::new(stack),
        };
        for achievement in data.achievements.iter() {
            if let Some((field, problem)) = achievement.fault(&data.rules) {
                let field = format!("{}.{field}", achievement.id);
                return Err(LoadError::new(ACHIEVEMENTS, field, problem));
            }
        }
        for cosmetic in data.cosmetics.iter() {
            if let Unlock::Achievement(id) = cosmetic.unlock
                && !data.achievements.contains(id)
            {
                let field = format!("{}.unlock", cosmetic.id);
                return Err(LoadError::new(COSMETICS, field, format!("`{id}` is not defined")));
            }
        }
        data.check_deeds()?;
        Ok(data)
    }

    fn check_deeds(&self) -> Result<(), LoadError> {
        if let Some(id) = self.rules.locks().find(|&id| !self.deeds.contains(id)) {
            let problem = format!("`{id}` is not defined, but content is `unlocked_by` it");
            return Err(LoadError::new(DEEDS, "entries", problem));
        }
        for deed in self.deeds.iter() {
            if let Some(id) = deed.archetype.filter(|&id| !self.rules.archetypes.contains(id)) {
                let field = format!("{}.archetype", deed.id);
                return Err(LoadError::new(DEEDS, field, format!("`{id}` is not defined")));
            }
        }
        Ok(())
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    pub(crate) fn current(&self) -> &Arc<Ruleset> {
        &self.registry.current
    }

    /// Of the current ruleset: 32 hex digits that change with the engine's revision and with any
    /// data that affects play, but not with wording, spacing or the order of fields.
    pub fn fingerprint(&self) -> String {
        self.current().stamp.fingerprint.to_string()
    }

    /// The current ruleset, and then the others that ship with the game, newest first.
    pub fn rulesets(&self) -> Vec<AvailableRuleset> {
        self.registry.list()
    }

    /// The JSON Schema of each data file, by file name.
    pub fn schemas() -> Vec<(&'static str, Schema)> {
        let mut schemas = Rules::schemas();
        schemas.push((ACHIEVEMENTS, schema_for!(Listing<Achievement>)));
        schemas.push((COSMETICS, schema_for!(Listing<Cosmetic>)));
        schemas.push((DEEDS, schema_for!(Listing<Deed>)));
        schemas
    }
}
