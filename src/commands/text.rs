//! `bonecrown text`.

use std::collections::BTreeSet;

use bonecrown_game::{GameData, Pack};
use include_dir::{Dir, File, include_dir};
use serde_json::json;

use super::report::{print, print_table};
use crate::cli;

static PAGE_MESSAGES: Dir = include_dir!("$CARGO_MANIFEST_DIR/web/text/en");

/// The engine and the page each have it, and a file should have it once.
const SHARED_MESSAGE: &str = "language-name = English";

pub(crate) fn run(data: &GameData, command: cli::Text, json: bool) -> anyhow::Result<()> {
    let languages = data.languages();
    match command {
        cli::Text::List if json => {
            let listed = languages.iter().map(|it| json!({ "tag": it.tag(), "name": it.name() }));
            print(json!({ "languages": listed.collect::<Vec<_>>() }))
        }
        cli::Text::List => print_table(languages.iter().map(|it| vec![it.tag().into(), it.name()])),
        cli::Text::Export if json => print(json!({ "messages": english(data) })),
        cli::Text::Export => print(english(data).trim_end()),
    }
}

fn english(data: &GameData) -> String {
    let page: Vec<_> = PAGE_MESSAGES.files().filter_map(File::contents_utf8).collect();
    let page = page.join("\n");
    let lines = page.lines().filter(|line| *line != SHARED_MESSAGE);
    data.english_messages() + "\n" + &lines.collect::<Vec<_>>().join("\n")
}

/// For each of the pack's Fluent files, the ids that neither the game nor the file itself uses.
/// `data` has the pack on.
pub(super) fn unused_ids<'a>(data: &GameData, pack: &'a Pack) -> Vec<(&'a str, Vec<&'a str>)> {
    let english = english(data);
    let known: BTreeSet<_> = ids_in(&english).collect();
    let unused_in = |messages: &'a str| {
        let words = messages.split(|it: char| !is_of_id(it));
        let is_referred_to = |id| words.clone().filter(|word| *word == id).nth(1).is_some();
        ids_in(messages).filter(|id| !known.contains(id) && !is_referred_to(*id)).collect()
    };
    pack.texts().map(|(tag, messages)| (tag, unused_in(messages))).collect()
}

/// Of a file with no fault in its syntax.
fn ids_in(messages: &str) -> impl Iterator<Item = &str> {
    let names = messages.lines().filter_map(|line| Some(line.split_once('=')?.0.trim_end()));
    names.filter(|id| id.starts_with(char::is_alphabetic) && id.chars().all(is_of_id))
}

fn is_of_id(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_')
}
