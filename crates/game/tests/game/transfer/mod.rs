//! Exporting and importing the whole profile.

mod files;
mod importing;

use serde_json::{Value, json};

use crate::shortcuts::*;
use crate::support::Client;

/// A win that went on into Endless and was ranked, and a second run in the middle of a fight.
fn veteran() -> Client {
    let mut client = easy();
    client.ok(json!({ "type": "set_name", "name": "Zoë" }));
    client.ok(json!({ "type": "set_board", "address": "https://board.example.org" }));
    client.ok(json!({ "type": "new_run", "archetype": "gambler" }));
    client.play_until(|view| view["run"]["cycle"] == 1);
    send(&mut client, "abandon");
    client.ok(json!({ "type": "submit_run", "run": 1 }));
    let verdict = json!({ "state": "accepted", "entry": "abc" });
    client.ok(json!({ "type": "settle_run", "run": 1, "verdict": verdict }));
    client.start("wanderer", "42");
    client.play_to_screen("combat");
    client
}

pub(crate) fn export(client: &mut Client) -> String {
    send(client, "export_profile")["file"]["text"].as_str().unwrap().into()
}

fn opening(text: &str) -> Value {
    json!({ "type": "open_profile", "file": { "text": text } })
}

/// The request that imports what `open` has opened.
fn importing(client: &mut Client, open: Value) -> Value {
    json!({ "type": "import_profile", "id": client.ok(open)["opened_profile"]["id"] })
}

pub(crate) fn import(client: &mut Client, text: &str) -> Value {
    let request = importing(client, opening(text));
    client.ok(request)
}
