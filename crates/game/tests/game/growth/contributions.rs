//! What each relic and level added to a run.

use super::*;

/// Scores High Die twice against a Curse with nothing, with a ledger and two levels of 5 chips.
fn after_two_hands() -> Client {
    let ledger = json!([
        { "when": "scoring", "do": "chips", "amount": 3 },
        { "when": "scoring", "do": "block", "amount": 4 },
        { "when": "scored", "do": "gold" },
    ]);
    let data = Data::eased(1).with_growth().with_relic("ledger", ledger);
    let mut client = Client::new(&data.edit("game_config.json", |config| {
        config["hand_levels"]["high_die"] = json!({ "chips": 5, "mult": 0 });
    }));
    put_echo(&client, with(gambler_echo(), json!({ "relic_ids": [], "keystone_ids": [] })));
    client.start("wanderer", "42");
    hold_relics(&mut client, &["twin_dice", "ledger"]);
    edit_run(&mut client, |run| run["hero"]["levels"] = json!({ "high_die": 2, "set": 1 }));
    skip_to(&mut client, 45, "curse");
    for _ in 0..2 {
        client.ok(json!({ "type": "score", "hand": "high_die", "target": 0 }));
        client.reopen();
    }
    client
}

#[test]
fn the_record_lists_what_added_anything_most_worth_first() {
    let mut client = after_two_hands();
    let shown = send(&mut client, "abandon")["view"]["record"]["contributions"].take();
    assert_eq!(each(&shown, "kind"), json!(["level", "relic"]));
    assert_eq!(fields(&shown[0]["level"], &["family", "level"]), json!(["high_die", 2]));
    assert_eq!(fields(&shown[0], &["worth", "block", "firings"]), json!([20, 0, 0]));
    assert_eq!(shown[1]["relic"]["id"], "ledger");
    assert_eq!(fields(&shown[1], &["worth", "block", "firings", "kept"]), json!([6, 8, 2, true]));

    client.reopen();
    let stored = client.ok(json!({ "type": "run_record", "id": 1 }));
    assert_eq!(stored["run_record"]["contributions"], shown);
}

#[test]
fn a_relic_that_was_sold_keeps_its_credit() {
    let mut client = after_two_hands();
    skip_to(&mut client, 44, "shop");
    client.ok(json!({ "type": "sell_relic", "slot": 1 }));
    let shown = send(&mut client, "abandon")["view"]["record"]["contributions"].take();
    assert_eq!(fields(&shown[1], &["worth", "kept"]), json!([6, false]));
}

#[test]
fn a_hand_that_could_not_be_saved_is_not_counted() {
    let mut client = after_two_hands();
    client.host.commits_fail.set(true);
    client.refused(json!({ "type": "score", "hand": "high_die", "target": 0 }));
    client.host.commits_fail.set(false);
    let shown = send(&mut client, "abandon")["view"]["record"]["contributions"].take();
    assert_eq!(each(&shown, "worth"), json!([20, 6]));
}
