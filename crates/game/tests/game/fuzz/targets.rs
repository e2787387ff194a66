//! One case of each target.

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD};
use bonecrown_game::{GameData, ProfileFile, Submission, decode_text};
use bonecrown_rules::DataFiles;
use fastrand::Rng;
use serde_json::{Value, json};

use super::Mutator;
use crate::shortcuts::*;
use crate::support::Client;

/// The reply, if the request is accepted.
fn attempt(client: &mut Client, request: impl AsRef<[u8]>) -> Option<Value> {
    let stored = client.host.memory().records.clone();
    let reply = client.send_text(request);
    if reply["ok"] == true {
        return Some(reply);
    }
    assert_ne!(reply["error"]["message"].as_str().unwrap(), "");
    assert_ne!(reply["error"]["code"], "storage_failed", "{}", reply["error"]);
    assert_eq!(client.host.memory().records, stored, "a refusal changed the save");
    None
}

fn offer(client: &mut Client, request: Value) -> Option<Value> {
    attempt(client, request.to_string())
}

fn file(bytes: &[u8]) -> Value {
    json!({ "base64": STANDARD.encode(bytes) })
}

/// Each kind of command is as likely as the next, or a fight would be all rerolls.
fn any_legal(client: &mut Client, rng: &mut Rng) -> Option<Value> {
    let mut legal = client.legal();
    let mut kinds: Vec<_> = legal.iter().map(|command| command["type"].clone()).collect();
    kinds.dedup();
    let kind = rng.choice(kinds)?;
    legal.retain(|command| command["type"] == kind);
    rng.choice(legal)
}

pub(super) fn play(client: &mut Client, rng: &mut Rng, commands: usize) {
    for _ in 0..commands {
        let Some(command) = any_legal(client, rng) else { return };
        client.ok(command);
    }
}

pub(super) fn echo(data: &GameData, mutator: &mut Mutator) -> bool {
    let sound = mutator.pick();
    let mut bytes = mutator.mutant(sound, "");
    if mutator.rng.u8(..4) == 0 {
        bytes = format!("BC1.{}", URL_SAFE_NO_PAD.encode(bytes)).into();
        if mutator.rng.bool() {
            mutator.garble(&mut bytes);
        }
    }
    let mut client = Client::of(data.clone());
    let import = offer(&mut client, json!({ "type": "import_echo", "echo": file(&bytes) }));
    // Loading is lenient, so even a refused file is fought.
    client.host.memory().echo_file = Some(bytes);
    client.start("wanderer", "42");
    skip_to(&mut client, 45, "curse");
    play(&mut client, &mut mutator.rng, 6);
    client.ask("hall");
    import.is_some()
}

