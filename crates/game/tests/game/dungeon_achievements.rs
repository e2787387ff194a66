use bonecrown_game::Collection;
use serde_json::{Value, json};

use crate::support::{Client, Data, events_of};

fn achievement(client: &mut Client, id: &str) -> Value {
    client.ask("achievements").as_array().unwrap().iter().find(|it| it["id"] == id).unwrap().clone()
}

fn unlocks(events: &[Value], id: &str) -> usize {
    let unlocked = events_of(events, "achievement_unlocked");
    unlocked.iter().filter(|event| event["achievement"]["id"] == id).count()
}

/// In the first fight, once `change` has been made to the saved run.
fn fighting(change: impl FnOnce(&mut Value)) -> Client {
    let mut client = Client::new(&Data::easy());
    client.start("wanderer", "42");
    client.play_to_screen("combat");
    client.host.edit(Collection::Run, |record| change(&mut record["data"]["run"]));
    client.reopen();
    client
}

fn score(faces: &[u8], hand: &str) -> Vec<Value> {
    let dice = faces.iter().map(|face| json!({ "face": face, "element": null }));
    let mut client = fighting(|run| run["combat"]["throw"]["pool"] = dice.collect());
    client.ok(json!({ "type": "score", "hand": hand }))["events"].as_array().unwrap().clone()
}

#[test]
fn progress_shows_and_the_unlock_is_announced_and_paid_once() {
    let mut client = Client::new(&Data::easy());
    client.start("wanderer", "42");
    client.play_to_floor(15);
    let shown = achievement(&mut client, "out_of_the_ossuary");
    assert_eq!([&shown["progress"], &shown["target"]], [15, 16]);
    assert!(shown["unlocked_at"].is_null());

    client.host.memory().now_ms = 5_000;
    let events = client.play_to_floor(16);
    let at = events.iter().position(|it| it["achievement"]["id"] == "out_of_the_ossuary").unwrap();
    assert_eq!(events[at + 1]["amount"], shown["skill_points"]);

    client.ok(json!({ "type": "abandon" }));
    client.reopen();
    client.start("wanderer", "42");
    assert_eq!(unlocks(&client.play_to_floor(16), "out_of_the_ossuary"), 0);
    assert_eq!(achievement(&mut client, "out_of_the_ossuary")["unlocked_at"], 5_000);
}

#[test]
fn a_win_counts_toward_one_with_every_archetype() {
    let mut client = Client::new(&Data::easy());
    client.start("bruiser", "42");
    let events = client.play_to_screen("endless_prompt");
    assert_eq!(["dry_land", "bonecrowned", "many_lives"].map(|id| unlocks(&events, id)), [1, 1, 0]);
    let shown = achievement(&mut client, "many_lives");
    assert_eq!([&shown["progress"], &shown["target"]], [1, 5]);
}

#[test]
fn a_hand_counts_when_it_is_scored_and_not_when_it_is_only_rolled() {
    assert_eq!(unlocks(&score(&[2; 5], "five_of_a_kind"), "five_alike"), 1);
    assert_eq!(unlocks(&score(&[2; 5], "pair"), "five_alike"), 0);
    assert_eq!(unlocks(&score(&[1, 2, 3, 4, 5, 6], "grand_straight"), "all_in_a_row"), 1);
    let events = score(&[2; 8], "eight_of_a_kind");
    assert_eq!(["one_face", "heavy_hand"].map(|id| unlocks(&events, id)), [1, 1]);
}

#[test]
fn a_combo_counts_once_toward_all_fifteen() {
    let fire = json!({ "face": 1, "element": "fire" });
    let mut client = fighting(|run| run["combat"]["throw"]["pool"] = json!([fire, fire]));
    client.move_to(&Data::easy().stat("damage_dealt", 0));
    client.ok(json!({ "type": "score", "hand": "pair" }));
    let shown = achievement(&mut client, "elemental_scholar");
    assert_eq!([&shown["progress"], &shown["target"]], [1, 15]);
}

#[test]
fn gold_and_tempering_are_counted() {
    let mut client = fighting(|run| {
        run["hero"]["gold"] = json!(399);
        run["hero"]["relics"][0]["level"] = json!(3);
    });
    assert_eq!(unlocks(&client.play_to_screen("reward"), "heavy_purse"), 1);
    client.host.edit(Collection::Run, |record| record["data"]["run"]["stage"] = json!("rest"));
    client.reopen();
    let reply = client.ok(json!({ "type": "temper", "slot": 0 }));
    assert_eq!(unlocks(reply["events"].as_array().unwrap(), "well_tempered"), 1);
}

#[test]
fn enemies_add_up_over_runs_even_when_they_fall_as_the_fight_begins() {
    let blast = json!([{ "when": "fight_start", "do": "damage", "on": "all_foes" }]);
    let data = Data::easy().edit("archetypes.json", |it| it["entries"][0]["effects"] = blast);
    let (mut client, mut fallen) = (Client::new(&data), 0);
    for _ in 0..2 {
        client.start("wanderer", "42");
        fallen += events_of(&client.play_to_screen("reward"), "died").len();
        client.ok(json!({ "type": "abandon" }));
    }
    assert!(fallen >= 2);
    assert_eq!(achievement(&mut client, "gravedigger")["progress"], fallen);
}
