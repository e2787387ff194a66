use std::sync::Arc;

use bonecrown_rules::{DataFiles, Listing, LoadError, Rules, Table};
use schemars::{Schema, schema_for};

use crate::achievements::Achievement;
use crate::cosmetics::{Cosmetic, Unlock};
use crate::fingerprint::RulesStamp;

const ACHIEVEMENTS: &str = "achievements.json";
const COSMETICS: &str = "cosmetics.json";

/// The rules, and the content that they must not see.
#[derive(Clone, Debug)]
pub struct GameData {
    pub(crate) rules: Arc<Rules>,
    pub(crate) achievements: Arc<Table<Achievement>>,
    pub(crate) cosmetics: Arc<Table<Cosmetic>>,
    pub(crate) stamp: RulesStamp,
}

impl GameData {
    pub fn load(files: &DataFiles) -> Result<Self, LoadError> {
        let data = Self {
            rules: Arc::new(Rules::load(files)?),
            achievements: Arc::new(files.table(ACHIEVEMENTS)?),
            cosmetics: Arc::new(files.table(COSMETICS)?),
            stamp: RulesStamp::of(files, &[ACHIEVEMENTS, COSMETICS])?,
        };
        for achievement in data.achievements.iter() {
            if let Some((field, problem)) = achievement.fault(&data.rules) {
                return Err(LoadError::new(
                    ACHIEVEMENTS,
                    format!("{}.{field}", achievement.id),
                    problem,
                ));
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
        Ok(data)
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    /// 32 hex digits that change with the engine's version and with any data that a run can see,
    /// but not with spacing, line ends or the order of fields.
    pub fn fingerprint(&self) -> String {
        self.stamp.fingerprint.to_string()
    }

    /// The JSON Schema of each data file, by file name.
    pub fn schemas() -> Vec<(&'static str, Schema)> {
        let mut schemas = Rules::schemas();
        schemas.push((ACHIEVEMENTS, schema_for!(Listing<Achievement>)));
        schemas.push((COSMETICS, schema_for!(Listing<Cosmetic>)));
        schemas
    }
}
