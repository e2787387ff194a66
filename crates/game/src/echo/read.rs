//! One reader for echoes. Loading is lenient about its faults, and importing is strict.

use std::fmt::Display;

use bonecrown_rules::{Echo, FLOORS_PER_CYCLE, Rules, Text, phrase, text};
use serde_json::Value;

use super::fields::{self, Fault, Fields, Severity};
use super::file::VERSION;
use super::{EchoFile, share_code};
use crate::decode::{FileKind, decode_text, one_line, parse_file, unfenced};

use crate::pack::{MAX_PACKS, Pack};

pub const MAX_ECHO_BYTES: usize = 1 << 20;

// A saved run keeps its warnings in English.
const CORRUPTED: &str = phrase("Echo save may be corrupted. Fighting a default challenger.");
const LACKS_A_PACK: &str =
    phrase("Your echo needs a pack that is not on. Fighting a default challenger.");
const MADE_WITH: &str = "echo-made-with";
const MAX_NAME_CHARS: usize = 48;
/// Limits the size of the warnings, which are saved and shown.
const MAX_LISTED_FAULTS: usize = 50;
/// The fields that decide how an echo fights.
const BUILD_FIELDS: [&str; 5] =
    ["archetype_id", "dice_count", "relic_ids", "keystone_ids", "skill_points_spent"];
/// The end of the year 9999.
const LAST_TIMESTAMP: f64 = 253_402_300_799.0;

/// An echo as the game would fight it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct LoadedEcho {
    /// `None` when the Fallen Hero is used instead.
    pub file: Option<EchoFile>,
    /// In English.
    pub warnings: Vec<String>,
    /// The same, for any language.
    notes: Vec<Text>,
}

impl LoadedEcho {
    /// Takes defaults for what is missing, clamps numbers and drops unknown ids. If the bytes are
    /// not an echo, the Fallen Hero is used.
    pub fn read(rules: &Rules, bytes: &[u8]) -> Self {
        match Self::with_warnings(rules, bytes, &[Severity::Mended, Severity::Doubtful]) {
            Self { file: None, notes, .. } => Self::unreadable(notes),
            loaded => loaded,
        }
    }

    /// As `read`, for an echo that someone has shared. It warns of every unknown field, and says
    /// nothing of a corrupted save.
    pub fn preview(rules: &Rules, bytes: &[u8]) -> Self {
        Self::with_warnings(
            rules,
            bytes,
            &[Severity::Mended, Severity::Doubtful, Severity::Harmless],
        )
    }

    /// Warns of faults of these severities. If the bytes are not an echo, only says why.
    fn with_warnings(rules: &Rules, bytes: &[u8], severities: &[Severity]) -> Self {
        let (file, faults) = read(rules, bytes);
        let reported = if file.is_some() { severities } else { &[Severity::Fatal] };
        let faults = faults.into_iter().filter(|fault| reported.contains(&fault.severity));
        Self::new(file, listed(faults))
    }

    fn new(file: Option<EchoFile>, notes: Vec<Text>) -> Self {
        Self { file, warnings: notes.iter().map(Text::to_string).collect(), notes }
    }

    /// `warnings` for any language, with those that a caller has added as they are.
    pub(crate) fn notes(&self) -> Vec<Text> {
        let note = |warning: &String| {
            let known = self.notes.iter().find(|note| note.to_string() == *warning);
            known.cloned().unwrap_or_else(|| warning.clone().into())
        };
        self.warnings.iter().map(note).collect()
    }

    /// As `read`, for a file that may be missing. A read error counts as a damaged file.
    pub fn load(rules: &Rules, file: Result<Option<Vec<u8>>, impl Display>) -> Self {
        match file {
            Ok(None) => Self::default(),
            Ok(Some(bytes)) => Self::read(rules, &bytes),
            Err(error) => Self::unreadable(vec![format!("{error}.").into()]),
        }
    }

