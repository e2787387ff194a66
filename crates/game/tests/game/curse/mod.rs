//! The Curse from run to run: its file, its screens, its Hall and its achievements.

mod achievements;
mod crowning;
mod hall;
mod reading;
mod restoring;
mod screens;
mod shared;

use serde_json::{Value, json};

use crate::shortcuts::*;
use crate::support::{Client, Data, events_of};

const CORRUPTED: &str = "Echo save may be corrupted. Fighting a default challenger.";
/// One is of no use to The Curse, and the rest are one past its limit.
const TOO_MANY_RELICS: [&str; 8] = [
    "twin_dice",
    "lucky_streak",
    "twins_mirror",
    "adaptable",
    "war_table",
    "loaded_dice",
    "sharpened_edge",
    "elemental_lens",
];

fn import(text: impl ToString) -> Value {
    json!({ "type": "import_echo", "echo": { "text": text.to_string() } })
}

fn set_aside(client: &Client) -> Vec<String> {
    let files = client.host.memory().echoes_set_aside.clone();
    files.into_iter().map(|bytes| String::from_utf8(bytes).unwrap()).collect()
}

/// Begins a run and goes to its last fight; returns The Curse's part of the view.
fn meet_the_curse(client: &mut Client) -> Value {
    client.start("wanderer", "42");
    skip_to(client, 45, "curse")["combat"]["curse"].take()
}
