//! A run keeps the ruleset that it began with.

use bonecrown_game::Collection;
use serde_json::{Value, json};

use super::first_release;
use crate::shortcuts::win;
use crate::support::{Client, Data};

/// Deadly, and with another signature relic for the Wanderer.
fn retuned() -> Data {
    let is_kept = |relic: &Value| relic["id"] != "adaptable";
    Data::deadly()
        .edit("relics.json", |data| data["entries"].as_array_mut().unwrap().retain(is_kept))
        .edit("archetypes.json", |data| data["entries"][0]["relic"] = json!("prism"))
        .edit("echo_boss_config.json", |data| data["fallen_hero"]["relics"] = json!([]))
        .edit("endless_mode_config.json", |data| data["default_echo"]["relics"] = json!([]))
}

fn in_a_run_when_the_rules_change() -> Client {
    let mut client = Client::new(&Data::easy());
    client.ok(json!({ "type": "new_run", "archetype": "wanderer" }));
    client.play_to_floor(3);
    client.reopen_with(&retuned());
    client
}

fn copies(client: &Client) -> usize {
    let memory = client.host.memory();
    memory.records.keys().filter(|key| key.collection == Collection::Rulesets).count()
}

fn why_unplayable(client: &mut Client, run: u32) -> Value {
    client.ok(json!({ "type": "open_replay", "replay": { "run": run } }))["replay"]["unplayable"]
        .take()
}

#[test]
fn it_finishes_ranked_under_its_own_rules_and_the_next_run_has_the_new_ones() {
    let mut client = in_a_run_when_the_rules_change();
    client.play_to_screen("endless_prompt");
    let record = client.ok(json!({ "type": "claim_victory" }))["view"]["record"].take();
    assert_eq!(record["ranking"]["unranked"], Value::Null);
    assert_eq!(record["ranking"]["rules"], Data::easy().load().fingerprint());

    let next = client.start("wanderer", "next")["view"].take();
    assert_eq!(next["run"]["relics"][0]["id"], "prism");
    assert_eq!((next.get("move_warning"), next["run"].get("other_rules")), (None, None));
}

#[test]
fn the_player_is_told_once_that_newer_rules_wait() {
    let mut client = in_a_run_when_the_rules_change();
    assert!(client.view()["notices"][0].as_str().unwrap().contains("finish under its own rules"));
    let command = client.legal().remove(0);
    assert_eq!(client.ok(command)["view"]["notices"], json!([]));
    client.reopen();
    assert_eq!(client.view()["notices"], json!([]));
    assert!(client.view()["move_warning"].is_string());
}

#[test]
fn its_codex_history_and_replay_are_those_of_its_own_rules_here_and_after_an_export() {
    let mut client = in_a_run_when_the_rules_change();
    let rules = client.view()["run"]["other_rules"].take();
    let lists_adaptable = |reply: Value| reply["codex"].to_string().contains(r#""adaptable""#);
    assert!(lists_adaptable(client.ok(json!({ "type": "codex", "rules": rules }))));
    assert!(!lists_adaptable(client.ok(json!({ "type": "codex" }))));
    client.refused(json!({ "type": "codex", "rules": "0".repeat(32) }));
    client.ok(json!({ "type": "abandon" }));
    client.ok(json!({ "type": "to_title" }));

    let text = client.ok(json!({ "type": "export_profile" }))["file"]["text"].take();
    let mut elsewhere = Client::new(&retuned());
    let opened = elsewhere.ok(json!({ "type": "open_profile", "file": { "text": text } }));
    elsewhere.ok(json!({ "type": "import_profile", "id": opened["opened_profile"]["id"] }));
    for client in [&mut client, &mut elsewhere] {
        assert_eq!(client.ask("history")["runs"][0]["relics"][0]["name"], "Adaptable");
        assert_eq!(why_unplayable(client, 1), Value::Null);
    }
}

#[test]
fn moving_it_is_warned_of_unranks_it_and_lasts() {
    let mut client = in_a_run_when_the_rules_change();
    assert!(client.view()["move_warning"].as_str().unwrap().contains("not ranked"));
    let moved = client.ok(json!({ "type": "move_run" }))["view"].take();
    assert_eq!(
        moved["notices"],
        json!(["These rules lack adaptable, so the run goes on without."])
    );
    assert_eq!(moved.get("move_warning"), None);
    client.refused(json!({ "type": "move_run" }));

    client.reopen_with(&Data::easy());
    assert_eq!(client.view()["run"]["other_rules"], retuned().load().fingerprint());
    let record = client.ok(json!({ "type": "abandon" }))["view"]["record"].take();
    assert!(record["ranking"]["unranked"].is_string());
    assert_eq!(why_unplayable(&mut client, 1)["kind"], "other_rules");
}

#[test]
fn a_run_whose_rules_were_never_kept_is_warned_and_left_whole_until_it_is_played() {
    let mut client = in_a_run_when_the_rules_change();
    client.host.memory().records.retain(|key, _| key.collection != Collection::Rulesets);
    client.reopen();
    assert!(client.view()["notices"][0].as_str().unwrap().contains("If you play on"));
    client.ok(json!({ "type": "set_name", "name": "Ada" }));

    client.reopen_with(&Data::easy());
    let record = client.ok(json!({ "type": "abandon" }))["view"]["record"].take();
    assert_eq!(record["ranking"]["unranked"], Value::Null);
}

#[test]
fn a_profile_keeps_one_copy_of_each_ruleset_and_none_of_a_released_one() {
    let mut client = Client::new(&first_release());
    let mut counts = Vec::new();
    for data in [first_release(), Data::easy(), Data::easy(), Data::shipped(), Data::easy()] {
        client.reopen_with(&data);
        client.start("wanderer", "seed");
        client.ok(json!({ "type": "abandon" }));
        counts.push(copies(&client));
    }
    assert_eq!(counts, [0, 1, 1, 2, 2]);
}

#[test]
fn a_copy_that_could_not_be_stored_is_stored_with_the_next_run() {
    let mut client = Client::new(&Data::easy());
    client.host.commits_fail.set(true);
    client.refused(json!({ "type": "new_run", "archetype": "wanderer" }));
    client.host.commits_fail.set(false);
    client.start("wanderer", "seed");
    assert_eq!(copies(&client), 1);
}

#[test]
fn a_build_of_the_first_release_duels_under_its_own_rules_with_no_offer_to_move() {
    let own = first_release().made_easy();
    let mut client = Client::new(&own);
    win(&mut client, "wanderer");
    client.reopen_with(&Data::shipped());
    let view = client.ok(json!({ "type": "duel", "build": 1 }))["view"].take();
    assert_eq!(view["run"]["other_rules"], own.load().fingerprint());
    assert_eq!(view["combat"]["enemies"][0].get("crown"), Some(&Value::Null));

    client.reopen();
    assert_eq!(client.view(), view);
    assert_eq!((view.get("move_warning"), &view["notices"]), (None, &json!([])));
    client.refused(json!({ "type": "move_run" }));
}
