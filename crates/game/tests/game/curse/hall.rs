//! The Hall of Echoes, and practice duels.

use bonecrown_game::{Collection, Key};

use super::*;

/// Oldest first.
fn hall(client: &mut Client) -> Value {
    let mut entries = client.ask("hall")["entries"].take();
    entries.as_array_mut().unwrap().reverse();
    entries
}

fn names(entries: &Value) -> Value {
    each(&each(entries, "echo"), "name")
}

fn after_two_wins() -> Client {
    let mut client = easy();
    win(&mut client, "gambler");
    win(&mut client, "bruiser");
    client
}

/// Everything stored, but for the fight itself and the count of commands.
fn progress(client: &mut Client) -> Value {
    let memory = client.host.memory();
    let is_progress = |key: &Key| !matches!(key.collection, Collection::Run | Collection::Rulesets);
    let records = memory.records.iter().filter(|(key, _)| is_progress(key));
    let without_revision = |(_, body): (_, &String)| {
        let mut record: Value = serde_json::from_str(body).unwrap();
        if let Some(fields) = record["data"].as_object_mut() {
            fields.remove("revision");
        }
        record
    };
    json!([records.map(without_revision).collect::<Value>(), memory.echo_file])
}

#[test]
fn every_generation_is_kept_with_whom_it_beat_and_who_beat_it() {
    let entries = hall(&mut after_two_wins());
    assert_eq!(names(&entries), json!(["Fallen Gambler", "Fallen Bruiser"]));
    assert_eq!(each(&each(&entries, "origin"), "generation"), json!([1, 2]));
    assert_eq!(each(&each(&entries, "beat"), "name"), json!(["The Fallen Hero", "Fallen Gambler"]));
    assert_eq!(each(&each(&entries, "beaten_by"), "id"), json!([2, null]));
    assert_eq!(each(&entries, "reigning"), json!([false, true]));
}

#[test]
fn an_echo_counts_the_runs_that_it_has_ended() {
    let mut client = after_two_wins();
    meet_the_curse(&mut client);
    lose(&mut client);
    assert_eq!(each(&hall(&mut client), "runs_ended"), json!([0, 1]));
}

#[test]
fn an_import_keeps_the_echo_that_it_replaces() {
    let mut client = easy();
    win(&mut client, "bruiser");
    client.ok(import(gambler_echo()));
    let entries = hall(&mut client);
    assert_eq!(names(&entries), json!(["Fallen Bruiser", "Fallen Gambler"]));
    assert_eq!(each(&entries, "playable"), json!([true, false]));
    assert_eq!(meet_the_curse(&mut client)["echo"]["name"], "Fallen Gambler");
}

#[test]
fn a_file_put_there_by_hand_joins_the_hall_before_it_is_replaced() {
    let by_a_win: fn(&mut Client) = |client| drop(win(client, "bruiser"));
    let by_an_import: fn(&mut Client) =
        |client| drop(client.ok(import(with(gambler_echo(), json!({ "dice_count": 8 })))));
    for replace in [by_a_win, by_an_import] {
        let mut client = easy();
        put_echo(&client, gambler_echo());
        replace(&mut client);
        let kept = hall(&mut client)[0]["echo"]["export"]["json"].take();
        assert_eq!(serde_json::from_str::<Value>(kept.as_str().unwrap()).unwrap(), gambler_echo());
    }
}

#[test]
fn meeting_the_same_echo_again_adds_no_entry() {
    let mut client = easy();
    put_echo(&client, gambler_echo());
    for _ in 0..2 {
        client.start("wanderer", "42");
        send(&mut client, "abandon");
    }
    assert_eq!(names(&hall(&mut client)), json!(["Fallen Gambler"]));
}

#[test]
fn an_echo_still_reigns_when_only_its_date_was_edited() {
    let mut client = after_two_wins();
    put_echo(&client, with(echo_file(&client).unwrap(), json!({ "timestamp": 7 })));
    client.start("wanderer", "42");
    assert_eq!(each(&hall(&mut client), "reigning"), json!([false, true]));
}

#[test]
fn a_past_build_can_duel_any_generation_a_shared_echo_or_the_fallen_hero() {
    let shared = with(gambler_echo(), json!({ "display_name": "A Guest" })).to_string();
    let opponents = [
        (json!({ "against": 2 }), "Fallen Bruiser"),
        (json!({ "echo": { "text": shared } }), "A Guest"),
        (json!({}), "The Fallen Hero"),
    ];
    let mut client = after_two_wins();
    for (opponent, name) in opponents {
        let view = client.ok(with(json!({ "type": "duel", "build": 1 }), opponent))["view"].take();
        assert_eq!(view["run"]["archetype"]["id"], "gambler");
        assert_eq!(view["combat"]["curse"]["echo"]["name"], name);
        send(&mut client, "abandon");
    }
}

#[test]
fn a_duel_changes_no_progress_however_it_ends() {
    // A duel keeps the rules of its build's win, so these let either side kill with one blow.
    let mut client = Client::new(&Data::easy().stat("damage_taken", 100_000));
    win(&mut client, "gambler");
    win(&mut client, "bruiser");
    let lose: fn(&mut Client) -> Vec<Value> = |client| {
        edit_run(client, |run| {
            let body = &mut run["combat"]["enemies"][0]["body"];
            (body["hp"], body["max_hp"]) = (json!(1_u64 << 50), json!(1_u64 << 50));
        });
        fight(client)
    };
    let before = progress(&mut client);
    let abandon: fn(&mut Client) -> Vec<Value> = |client| vec![send(client, "abandon")];
    for (end, ending) in
        [(fight as fn(&mut _) -> _, "duel_won"), (lose, "fell"), (abandon, "abandoned")]
    {
        client.ok(json!({ "type": "duel", "build": 2, "against": 2 }));
        end(&mut client);
        assert_eq!(client.view()["record"]["ending"]["kind"], ending);
        assert_eq!(progress(&mut client), before);
    }
}

#[test]
fn a_duel_needs_a_build_of_ones_own_a_sound_opponent_and_no_run_on() {
    let mut client = after_two_wins();
    client.ok(import(gambler_echo()));
    client.refused(json!({ "type": "duel", "build": 3 }));
    client.refused(json!({ "type": "duel", "build": 1, "against": 9 }));
    client.refused(json!({ "type": "duel", "build": 1, "echo": { "text": "{}" } }));
    client.start("wanderer", "42");
    client.refused(json!({ "type": "duel", "build": 1 }));
}

#[test]
fn a_build_takes_its_hand_levels_into_a_duel() {
    let mut client = Client::new(&Data::easy().with_growth());
    client.start("wanderer", "42");
    edit_run(&mut client, |run| run["hero"]["levels"] = json!({ "house": 2 }));
    kill_the_curse(&mut client);
    send(&mut client, "claim_victory");

    client.reopen();
    let view = client.ok(json!({ "type": "duel", "build": 1 }))["view"].take();
    assert_eq!(each(&view["run"]["levels"], "level"), json!([0, 2]));
}