    fn unreadable(causes: Vec<Text>) -> Self {
        let lacks_a_pack = causes.iter().any(|cause| cause.id() == Some(MADE_WITH));
        let verdict = if lacks_a_pack { LACKS_A_PACK } else { CORRUPTED };
        Self::new(None, [vec![Text::named(verdict)], causes].concat())
    }

    pub fn echo(&self, rules: &Rules) -> Echo {
        let stored = self.file.as_ref().and_then(|file| file.echo(rules));
        stored.unwrap_or_else(|| rules.fallen_hero().clone())
    }
}

/// An echo that has passed the strict checks of an import.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ImportedEcho {
    pub file: EchoFile,
    pub warnings: Vec<Text>,
}

/// Why an echo was not imported.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", self.text())]
#[non_exhaustive]
pub enum EchoImportError {
    /// Each fault is a sentence.
    Invalid { faults: Vec<Text> },
    /// The echo is valid, but the host could not store it.
    NotSaved { message: Text },
}

impl EchoImportError {
    pub fn text(&self) -> Text {
        match self.clone() {
            Self::Invalid { faults } => text!("echo-refused", faults = Text::paragraph(faults)),
            Self::NotSaved { message } => message,
        }
    }

    /// The reasons, one sentence each.
    pub fn into_faults(self) -> Vec<Text> {
        match self {
            Self::Invalid { faults } => faults,
            Self::NotSaved { message } => vec![message],
        }
    }
}

impl ImportedEcho {
    /// Reads a file or a share code, or names every fault in it.
    pub fn read(rules: &Rules, bytes: &[u8]) -> Result<Self, EchoImportError> {
        let (file, mut faults) = read(rules, bytes);
        let is_warning =
            |fault: &Fault| matches!(fault.severity, Severity::Harmless | Severity::Doubtful);
        let is_sound = faults.iter().all(is_warning);
        // A refusal lists the warnings last: a misspelt field may be why another is missing.
        faults.sort_by_key(is_warning);
        let texts = listed(faults.into_iter());
        match file {
            Some(file) if is_sound => Ok(Self { file, warnings: texts }),
            _ => Err(EchoImportError::Invalid { faults: texts }),
        }
    }
}

fn listed(mut faults: impl Iterator<Item = Fault>) -> Vec<Text> {
    let mut texts: Vec<_> =
        faults.by_ref().take(MAX_LISTED_FAULTS).map(|fault| fault.text).collect();
    match faults.count() {
        0 => {}
        rest => texts.push(text!("echo-more-faults", rest)),
    }
    texts
}

fn read(rules: &Rules, bytes: &[u8]) -> (Option<EchoFile>, Vec<Fault>) {
    let mut fields = match open(bytes) {
        Ok(fields) => fields,
        Err(text) => return (None, vec![Fault { severity: Severity::Fatal, text }]),
    };
    let has_whole_build = BUILD_FIELDS.iter().all(|field| fields.has(field));
    let file = read_fields(rules, &mut fields);
    fields.note_unknown(if has_whole_build { Severity::Harmless } else { Severity::Doubtful });
    let is_usable = fields.faults.iter().all(|fault| fault.severity != Severity::Fatal);
    (is_usable.then_some(file), fields.faults)
}

fn open(bytes: &[u8]) -> Result<Fields, Text> {
    if bytes.len() > MAX_ECHO_BYTES {
        return Err(text!("echo-large"));
    }
    let text = decode_text(bytes).map_err(|fault| fault.text())?;
    let text = unfenced(&text);
    let is_json = text.trim_start().starts_with('{');
    if !is_json && text.contains(share_code::PREFIX) {
        return open_message(text);
    }
    if !text.contains('{') {
        return Err(text!("echo-neither", prefix = share_code::PREFIX));
    }
    let fields = Fields::new(parse_file(FileKind::Echo, text)?);
    // Any JSON object would read as an echo with missing fields, so check for another kind.
    if !fields.has("archetype_id")
        && let Some(wrong_kind_message) = FileKind::Echo.wrong_kind_message(text)
    {
        return Err(wrong_kind_message);
    }
    Ok(fields)
}

