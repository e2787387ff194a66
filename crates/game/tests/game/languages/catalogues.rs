//! The Fluent files themselves: each language has every message, and the code uses every one.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use bonecrown_assets::{ENGLISH, ENGLISH_PHRASES, TRANSLATED, TRANSLATIONS};
use bonecrown_rules::{id_of_words, syntax_faults};

use super::shipped;

/// The text of each message, by id.
fn messages(source: &str) -> BTreeMap<String, String> {
    assert_eq!(syntax_faults(source), []);
    let (mut found, mut current) = (BTreeMap::<String, String>::new(), String::new());
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        match line.split_once(" =").filter(|_| line.starts_with(char::is_alphabetic)) {
            Some((id, text)) => {
                current = id.into();
                assert!(found.insert(id.into(), text.into()).is_none(), "{id} is there twice");
            }
            None => found.entry(current.clone()).or_default().push_str(line),
        }
    }
    found.remove("");
    found
}

fn is_of_id(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_')
}

/// What follows each `opening` in `text`, as far as it is an id.
fn ids_after<'a>(opening: &'a str, text: &'a str) -> impl Iterator<Item = &'a str> {
    let rests = text.split(opening).skip(1);
    rests.filter_map(|rest| rest.split(|it| !is_of_id(it)).next()).filter(|id| !id.is_empty())
}

/// The messages that other messages refer to.
fn referred_to(messages: &BTreeMap<String, String>) -> BTreeSet<&str> {
    let words = messages.values().flat_map(|text| ids_after("{ ", text));
    words.filter(|id| messages.contains_key(*id)).collect()
}

/// The variables that a message reads, itself or through the messages that it refers to.
fn variables<'a>(messages: &'a BTreeMap<String, String>, id: &str) -> BTreeSet<&'a str> {
    let text = &messages[id];
    let others = ids_after("{ ", text).filter(|other| messages.contains_key(*other));
    ids_after("$", text).chain(others.flat_map(|other| variables(messages, other))).collect()
}

fn rust_files(folder: &Path, files: &mut Vec<PathBuf>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        match path.extension() {
            None if !path.ends_with("tests") => rust_files(&path, files),
            Some(extension) if extension == "rs" => files.push(path),
            _ => {}
        }
    }
}

/// All the code that can name a message, without its comments.
fn code() -> String {
    let (root, mut files) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."), Vec::new());
    for folder in ["src", "crates/rules/src", "crates/game/src", "crates/board/src"] {
        rust_files(&root.join(folder), &mut files);
    }
    let texts: String = files.iter().map(|file| fs::read_to_string(file).unwrap()).collect();
    texts.lines().map(str::trim).filter(|line| !line.starts_with("//")).collect()
}

/// The ids that the code writes out, and the beginnings of those that it completes as it runs.
fn named_in_code(english: &BTreeMap<String, String>) -> (BTreeSet<String>, Vec<String>) {
    let families: BTreeSet<_> = english.keys().filter_map(|id| id.split('-').next()).collect();
    let code = code();
    let is_message = |id: &&str| id.split_once('-').is_some_and(|(it, _)| families.contains(it));
    let ids = ids_after("\"", &code).filter(is_message).map(String::from);
    let (beginnings, whole): (Vec<_>, Vec<_>) = ids.partition(|id| id.ends_with('-'));
    (whole.into_iter().collect(), beginnings)
}

/// The ids that a translation has to have.
fn required() -> BTreeSet<String> {
    let english = messages(&shipped().english_messages());
    let (whole, beginnings) = named_in_code(&messages(&ENGLISH.join("\n")));
    let is_asked_for = |id: &String| {
        let mut beginnings = beginnings.iter().map(String::as_str).chain(["text-"]);
        whole.contains(id) || beginnings.any(|beginning| id.starts_with(beginning))
    };
    english.into_keys().filter(is_asked_for).collect()
}

#[test]
fn english_has_every_message_that_the_code_names_and_no_other() {
    let english = messages(&ENGLISH.join("\n"));
    let (named, _) = named_in_code(&english);
    let missing: Vec<_> = named.iter().filter(|id| !english.contains_key(*id)).collect();
    assert!(missing.is_empty(), "missing: {missing:?}");

    let (required, helpers) = (required(), referred_to(&english));
    let is_used = |id: &&String| required.contains(*id) || helpers.contains(id.as_str());
    let unused: Vec<_> = english.keys().filter(|id| !is_used(id)).collect();
    assert!(unused.is_empty(), "unused: {unused:?}");
}

#[test]
fn the_phrases_of_the_code_are_listed_for_translators() {
    let code = code();
    let phrases = code.split("phrase(\"").skip(1).filter_map(|rest| rest.split('"').next());
    let in_code: BTreeMap<_, _> = phrases.map(|it| (id_of_words(it), format!(" {it}"))).collect();
    assert_eq!(in_code, messages(ENGLISH_PHRASES));
}

#[test]
fn each_translation_has_every_message_and_no_other() {
    let required = required();
    let tags: Vec<_> = TRANSLATIONS.iter().map(|&(tag, _)| tag).collect();
    assert_eq!(tags, TRANSLATED);

    for (tag, files) in TRANSLATIONS {
        let own = messages(&files.join("\n"));
        let missing: Vec<_> = required.iter().filter(|id| !own.contains_key(*id)).collect();
        assert!(missing.is_empty(), "{tag} lacks {missing:?}");

        let helpers = referred_to(&own);
        let is_used = |id: &&String| required.contains(*id) || helpers.contains(id.as_str());
        let unused: Vec<_> = own.keys().filter(|id| !is_used(id)).collect();
        assert!(unused.is_empty(), "{tag} does not use {unused:?}");
    }
}

/// A message that reads a variable which it is not given would come out in English.
#[test]
fn a_translation_reads_only_what_english_does_and_leaves_no_figure_out() {
    /// Rules text is given these for the sake of grammar, whether English needs them or not.
    const GRAMMAR: [&str; 6] = ["bound", "count", "described", "least", "owner", "among"];
    let english = messages(&shipped().english_messages());
    let required = required();

    for (tag, files) in TRANSLATIONS {
        let own = messages(&files.join("\n"));
        for id in required.iter().filter(|id| own.contains_key(*id)) {
            let (theirs, ours) = (variables(&own, id), variables(&english, id));
            let mut differing = theirs.symmetric_difference(&ours);
            let is_grammar = |name: &&str| id.starts_with("rules-") && GRAMMAR.contains(name);
            assert!(differing.all(is_grammar), "{tag}: {id} reads {theirs:?}, not {ours:?}");
        }
    }
}
