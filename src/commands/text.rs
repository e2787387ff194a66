//! `bonecrown text`.

use bonecrown_game::GameData;
use include_dir::{Dir, File, include_dir};
use serde_json::json;

use super::report::{print, print_table};
use crate::cli;

static PAGE_MESSAGES: Dir = include_dir!("$CARGO_MANIFEST_DIR/web/text/en");

/// The engine and the page each have it, and a file should have it once.
const SHARED_MESSAGE: &str = "# In its own words, as Settings lists it.\nlanguage-name = English\n";

pub(crate) fn run(data: &GameData, command: cli::Text, json: bool) -> anyhow::Result<()> {
    match command {
        cli::Text::List => list(data, json),
        cli::Text::Export if json => print(json!({ "messages": english(data) })),
        cli::Text::Export => print(english(data).trim_end()),
    }
}

fn list(data: &GameData, json: bool) -> anyhow::Result<()> {
    let languages = data.languages();
    if json {
        let listed = languages.iter().map(|it| json!({ "tag": it.tag(), "name": it.name() }));
        return print(json!({ "languages": listed.collect::<Vec<_>>() }));
    }
    print_table(languages.iter().map(|it| vec![it.tag().into(), it.name()]))
}

pub(super) fn english(data: &GameData) -> String {
    data.english_messages() + "\n" + &english_of_page().replace(SHARED_MESSAGE, "")
}

pub(super) fn english_of_page() -> String {
    let files = PAGE_MESSAGES.files().filter_map(File::contents_utf8);
    // Git may have checked them out with CRLF.
    files.flat_map(str::lines).flat_map(|line| [line, "\n"]).collect()
}
