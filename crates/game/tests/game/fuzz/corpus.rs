//! Sound documents, made by playing.

use std::collections::BTreeSet;

use bonecrown_game::GameData;
use bonecrown_rules::DataFiles;
use serde_json::{Value, json};

use crate::shortcuts::*;
use crate::support::Client;
use crate::transfer::export;

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// Between them they have every archetype, relic and keystone.
pub(super) fn echoes(data: &GameData) -> Vec<Value> {
    let rules = data.rules();
    let relics: Vec<_> = rules.relics.iter().map(|relic| relic.id).collect();
    let keystones: Vec<_> = rules.skills.iter().filter(|it| it.keystone).collect();
    let owners = rules.archetypes.iter().cycle().zip(keystones.iter().cycle());
    let echoes = relics.chunks(6).zip(owners).map(|(relics, (archetype, keystone))| {
        let build = json!({
            "archetype_id": archetype.id, "relic_ids": relics, "keystone_ids": [keystone.id],
        });
        with(gambler_echo(), build)
    });
    echoes.collect()
}

pub(super) fn replays(data: &GameData) -> Vec<Value> {
    let mut client = Client::of(data.clone());
    put_echo(&client, gambler_echo());
    let starts =
        [json!({ "type": "new_run", "archetype": "gambler" }), json!({ "type": "new_daily_run" })];
    let replays = (1..).zip(starts).map(|(run, start): (u32, _)| {
        client.ok(start);
        client.play_to_floor(5);
        send(&mut client, "abandon");
        let reply = client.ok(json!({ "type": "export_replay", "run": run }));
        parsed(reply["file"]["text"].as_str().unwrap())
    });
    replays.collect()
}

/// Each is `[name, contents]`.
pub(super) fn rules(_: &GameData) -> Vec<Value> {
    let files = DataFiles::default();
    files.names().map(|name| json!([name, files.parse::<Value>(name).unwrap()])).collect()
}

/// The example pack's JSON files as one document, with `|` for the `/` in each path.
pub(super) fn packs(_: &GameData) -> Vec<Value> {
    let files = bonecrown_testkit::PackDraft::example().0.into_iter();
    let documents = files.filter_map(|(path, bytes)| {
        Some((path.replace('/', "|"), serde_json::from_slice::<Value>(&bytes).ok()?))
    });
    vec![documents.collect()]
}

/// One for each screen and kind of room, from the first map to the end of an Endless run and a duel.
pub(super) fn profiles(data: &GameData) -> Vec<Value> {
    let mut client = Client::of(data.clone());
    put_echo(&client, gambler_echo());
    let (mut seen, mut profiles) = (BTreeSet::new(), Vec::new());
    let mut play_room = |client: &mut Client, room: &str| loop {
        let screen = client.view()["screen"].to_string();
        if seen.insert((room.to_owned(), screen.clone())) {
            profiles.push(parsed(&export(client)));
        }
        match client.legal().first() {
            Some(command) if !["map", "prompt", "cycle"].iter().any(|it| screen.contains(it)) => {
                client.ok(command.clone());
            }
            _ => break,
        }
    };
    client.start("gambler", "42");
    for room in ["fight", "elite", "event", "shop", "rest", "treasure", "curse"] {
        skip_to(&mut client, if room == "curse" { 45 } else { 20 }, room);
        play_room(&mut client, room);
    }
    send(&mut client, "continue_endless");
    play_room(&mut client, "endless");
    skip_to(&mut client, 45, "curse");
    play_room(&mut client, "endless");
    send(&mut client, "end_run");
    play_room(&mut client, "endless");
    client.ok(json!({ "type": "duel", "build": 2 }));
    play_room(&mut client, "duel");
    profiles
}

/// Every query and action; the run's own commands come from `legal`.
pub(super) fn requests(_: &GameData) -> Vec<Value> {
    let echo = json!({ "text": gambler_echo().to_string() });
    let bare = "look legal codex skills achievements wardrobe board new_daily_run to_title \
                reset_skills replaced_profiles career packs abandon restock carve";
    let with_fields = json!([
        { "type": "odds", "target": 0 },
        { "type": "pool_odds", "change": { "kind": "carving", "die": 0, "face": 0, "value": 6 } },
        { "type": "pool_odds", "change": { "kind": "material", "die": 4, "material": "glass" } },
        { "type": "history", "page": 0 },
        { "type": "run_record", "id": 1 },
        { "type": "hall", "page": 0 },
        { "type": "show_echo", "echo": echo },
        { "type": "leaderboard", "order": "depth", "archetype": "gambler", "name": "a", "page": 0 },
        { "type": "open_replay", "replay": { "run": 1 } },
        { "type": "replay_step", "id": "", "step": 1 },
        { "type": "replay_odds", "id": "", "step": 1, "target": 0 },
        { "type": "export_replay", "run": 1 },
        { "type": "submission", "run": 1 },
        { "type": "export_profile", "replaced": 1 },
        { "type": "upload", "offset": 0, "base64": "e30=" },
        { "type": "open_profile", "file": { "replaced": 1 } },
        { "type": "import_profile", "id": "" },
        { "type": "new_run", "archetype": "gambler", "seed": "42", "revision": null },
        { "type": "new_run", "archetype": "gambler", "difficulty": 0, "challenge": null },
        { "type": "new_sandbox", "archetype": "gambler", "with": { "relics": ["cairn"], "enemies": ["kraken"] } },
        { "type": "unlock_all", "on": true },
        { "type": "move_pack", "id": "a", "to": 0 },
        { "type": "use_knack", "die": 0, "target": 0 },
        { "type": "take_boon", "choice": 0 },
        { "type": "learn_skill", "skill": "first_breath" },
        { "type": "forget_skill", "skill": "first_breath" },
        { "type": "set_name", "name": "Ada" },
        { "type": "wear", "kind": "dice", "cosmetic": "bone" },
        { "type": "import_echo", "echo": echo },
        { "type": "restore_echo", "id": 1 },
        { "type": "duel", "build": 1, "against": 1, "seed": "42" },
        { "type": "set_board", "address": "https://board.example.org" },
        { "type": "submit_run", "run": 1 },
        { "type": "withdraw_run", "run": 1 },
        { "type": "settle_run", "run": 1, "verdict": { "state": "refused", "message": "No." } },
        { "type": "use_relic", "slot": 0, "die": 0, "target": 0 },
        { "type": "use_consumable", "slot": 0, "die": 0, "target": 0 },
        { "type": "buy", "item": 0, "slot": 0 },
        { "type": "take_relic", "choice": 0, "replace": 0 },
        { "type": "take_upgrade", "choice": 0, "die": 0, "face": 0 },
        { "type": "move_relic", "from": 0, "to": 1 },
        { "type": "sell_relic", "slot": 0 },
    ]);
    let bare = bare.split_whitespace().map(|kind| json!({ "type": kind }));
    bare.chain(with_fields.as_array().unwrap().iter().cloned()).collect()
}
