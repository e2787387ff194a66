//! One entry for each Endless run, however it ends.

use super::*;

fn entries(client: &mut Client) -> Value {
    client.ask("leaderboard")["entries"].take()
}

/// The standing and the score of each entry.
fn standings(client: &mut Client) -> Value {
    let entries = entries(client);
    let standing = |entry: &Value| json!([entry["standing"], entry["score"]["total"]]);
    entries.as_array().unwrap().iter().map(standing).collect()
}

/// In a fight on floor 8 of Cycle 3, with 85,000 damage dealt.
fn on_floor_8() -> Client {
    let mut client = in_endless();
    skip_to_cycle(&mut client, 3);
    set_damage_dealt(&mut client, 85_000);
    skip_to(&mut client, 8, "fight");
    client
}

/// Run 1 is the deepest, run 2 has the best score and run 3 the most damage and best hand.
fn after_three_runs() -> Client {
    let mut client = easy();
    let runs = [
        ("Ash", "wanderer", 3, 1, 0),
        ("Birch", "gambler", 2, 44, 100),
        ("Ashen", "gambler", 1, 2, 900),
    ];
    for (name, archetype, cycle, floor, damage) in runs {
        client.ok(json!({ "type": "set_name", "name": name }));
        reach_prompt(&mut client, archetype);
        onward(&mut client, "thin_air");
        skip_to_cycle(&mut client, cycle);
        set_damage_dealt(&mut client, damage);
        edit_run(&mut client, |run| run["tally"]["best_hand"] = json!(damage));
        skip_to(&mut client, floor, "rest");
        send(&mut client, "abandon");
    }
    client
}

fn runs(client: &mut Client, query: Value) -> Value {
    let reply = client.ok(with(json!({ "type": "leaderboard" }), query));
    each(&reply["leaderboard"]["entries"], "run")
}

#[test]
fn an_entry_has_all_seven_fields() {
    let mut client = easy();
    client.ok(json!({ "type": "set_name", "name": "Ash" }));
    let mut events = reach_prompt(&mut client, "gambler");
    onward(&mut client, "thick_skulls");
    events.extend(kill_the_curse(&mut client));
    send(&mut client, "end_run");

    let entry = entries(&mut client)[0].take();
    assert_eq!((&entry["name"], &entry["archetype"]["id"]), (&json!("Ash"), &json!("gambler")));
    let score = json!({ "total": 3255, "cycles_cleared": 1, "damage": 267 + 264 });
    assert_eq!(with(entry["score"].clone(), score), entry["score"]);
    let hands = events_of(&events, "hand_scored").into_iter().filter(|it| it["by"] == "hero");
    assert_eq!(
        entry["best_hand"].as_u64(),
        hands.filter_map(|it| it["score"]["worth"].as_u64()).max()
    );
    assert_eq!(each(&entry["modifiers"], "id"), json!(["thick_skulls"]));
}

#[test]
fn death_makes_an_entry() {
    let mut client = on_floor_8();
    lose(&mut client);
    assert_eq!(standings(&mut client), json!([["fell", 3250]]));
}

#[test]
fn ending_the_run_makes_an_entry_for_floor_45() {
    let mut client = in_endless();
    clear_cycle(&mut client, 3);
    set_damage_dealt(&mut client, 99);
    send(&mut client, "end_run");
    assert_eq!(standings(&mut client), json!([["retired", 5250]]));
}

#[test]
fn abandoning_scores_as_dying_there_does() {
    let mut client = on_floor_8();
    client.refused(json!({ "type": "end_run" }));
    send(&mut client, "abandon");
    assert_eq!(standings(&mut client), json!([["abandoned", 3250]]));
}

#[test]
fn a_force_quit_leaves_an_interrupted_entry_that_resuming_replaces() {
    let mut client = on_floor_8();
    assert_eq!(standings(&mut client), json!([["in_progress", 3250]]));
    let before = client.view();
    client.reopen();
    assert_eq!(standings(&mut client), json!([["interrupted", 3250]]));
    assert_eq!(client.view(), before);

    lose(&mut client);
    assert_eq!(standings(&mut client), json!([["fell", 3250]]));
}

#[test]
fn without_resuming_a_force_quit_ends_the_run_on_its_floor() {
    let mut client = on_floor_8();
    client.move_to(&without_resuming());
    for _ in 0..2 {
        client.reopen();
        assert_eq!(client.view()["screen"], "run_over");
        assert_eq!(standings(&mut client), json!([["interrupted", 3250]]));
    }
    assert!(client.legal().is_empty());
}

#[test]
fn a_lost_standard_run_makes_no_entry() {
    let mut client = easy();
    client.start("wanderer", "42");
    skip_to(&mut client, 8, "fight");
    lose(&mut client);
    assert_eq!(entries(&mut client), json!([]));
}

#[test]
fn each_run_has_its_own_entry_and_they_sort_by_any_column() {
    let mut client = after_three_runs();
    assert_eq!(runs(&mut client, json!({})), json!([2, 1, 3]));
    let orders = [
        ("depth", [1, 2, 3]),
        ("damage", [3, 2, 1]),
        ("best_hand", [3, 2, 1]),
        ("newest", [3, 2, 1]),
    ];
    for (order, expected) in orders {
        assert_eq!(runs(&mut client, json!({ "order": order })), json!(expected), "{order}");
    }
}

#[test]
fn entries_filter_by_archetype_and_by_part_of_a_name() {
    let mut client = after_three_runs();
    assert_eq!(runs(&mut client, json!({ "archetype": "gambler" })), json!([2, 3]));
    assert_eq!(runs(&mut client, json!({ "name": " ash" })), json!([1, 3]));
    assert_eq!(runs(&mut client, json!({ "archetype": "gambler", "name": "ash" })), json!([3]));
}
