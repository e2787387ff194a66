//! Printing a report. Unlike `println!`, these return an error when stdout is closed.

use std::fmt::Display;
use std::io::{self, Write};

use comfy_table::{ContentArrangement, Table, presets};
use serde_json::Value;

const WIDTH: u16 = 100;

pub(super) fn print(text: impl Display) -> anyhow::Result<()> {
    Ok(writeln!(io::stdout(), "{text}")?)
}

pub(super) fn print_table(rows: impl IntoIterator<Item = Vec<String>>) -> anyhow::Result<()> {
    let mut table = Table::new();
    // A pack's text may hold codes that a terminal would obey.
    let plain = |text: String| text.replace(|it: char| it.is_control() && it != '\n', " ");
    table.load_preset(presets::NOTHING);
    table.add_rows(rows.into_iter().map(|row| row.into_iter().map(plain)));
    table.set_content_arrangement(ContentArrangement::Dynamic).set_width(WIDTH);
    for column in table.column_iter_mut() {
        column.set_padding((0, 2));
    }
    print(table.trim_fmt())
}

/// A JSON value as a table cell.
pub(super) fn cell(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), Into::into)
}

/// The entries of a JSON list.
pub(super) fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}
