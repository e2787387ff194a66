//! A pack is a mod: data that adds, patches and removes by id, and pictures and text of its own.

mod dead;
mod diagnose;
mod files;
mod merge;
mod place;
mod unzip;
mod wording;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use bonecrown_rules::{DataFiles, LoadError};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use merge::Merged;

use crate::decode::one_line;

/// Of the zip. In base64 it fits one request.
pub const MAX_PACK_BYTES: usize = 4 << 20;
pub const MAX_UNPACKED_BYTES: usize = 8 << 20;
pub const MAX_PACK_FILES: usize = 500;
/// How many can be in force at once, and how many a profile keeps.
pub(crate) const MAX_PACKS: usize = 32;
const MAX_LISTED_FAULTS: usize = 50;
const MAX_FAULT_CHARS: usize = 400;

/// The text of each SVG, by the name that `icon` fields give it.
pub(crate) type Pictures = BTreeMap<String, String>;

/// A pack that has been read. It is cheap to clone.
///
/// ```
/// use bonecrown_game::{GameData, Pack};
///
/// let files = [
///     ("pack.json", r#"{ "id": "rich", "name": "A Rich Start", "version": "1.0.0" }"#),
///     ("data/game_config.json", r#"{ "patch": { "starting_gold": 99 } }"#),
/// ];
/// let pack = Pack::from_files(files.map(|(path, text)| (path.into(), text.into())))?;
/// let data = GameData::load(&Default::default())?.with_packs(&[pack])?;
/// assert_eq!(data.packs()[0].name, "A Rich Start");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Pack(Arc<Contents>);

#[derive(Debug, Default)]
struct Contents {
    label: PackLabel,
    description: String,
    /// The ids of packs that have to come before it.
    needs: Vec<String>,
    /// The text of each file that the game reads, by its path in the pack.
    files: BTreeMap<String, String>,
    /// Found in reading it. They are reported with those of applying it, so that all come at once.
    faults: Vec<PackFault>,
    warnings: Vec<PackFault>,
}

/// What a run, a replay or a board's entry says of a pack.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema, TS)]
#[non_exhaustive]
pub struct PackLabel {
    pub id: String,
    pub name: String,
    pub version: String,
}

/// One thing that is wrong with a pack, or that looks wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PackFault {
    /// Its id; empty if it could not be read that far.
    pub pack: String,
    /// The path in the pack; empty for the pack as a whole.
    pub file: String,
    /// The entry and the field, such as `my_relic.effects[0].do`; may be empty.
    pub place: String,
    /// One or more sentences.
    pub message: String,
}

#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub struct PackFaults {
    pub faults: Vec<PackFault>,
}

/// The data files with some packs applied, and what was made of them.
pub(crate) struct Applied<T> {
    pub(crate) loaded: T,
    /// Fields that two packs change, and content that can do nothing.
    pub(crate) warnings: Vec<PackFault>,
}

impl Pack {
    pub fn label(&self) -> &PackLabel {
        &self.0.label
    }

    pub(crate) fn id(&self) -> &str {
        &self.0.label.id
    }

    pub(crate) fn description(&self) -> &str {
        &self.0.description
    }

    /// The text of each file that the game reads, by its path in the pack.
    pub(crate) fn files(&self) -> &BTreeMap<String, String> {
        &self.0.files
    }

    /// Each Fluent file, with the tag of its language.
    pub fn texts(&self) -> impl Iterator<Item = (&str, &str)> {
        self.files().iter().filter_map(|(path, messages)| {
            Some((path.strip_prefix("text/")?.strip_suffix(".ftl")?, messages.as_str()))
        })
    }

    pub(crate) fn pictures(&self) -> impl Iterator<Item = (String, String)> {
        self.files().iter().filter_map(|(path, svg)| {
            Some((path.strip_prefix("icons/")?.strip_suffix(".svg")?.into(), svg.clone()))
        })
    }
}

/// Lays the packs over `base` in order. Each has to work on those before it, as `load` judges.
pub(crate) fn apply<T>(
    base: &DataFiles,
    packs: &[Pack],
    load: impl Fn(&DataFiles) -> Result<T, LoadError>,
) -> Result<Applied<T>, PackFaults> {
    if packs.len() > MAX_PACKS {
        return Err(PackFault::of_whole(format!("At most {MAX_PACKS} packs can be on.")).into());
    }
    let mut merged = Merged::new(base);
    let mut faults: Vec<_> = packs.iter().flat_map(|pack| merged.apply(pack)).collect();
    if faults.is_empty()
        && let Ok(loaded) = merged.files().and_then(|files| load(&files))
    {
        return Ok(Applied { loaded, warnings: dead::warnings(&merged, packs) });
    }

    // Going through them again finds which pack is at fault, and all that is wrong with it.
    let mut merged = Merged::new(base);
    for pack in packs {
        let before = merged.clone();
        let found = merged.apply(pack);
        faults = diagnose::faults(pack, &before, merged.clone(), found, |it| load(it).map(drop));
        if !faults.is_empty() {
            break;
        }
    }
    Err(faults.into())
}

/// "The Necromancer 1.0.0 and A Rich Start 2"
pub(crate) fn named(packs: &[PackLabel]) -> String {
    let names: Vec<_> = packs.iter().map(|it| format!("{} {}", it.name, it.version)).collect();
    shortened(&names.join(" and "))
}

/// Text from outside, fit to be shown in a message.
fn shortened(text: &str) -> String {
    one_line(&text.chars().take(MAX_FAULT_CHARS).collect::<String>())
}

impl PackFault {
    pub fn new(pack: &str, file: &str, place: &str, message: impl AsRef<str>) -> Self {
        let [file, place, message] = [file, place, message.as_ref()].map(shortened);
        Self { pack: pack.into(), file, place, message }
    }

    pub(crate) fn of_whole(message: impl AsRef<str>) -> Self {
        Self::new("", "", "", message)
    }
}

impl fmt::Display for PackFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for part in [&self.pack, &self.file, &self.place].into_iter().filter(|it| !it.is_empty()) {
            write!(f, "{part}: ")?;
        }
        f.write_str(&self.message)
    }
}

impl From<PackFault> for PackFaults {
    fn from(fault: PackFault) -> Self {
        vec![fault].into()
    }
}

impl From<Vec<PackFault>> for PackFaults {
    fn from(mut faults: Vec<PackFault>) -> Self {
        if faults.len() > MAX_LISTED_FAULTS {
            faults.truncate(MAX_LISTED_FAULTS);
            faults.push(PackFault::of_whole("There are more faults. Mend these first."));
        }
        Self { faults }
    }
}

/// One fault a line.
impl fmt::Display for PackFaults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<_> = self.faults.iter().map(PackFault::to_string).collect();
        f.write_str(&lines.join("\n"))
    }
}
