//! How a run names the ruleset that it was played under.

use bonecrown_rules::{DataFiles, LoadError, RULES_VERSION, Rules, Text, text};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::wording::copy_wording;
use super::{ACHIEVEMENTS, COSMETICS, DEEDS};
use crate::values::digest;

/// Two games with equal stamps play every run alike.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RulesStamp {
    /// The revision of the engine.
    pub(crate) version: u32,
    /// Of that revision and the data.
    pub(crate) fingerprint: Fingerprint,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fingerprint(#[serde(with = "hex")] pub(super) [u8; 16]);

impl std::fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl RulesStamp {
    /// Why a game that lacks this ruleset, and plays by `ours`, cannot re-play its runs.
    pub(crate) fn why_unknown(&self, ours: &Self) -> Text {
        if (1..=RULES_VERSION).contains(&self.version) {
            let (theirs, ours) = (self.fingerprint.to_string(), ours.fingerprint.to_string());
            text!("watch-other-data", theirs, ours)
        } else {
            text!("watch-other-version", theirs = self.version, ours = RULES_VERSION)
        }
    }
}

/// The stamp, and the fingerprint that the first release gave the same files if that is another.
///
/// That release hashed the wording too. So revision 1 is hashed with the wording of ruleset 1 in
/// place of its own, which keeps the fingerprint of all files that changed only numbers.
pub(super) fn of(
    rules: &Rules,
    files: &DataFiles,
) -> Result<(RulesStamp, Option<Fingerprint>), LoadError> {
    let version = files.revision();
    let hash = |data: &mut [(&str, Value)]| {
        data.iter_mut().for_each(|(_, value)| normalise(value));
        Fingerprint(digest::of("rules", &(version, &*data)))
    };
    let mut data = gameplay_files(files)?;
    let first_release = files.of_ruleset(1).filter(|_| version == 1);
    let former = first_release.as_ref().map(|_| hash(&mut data));
    for (name, value) in &mut data {
        let had_file = first_release.as_ref().filter(|files| files.text(name).is_some());
        let source = had_file.map(|files| files.parse(name)).transpose()?;
        copy_wording(rules, name, value, &source.unwrap_or_default());
    }
    let fingerprint = hash(&mut data);
    Ok((RulesStamp { version, fingerprint }, former.filter(|&former| former != fingerprint)))
}

/// The files that affect play, by name.
pub(super) fn gameplay_files(files: &DataFiles) -> Result<Vec<(&'static str, Value)>, LoadError> {
    let names = files.names().filter(|name| ![ACHIEVEMENTS, COSMETICS, DEEDS].contains(name));
    names.map(|name| Ok((name, without_header(files.parse(name)?)))).collect()
}

fn without_header(mut file: Value) -> Value {
    if let Some(fields) = file.as_object_mut() {
        fields.retain(|name, _| name != "$schema" && name != "base_ruleset");
    }
    file
}

/// Removes what an editor may change without changing the meaning.
fn normalise(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(normalise),
        Value::Object(fields) => {
            fields.sort_keys();
            fields.values_mut().for_each(normalise);
        }
        Value::Number(number) => {
            if let Some(whole) = number.as_f64().filter(|it| number.is_f64() && it.fract() == 0.0) {
                *number = (whole as i64).into();
            }
        }
        _ => {}
    }
}
