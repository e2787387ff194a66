//! From the files of a folder or a zip to a `Pack`: where it begins, and what each file is.

use std::sync::Arc;

use bonecrown_rules::{DataFiles, phrase, syntax_faults};
use serde_json::{Map, Value};
use unic_langid::LanguageIdentifier;

use super::wording::did_you_mean;
use super::{Contents, MAX_PACK_FILES, MAX_UNPACKED_BYTES, Pack, PackFault, PackFaults, PackLabel};
use crate::decode::{decode_text, one_line, parse_json};

const MANIFEST: &str = "pack.json";
const MANIFEST_FIELDS: [&str; 7] =
    ["$schema", "id", "name", "version", "description", "author", "needs"];
const MAX_NAME_CHARS: usize = 40;
const MAX_DESCRIPTION_CHARS: usize = 300;
const SVG_NAMESPACE: &str = "http://www.w3.org/2000/svg";

impl Pack {
    /// Takes each file's path, with `/` between folders, and its bytes. The pack may lie in an
    /// enclosing folder. Most faults come only from applying it, where all are listed at once.
    pub fn from_files(
        files: impl IntoIterator<Item = (String, Vec<u8>)>,
    ) -> Result<Self, PackFaults> {
        let files: Vec<_> = files.into_iter().filter(|(path, _)| !Self::is_litter(path)).collect();
        let unpacked = files.iter().map(|(_, bytes)| bytes.len()).sum();
        check_limits(files.len(), unpacked).map_err(PackFault::of_whole)?;
        let root = root_of(&files).map_err(PackFault::of_whole)?;

        let mut contents = Contents::default();
        for (path, bytes) in &files {
            if let Some(path) = path.strip_prefix(root) {
                contents.add(path, bytes);
            }
        }
        contents.read_manifest();
        let Contents { label, faults, warnings, .. } = &mut contents;
        if label.id.is_empty() {
            return Err(contents.faults.into());
        }
        faults.iter_mut().chain(warnings).for_each(|fault| fault.pack.clone_from(&label.id));
        Ok(Self(Arc::new(contents)))
    }

    /// Whether this is what a `pack.json` may give as its `id`.
    pub fn is_id(text: &str) -> bool {
        let is_plain = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b'-');
        (1..=MAX_NAME_CHARS).contains(&text.len()) && text.bytes().all(is_plain)
    }

    /// Whether a path is one that file managers and editors leave behind.
    pub fn is_litter(path: &str) -> bool {
        path.split('/').any(|part| {
            let is_hidden = part.starts_with('.') && part != ".";
            let names = ["__macosx", "thumbs.db", "desktop.ini"];
            is_hidden || part.ends_with('~') || names.contains(&part.to_lowercase().as_str())
        })
    }
}

pub(super) fn check_limits(files: usize, unpacked: usize) -> Result<(), String> {
    if files > MAX_PACK_FILES {
        return Err(format!("It has over {MAX_PACK_FILES} files, the limit for a pack."));
    }
    if unpacked > MAX_UNPACKED_BYTES {
        let limit = MAX_UNPACKED_BYTES >> 20;
        return Err(format!("Its files come to over {limit} MiB, the limit for a pack."));
    }
    Ok(())
}

/// The folder of the `pack.json` that is nearest to the top.
fn root_of(files: &[(String, Vec<u8>)]) -> Result<&str, String> {
    let roots = files.iter().filter_map(|(path, _)| {
        let (folder, name) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
        name.eq_ignore_ascii_case(MANIFEST).then_some(folder)
    });
    let depth = |root: &&str| root.matches('/').count();
    let least = roots.clone().map(|root| depth(&root)).min();
    match roots.filter(|root| Some(depth(root)) == least).collect::<Vec<_>>()[..] {
        [root] => Ok(root),
        [] => Err(match files.iter().find(|(path, _)| path.to_lowercase().contains(MANIFEST)) {
            Some((path, _)) => format!("It has no {MANIFEST}. Rename `{path}` to that."),
            None => phrase("It has no pack.json, which every pack needs.").into(),
        }),
        [one, other, ..] => {
            Err(format!("It holds several packs, in `{one}` and `{other}`. Give each by itself."))
        }
    }
}

