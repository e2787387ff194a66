//! The text of the data files: those that were put in, over those of a shipped ruleset.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use bonecrown_assets::{CURRENT, DATA, EARLIER_DATA, RULESETS, Ruleset};
use serde::Deserialize;

use super::LoadError;

const BASE_FIELD: &str = "base_ruleset";
/// Files were written for this ruleset before they could name one.
const UNNAMED_BASE: u32 = 1;

type Texts = BTreeMap<&'static str, Cow<'static, str>>;

/// The text of every data file, by name. The default is the game's current ruleset.
#[derive(Clone, Debug)]
pub struct DataFiles {
    replaced: Texts,
    /// The base that each replaced file names, if it names one.
    named_bases: BTreeMap<&'static str, u32>,
    /// `None` when the replaced files are all that there is.
    base: Option<u32>,
    revision: u32,
    /// The files of each shipped ruleset that is at hand, by its number.
    shipped: BTreeMap<u32, Arc<Texts>>,
}

impl Default for DataFiles {
    fn default() -> Self {
        let mut files = Self::without_earlier_rulesets();
        files.shipped.extend(EARLIER_DATA.iter().map(|&(number, data)| (number, embedded(data))));
        files
    }
}

impl DataFiles {
    /// As the default, for a build that fetches an earlier ruleset only when it is needed: see
    /// [`DataFiles::supply`].
    pub fn without_earlier_rulesets() -> Self {
        Self {
            replaced: Texts::new(),
            named_bases: BTreeMap::new(),
            base: Some(CURRENT.number),
            revision: CURRENT.revision,
            shipped: [(CURRENT.number, embedded(DATA))].into(),
        }
    }

    /// Takes the files of a shipped ruleset, by name.
    pub fn supply(
        &mut self,
        number: u32,
        files: BTreeMap<String, String>,
    ) -> Result<(), LoadError> {
        self.shipped.insert(number, Arc::new(owned(files)?));
        Ok(())
    }

    /// A shipped ruleset with nothing replaced, if it is at hand.
    pub fn of_ruleset(&self, number: u32) -> Option<Self> {
        let revision = ruleset(number).filter(|_| self.shipped.contains_key(&number))?.revision;
        Some(self.with(Texts::new(), Some(number), revision))
    }

    /// These files and no others, for this revision of the engine.
    pub fn only(&self, files: BTreeMap<String, String>, revision: u32) -> Result<Self, LoadError> {
        Ok(self.with(owned(files)?, None, revision))
    }

    fn with(&self, replaced: Texts, base: Option<u32>, revision: u32) -> Self {
        let shipped = self.shipped.clone();
        Self { replaced, named_bases: BTreeMap::new(), base, revision, shipped }
    }

    /// The number of the shipped ruleset that supplies the files which are not replaced.
    pub fn base(&self) -> Option<u32> {
        self.base
    }

    /// Whether files were put in, and none of them names a `base_ruleset`.
    pub fn is_base_assumed(&self) -> bool {
        self.base.is_some() && !self.replaced.is_empty() && self.named_bases.is_empty()
    }

    /// Of the engine that these files are played by.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        known_names().filter(|name| self.text(name).is_some())
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        let of_base = || self.shipped.get(&self.base?)?.get(name);
        self.replaced.get(name).or_else(of_base).map(AsRef::as_ref)
    }

    /// Puts `text` in the place of the file called `name`. The files that are not replaced are
    /// then those of the `base_ruleset` that the replaced ones name, or else of ruleset 1.
    pub fn replace(&mut self, name: &str, text: String) -> Result<(), LoadError> {
        let name = known_name(name)?;
        if self.base.is_some() {
            self.note_base(name, named_base(&text))?;
        }
        self.replaced.insert(name, text.into());
        Ok(())
    }

    fn note_base(&mut self, name: &'static str, named: Option<u32>) -> Result<(), LoadError> {
        let wrong = |problem: String| LoadError::new(name, BASE_FIELD, problem);
        let other = self.named_bases.iter().find(|(other, _)| **other != name);
        if let (Some(number), Some((other, &others_number))) = (named, other)
            && number != others_number
        {
            return Err(wrong(format!("it is {number}, but that of {other} is {others_number}")));
        }
        let number = named.or(other.map(|(_, &number)| number)).unwrap_or(UNNAMED_BASE);
        let base = ruleset(number).ok_or_else(|| {
            wrong(format!("this game has the rulesets 1 to {}, and not {number}", CURRENT.number))
        })?;
        (self.base, self.revision) = (Some(base.number), base.revision);
        self.named_bases.remove(name);
        self.named_bases.extend(named.map(|number| (name, number)));
        Ok(())
    }

    /// The file with its `base_ruleset` written in, so that it means the same on its own.
    pub fn text_naming_base(&self, name: &str) -> Option<String> {
        let text = self.text(name)?;
        Some(match self.base.filter(|_| named_base(text).is_none()) {
            Some(base) => text.replacen('{', &format!("{{\n  \"{BASE_FIELD}\": {base},"), 1),
            None => text.into(),
        })
    }
}

/// A file that is not JSON names none, and loading it says what is wrong.
fn named_base(text: &str) -> Option<u32> {
    #[derive(Deserialize)]
    struct Heading {
        /// Some tools write 2 as `2.0`.
        base_ruleset: f64,
    }
    serde_json::from_str(text).ok().map(|heading: Heading| heading.base_ruleset as u32)
}

fn ruleset(number: u32) -> Option<&'static Ruleset> {
    RULESETS.iter().find(|ruleset| ruleset.number == number)
}

fn known_names() -> impl Iterator<Item = &'static str> {
    DATA.iter().map(|&(name, _)| name)
}

fn known_name(name: &str) -> Result<&'static str, LoadError> {
    known_names().find(|&known| known == name).ok_or_else(|| {
        let known = known_names().collect::<Vec<_>>().join(", ");
        LoadError::new(name, "name", format!("no data file is called this; they are {known}"))
    })
}

fn embedded(data: &[(&'static str, &'static str)]) -> Arc<Texts> {
    Arc::new(data.iter().map(|&(name, text)| (name, text.into())).collect())
}

fn owned(files: BTreeMap<String, String>) -> Result<Texts, LoadError> {
    files.into_iter().map(|(name, text)| Ok((known_name(&name)?, text.into()))).collect()
}
