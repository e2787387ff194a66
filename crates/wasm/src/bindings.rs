//! What the page's worker calls, and what it is called back on. `web/src/standalone/engine.d.ts`
//! declares the other side.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use bonecrown_game::{GameData, HostError, decode_text};
use bonecrown_rules::DataFiles;
use js_sys::{Date, Error};
use wasm_bindgen::prelude::*;

use crate::{Change, Engine, Platform, Record};

#[wasm_bindgen]
extern "C" {
    /// Records and changes cross as JSON.
    #[derive(Clone)]
    pub type Storage;

    #[wasm_bindgen(method, catch, js_name = read)]
    async fn read_json(
        this: &Storage,
        collection: &str,
        first: u32,
        last: u32,
    ) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch, js_name = readEcho)]
    async fn read_echo_text(this: &Storage) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch, js_name = fetchRuleset)]
    async fn fetch_ruleset_json(this: &Storage, number: u32) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch, js_name = fetchTranslation)]
    async fn fetch_translation_text(this: &Storage, tag: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch, js_name = store)]
    async fn store_json(this: &Storage, changes: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(catch, js_namespace = crypto, js_name = getRandomValues)]
    fn fill_randomly(bytes: &mut [u8]) -> Result<(), JsValue>;

    #[wasm_bindgen(js_name = reportError)]
    fn report_error(error: Error);
}

fn failed(thrown: JsValue) -> HostError {
    let message = thrown.dyn_ref::<Error>().map(|error| String::from(error.message()));
    HostError::new(message.unwrap_or_else(|| "the browser gave no reason".into()))
}

impl Platform for Storage {
    fn now_ms(&self) -> u64 {
        Date::now() as u64
    }

    fn entropy(&self) -> Result<u64, HostError> {
        let mut bytes = [0; 8];
        fill_randomly(&mut bytes).map_err(failed)?;
        Ok(u64::from_le_bytes(bytes))
    }

    async fn read(
        &self,
        collection: &'static str,
        ids: RangeInclusive<u32>,
    ) -> Result<Vec<Record>, HostError> {
        let json = self.read_json(collection, *ids.start(), *ids.end()).await.map_err(failed)?;
        serde_json::from_str(&json.as_string().unwrap_or_default()).map_err(|error| {
            HostError::new(format!("a saved {collection} record is damaged: {error}"))
        })
    }

    async fn read_echo(&self) -> Result<Option<String>, HostError> {
        Ok(self.read_echo_text().await.map_err(failed)?.as_string())
    }

    async fn fetch_ruleset(&self, number: u32) -> Result<BTreeMap<String, String>, HostError> {
        let json = self.fetch_ruleset_json(number).await.map_err(failed)?;
        serde_json::from_str(&json.as_string().unwrap_or_default())
            .map_err(|error| HostError::new(format!("ruleset {number} is damaged: {error}")))
    }

    async fn fetch_translation(&self, tag: &str) -> Option<String> {
        self.fetch_translation_text(tag).await.ok()?.as_string()
    }

    async fn store(&self, changes: &[Change]) -> Result<(), HostError> {
        let json = serde_json::to_string(changes).expect("changes are plain data");
        self.store_json(&json).await.map_err(failed)
    }
}

/// A panic would otherwise show only as "unreachable", and leave its request unanswered.
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| report_error(Error::new(&panic.to_string()))));
}

/// The game's own data, but for the files that are replaced.
#[wasm_bindgen]
pub struct RulesFiles(DataFiles);

#[wasm_bindgen]
impl RulesFiles {
    /// Earlier rulesets are left out of the engine, to keep it small.
    pub fn current() -> Self {
        Self(DataFiles::without_earlier_rulesets())
    }

    /// The number of the earlier ruleset that the replaced files lie over, if they do.
    #[wasm_bindgen(js_name = missingBase)]
    pub fn missing_base(&self) -> Option<u32> {
        self.0.base().filter(|&number| self.0.of_ruleset(number).is_none())
    }

    #[wasm_bindgen(js_name = isBaseAssumed)]
    pub fn is_base_assumed(&self) -> bool {
        self.0.is_base_assumed()
    }

    pub fn supply(&mut self, number: u32, json: &str) -> Result<(), JsError> {
        Ok(self.0.supply(number, serde_json::from_str(json)?)?)
    }

    pub fn replace(&mut self, name: &str, bytes: &[u8]) -> Result<(), JsError> {
        let text = decode_text(bytes).map_err(|error| JsError::new(&format!("{name}: {error}")))?;
        Ok(self.0.replace(name, text.into())?)
    }

    pub fn load(self) -> Result<Rules, JsError> {
        Ok(Rules(GameData::load(&self.0)?))
    }
}

#[wasm_bindgen]
pub struct Rules(GameData);

#[wasm_bindgen]
pub struct Game(Engine<Storage>);

#[wasm_bindgen]
impl Game {
    pub async fn open(rules: Rules, storage: Storage) -> Result<Game, Error> {
        Engine::open(rules.0, storage).await.map(Self).map_err(|failure| {
            let error = Error::new(&failure.to_string());
            if failure.is_newer_save() {
                error.set_name("NewerSaveError");
            }
            error
        })
    }

    /// The caller waits for one reply before it makes the next request.
    pub async fn answer(&mut self, request: String) -> String {
        self.0.answer(&request).await
    }
}
