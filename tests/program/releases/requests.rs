//! Each request of a release is still taken, and its reply has every field.

use std::collections::BTreeSet;

use bonecrown_game::{Game, GameData, MemoryHost, ProfileFile};
use bonecrown_rules::DataFiles;
use serde_json::{Value, json};

use super::archive::Archive;
use super::fields::{assert_has_every_field, fields};
use super::shipped;
use crate::support::items;

fn ask(game: &mut Game<MemoryHost>, request: &Value) -> Value {
    serde_json::from_str(&game.answer(request.to_string())).unwrap()
}

#[test]
fn the_transcript_is_answered_with_every_field() {
    for archive in Archive::all() {
        // The transcript's moves are legal only under the rules that they were made by.
        let files = DataFiles::default().of_ruleset(archive.ruleset()).unwrap();
        let mut host = MemoryHost::default();
        host.now_ms = archive.recorded_ms();
        let mut game = Game::open(GameData::load(&files).unwrap(), host).unwrap();
        game.import_profile(&ProfileFile::read(&archive.read("export.json")).unwrap()).unwrap();

        let steps = archive.values("requests.jsonl");
        let known_commands: BTreeSet<_> = steps.iter().map(|it| fields(&it["request"])).collect();
        let mut opened_profile = None;
        for (number, mut step) in steps.into_iter().enumerate() {
            let mut request = step["request"].take();
            // Each game draws this id afresh.
            if let Some(id) = opened_profile.take() {
                request["id"] = id;
            }
            let reply = ask(&mut game, &request);
            opened_profile = reply["opened_profile"].get("id").cloned();
            let question = format!("request {number}, {:.200}", request.to_string());
            // Advice changes as the bot improves. It must be a legal command that the release knew.
            if let Some(advised) = step.pointer_mut("/reply/hint") {
                let legal = ask(&mut game, &json!({ "type": "legal" }));
                assert!(items(&legal["commands"]).contains(&reply["hint"]), "{question}");
                assert!(known_commands.contains(&fields(&reply["hint"])), "{question}");
                *advised = json!({});
            }
            match step.get("reply") {
                Some(then) => assert_has_every_field(&reply, then, &question),
                None => assert_eq!(reply["error"], Value::Null, "{question}"),
            }
        }
    }
}

#[test]
fn a_client_that_knows_only_a_releases_screens_and_commands_finishes_a_run_of_today() {
    for archive in Archive::all() {
        let steps = archive.values("requests.jsonl");
        let knows_command =
            |command: &&Value| steps.iter().any(|step| step["request"]["type"] == command["type"]);
        let knows_screen =
            |screen: &Value| steps.iter().any(|step| step["reply"]["view"]["screen"] == *screen);

        let mut game = Game::open(shipped(), MemoryHost::default()).unwrap();
        let mut random = fastrand::Rng::with_seed(1);
        let mut command = json!({ "type": "new_run", "archetype": "wanderer", "seed": "old" });
        let has_ended = (0..10_000).any(|_| {
            let screen = ask(&mut game, &command)["view"]["screen"].take();
            assert!(knows_screen(&screen), "{command} led to {screen}");
            let legal = ask(&mut game, &json!({ "type": "legal" }))["commands"].take();
            let known: Vec<_> = items(&legal).iter().filter(knows_command).collect();
            command = random.choice(known).cloned().unwrap_or_default();
            screen == "run_over"
        });
        assert!(has_ended);
    }
}