/// Takes the first share code that can be read.
fn open_message(message: &str) -> Result<Fields, Text> {
    let mut codes = share_code::find_all(message);
    let mut last_fault = Text::EMPTY;
    let values = codes.find_map(|code| code.map_err(|fault| last_fault = fault).ok());
    let mut fields = Fields::new(values.ok_or(last_fault)?);
    if codes.any(|code| code.is_ok()) {
        fields.fault(Severity::Doubtful, text!("echo-several-codes"));
    }
    Ok(fields)
}

/// A time that would be past the year 9999 in seconds was written in milliseconds.
fn seconds(timestamp: f64) -> u64 {
    let seconds = if timestamp > LAST_TIMESTAMP { timestamp / 1000.0 } else { timestamp };
    seconds.min(LAST_TIMESTAMP) as u64
}

fn read_fields(rules: &Rules, fields: &mut Fields) -> EchoFile {
    check_version(fields);
    let bare = read_archetype(rules, fields);
    let limits = rules.echo_limits();
    let (fewest_dice, most_dice) = limits.dice.into_inner();
    let name = fields.take("display_name").as_ref().and_then(Value::as_str).map(one_line);
    let name = name.filter(|name| !name.is_empty()).unwrap_or(bare.name);
    EchoFile {
        version: VERSION,
        timestamp: fields.detail("timestamp").map_or(0, seconds),
        archetype_id: bare.archetype,
        display_name: name.chars().take(MAX_NAME_CHARS).collect::<String>().trim_end().into(),
        dice_count: fields.whole("dice_count", fewest_dice.into()..=most_dice.into()) as u8,
        relic_ids: fields.ids("relic_ids", "relic", |id| rules.relics.contains(id)),
        keystone_ids: fields.ids("keystone_ids", "keystone", |id| rules.is_keystone(id)),
        skill_points_spent: fields.whole("skill_points_spent", limits.skill_points),
        floor_reached: fields.detail("floor_reached").map_or(FLOORS_PER_CYCLE, |floor| floor as u8),
        run_duration_sec: fields.detail("run_duration_sec").unwrap_or_default(),
        packs: read_packs(fields),
    }
}

/// Read last: if the build has a fault, a pack that is missing may be its cause.
fn read_packs(fields: &mut Fields) -> Vec<String> {
    let listed = fields.take("packs").unwrap_or_default();
    let ids = listed.as_array().into_iter().flatten().filter_map(Value::as_str);
    let ids: Vec<_> = ids.filter(|id| Pack::is_id(id)).take(MAX_PACKS).map(String::from).collect();
    if let Some(severity) = fields.unknown_id.filter(|_| !ids.is_empty()) {
        fields.fault(severity, text!(MADE_WITH, packs = ids.join(", ")));
    }
    ids
}

/// A missing or lower version has the same fields, so migrating it is taking the defaults.
fn check_version(fields: &mut Fields) {
    let Some(value) = fields.take("version") else {
        return;
    };
    let quoted = fields::quote(&value);
    match fields::number(&value) {
        Some(version) if version <= VERSION.into() => {}
        Some(_) => {
            let problem = text!("file-newer", version = quoted, ours = VERSION);
            fields.fault(Severity::Fatal, problem);
        }
        None => {
            fields.fault(Severity::Mended, text!("echo-version-not-number", value = quoted));
        }
    }
}

fn read_archetype(rules: &Rules, fields: &mut Fields) -> Echo {
    let fallen_hero = rules.fallen_hero();
    let default =
        || Echo::bare(rules, fallen_hero.archetype).unwrap_or_else(|| fallen_hero.clone());
    let Some(value) = fields.require("archetype_id") else {
        return default();
    };
    fields::id(&value).and_then(|id| Echo::bare(rules, id)).unwrap_or_else(|| {
        fields.note_unknown_id(Severity::Fatal, text!("echo-unknown-archetype"), &value);
        default()
    })
}
