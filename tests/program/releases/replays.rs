//! Each recorded replay verifies, keeps its bytes, and can be watched.

use std::collections::BTreeSet;
use std::sync::Arc;

use bonecrown_game::{Game, GameData, MemoryHost, Replay};
use bonecrown_rules::{Command, DataFiles, Event, Id, Keyed, Rules, Run, Table};
use serde_json::{Value, json};

use super::archive::Archive;
use super::shipped;
use crate::support::items;

#[test]
fn each_verifies_and_is_written_again_byte_for_byte() {
    let data = shipped();
    for archive in Archive::all() {
        let replays = archive.text("replays.jsonl");
        assert!(replays.lines().count() >= 100);
        for (number, text) in replays.lines().enumerate() {
            let replay = Replay::read(&data, text.as_bytes()).unwrap();
            assert!(replay.to_json() == text, "replay {number} is written differently");
            let score = replay.verify(&data).map_err(|fault| fault.message);
            assert_eq!(score, Ok(replay.score()), "replay {number}");
        }
    }
}

#[test]
fn each_can_be_stepped_through_its_floors_to_the_end_that_it_had() {
    let mut game = Game::open(shipped(), MemoryHost::default()).unwrap();
    let mut ask = |request: Value| -> Value {
        let reply: Value = serde_json::from_str(&game.answer(request.to_string())).unwrap();
        assert_eq!(reply["ok"], true, "{}", reply["error"]);
        reply
    };
    for archive in Archive::all() {
        for (number, text) in archive.text("replays.jsonl").lines().enumerate() {
            let then: Value = serde_json::from_str(text).unwrap();
            let opened = ask(json!({ "type": "open_replay", "replay": { "text": text } }));
            let replay = &opened["replay"];
            assert_eq!(replay["unplayable"], Value::Null, "replay {number}");
            let mut view_at = |step: &Value| {
                let request = json!({ "type": "replay_step", "id": replay["id"], "step": step });
                ask(request)["frame"]["view"].take()
            };
            // Between them the replays show every floor, at a tenth of the cost.
            for start in items(&replay["floor_starts"]).iter().skip(number % 10).step_by(10) {
                assert_eq!(view_at(&start["step"])["run"]["floor"], start["floor"]);
            }
            let end = view_at(&replay["steps"]);
            assert_eq!(end["record"]["score"], then["summary"]["score"], "replay {number}");
        }
    }
}

#[test]
fn between_them_they_use_all_of_the_content_and_reach_deep_cycles() {
    for archive in Archive::all() {
        let files = DataFiles::default().of_ruleset(archive.ruleset()).unwrap();
        let rules = Arc::clone(GameData::load(&files).unwrap().rules());
        let mut used = Used::default();
        for replay in archive.values("replays.jsonl") {
            used.follow(&rules, &replay);
        }
        assert_all_used(&rules.relics, &used.relics);
        assert_all_used(&rules.enemies, &used.enemies);
        assert_all_used(&rules.consumables, &used.consumables);
        assert_all_used(&rules.events, &used.events);
        assert_all_used(&rules.modifiers, &used.modifiers);
        for keystone in rules.skills.iter().filter(|skill| skill.keystone) {
            assert!(used.skills.contains(&keystone.id), "{}", keystone.id);
        }
        assert!(used.deepest_cycle >= 10);
    }
}

#[derive(Default)]
struct Used {
    /// Held in a fight.
    relics: BTreeSet<Id>,
    enemies: BTreeSet<Id>,
    consumables: BTreeSet<Id>,
    events: BTreeSet<Id>,
    modifiers: BTreeSet<Id>,
    skills: BTreeSet<Id>,
    deepest_cycle: u32,
}

impl Used {
    fn follow(&mut self, rules: &Arc<Rules>, replay: &Value) {
        let setup = serde_json::from_value(replay["start"].clone()).unwrap();
        let mut run = Run::start(Arc::clone(rules), setup, None).unwrap();
        let commands: Vec<Command> = serde_json::from_value(replay["commands"].clone()).unwrap();
        let mut events = Vec::new();
        for command in commands {
            run.apply(command, Some(&mut events)).unwrap();
            if !run.combat().enemies.is_empty() {
                self.enemies.extend(run.combat().enemies.iter().map(|enemy| enemy.id));
                self.relics.extend(run.hero().relics.iter().map(|relic| relic.id));
            }
        }
        for event in events {
            match event {
                Event::ConsumableUsed { id } => self.consumables.insert(id),
                Event::OptionChosen { event } => self.events.insert(event),
                Event::ModifierTaken { id } => self.modifiers.insert(id),
                _ => continue,
            };
        }
        self.skills.extend(&run.hero().skills);
        self.deepest_cycle = self.deepest_cycle.max(run.cycle());
    }
}

#[track_caller]
fn assert_all_used<T: Keyed>(table: &Table<T>, used: &BTreeSet<Id>) {
    let unused: Vec<_> = table.iter().map(T::id).filter(|id| !used.contains(id)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}
