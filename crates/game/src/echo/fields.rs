//! Reads the fields of an echo as people write them, and notes each fault.

use std::ops::RangeInclusive;

use bonecrown_rules::Id;
use serde_json::{Map, Value};

use crate::name::one_line;

/// How much of a wrong value a message repeats.
const QUOTED_CHARS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Severity {
    /// Loading takes the default without a word; importing refuses.
    Missing,
    /// Loading mends it and warns.
    Mended,
    /// Loading gives the Fallen Hero.
    Fatal,
}

#[derive(Clone, Debug)]
pub(super) struct Fault {
    pub(super) severity: Severity,
    pub(super) text: String,
}

pub(super) struct Fields {
    values: Map<String, Value>,
    pub(super) faults: Vec<Fault>,
}

impl Fields {
    /// Letter case does not matter, and a null is a missing field.
    pub(super) fn new(values: Map<String, Value>) -> Self {
        let given = values.into_iter().filter(|(_, value)| !value.is_null());
        let values = given.map(|(key, value)| (key.trim().to_lowercase(), value)).collect();
        Self { values, faults: Vec::new() }
    }

    pub(super) fn fault(&mut self, severity: Severity, text: String) {
        self.faults.push(Fault { severity, text });
    }

    pub(super) fn take(&mut self, field: &str) -> Option<Value> {
        self.values.remove(field)
    }

    pub(super) fn require(&mut self, field: &str) -> Option<Value> {
        let value = self.take(field);
        if value.is_none() {
            self.fault(Severity::Missing, format!("`{field}` is missing."));
        }
        value
    }

    /// A field that changes nothing in a fight, so that any fault in it is passed over.
    pub(super) fn detail(&mut self, field: &str) -> Option<f64> {
        self.take(field).as_ref().and_then(number).filter(|value| *value >= 0.0)
    }

    /// The nearest number in `range`; its start, if there is none.
    pub(super) fn whole(&mut self, field: &str, range: RangeInclusive<u32>) -> u32 {
        let (least, most) = range.into_inner();
        let Some(value) = self.require(field) else {
            return least;
        };
        let given = number(&value);
        let taken = given.map_or(least, |given| (given as u32).clamp(least, most));
        if given != Some(taken.into()) {
            let problem = format!(
                "`{field}` must be a whole number from {least} to {most}, not {}.",
                quote(&value)
            );
            self.fault(Severity::Mended, problem);
        }
        taken
    }

    /// The known ids of a list, each once, in order.
    pub(super) fn ids(
        &mut self,
        field: &str,
        noun: &str,
        is_known: impl Fn(Id) -> bool,
    ) -> Vec<Id> {
        let values = match self.take(field) {
            None => Vec::new(),
            Some(Value::Array(values)) => values,
            Some(other) => {
                self.fault(
                    Severity::Mended,
                    format!("`{field}` must be a list, not {}.", quote(&other)),
                );
                Vec::new()
            }
        };
        let mut ids = Vec::new();
        for value in values.iter().filter(|value| !value.is_null()) {
            match id(value).filter(|&id| is_known(id)) {
                Some(id) if ids.contains(&id) => {}
                Some(id) => ids.push(id),
                None => self.fault(
                    Severity::Mended,
                    format!("`{field}` has the unknown {noun} {}.", quote(value)),
                ),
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

pub(super) fn quote(value: &Value) -> String {
    let text = one_line(&value.to_string());
    let cut = if text.chars().count() > QUOTED_CHARS { "…" } else { "" };
    text.chars().take(QUOTED_CHARS).chain(cut.chars()).collect()
}
