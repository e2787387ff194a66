//! Changing the data, for a sweep or a control.

use bonecrown_rules::{DataFiles, LoadError};
use serde_json::Value;

use crate::LabError;

/// Sets a knob to a JSON `value`. The knob is a path with dots, such as `cycle_hp_scale`,
/// `acts.0.hp_mult` or `loaded_dice.effects.0.amount`; a list takes a position or an id.
pub fn set_knob(files: &mut DataFiles, knob: &str, value: &str) -> Result<(), LabError> {
    let value: Value = serde_json::from_str(value)
        .map_err(|_| LabError::Knob(format!("`{value}` is not a value for `{knob}`")))?;
    let mut changed = Vec::new();
    for name in files.names() {
        let mut data: Value =
            files.parse(name).map_err(|error| LabError::Knob(error.to_string()))?;
        let root = if data.get("entries").is_some() { &mut data["entries"] } else { &mut data };
        if let Some(place) = knob.split('.').try_fold(root, step) {
            *place = value.clone();
            changed.push((name, data));
        }
    }
    match &changed[..] {
        [] => Err(LabError::Knob(format!("no data file has a knob `{knob}`"))),
        [(name, data)] => {
            files.replace(name, data.to_string()).map_err(|error| LabError::Knob(error.to_string()))
        }
        several => {
            let names: Vec<_> = several.iter().map(|(name, _)| *name).collect();
            Err(LabError::Knob(format!(
                "`{knob}` is in {}; give a longer path",
                names.join(" and ")
            )))
        }
    }
}

/// The same rules, but that no modifier has an effect.
pub(crate) fn without_modifier_effects(files: &DataFiles) -> Result<DataFiles, LoadError> {
    const FILE: &str = "endless_mode_config.json";
    let (mut files, mut config) = (files.clone(), files.parse::<Value>(FILE)?);
    for modifier in config["modifiers"].as_array_mut().into_iter().flatten() {
        modifier["effects"] = Value::Array(Vec::new());
    }
    files.replace(FILE, config.to_string())?;
    Ok(files)
}

fn step<'a>(value: &'a mut Value, part: &str) -> Option<&'a mut Value> {
    match (value, part.parse::<usize>()) {
        (Value::Array(items), Ok(position)) => items.get_mut(position),
        (Value::Array(items), Err(_)) => items.iter_mut().find(|item| item["id"] == part),
        (value, _) => value.get_mut(part),
    }
}