pub(super) fn replay(data: &GameData, mutator: &mut Mutator) -> bool {
    let sound = mutator.pick();
    let bytes = mutator.mutant(sound, "");
    let heading = json!({ "player": "0".repeat(64), "signature": "0".repeat(128), "name": "Ada" });
    let heading = heading.to_string().replace('}', r#","replay":"#);
    let forged = Submission::read(data, &[heading.as_bytes(), &bytes, b"}"].concat());
    assert!(forged.and_then(|it| it.verify(data, 0)).is_err());

    let mut client = Client::of(data.clone());
    let request = json!({ "type": "open_replay", "replay": file(&bytes) });
    let Some(Value::Object(reply)) = offer(&mut client, request) else { return false };
    let replay = &reply["replay"];
    if replay["unplayable"].is_null() {
        for step in [&replay["steps"], &json!(1)] {
            client.ok(json!({ "type": "replay_step", "id": replay["id"], "step": step }));
        }
    }
    true
}

pub(super) fn rules(_: &GameData, mutator: &mut Mutator) -> bool {
    let sound = mutator.pick();
    let name = sound[0].as_str().unwrap();
    mutator.changes.push(name.into());
    let bytes = mutator.mutant(sound, "/1");
    let contents = bytes.get(name.len() + 4..bytes.len().saturating_sub(1)).unwrap_or_default();
    let Ok(text) = decode_text(contents) else { return false };
    let mut files = DataFiles::default();
    let loaded = files.replace(name, text.into()).and_then(|()| GameData::load(&files));
    let Ok(data) = loaded else { return false };

    let rules = data.rules().clone();
    let (mut client, rng) = (Client::of(data), &mut mutator.rng);
    for query in ["look", "codex", "skills", "achievements", "wardrobe"] {
        send(&mut client, query);
    }
    let archetype = rng.choice(rules.archetypes.iter()).unwrap().id;
    for (floor, room) in [(1, "fight"), (20, "elite"), (30, "boss"), (45, "curse")] {
        match floor {
            1 => send(&mut client, "new_daily_run"),
            _ => client.start(archetype.as_str(), &rng.u32(..).to_string()),
        };
        if client.view()["screen"] == "map" && floor > 1 {
            skip_to(&mut client, floor, room);
        }
        play(&mut client, rng, 12);
        offer(&mut client, json!({ "type": "abandon" }));
    }
    true
}

/// Changes the JSON of its files, and now and then the bytes of the zip.
pub(super) fn pack(_: &GameData, mutator: &mut Mutator) -> bool {
    let (sound, mut draft) = (mutator.pick(), bonecrown_testkit::PackDraft::example());
    let path = mutator.rng.choice(sound.as_object().unwrap().keys()).unwrap();
    mutator.changes.push(path.clone());
    draft.0.insert(path.replace('|', "/"), mutator.mutant(&sound[path], ""));
    let mut zip = draft.zip();
    if mutator.rng.u8(..3) == 0 {
        mutator.garble(&mut zip);
    }

    let mut client = Client::new(&crate::support::Data::shipped());
    if offer(&mut client, crate::packs::importing(&zip)).is_none() {
        return false;
    }
    client.reopen();
    for query in ["codex", "packs", "career", "export_profile"] {
        send(&mut client, query);
    }
    let with = json!({ "relics": ["grave_pact", "charnel_tithe"], "enemies": ["bone_moth"] });
    offer(&mut client, json!({ "type": "new_sandbox", "archetype": "necromancer", "with": with }));
    play(&mut client, &mut mutator.rng, 12);
    true
}

pub(super) fn profile(data: &GameData, mutator: &mut Mutator) -> bool {
    let sound = mutator.pick();
    mutator.changes.push(format!("at {:.40}", sound["run"]["run"]["stage"].to_string()));
    // Checking is cheaper than playing, so a few changes that pass come before the one that may not.
    let mut file = sound.clone();
    for _ in 0..mutator.rng.usize(..4) {
        let changes = mutator.changes.len();
        match ProfileFile::read(&profile_mutant(mutator, &file)) {
            Ok(read) => file = serde_json::from_str(&read.to_json().unwrap()).unwrap(),
            Err(_) => mutator.changes.truncate(changes),
        }
    }
    imports_and_plays(data, &profile_mutant(mutator, &file), &mut mutator.rng)
}

fn profile_mutant(mutator: &mut Mutator, file: &Value) -> Vec<u8> {
    let roots = ["", "/profile", "/run/run", "/run/run/hero", "/run/run/combat/enemies"];
    let root = mutator.rng.choice(roots).unwrap();
    let has_parts = file.pointer(root).is_some_and(|it| *it != json!([]));
    mutator.mutant(file, if has_parts { root } else { "/run" })
}

pub(super) fn imports_and_plays(data: &GameData, bytes: &[u8], rng: &mut Rng) -> bool {
    let mut client = Client::of(data.clone());
    let Some(opened) = offer(&mut client, json!({ "type": "open_profile", "file": file(bytes) }))
    else {
        return false;
    };
    client.ok(json!({ "type": "import_profile", "id": opened["opened_profile"]["id"] }));
    play(&mut client, rng, 10);
    let afterwards = [
        json!({ "type": "odds" }),
        json!({ "type": "abandon" }),
        json!({ "type": "open_replay", "replay": { "run": 1 } }),
        json!({ "type": "duel", "build": 2, "against": 1 }),
        json!({ "type": "abandon" }),
        json!({ "type": "to_title" }),
        json!({ "type": "new_run", "archetype": "wanderer" }),
    ];
    for request in afterwards {
        offer(&mut client, request);
    }
    for query in ["history", "hall", "leaderboard", "achievements", "board"] {
        send(&mut client, query);
    }
    true
}

/// Returns whether the last mutant was accepted.
pub(super) fn requests(data: &GameData, mutator: &mut Mutator) -> bool {
    let mut client = Client::of(data.clone());
    client.ok(json!({ "type": "new_run", "archetype": "gambler" }));
    send(&mut client, "abandon");
    client.start("wanderer", &mutator.rng.u32(..).to_string());
    let (mut replay, mut is_accepted) = (json!(""), false);
    for _ in 0..25 {
        let legal = any_legal(&mut client, &mut mutator.rng).filter(|_| mutator.rng.bool());
        let mut sound = legal.unwrap_or_else(|| mutator.pick().clone());
        if sound.get("step").is_some() {
            sound["id"] = replay.clone();
        }
        mutator.changes = vec![sound.to_string()];
        let mutant = mutator.mutant(&sound, "");
        is_accepted = attempt(&mut client, mutant).is_some();
        if let Some(opened) = offer(&mut client, sound).and_then(|it| it.get("replay").cloned()) {
            replay = opened["id"].clone();
        }
    }
    is_accepted
}
