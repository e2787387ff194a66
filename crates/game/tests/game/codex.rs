//! The one snapshot of the shipped content.
//!
//! To accept new wording or figures: `INSTA_UPDATE=always cargo test --test game codex`.

use crate::support::{Client, Data};

#[test]
fn the_codex_lists_all_content_with_a_name_and_a_text() {
    let codex = Client::new(&Data::shipped()).ask("codex");
    for entry in codex.as_object().unwrap().values().flat_map(|kind| kind.as_array().unwrap()) {
        for field in ["id", "name", "text"] {
            assert_ne!(entry[field].as_str().unwrap(), "", "{entry}");
        }
    }
}

#[test]
fn all_rules_text_reads_as_reviewed() {
    let codex = Client::new(&Data::shipped()).ask("codex");
    let mut lines = Vec::new();
    for (kind, entries) in codex.as_object().unwrap() {
        lines.push(format!("# {kind}"));
        for entry in entries.as_array().unwrap() {
            let text = |field: &str| entry[field].as_str().map(|it| it.replace('\n', "\n    "));
            lines.push(format!("{}: {}", text("name").unwrap(), text("text").unwrap()));
            for (label, field) in [("Knack", "knack"), ("The Curse", "curse_form")] {
                lines.extend(entry[field]["text"].as_str().map(|it| format!("    {label}: {it}")));
            }
            lines.extend(text("tempered_text").map(|text| format!("    Level 2: {text}")));
            lines.extend(text("echo_text").map(|text| format!("    The Curse: {text}")));
        }
    }
    insta::assert_snapshot!("rules_text", lines.join("\n"));
}
