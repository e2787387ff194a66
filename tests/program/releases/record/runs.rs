//! Replays that between them use all of the content.

use serde_json::{Value, json};

use super::explorer::Explorer;
use super::{Archive, ids};
use crate::support::{Sandbox, Session, items};

const FEWEST_RUNS: usize = 100;
const MOST_RUNS: usize = 400;
const DEEP_CYCLE: u64 = 10;

pub(super) fn record(archive: &Archive, home: &Sandbox) {
    let mut game = veteran(home);
    let codex = game.ok(json!({ "type": "codex" }))["codex"].take();
    let nodes = game.ok(json!({ "type": "skills" }))["skills"]["nodes"].take();
    let keystones: Vec<_> = items(&nodes).iter().filter(|it| it["keystone"] == true).collect();
    let archetypes: Vec<_> = ids(&codex["archetypes"]).collect();
    let mut wanted: Vec<_> = ["relics", "enemies", "consumables", "events", "modifiers"]
        .into_iter()
        .flat_map(|kind| ids(&codex[kind]).map(move |id| format!("{kind}/{id}")))
        .chain(keystones.iter().map(|it| format!("keystones/{}", it["id"].as_str().unwrap())))
        .collect();

    let (mut explorer, mut replays, mut deepest) = (Explorer::default(), String::new(), 0);
    for run in 0..MOST_RUNS {
        if run >= FEWEST_RUNS && wanted.is_empty() && deepest >= DEEP_CYCLE {
            return archive.write("replays.jsonl", replays);
        }
        let (points, cycles) = match run % 7 {
            0 => (100, 20),
            1 | 2 => (45, 1),
            _ => (0, 0),
        };
        learn(&mut game, &nodes, keystones[run % keystones.len()], points);
        game.ok(json!({ "type": "new_run", "archetype": archetypes[run % archetypes.len()] }));
        explorer.finish_run(&mut game, cycles);
        let view = game.look()["view"].take();
        deepest = deepest.max(view["run"]["cycle"].as_u64().unwrap());
        let file = game.ok(json!({ "type": "export_replay", "run": view["record"]["id"] }));
        replays += &format!("{}\n", file["file"]["text"].as_str().unwrap());

        wanted.retain(|name| !explorer.tried.contains(name));
        // Some relics come only from a gamble, so each option is tried again from time to time.
        if run % 10 == 9 {
            explorer.tried.retain(|name| !name.starts_with("options/"));
        }
        println!("run {run}: deepest Cycle {deepest}, {} pieces unused", wanted.len());
    }
    panic!("no run used {wanted:?}, or none reached Cycle {DEEP_CYCLE}");
}

/// A named profile with every Skill Point.
fn veteran(home: &Sandbox) -> Session {
    home.pipe("").ok(json!({ "type": "set_name", "name": "Ada" }));
    let mut export = home.export();
    (export["exported_ms"], export["profile"]["skill_points"]) = (json!(0), json!(100));
    home.write("veteran.json", export.to_string());
    home.stdout("profile import veteran.json");
    home.pipe("")
}

/// The way to the keystone, and then whatever is open, until `points` are spent.
fn learn(game: &mut Session, nodes: &Value, keystone: &Value, points: u64) {
    game.ok(json!({ "type": "reset_skills" }));
    let mut way = vec![keystone];
    while let Some(before) = way[0]["after"].get(0) {
        way.insert(0, items(nodes).iter().find(|node| node["id"] == *before).unwrap());
    }
    let others = items(nodes).iter().filter(|node| node["keystone"] == false);
    let mut spent = 0;
    for node in way.into_iter().chain(others) {
        if spent < points {
            let reply = game.send(&json!({ "type": "learn_skill", "skill": node["id"] }));
            spent = reply["view"]["profile"]["skill_points"]["spent"].as_u64().unwrap_or(spent);
        }
    }
}
