//! A bound on the memory that reading JSON takes. Parsers hold an unknown field or a tagged object
//! as a tree many times its size, so the values are counted first, in a pass that keeps nothing.

use std::fmt;

use bonecrown_rules::{Text, text};
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

/// The limit for a whole text, or for one item of a long list. A saved run has a tenth of this.
const MOST_VALUES: usize = 20_000;

/// The paths of the lists that may be of any length, since they are read an item at a time. `*` is
/// an item of such a list.
pub(crate) type LongLists = &'static [&'static [&'static str]];

/// Text that is not JSON passes, for the parser to explain.
pub(crate) fn check(text: &str, long_lists: LongLists) -> Result<(), Text> {
    let mut left = MOST_VALUES;
    let counter = Counter { long_lists, path: Some(&[]), left: &mut left };
    match counter.deserialize(&mut serde_json::Deserializer::from_str(text)) {
        Err(error) if error.is_data() => {
            Err(text!("file-too-many-parts", most = MOST_VALUES, line = error.line()))
        }
        _ => Ok(()),
    }
}

struct Counter<'a> {
    long_lists: LongLists,
    /// The path to this value, if it is a prefix of the path of a long list.
    path: Option<&'static [&'static str]>,
    left: &'a mut usize,
}

impl Counter<'_> {
    fn path_to(&self, step: &str) -> Option<&'static [&'static str]> {
        let path = self.path?;
        let leads_on =
            |list: &&&[&str]| list.starts_with(path) && list.get(path.len()) == Some(&step);
        Some(&self.long_lists.iter().find(leads_on)?[..=path.len()])
    }
}

impl<'de> DeserializeSeed<'de> for Counter<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<(), D::Error> {
        *self.left = self.left.checked_sub(1).ok_or_else(|| D::Error::custom("too many"))?;
        reader.deserialize_any(self)
    }
}

macro_rules! ignore_scalars {
    ($($method:ident: $kind:ty),*) => {$(
        fn $method<E>(self, _: $kind) -> Result<(), E> {
            Ok(())
        }
    )*};
}

impl<'de> Visitor<'de> for Counter<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("any value")
    }

    ignore_scalars!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64, visit_str: &str);

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let (long_lists, path) = (self.long_lists, self.path_to("*"));
        let is_long = self.path.is_some_and(|here| long_lists.contains(&here));
        loop {
            let mut of_item = MOST_VALUES;
            let left = if is_long { &mut of_item } else { &mut *self.left };
            if items.next_element_seed(Counter { long_lists, path, left })?.is_none() {
                return Ok(());
            }
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        while let Some(field) = fields.next_key::<String>()? {
            let (long_lists, path) = (self.long_lists, self.path_to(&field));
            fields.next_value_seed(Counter { long_lists, path, left: self.left })?;
        }
        Ok(())
    }
}

#[test]
fn only_the_lists_that_are_named_may_be_long_and_no_item_of_theirs_may_be_large() {
    const LONG: LongLists = &[&["runs"], &["runs", "*", "commands"]];
    let many = format!("[{}0]", "0,".repeat(MOST_VALUES));
    let passes = |shape: &str| check(&shape.replace("MANY", &many), LONG).is_ok();

    assert!(passes(r#"{"runs": MANY}"#));
    assert!(passes(r#"{"runs": [{"commands": MANY}, {"commands": MANY}]}"#));
    assert!(passes("not JSON, MANY"));
    assert!(!passes(r#"{"other": MANY}"#));
    assert!(!passes(r#"{"runs": [MANY]}"#));
    assert!(!passes(r#"{"runs": [{"commands": [{"commands": MANY}]}]}"#));
    assert!(!passes(r#"{"other": {"runs": MANY}}"#));
}
