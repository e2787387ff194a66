//! Small changes to a sound document, most of which leave it well formed.

use fastrand::Rng;
use serde_json::{Value, json};

const EDGES: [u64; 16] =
    [0, 1, 2, 3, 5, 8, 15, 16, 45, 46, 255, 256, 65_535, 4_294_967_295, 1 << 53, u64::MAX];
const ODD_TEXTS: [&str; 6] = ["", " ", "unknown_id", "\u{202e}<b>é\0", "1", "1970-01-01"];

/// A JSON pointer and what is there.
type Place<'a> = (String, &'a Value);

/// Takes its replacements from the documents that it has learnt.
pub(super) struct Mutator<'a> {
    pub(super) rng: Rng,
    corpus: &'a [Value],
    /// What it has done, to reproduce a failure by.
    pub(super) changes: Vec<String>,
}

impl<'a> Mutator<'a> {
    pub(super) fn new(seed: u64, corpus: &'a [Value]) -> Self {
        Self { rng: Rng::with_seed(seed), corpus, changes: Vec::new() }
    }

    pub(super) fn pick(&mut self) -> &'a Value {
        self.rng.choice(self.corpus).unwrap()
    }

    /// Changes one to three places at or below `root`, and now and then the bytes themselves.
    pub(super) fn mutant(&mut self, document: &Value, root: &str) -> Vec<u8> {
        let mut document = document.clone();
        for _ in 0..*self.rng.choice(&[1, 1, 1, 2, 3]).unwrap() {
            let Some(start) = document.pointer(root) else { break };
            let (place, old) = self.descend((root.into(), start));
            let new = self.replacement(&place, old);
            self.changes.push(format!("{place} = {:.200}", new.to_string()));
            *document.pointer_mut(&place).unwrap() = new;
        }
        let mut bytes = document.to_string().into_bytes();
        if self.rng.u8(..12) == 0 {
            self.garble(&mut bytes);
        }
        bytes
    }

    pub(super) fn garble(&mut self, bytes: &mut Vec<u8>) {
        let at = self.rng.usize(..bytes.len());
        self.changes.push(format!("byte {at}"));
        match self.rng.u8(..4) {
            0 => bytes.truncate(at),
            1 => drop(bytes.remove(at)),
            2 => drop(bytes.splice(at..at, [b'['; 300])),
            _ => bytes[at] = self.rng.u8(..),
        }
    }

    /// Each child is as likely as its siblings, so a long list does not crowd out a lone field.
    fn descend<'v>(&mut self, (place, value): Place<'v>) -> Place<'v> {
        let children: Vec<Place> = match value {
            Value::Array(items) => (0u32..).map(|index| index.to_string()).zip(items).collect(),
            Value::Object(fields) => fields.iter().map(|(key, it)| (key.clone(), it)).collect(),
            _ => Vec::new(),
        };
        // What has parts has more to go wrong.
        let weight = |(_, it): &Place| if it.is_object() || it.is_array() { 3 } else { 1 };
        let weighted: Vec<_> = children.iter().flat_map(|it| vec![it; weight(it)]).collect();
        match self.rng.choice(weighted).filter(|_| self.rng.u8(..10) > 0) {
            Some((key, child)) => self.descend((format!("{place}/{key}"), child)),
            None => (place, value),
        }
    }

    fn replacement(&mut self, place: &str, old: &Value) -> Value {
        match (self.rng.u8(..12), old) {
            (0, _) => self.rng.choice([json!(null), json!([]), json!({}), json!("6")]).unwrap(),
            (1..=3, _) => self.borrowed(place),
            (_, Value::Number(_)) => self.number(old),
            (_, Value::Bool(flag)) => json!(!flag),
            (4..=6, Value::String(_)) => json!(self.rng.choice(ODD_TEXTS)),
            (_, Value::Array(items)) if !items.is_empty() => self.reshaped(items.clone()),
            (4..=8, Value::Object(fields)) if !fields.is_empty() => {
                let dropped = self.rng.choice(fields.keys()).unwrap();
                let kept = fields.clone().into_iter().filter(|(key, _)| key != dropped);
                Value::Object(kept.collect())
            }
            _ => self.borrowed(place),
        }
    }

    /// What another document has in that place, or another entry of the same list.
    fn borrowed(&mut self, place: &str) -> Value {
        let other = self.pick();
        let reindexed = place.split('/').map(|step| match step.parse::<usize>() {
            Ok(index) if self.rng.bool() => self.rng.usize(..=index + 2).to_string(),
            _ => step.into(),
        });
        let found = other.pointer(&reindexed.collect::<Vec<_>>().join("/"));
        found.unwrap_or_else(|| self.descend((String::new(), other)).1).clone()
    }

    fn number(&mut self, old: &Value) -> Value {
        let old = old.as_i64().unwrap_or_default();
        match self.rng.u8(..8) {
            0 => json!(old.saturating_add(1)),
            1 => json!(old.saturating_sub(1)),
            2 => json!(self.rng.choice([-1.0, 0.0001, 0.5, 1.0, -1e11, 1e11, 1e300])),
            3 => json!(self.rng.choice([i64::MIN, -1, 100, 1_000_000, 1 << 30, i64::MAX])),
            _ => json!(self.rng.choice(EDGES)),
        }
    }

    fn reshaped(&mut self, mut items: Vec<Value>) -> Value {
        let at = self.rng.usize(..items.len());
        match self.rng.u8(..5) {
            0 => items.clear(),
            1 => drop(items.remove(at)),
            2 => items.push(items[at].clone()),
            3 => items.extend(vec![items[at].clone(); 20]),
            _ => self.rng.shuffle(&mut items),
        }
        Value::Array(items)
    }
}