/// The path that the game knows a file by, or `None` for one that it does not read.
fn known_path(path: &str) -> Result<Option<String>, String> {
    let lower = path.to_lowercase();
    let data_files: Vec<_> = DataFiles::without_earlier_rulesets().names().collect();
    match lower.split_once('/') {
        None if lower == MANIFEST => Ok(Some(lower)),
        None if data_files.contains(&lower.as_str()) => Err("It belongs in `data`.".into()),
        Some(("data", name)) if data_files.contains(&name) => Ok(Some(lower)),
        Some(("data", name)) => {
            Err(format!("No data file is called this.{}", did_you_mean(name, data_files)))
        }
        Some(("icons", name)) if name.ends_with(".svg") && !name.contains('/') => {
            let stem = path.split_once('/').and_then(|(_, name)| name.rsplit_once('.'));
            Ok(stem.map(|(stem, _)| format!("icons/{stem}.svg")))
        }
        Some(("icons", name)) if !name.ends_with(".txt") && !name.ends_with(".md") => {
            Err("A picture is an SVG, straight in `icons`.".into())
        }
        Some(("text", name)) if !name.ends_with(".md") => text_path(name).map(Some),
        _ => Ok(None),
    }
}

/// With the tag as it is usually written: `text/pt-BR.ftl` for `pt_br.ftl`.
fn text_path(name: &str) -> Result<String, String> {
    let tag = name.strip_suffix(".ftl").and_then(|tag| tag.parse::<LanguageIdentifier>().ok());
    match tag.filter(|tag| !tag.language.is_empty() && tag.language.as_str().len() <= 3) {
        Some(tag) => Ok(format!("text/{tag}.ftl")),
        None => Err("A translation is named for its language, like `de.ftl` or `pt-BR.ftl`, and \
            lies straight in `text`."
            .into()),
    }
}

impl Contents {
    fn add(&mut self, path: &str, bytes: &[u8]) {
        if let Err(problem) = self.try_add(path, bytes) {
            self.faults.push(PackFault::new("", path, "", problem));
        }
    }

    fn try_add(&mut self, path: &str, bytes: &[u8]) -> Result<(), String> {
        let Some(known) = known_path(path)? else {
            let is_of_use = [".json", ".svg", ".ftl"].iter().any(|kind| path.ends_with(kind));
            if is_of_use && !path.starts_with("schemas/") {
                let message = "It is not read, since it is not in `data`, `icons` or `text`.";
                self.warnings.push(PackFault::new("", path, "", message));
            }
            return Ok(());
        };
        let mut text = decode_text(bytes).map_err(|fault| fault.to_string())?;
        if known.ends_with(".svg") && !(text.contains("<svg") && text.contains(SVG_NAMESPACE)) {
            return Err(format!("A browser draws only an `<svg xmlns=\"{SVG_NAMESPACE}\">`."));
        }
        if known.ends_with(".ftl") {
            // Fluent does not take a carriage return alone for the end of a line.
            text = text.replace("\r\n", "\n").replace('\r', "\n").into();
            for (line, problem) in syntax_faults(&text) {
                let message = format!("This is not a Fluent message. {problem}.");
                self.faults.push(PackFault::new("", path, &format!("line {line}"), message));
            }
        }
        match self.files.insert(known, text.into()) {
            Some(_) => Err("It is there twice, in different capitals.".into()),
            None => Ok(()),
        }
    }

    fn read_manifest(&mut self) {
        // One that is not text has its fault already.
        let Some(text) = self.files.get(MANIFEST) else { return };
        let fields: Map<String, Value> = match parse_json(text) {
            Ok(fields) => fields,
            Err(problem) => return self.manifest_fault("", problem.into()),
        };
        for field in fields.keys().filter(|field| !MANIFEST_FIELDS.contains(&field.as_str())) {
            let message = format!("The game ignores it.{}", did_you_mean(field, MANIFEST_FIELDS));
            self.warnings.push(PackFault::new("", MANIFEST, field, message));
        }
        let [mut id, name, version] = ["id", "name", "version"].map(|it| self.name(&fields, it));
        if !id.is_empty() && !Pack::is_id(&id) {
            self.manifest_fault("id", "Use lower-case letters, digits, `_` and `-`.".into());
            id.clear();
        }
        self.label = PackLabel { id, name, version };
        let description = fields.get("description").and_then(Value::as_str).unwrap_or_default();
        self.description = one_line(description).chars().take(MAX_DESCRIPTION_CHARS).collect();
        match fields.get("needs").map_or(Some(Vec::new()), super::merge::texts) {
            Some(needs) => self.needs = needs,
            None => self.manifest_fault("needs", "It must be a list of ids: [\"other\"].".into()),
        }
    }

    /// A short text that the manifest has to have; empty if it has not.
    fn name(&mut self, fields: &Map<String, Value>, field: &str) -> String {
        let text = fields.get(field).and_then(Value::as_str).map(one_line).unwrap_or_default();
        if (1..=MAX_NAME_CHARS).contains(&text.chars().count()) {
            return text;
        }
        let problem = format!("It must be a text in quotes, of 1 to {MAX_NAME_CHARS} characters.");
        self.manifest_fault(field, problem);
        String::new()
    }

    fn manifest_fault(&mut self, field: &str, problem: String) {
        self.faults.push(PackFault::new("", MANIFEST, field, problem));
    }
}
