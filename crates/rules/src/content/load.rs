//! Reads the data files, with the file and the field in every error.

use schemars::{JsonSchema, Schema, schema_for};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{
    Archetype, Boon, Challenge, Combo, CombosByDice, Consumable, DataFiles, Difficulty, EchoConfig,
    Encounter, EndlessConfig, EnemyDef, EventDef, GameConfig, HandDef, Keyed, Material, Relic,
    RelicsByRarity, Rules, Skill, Table, explain_json_fault,
};
use crate::value::{HandTable, Rolls};

pub(super) const ARCHETYPES: &str = "archetypes.json";
pub(super) const BOONS: &str = "boons.json";
pub(super) const CHALLENGES: &str = "challenges.json";
pub(super) const COMBOS: &str = "combos.json";
pub(super) const CONSUMABLES: &str = "consumables.json";
pub(super) const DIFFICULTIES: &str = "difficulties.json";
pub(super) const ECHO_CONFIG: &str = "echo_boss_config.json";
pub(super) const ENCOUNTERS: &str = "encounters.json";
pub(super) const ENDLESS_CONFIG: &str = "endless_mode_config.json";
pub(super) const ENEMIES: &str = "enemies.json";
pub(super) const EVENTS: &str = "events.json";
pub(super) const GAME_CONFIG: &str = "game_config.json";
pub(super) const HANDS: &str = "hands.json";
pub(super) const MATERIALS: &str = "materials.json";
pub(super) const RELICS: &str = "relics.json";
pub(super) const SKILLS: &str = "skills.json";

#[derive(Debug, thiserror::Error)]
#[error("{file}: {field}: {problem}")]
#[non_exhaustive]
pub struct LoadError {
    pub file: String,
    pub field: String,
    pub problem: String,
}

impl LoadError {
    pub fn new(file: &str, field: impl Into<String>, problem: impl Into<String>) -> Self {
        Self { file: file.into(), field: field.into(), problem: problem.into() }
    }
}

/// A data file that lists content.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Listing<T> {
    #[serde(default, rename = "$schema")]
    _schema: String,
    /// The ruleset that this file lies over, which supplies the other files. It is 1 unless given.
    #[serde(default, rename = "base_ruleset")]
    _base_ruleset: Option<u32>,
    pub entries: Vec<T>,
}

impl DataFiles {
    pub fn parse<T: DeserializeOwned>(&self, name: &str) -> Result<T, LoadError> {
        let text = self.text(name).unwrap_or_default();
        let fault = match read(text) {
            Ok(value) => return Ok(value),
            Err(fault) => fault,
        };
        // The schemas take `2.0` for 2, as some tools write it.
        let may_be_whole = fault.error.to_string().contains("floating point");
        let Some(mut data) = may_be_whole.then(|| serde_json::from_str(text).ok()).flatten() else {
            return Err(fault.located(name, text));
        };
        drop_zero_fractions(&mut data);
        read(&data.to_string()).map_err(|fault| fault.unlocated(name))
    }

    /// Reads a [`Listing`] whose ids must all differ.
    pub fn table<T: DeserializeOwned + Keyed>(&self, name: &str) -> Result<Table<T>, LoadError> {
        table(name, "entries", self.parse::<Listing<T>>(name)?.entries)
    }

    /// As [`DataFiles::table`], but empty under a ruleset that has no such file.
    pub fn optional_table<T: DeserializeOwned + Keyed>(
        &self,
        name: &str,
    ) -> Result<Table<T>, LoadError> {
        match self.text(name) {
            Some(_) => self.table(name),
            None => table(name, "entries", Vec::new()),
        }
    }
}

struct Fault {
    path: String,
    error: serde_json::Error,
}

fn read<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    let mut reader = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut reader)
        .map_err(|error| Fault { path: error.path().to_string(), error: error.into_inner() })?;
    reader.end().map_err(|error| Fault { path: "end".into(), error })?;
    Ok(value)
}

impl Fault {
    fn located(self, file: &str, text: &str) -> LoadError {
        let problem = explain_json_fault(text, &self.error);
        self.with_problem(file, problem.unwrap_or_else(|| self.error.to_string()))
    }

    /// For a text that was written again, whose lines are not the file's.
    fn unlocated(self, file: &str) -> LoadError {
        let problem = self.error.to_string();
        let cause = problem.rsplit_once(" at line ").map_or(&*problem, |(cause, _)| cause);
        self.with_problem(file, cause.into())
    }

