//! Imports that would make the game panic, were they accepted.

use fastrand::Rng;
use serde_json::{Value, json};

use super::targets::imports_and_plays;
use crate::shortcuts::*;
use crate::support::Data;
use crate::transfer::export;

/// A profile in this kind of room has to be refused, once its run is changed so.
#[track_caller]
fn assert_refused(room: &str, change: impl FnOnce(&mut Value)) {
    let mut client = easy();
    client.start("wanderer", "42");
    skip_to(&mut client, 45, room);
    let mut file: Value = serde_json::from_str(&export(&mut client)).unwrap();
    let data = Data::easy().stat("damage_dealt", 1).load();
    let is_taken = |file: &Value| {
        imports_and_plays(&data, file.to_string().as_bytes(), &mut Rng::with_seed(0))
    };
    assert!(is_taken(&file));
    change(&mut file["run"]["run"]);
    assert!(!is_taken(&file));
}

#[test]
fn more_enemies_than_a_fight_holds() {
    assert_refused("fight", |run| {
        run["combat"]["enemies"] = json!(vec![&run["combat"]["enemies"][0]; 9]);
    });
}

#[test]
fn a_curse_with_an_ordinary_enemys_intent() {
    assert_refused("curse", |run| run["combat"]["enemies"][0]["intent"] = json!("attack"));
}

#[test]
fn a_curse_with_more_phases_than_there_are_echoes() {
    assert_refused("curse", |run| {
        run["cycle"] = json!(2);
        let curse = &mut run["combat"]["enemies"][0];
        (curse["curse"]["phases"], curse["body"]["hp"]) = (json!(9), json!(1));
    });
}

#[test]
fn loot_that_broke_into_an_unknown_event() {
    assert_refused("treasure", |run| {
        run["interrupted"] = json!({ "event": { "event": "unknown_id", "answer": null } });
        run["loot"]["offers"] = json!([]);
    });
}
