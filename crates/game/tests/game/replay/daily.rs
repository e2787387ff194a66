use bonecrown_game::{Day, Start};

use super::*;

fn on_christmas(hour: u64) -> Client {
    let client = easy();
    client.host.memory().now_ms = CHRISTMAS_MS + hour * HOUR_MS;
    client
}

fn give_up_a_daily(client: &mut Client, floor: u8) -> Value {
    send(client, "new_daily_run");
    client.play_to_floor(floor);
    send(client, "abandon")["view"]["record"].take()
}

#[test]
fn everyone_gets_the_same_run_all_day_whatever_their_profile() {
    let (mut early, mut late) = (on_christmas(0), on_christmas(23));
    put_echo(&late, gambler_echo());
    play_a_run(&mut late, 20);
    let daily = early.view()["daily"].take();
    assert_eq!(daily["day"], "2026-12-25");
    assert_eq!(daily["ends_at"], CHRISTMAS_MS + 24 * HOUR_MS);
    assert_eq!(send(&mut late, "to_title")["view"]["daily"], daily);

    give_up_a_daily(&mut early, 3);
    give_up_a_daily(&mut late, 3);
    let replay = export(&mut early, 1);
    assert_eq!(export(&mut late, 2), replay);
    assert_eq!(replay["start"]["archetype"], daily["archetype"]["id"]);
    assert_eq!(replay["start"]["skills"], each(&daily["skills"], "id"));
    verify(&Data::easy(), &replay).unwrap();

    let unskilled = edited(replay, |it| it["start"]["skills"] = json!([]));
    assert_says(verify(&Data::easy(), &unskilled).unwrap_err(), "not the daily run of 2026-12-25");
}

#[test]
fn each_day_has_a_start_of_its_own_that_can_be_played() {
    let data = Data::default().load();
    let mut starts = Vec::new();
    for day in 0..30 {
        let start = Start::daily(data.rules(), Day::at(CHRISTMAS_MS + day * 24 * HOUR_MS));
        Replay::record(&data, start.clone(), |_| bonecrown_rules::Command::Abandon).unwrap();
        let start = json!(start);
        assert!(start["echo"].is_object() && start["skills"] != json!([]));
        assert!(starts.iter().all(|other: &Value| other["seed"] != start["seed"]));
        starts.push(start);
    }
    for field in ["archetype", "skills", "echo"] {
        assert_ne!(starts[0][field], starts[1][field]);
    }
}

#[test]
fn winning_it_pays_no_skill_points_and_leaves_the_echo_alone() {
    let mut client = on_christmas(12);
    put_echo(&client, gambler_echo());
    send(&mut client, "new_daily_run");
    let mut events = client.play_to_screen("endless_prompt");
    events.append(send(&mut client, "claim_victory")["events"].as_array_mut().unwrap());

    assert!(events_of(&events, "skill_points_earned").is_empty());
    assert!(events_of(&events, "echo_saved").is_empty());
    assert_eq!(client.view()["profile"]["skill_points"]["earned"], 0);
    assert_eq!(client.host.memory().echo_file, Some(gambler_echo().to_string().into_bytes()));
    for achievement in client.ask("achievements").as_array().unwrap() {
        assert!(achievement["skill_points"] == 0 || achievement["progress"] == 0, "{achievement}");
    }
}

#[test]
fn the_title_tells_the_best_of_todays_attempts() {
    let mut client = on_christmas(12);
    let records = [2, 9, 4].map(|floor| give_up_a_daily(&mut client, floor));
    assert_eq!(records[1]["skill_points_earned"], 0);
    let best = &records[1]["score"]["total"];
    let expected = json!({ "day": "2026-12-25", "attempts": 3, "best_run": 2, "best_score": best });
    assert_eq!(send(&mut client, "to_title")["view"]["daily"]["result"], expected);

    client.host.memory().now_ms += 12 * HOUR_MS;
    assert_eq!(client.view()["daily"]["result"], Value::Null);
}

#[test]
fn a_run_that_is_on_at_midnight_keeps_its_day_and_can_be_ranked_until_that_closes() {
    let mut client = on_christmas(23);
    send(&mut client, "new_daily_run");
    client.host.memory().now_ms = CHRISTMAS_MS + 30 * HOUR_MS - 1;
    let record = send(&mut client, "abandon")["view"]["record"].take();
    assert_eq!(record["daily"], "2026-12-25");
    assert_eq!(record["ranking"]["unranked"], Value::Null);

    client.host.memory().now_ms += 1;
    let error = client.refused(json!({ "type": "submit_run", "run": 1 }));
    assert_eq!(error["message"], "The daily run of 2026-12-25 has closed.");
}

#[test]
fn only_a_real_date_is_a_day() {
    assert_eq!("2028-02-29".parse::<Day>().unwrap().to_string(), "2028-02-29");
    for wrong in ["2026-02-29", "1969-12-31", "2026-13-01", "2026-12", "today", ""] {
        assert!(wrong.parse::<Day>().is_err(), "{wrong}");
    }
}