    fn with_problem(&self, file: &str, problem: String) -> LoadError {
        let field = match self.path.trim_end_matches(['?', '.']) {
            "" => "top level",
            field => field,
        };
        let mut problem = problem.replace("expected f64", "expected a number");
        for integer in ["u8", "u16", "u32", "u64"] {
            problem =
                problem.replace(&format!("expected {integer}"), "expected a whole number in range");
        }
        LoadError::new(file, field, problem)
    }
}

fn drop_zero_fractions(data: &mut Value) {
    match data {
        Value::Array(items) => items.iter_mut().for_each(drop_zero_fractions),
        Value::Object(fields) => fields.values_mut().for_each(drop_zero_fractions),
        Value::Number(number) => {
            let whole = number.to_string().strip_suffix(".0").and_then(|it| it.parse().ok());
            *number = whole.unwrap_or_else(|| number.clone());
        }
        _ => {}
    }
}

fn table<T: Keyed>(file: &str, field: &str, entries: Vec<T>) -> Result<Table<T>, LoadError> {
    Table::new(entries).map_err(|(position, id)| {
        LoadError::new(file, format!("{field}[{position}].id"), format!("`{id}` is used twice"))
    })
}

impl Rules {
    /// ```
    /// use bonecrown_rules::{DataFiles, Hand, Rules};
    ///
    /// let rules = Rules::load(&DataFiles::default())?;
    /// assert_eq!(rules.hand(Hand::FullHouse).chips, 14);
    /// # Ok::<(), bonecrown_rules::LoadError>(())
    /// ```
    // Inlined, its readers are compiled with the caller: the static site builds that for size.
    #[cfg_attr(target_family = "wasm", inline)]
    pub fn load(files: &DataFiles) -> Result<Self, LoadError> {
        let mut endless: EndlessConfig = files.parse(ENDLESS_CONFIG)?;
        let modifiers = std::mem::take(&mut endless.modifiers);
        let combos = files.table(COMBOS)?;
        let (archetypes, relics) = (files.table(ARCHETYPES)?, files.table(RELICS)?);

        let rules = Self {
            archetypes,
            materials: files.optional_table(MATERIALS)?,
            relics_by_rarity: RelicsByRarity::new(&relics),
            relics,
            consumables: files.table(CONSUMABLES)?,
            combos_by_dice: CombosByDice::new(&combos),
            combos,
            enemies: files.table(ENEMIES)?,
            encounters: files.table(ENCOUNTERS)?,
            events: files.table(EVENTS)?,
            skills: files.table(SKILLS)?,
            modifiers: table(ENDLESS_CONFIG, "modifiers", modifiers)?,
            boons: files.optional_table(BOONS)?,
            difficulties: files.optional_table(DIFFICULTIES)?,
            challenges: files.optional_table(CHALLENGES)?,
            revision: files.revision(),
            hands: files.parse::<Listing<HandDef>>(HANDS)?.entries,
            game: files.parse(GAME_CONFIG)?,
            echo: files.parse(ECHO_CONFIG)?,
            endless,
            hand_table: HandTable::new(),
            rolls: Rolls::new(),
        };
        rules.check()?;
        Ok(rules)
    }

    /// The JSON Schema of each data file that the rules read, by file name.
    pub fn schemas() -> Vec<(&'static str, Schema)> {
        vec![
            (ARCHETYPES, schema_for!(Listing<Archetype>)),
            (BOONS, schema_for!(Listing<Boon>)),
            (CHALLENGES, schema_for!(Listing<Challenge>)),
            (COMBOS, schema_for!(Listing<Combo>)),
            (CONSUMABLES, schema_for!(Listing<Consumable>)),
            (DIFFICULTIES, schema_for!(Listing<Difficulty>)),
            (ECHO_CONFIG, schema_for!(EchoConfig)),
            (ENCOUNTERS, schema_for!(Listing<Encounter>)),
            (ENDLESS_CONFIG, schema_for!(EndlessConfig)),
            (ENEMIES, schema_for!(Listing<EnemyDef>)),
            (EVENTS, schema_for!(Listing<EventDef>)),
            (GAME_CONFIG, schema_for!(GameConfig)),
            (HANDS, schema_for!(Listing<HandDef>)),
            (MATERIALS, schema_for!(Listing<Material>)),
            (RELICS, schema_for!(Listing<Relic>)),
            (SKILLS, schema_for!(Listing<Skill>)),
        ]
    }
}
