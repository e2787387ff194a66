//! Reaches the end of a run or a Cycle in a few commands, by editing the save in between.

use bonecrown_game::Collection;
use serde_json::{Value, json};

use crate::support::{Client, Data, events_of};

/// The example of the echo file's format.
pub(crate) fn gambler_echo() -> Value {
    json!({
        "version": 1,
        "timestamp": 1_712_500_000,
        "archetype_id": "gambler",
        "display_name": "Fallen Gambler",
        "dice_count": 6,
        "relic_ids": ["loaded_dice", "twins_mirror", "lucky_streak", "sharpened_edge"],
        "keystone_ids": ["glass_cannon", "gambler"],
        "skill_points_spent": 67,
        "floor_reached": 45,
        "run_duration_sec": 2340.5,
    })
}

/// `object`, with the fields of `changes`.
pub(crate) fn with(mut object: Value, changes: Value) -> Value {
    object.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    object
}

/// One field of each entry of a list.
pub(crate) fn each(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|entry| entry[field].clone()).collect()
}

pub(crate) fn easy() -> Client {
    Client::new(&Data::easy())
}

pub(crate) fn without_resuming() -> Data {
    let change = |config: &mut Value| config["resume_after_force_quit"] = json!(false);
    Data::easy().edit("endless_mode_config.json", change)
}

pub(crate) fn send(client: &mut Client, kind: &str) -> Value {
    client.ok(json!({ "type": kind }))
}

pub(crate) fn put_echo(client: &Client, contents: impl ToString) {
    client.host.memory().echo_file = Some(contents.to_string().into_bytes());
}

pub(crate) fn echo_file(client: &Client) -> Option<Value> {
    client.host.memory().echo_file.as_ref().map(|bytes| serde_json::from_slice(bytes).unwrap())
}

pub(crate) fn edit_run(client: &mut Client, change: impl FnOnce(&mut Value)) {
    client.host.edit(Collection::Run, |record| change(&mut record["data"]["run"]));
    client.reopen();
}

pub(crate) fn hold_relics(client: &mut Client, relics: &[&str]) {
    let relics: Value = relics.iter().map(|id| json!({ "id": id })).collect();
    edit_run(client, |run| run["hero"]["relics"] = relics);
}

/// Enters a room of this kind on `floor` of the current Cycle; returns the view there.
pub(crate) fn skip_to(client: &mut Client, floor: u8, room: &str) -> Value {
    edit_run(client, |run| {
        let node = json!({ "floor": 1, "lane": 0, "room": room, "exits": 0 });
        run["map"] = json!({ "nodes": [node], "path": [] });
        (run["act"], run["floor"]) = (json!(floor.div_ceil(15)), json!(floor - 1));
        run["stage"] = json!("map");
    });
    client.ok(json!({ "type": "enter", "node": 0 }))["view"].take()
}

/// From the map of any Cycle to the map of this one.
pub(crate) fn skip_to_cycle(client: &mut Client, cycle: u32) {
    edit_run(client, |run| {
        (run["cycle"], run["cycles_cleared"]) = (json!(cycle), json!(cycle - 1));
    });
}

pub(crate) fn blow(legal: &[Value]) -> Value {
    legal.iter().find(|command| command["type"] == "score").unwrap().clone()
}

/// Scores hands until the fight is over; returns every event.
pub(crate) fn fight(client: &mut Client) -> Vec<Value> {
    client.play(|_, legal| blow(legal), |view| view["screen"] != "combat")
}

pub(crate) fn kill_the_curse(client: &mut Client) -> Vec<Value> {
    skip_to(client, 45, "curse");
    fight(client)
}

/// Takes a new run as far as the Endless prompt.
pub(crate) fn reach_prompt(client: &mut Client, archetype: &str) -> Vec<Value> {
    client.start(archetype, "42");
    kill_the_curse(client)
}

pub(crate) fn win(client: &mut Client, archetype: &str) -> Vec<Value> {
    let events = reach_prompt(client, archetype);
    send(client, "claim_victory");
    events
}

/// Begins the next Cycle as if `modifier` had been drawn; returns the events.
pub(crate) fn onward(client: &mut Client, modifier: &str) -> Vec<Value> {
    if client.view()["screen"] == "endless_prompt" {
        send(client, "continue_endless");
    }
    edit_run(client, |run| {
        let offer = run["stage"].as_object_mut().unwrap().values_mut().next().unwrap();
        offer[0] = json!(modifier);
    });
    let mut reply = client.ok(json!({ "type": "choose_modifier", "choice": 0 }));
    serde_json::from_value(reply["events"].take()).unwrap()
}

/// A Wanderer on the first map of Cycle 1.
pub(crate) fn in_endless() -> Client {
    let mut client = easy();
    reach_prompt(&mut client, "wanderer");
    onward(&mut client, "thin_air");
    client
}

/// Loses the fight that is on, and goes back to the easy rules.
pub(crate) fn lose(client: &mut Client) -> Vec<Value> {
    client.move_to(&Data::deadly());
    let events = fight(client);
    client.move_to(&Data::easy());
    events
}

pub(crate) fn unlocks(events: &[Value], achievement: &str) -> bool {
    let unlocked = events_of(events, "achievement_unlocked");
    unlocked.iter().any(|event| event["achievement"]["id"] == achievement)
}
