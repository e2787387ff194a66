//! Carved faces and materials in the views, the odds, the history and the Hall.

use super::*;

const PLAIN: [u8; 6] = [1, 2, 3, 4, 5, 6];

/// On the map, with a 6 carved over the first die's 1 and the second die of Glass.
fn with_changed_dice() -> Client {
    let mut client = started(&Data::easy().with_own_dice());
    let carving = json!({ "type": "take_upgrade", "choice": 5, "die": 0, "face": 0 });
    skip_to(&mut client, 1, "rest");
    send(&mut client, "carve");
    client.ok(carving);
    send(&mut client, "leave");

    skip_to(&mut client, 2, "fight");
    fight(&mut client);
    edit_run(&mut client, |run| run["loot"]["upgrades"] = json!([{ "material": "glass" }]));
    client.ok(json!({ "type": "take_upgrade", "choice": 0, "die": 1 }));
    client
}

#[track_caller]
fn assert_changed(pool: &Value) {
    assert_eq!(each(pool, "faces"), json!([[6, 2, 3, 4, 5, 6], PLAIN, PLAIN, PLAIN, PLAIN]));
    assert_eq!(each(&each(pool, "made_of"), "id"), json!([null, "glass", null, null, null]));
}

fn pool_odds(client: &mut Client, change: Value) -> Value {
    client.ok(json!({ "type": "pool_odds", "change": change }))["pool_odds"].take()
}

#[test]
fn the_view_shows_each_die_and_so_does_the_reopened_game() {
    let mut client = with_changed_dice();
    client.reopen();
    let run = client.view()["run"].take();

    assert_changed(&run["pool"]);
    assert_eq!(fields(&run, &["carved_faces", "carving_cap"]), json!([1, 7]));
}

#[test]
fn the_odds_of_a_change_are_those_that_it_brings_and_asking_changes_nothing() {
    let mut client = with_changed_dice();
    let (view, before) = (client.view(), pool_odds(&mut client, Value::Null));
    let change = json!({ "kind": "carving", "die": 2, "face": 0, "value": 6 });
    let promised = pool_odds(&mut client, change);
    assert_eq!(client.view(), view);
    assert_eq!(promised["exact"], true);
    assert!(promised["mean_hand"].as_f64() > before["mean_hand"].as_f64());

    skip_to(&mut client, 3, "rest");
    send(&mut client, "carve");
    client.ok(json!({ "type": "take_upgrade", "choice": 5, "die": 2, "face": 0 }));
    assert_eq!(pool_odds(&mut client, Value::Null), promised);
}

#[test]
fn the_odds_of_a_change_that_cannot_be_made_are_refused() {
    let mut client = with_changed_dice();
    let changes = [
        json!({ "kind": "carving", "die": 5, "face": 0, "value": 6 }),
        json!({ "kind": "carving", "die": 0, "face": 6, "value": 6 }),
        json!({ "kind": "material", "die": 0, "material": "cheese" }),
    ];
    for change in changes {
        client.refused(json!({ "type": "pool_odds", "change": change }));
    }
}

#[test]
fn a_win_keeps_its_dice_for_the_history_and_for_duels_but_not_for_the_echo() {
    let mut client = with_changed_dice();
    kill_the_curse(&mut client);
    send(&mut client, "claim_victory");
    send(&mut client, "to_title");

    assert_changed(&client.ok(json!({ "type": "run_record", "id": 1 }))["run_record"]["pool"]);
    let keys = |echo: Value| echo.as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    assert_eq!(keys(echo_file(&client).unwrap()), keys(gambler_echo()));
    assert_changed(&client.ok(json!({ "type": "duel", "build": 1 }))["view"]["run"]["pool"]);
}
