//! Reads the fields of an echo as people write them, and notes each fault.

use std::ops::RangeInclusive;

use bonecrown_rules::{Id, Text, text};
use serde_json::{Map, Value};

use crate::decode::one_line;

/// How much of a wrong value a message repeats.
const QUOTED_CHARS: usize = 40;

/// Optional fields, which a typo would silently drop, and the stems accepted for each.
const OTHER_SPELLINGS: [(&str, &[&str]); 3] = [
    ("relic_ids", &["relic"]),
    ("keystone_ids", &["keystone"]),
    ("display_name", &["displayname", "name"]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Severity {
    /// It cannot have changed the echo. Loading is silent; a preview and importing warn.
    Harmless,
    /// The echo may not be what was meant. It is taken, with a warning.
    Doubtful,
    /// Loading silently takes the default; importing refuses.
    Missing,
    /// Loading corrects it and warns.
    Mended,
    /// Loading gives the Fallen Hero.
    Fatal,
}

#[derive(Clone, Debug)]
pub(super) struct Fault {
    pub(super) severity: Severity,
    pub(super) text: Text,
}

pub(super) struct Fields {
    values: Map<String, Value>,
    /// The fields that were given under another name.
    respelt: Vec<&'static str>,
    pub(super) faults: Vec<Fault>,
    /// How grave the first id was that these rules do not know, if there was one.
    pub(super) unknown_id: Option<Severity>,
}

impl Fields {
    /// Letter case does not matter, and a null is a missing field.
    pub(super) fn new(values: Map<String, Value>) -> Self {
        let given = values.into_iter().filter(|(_, value)| !value.is_null());
        let values = given.map(|(key, value)| (key.trim().to_lowercase(), value)).collect();
        let mut fields = Self { values, respelt: Vec::new(), faults: Vec::new(), unknown_id: None };
        for (field, stems) in OTHER_SPELLINGS {
            fields.respell(field, stems);
        }
        fields
    }

    /// If `field` is missing, reads it from a key that is another spelling of it.
    fn respell(&mut self, field: &'static str, stems: &[&str]) {
        if self.values.contains_key(field) {
            return;
        }
        let written = self.values.keys().find(|key| stems.contains(&stem(key).as_str())).cloned();
        let Some((written, value)) = written.and_then(|key| self.values.remove_entry(&key)) else {
            return;
        };
        self.values.insert(field.into(), value);
        self.respelt.push(field);
        self.fault(
            Severity::Harmless,
            text!("echo-field-respelt", written = excerpt(&written), field),
        );
    }

    pub(super) fn has(&self, field: &'static str) -> bool {
        self.values.contains_key(field)
    }

    /// Reports each field that has not been read.
    pub(super) fn note_unknown(&mut self, severity: Severity) {
        for (key, _) in std::mem::take(&mut self.values) {
            let text = text!("echo-field-ignored", field = excerpt(&key));
            self.fault(severity, text);
        }
    }

    pub(super) fn fault(&mut self, severity: Severity, text: Text) {
        self.faults.push(Fault { severity, text });
    }

    pub(super) fn note_unknown_id(&mut self, severity: Severity, fault: Text, value: &Value) {
        self.unknown_id.get_or_insert(severity);
        self.fault(severity, fault.with("value", quote(value)));
    }

    pub(super) fn take(&mut self, field: &'static str) -> Option<Value> {
        self.values.remove(field)
    }

    pub(super) fn require(&mut self, field: &'static str) -> Option<Value> {
        let value = self.take(field);
        if value.is_none() {
            self.fault(Severity::Missing, text!("echo-field-missing", field));
        }
        value
    }

    /// Reads a number that does not affect a fight. An invalid one is ignored.
    pub(super) fn detail(&mut self, field: &'static str) -> Option<f64> {
        self.take(field).as_ref().and_then(number).filter(|value| *value >= 0.0)
    }

    /// Reads a whole number, clamped to `range`. Without one, gives the start of `range`.
    pub(super) fn whole(&mut self, field: &'static str, range: RangeInclusive<u32>) -> u32 {
        let (least, most) = range.into_inner();
        let Some(value) = self.require(field) else {
            return least;
        };
        let given = number(&value);
        let taken = given.map_or(least, |given| (given as u32).clamp(least, most));
        if given != Some(taken.into()) {
            let problem = text!("echo-field-not-whole", field, least, most, value = quote(&value));
            self.fault(Severity::Mended, problem);
        }
        taken
    }

    /// The known ids of a list, each once, in order.
    pub(super) fn ids(
        &mut self,
        field: &'static str,
        kind: &'static str,
        is_known: impl Fn(Id) -> bool,
    ) -> Vec<Id> {
        // A misspelt field never stops an import, so a fault inside one is only a warning.
        let severity =
            if self.respelt.contains(&field) { Severity::Doubtful } else { Severity::Mended };
        let values = match self.take(field) {
            None => Vec::new(),
            Some(Value::Array(values)) => values,
            Some(other) => {
                self.fault(severity, text!("echo-field-not-list", field, value = quote(&other)));
                Vec::new()
            }
        };
        let mut ids = Vec::new();
        for value in values.iter().filter(|value| !value.is_null()) {
            match id(value).filter(|&id| is_known(id)) {
                Some(id) if ids.contains(&id) => {}
                Some(id) => ids.push(id),
                None => {
                    self.note_unknown_id(severity, text!("echo-unknown-id", field, kind), value);
                }
            }
        }
        ids
    }
}

/// 6, 6.0 and "6" are all six.
pub(super) fn number(value: &Value) -> Option<f64> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
    number.filter(|number| number.is_finite())
}

pub(super) fn id(value: &Value) -> Option<Id> {
    value.as_str()?.trim().to_lowercase().parse().ok()
}

/// `relics`, `relicIds` and `relic-id` are all `relic`.
fn stem(key: &str) -> String {
    let letters: String = key.chars().filter(|it| it.is_alphanumeric()).collect();
    letters.trim_end_matches('s').trim_end_matches("id").into()
}

pub(super) fn quote(value: &Value) -> String {
    excerpt(&value.to_string())
}

fn excerpt(text: &str) -> String {
    let text = one_line(text);
    let cut = if text.chars().count() > QUOTED_CHARS { "…" } else { "" };
    text.chars().take(QUOTED_CHARS).chain(cut.chars()).collect()
}
