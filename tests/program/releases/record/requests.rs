//! A transcript of every request of the protocol, from the recorded profile on.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::explorer::{Asked, Explorer};
use super::{Archive, ids};
use crate::releases::fields::fields;
use crate::support::{Sandbox, Session, items};

/// Keeps every request that changes the game, and each reply that shows a field for the first time.
struct Transcript {
    game: Session,
    steps: Vec<Value>,
    fields: BTreeSet<String>,
    accepted: BTreeSet<String>,
}

impl Transcript {
    fn send(&mut self, request: Value) -> Value {
        let reply = self.game.send(&request);
        let kind = request["type"].as_str().unwrap();
        let fields_before = self.fields.len();
        self.fields.extend(fields(&reply));
        let is_first = reply["ok"] == true && self.accepted.insert(kind.into());
        if is_first || self.fields.len() > fields_before || reply["ok"] == false {
            self.steps.push(json!({ "request": request, "reply": reply }));
        } else if !["look", "legal", "hint"].contains(&kind) {
            self.steps.push(json!({ "request": request }));
        }
        reply
    }

    fn untried<'a>(&self, types: &[&'a str]) -> Vec<&'a str> {
        types.iter().copied().filter(|&kind| !self.accepted.contains(kind)).collect()
    }
}

/// The `type` of each variant of a union in the page's generated types.
fn types_of<'a>(union: &str, protocol: &'a str) -> Vec<&'a str> {
    let (_, rest) = protocol.split_once(&format!("export type {union} =")).unwrap();
    let variants = rest.split("export type").next().unwrap().split(r#""type": ""#).skip(1);
    variants.map(|variant| variant.split('"').next().unwrap()).collect()
}

impl Asked for Transcript {
    fn ask(&mut self, request: Value) -> Value {
        let reply = self.send(request.clone());
        assert_eq!(reply["ok"], true, "{request} was refused: {}", reply["error"]);
        reply
    }
}

pub(super) fn record(archive: &Archive, home: &Sandbox, checkout: &Path) {
    let protocol = fs::read_to_string(checkout.join("web/src/generated/protocol.ts")).unwrap();
    home.write("export.json", archive.read("export.json"));
    home.stdout("profile import export.json");
    let mut game = Transcript {
        game: home.pipe(""),
        steps: Vec::new(),
        fields: BTreeSet::new(),
        accepted: BTreeSet::new(),
    };
    let mut explorer = Explorer::default();
    game.ask(json!({ "type": "odds" }));
    explorer.finish_run(&mut game, 1);
    between_runs(&mut game, &mut explorer, &archive.text("echo_save.json"));
    watch_and_submit(&mut game);
    refusals(&mut game);
    let commands = types_of("Command", &protocol);
    for seed in 0.. {
        let untried = game.untried(&commands);
        if seed > 5 && untried.is_empty() {
            break;
        }
        assert!(seed < 60, "never accepted: {untried:?}");
        game.ask(json!({ "type": "new_run", "archetype": "alchemist", "seed": seed.to_string() }));
        explorer.finish_run(&mut game, seed % 3);
    }
    for query in ["codex", "skills", "achievements", "wardrobe", "history", "hall", "leaderboard"] {
        game.ask(json!({ "type": query }));
    }
    transfer(&mut game, archive);
    let others = [types_of("Query", &protocol), types_of("Action", &protocol)].concat();
    assert_eq!(game.untried(&others), [""; 0]);
    archive.write_values("requests.jsonl", &game.steps);
}

fn between_runs(game: &mut Transcript, explorer: &mut Explorer, echo: &str) {
    game.ask(json!({ "type": "to_title" }));
    let nodes = game.ask(json!({ "type": "skills" }))["skills"]["nodes"].take();
    let skill = ids(&nodes).next().unwrap();
    let wardrobe = game.ask(json!({ "type": "wardrobe" }))["wardrobe"].take();
    let cosmetic = items(&wardrobe).iter().find(|it| it["unlocked"] == true).unwrap();
    for request in [
        json!({ "type": "learn_skill", "skill": skill }),
        json!({ "type": "forget_skill", "skill": skill }),
        json!({ "type": "reset_skills" }),
        json!({ "type": "set_name", "name": "Grace" }),
        json!({ "type": "wear", "kind": cosmetic["kind"], "cosmetic": cosmetic["id"] }),
        json!({ "type": "show_echo", "echo": { "text": echo } }),
        json!({ "type": "import_echo", "echo": { "base64": BASE64_STANDARD.encode(echo) } }),
        json!({ "type": "new_daily_run" }),
        json!({ "type": "abandon" }),
        json!({ "type": "to_title" }),
        json!({ "type": "leaderboard", "order": "depth", "archetype": "wanderer", "name": "o" }),
        json!({ "type": "duel", "build": 1, "against": 1, "seed": "duel" }),
    ] {
        game.ask(request);
    }
    explorer.finish_run(game, 0);
}

fn watch_and_submit(game: &mut Transcript) {
    let file = game.ask(json!({ "type": "export_replay", "run": 1 }))["file"].take();
    let opened = game.ask(json!({ "type": "open_replay", "replay": { "text": file["text"] } }));
    let replay = &opened["replay"]["id"];
    for request in [
        json!({ "type": "replay_step", "id": replay, "step": 1 }),
        json!({ "type": "replay_odds", "id": replay, "step": 1, "target": 0 }),
        json!({ "type": "open_replay", "replay": { "run": 2 } }),
        json!({ "type": "set_board", "address": "https://other.example.org" }),
        json!({ "type": "submit_run", "run": 2 }),
        json!({ "type": "board" }),
        json!({ "type": "submission", "run": 2 }),
        json!({ "type": "settle_run", "run": 2, "verdict": { "state": "accepted", "entry": "1" } }),
        json!({ "type": "withdraw_run", "run": 1 }),
        json!({ "type": "run_record", "id": 2 }),
    ] {
        game.ask(request);
    }
}

fn refusals(game: &mut Transcript) {
    for request in [
        json!({ "type": "enter" }),
        json!({ "type": "rest" }),
        json!({ "type": "reset_skills", "revision": 0 }),
        json!({ "type": "import_echo", "echo": { "text": "{}" } }),
        json!({ "type": "open_replay", "replay": { "text": "{}" } }),
        json!({ "type": "replay_step", "id": "0", "step": 0 }),
        json!({ "type": "open_profile", "file": { "text": "{}" } }),
        json!({ "type": "import_profile", "id": "0" }),
    ] {
        assert_eq!(game.send(request)["ok"], false);
    }
}

fn transfer(game: &mut Transcript, archive: &Archive) {
    let base64 = BASE64_STANDARD.encode(archive.read("export.json"));
    game.ask(json!({ "type": "upload", "offset": 0, "base64": base64 }));
    let opened = game.ask(json!({ "type": "open_profile", "file": "uploaded" }));
    game.ask(json!({ "type": "import_profile", "id": opened["opened_profile"]["id"] }));
    game.ask(json!({ "type": "replaced_profiles" }));
    game.ask(json!({ "type": "export_profile" }));
}
