//! An echo that comes back to the throne, and when a change of the throne applies.

use super::*;

const LAST_WIN: &str = "This is the build that you last won with.";

fn restore(id: u32) -> Value {
    json!({ "type": "restore_echo", "id": id })
}

/// A player whose own echo, which is returned, has given way to a stranger's.
fn deposed() -> (Client, Value) {
    let mut client = easy();
    win(&mut client, "bruiser");
    let own = echo_file(&client).unwrap();
    client.ok(import(gambler_echo()));
    (client, own)
}

#[track_caller]
fn assert_meets_own_echo(client: &mut Client) {
    assert_eq!(meet_the_curse(client)["provenance"], LAST_WIN);
    assert!(unlocks(&fight(client), "outgrown"));
}

#[test]
fn an_echo_of_the_hall_can_be_put_back() {
    let (mut client, own) = deposed();
    client.refused(restore(3));
    client.ok(restore(1));
    assert_eq!(echo_file(&client), Some(own));
    assert_eq!(each(&client.ask("hall")["entries"], "reigning"), json!([false, true]));
    assert_meets_own_echo(&mut client);
}

#[test]
fn putting_one_back_keeps_a_file_that_was_put_there_by_hand() {
    let (mut client, _) = deposed();
    put_echo(&client, with(gambler_echo(), json!({ "display_name": "By Hand" })));
    client.ok(restore(1));
    assert_eq!(client.ask("hall")["entries"][0]["echo"]["name"], "By Hand");
}

#[test]
fn ones_own_echo_is_recognised_when_it_is_imported_or_copied_back() {
    let by_import: fn(&mut Client, Value) = |client, own| drop(client.ok(import(own)));
    let by_hand: fn(&mut Client, Value) = |client, own| put_echo(client, own);
    for bring_back in [by_import, by_hand] {
        let (mut client, own) = deposed();
        bring_back(&mut client, own);
        assert_meets_own_echo(&mut client);
        assert_eq!(each(&client.ask("hall")["entries"], "generation"), json!([2, 1, null, 1]));
    }
}

#[test]
fn ones_own_echo_is_recognised_under_the_name_that_a_board_gave_it() {
    let (mut client, own) = deposed();
    client.ok(import(with(own, json!({ "display_name": "Ada's Echo", "timestamp": 7 }))));
    let entry = client.ask("hall")["entries"][0].take();
    assert_eq!((&entry["echo"]["name"], &entry["generation"]), (&json!("Ada's Echo"), &json!(1)));
    assert_meets_own_echo(&mut client);
}

#[test]
fn an_edited_build_is_not_ones_own() {
    let (mut client, own) = deposed();
    client.ok(import(with(own, json!({ "dice_count": 8 }))));
    assert!(!unlocks(&win(&mut client, "wanderer"), "outgrown"));
}

#[test]
fn an_older_generation_is_not_called_the_last_win() {
    let (mut client, _) = deposed();
    win(&mut client, "alchemist");
    client.ok(restore(1));
    let provenance = meet_the_curse(&mut client)["provenance"].take();
    assert_eq!(provenance, "This is a build that you once won with: Generation 1.");
}

#[test]
fn a_change_in_mid_run_says_that_it_applies_from_the_next_run() {
    let (mut client, _) = deposed();
    assert_eq!(client.ask("hall")["throne_delay"], Value::Null);
    client.start("wanderer", "42");
    let delay = client.ask("hall")["throne_delay"].take();
    assert!(delay.as_str().unwrap().contains("from the next run, unless you win"));
    let guest = with(gambler_echo(), json!({ "display_name": "A Guest" }));
    for change in [restore(1), import(guest)] {
        assert_eq!(client.ok(change)["events"][0]["notes"], json!([delay]));
    }
    let met = skip_to(&mut client, 45, "curse")["combat"]["curse"]["echo"]["name"].take();
    assert_eq!(met, "Fallen Gambler");
}

#[test]
fn a_win_says_that_its_build_is_the_next_boss_for_as_long_as_that_is_true() {
    let mut client = easy();
    reach_prompt(&mut client, "bruiser");
    let succession = client.view()["prompt"]["succession"].take();
    assert!(succession.as_str().unwrap().contains("last boss of your next run"));
    assert_eq!(send(&mut client, "claim_victory")["view"]["succession"], succession);
    assert_eq!(client.ok(import(gambler_echo()))["view"]["succession"], Value::Null);

    client.ok(restore(1));
    client.start("wanderer", "42");
    assert_eq!(send(&mut client, "abandon")["view"]["succession"], Value::Null);
    send(&mut client, "new_daily_run");
    kill_the_curse(&mut client);
    assert_eq!(client.view()["prompt"]["succession"], Value::Null);
}
