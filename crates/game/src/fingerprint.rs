//! Which rules a run was played under.

use bonecrown_rules::{DataFiles, LoadError, RULES_VERSION};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::digest;

/// Two games with equal stamps play every run alike.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RulesStamp {
    /// Of the engine.
    pub(crate) version: u32,
    /// Of that version and the data.
    pub(crate) fingerprint: Fingerprint,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fingerprint(#[serde(with = "hex")] [u8; 16]);

impl std::fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl RulesStamp {
    /// The files called `unseen` are left out, since no run depends on them.
    pub(crate) fn of(files: &DataFiles, unseen: &[&str]) -> Result<Self, LoadError> {
        let mut data = Vec::new();
        for name in files.names().filter(|name| !unseen.contains(name)) {
            let mut value = files.parse(name)?;
            normalise(&mut value);
            data.push((name, value));
        }
        let fingerprint = Fingerprint(digest::of("rules", &(RULES_VERSION, data)));
        Ok(Self { version: RULES_VERSION, fingerprint })
    }

    /// Why a game with the rules `ours` cannot play a run that has this stamp.
    pub(crate) fn mismatch(&self, ours: &Self) -> Option<String> {
        if self.version != ours.version {
            let (theirs, ours) = (self.version, ours.version);
            return Some(format!("It was played under rules version {theirs}, not {ours}."));
        }
        let (theirs, ours) = (self.fingerprint, ours.fingerprint);
        (theirs != ours).then(|| {
            format!("It was played under other rules data, with fingerprint {theirs}, not {ours}.")
        })
    }
}

/// Removes what an editor may change without changing the meaning.
fn normalise(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(normalise),
        Value::Object(fields) => {
            fields.remove("$schema");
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
