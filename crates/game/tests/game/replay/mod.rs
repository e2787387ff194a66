//! Replays, the daily run, and the player's side of a public board.

mod daily;
mod files;
mod outbox;
mod submissions;
mod watching;

use bonecrown_game::{Replay, ReplayFault};
use serde_json::{Value, json};

use crate::shortcuts::*;
use crate::support::{Client, Data, events_of};

const HOUR_MS: u64 = 60 * 60 * 1000;
/// The start of 2026-12-25 in UTC.
const CHRISTMAS_MS: u64 = 1_798_156_800_000;

/// Plays a run with a drawn seed to that floor, and gives it up.
fn play_a_run(client: &mut Client, floor: u8) {
    client.ok(json!({ "type": "new_run", "archetype": "wanderer" }));
    client.play_to_floor(floor);
    send(client, "abandon");
}

fn export(client: &mut Client, run: u32) -> Value {
    let reply = client.ok(json!({ "type": "export_replay", "run": run }));
    serde_json::from_str(reply["file"]["text"].as_str().unwrap()).unwrap()
}

fn open(client: &mut Client, replay: &Value) -> Value {
    let request = json!({ "type": "open_replay", "replay": { "text": replay.to_string() } });
    client.ok(request)["replay"].take()
}

fn verify(data: &Data, replay: &Value) -> Result<u64, ReplayFault> {
    let data = data.load();
    Ok(Replay::read(&data, replay.to_string().as_bytes())?.verify(&data)?.get())
}

fn edited(mut value: Value, change: impl FnOnce(&mut Value)) -> Value {
    change(&mut value);
    value
}

#[track_caller]
fn assert_says(message: impl ToString, part: &str) {
    let message = message.to_string();
    assert!(message.contains(part), "`{part}` is not in: {message}");
}
