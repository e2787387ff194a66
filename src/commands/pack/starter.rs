//! What `pack new` writes: one relic with a picture, and a schema for every file.

use std::path::Path;

use bonecrown_game::GameData;
use serde_json::{Value, json};

use crate::commands::new_folder::NewFolder;
use crate::commands::report::print;

/// Leaves room for the relic's suffix in an id.
const MAX_ID_CHARS: usize = 24;

const MANIFEST: &str = r#"{
  "$schema": "schemas/pack.schema.json",
  "id": "PACK",
  "name": "PACK",
  "version": "1.0.0",
  "description": "One relic that pays for pairs."
}
"#;

const RELICS: &str = r#"{
  "$schema": "../schemas/relics.schema.json",
  "add": [
    {
      "id": "PACK_charm",
      "name": "Lucky Charm",
      "icon": "PACK_charm",
      "rarity": "common",
      "effects": [
        { "when": "scoring", "if": [{ "family": "pairs" }], "do": "chips", "amount": 12, "temper": 4 }
      ]
    }
  ],
  "patch": {},
  "remove": []
}
"#;

const PICTURE: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">
  <circle cx="32" cy="32" r="28" fill="#e8b347" stroke="#4d2f0d" stroke-width="4" />
  <circle cx="22" cy="22" r="6" fill="#4d2f0d" />
  <circle cx="42" cy="42" r="6" fill="#4d2f0d" />
</svg>
"##;

pub(super) fn write(folder: &Path, json: bool) -> anyhow::Result<()> {
    let (written, id) = (NewFolder::at(folder)?, id_for(&std::path::absolute(folder)?));
    written.write("pack.json", &MANIFEST.replace("PACK", &id))?;
    written.write("data/relics.json", &RELICS.replace("PACK", &id))?;
    written.write(&format!("icons/{id}_charm.svg"), PICTURE)?;
    written.write_schema("pack.json", &manifest_schema())?;
    for (name, whole_file) in GameData::schemas() {
        written.write_schema(name, &changes_schema(whole_file.to_value()))?;
    }
    if json {
        return print(json!({ "id": id, "faults": [] }));
    }
    let shown = folder.display();
    print(format_args!("Edit the files in {shown}, and play them with `--pack {shown}`."))
}

fn id_for(folder: &Path) -> String {
    let name = folder.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let words = name.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    let mut id = words.collect::<Vec<_>>().join("_");
    id.truncate(MAX_ID_CHARS);
    if id.is_empty() { "my_pack".into() } else { id }
}

fn manifest_schema() -> Value {
    let text = |description| json!({ "type": "string", "description": description });
    json!({
        "type": "object",
        "required": ["id", "name", "version"],
        "properties": {
            "id": text("Lower-case letters, digits, `_` and `-`. It never changes."),
            "name": text("What players see."),
            "version": text("Any short text, such as 1.0.0."),
            "description": text("A sentence or two, for the list of packs."),
            "author": text("Who made it."),
            "needs": { "type": "array", "items": text("The id of a pack that has to come first.") },
        },
    })
}

/// From the schema of a whole data file, that of a pack's changes to it.
fn changes_schema(whole: Value) -> Value {
    let fields = &whole["properties"];
    let list = fields.get("entries").or(fields.get("modifiers"));
    let entry = list.and_then(|list| list["items"]["$ref"].as_str()?.strip_prefix('#'));
    let patch = match entry.and_then(|entry| whole.pointer(entry)) {
        Some(entry) if fields.get("entries").is_some() => {
            json!({ "type": "object", "additionalProperties": { "properties": entry["properties"] } })
        }
        _ => json!({ "type": "object", "properties": described(fields) }),
    };
    let mut properties = json!({ "$schema": { "type": "string" }, "patch": patch });
    if let Some(list) = list {
        properties["add"] = list.clone();
        properties["remove"] = json!({ "type": "array", "items": { "type": "string" } });
    }
    json!({
        "$schema": whole["$schema"],
        "type": "object",
        "properties": properties,
        "additionalProperties": false,
        "$defs": whole.get("$defs").unwrap_or(&json!({})),
    })
}

/// Only the names and descriptions of the settings, since a patch may give any part of one.
fn described(fields: &Value) -> Value {
    let description = |field: &Value| field["description"].as_str().unwrap_or_default().to_owned();
    let fields = fields.as_object().into_iter().flatten();
    fields.map(|(name, field)| (name, json!({ "description": description(field) }))).collect()
}
