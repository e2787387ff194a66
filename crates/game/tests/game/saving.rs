use bonecrown_game::{Collection, Game};
use serde_json::json;

use crate::support::{Client, Data, events_of};

#[test]
fn a_restart_resumes_the_very_same_fight() {
    let mut client = Client::new(&Data::easy());
    client.start("wanderer", "42");
    client.play_to_floor(15);
    client.ok(json!({ "type": "reroll", "hold": [0] }));
    let before = client.ok(json!({ "type": "look" }));

    client.reopen();
    assert_eq!(client.ok(json!({ "type": "look" })), before);
}

#[test]
fn a_saved_run_goes_on_under_changed_rules() {
    let mut client = Client::new(&Data::easy());
    client.start("wanderer", "42");
    client.play_to_floor(45);

    client.reopen_with(&Data::deadly());
    let events = client.play_to_screen("run_over");
    assert_eq!(events_of(&events, "run_ended").len(), 1);
    assert_eq!(client.view()["run"]["hp"], 0);
}

#[test]
fn a_failed_commit_leaves_the_game_as_it_was() {
    let mut client = Client::new(&Data::easy());
    client.start("wanderer", "42");
    client.play_to_floor(45);
    let (look, achievements) = (client.ok(json!({ "type": "look" })), client.ask("achievements"));
    let winning_blow = client.legal().remove(0);

    client.host.commits_fail.set(true);
    let error = client.refused(winning_blow.clone());
    assert_eq!(error["code"], "storage_failed");
    assert_eq!(error["message"], "The save failed, and nothing has changed: the disk is full.");
    assert_eq!(client.ok(json!({ "type": "look" })), look);
    assert_eq!(client.ask("achievements"), achievements);
    assert_eq!(client.host.memory().echo_file, None);

    client.host.commits_fail.set(false);
    assert_eq!(client.ok(winning_blow)["view"]["screen"], "endless_prompt");
}

#[test]
fn a_record_of_a_newer_version_is_refused_and_left_untouched() {
    for (collection, name) in [(Collection::Profile, "profile"), (Collection::Run, "run")] {
        let mut client = Client::new(&Data::default());
        client.start("wanderer", "42");
        client.host.edit(collection, |record| *record = json!({ "version": 99, "data": "?" }));
        let stored = client.host.memory().records.clone();

        let error = Game::open(Data::default().load(), client.host.clone()).err().unwrap();
        let expected = format!("the saved {name} record is from a newer version of Bonecrown");
        assert_eq!(error.to_string(), expected);
        assert_eq!(client.host.memory().records, stored);
    }
}
