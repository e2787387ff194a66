//! Mods: reading them, laying them over each other, and keeping them in the profile.

mod faults;
mod keeping;
mod stacking;
mod zips;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use bonecrown_game::{GameData, Pack};
use bonecrown_testkit::PackDraft;
use serde_json::{Value, json};

use crate::shortcuts::*;
use crate::support::{Client, Data};

const PICTURE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>"#;

/// A sound Common relic, with these fields in place of its own.
fn relic(id: &str, fields: Value) -> Value {
    let effects = json!([{ "when": "scoring", "do": "chips", "amount": 5 }]);
    let sound =
        json!({ "id": id, "name": id, "icon": "compass", "rarity": "common", "effects": effects });
    with(sound, fields)
}

fn changing(id: &str, file: &str, changes: Value) -> PackDraft {
    PackDraft::new(id).with(&format!("data/{file}.json"), changes)
}

/// Over the frozen rules. The error has a line for each fault.
fn stacked(packs: &[PackDraft]) -> Result<GameData, Vec<String>> {
    let packs: Result<Vec<_>, _> = packs.iter().map(|it| Pack::from_zip(&it.zip())).collect();
    let data = packs.and_then(|packs| Data::default().load().with_packs(&packs));
    data.map_err(|error| error.faults.iter().map(ToString::to_string).collect())
}

fn warnings_of(packs: &[PackDraft]) -> Vec<String> {
    stacked(packs).unwrap().pack_warnings().iter().map(ToString::to_string).collect()
}

pub(crate) fn importing(zip: &[u8]) -> Value {
    json!({ "type": "import_pack", "base64": STANDARD.encode(zip) })
}
