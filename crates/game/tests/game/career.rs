//! The difficulty ladder, deeds, challenges, and the next goal.

use bonecrown_game::{Collection, GameData, Replay};
use serde_json::{Value, json};

use crate::shortcuts::*;
use crate::support::{Client, Data, events_of};

fn data() -> Data {
    Data::easy().with_career()
}

fn at_level(archetype: &str, level: u8) -> Value {
    json!({ "type": "new_run", "archetype": archetype, "difficulty": level })
}

fn win_at(client: &mut Client, level: u8) -> Vec<Value> {
    client.ok(at_level("wanderer", level));
    let events = kill_the_curse(client);
    send(client, "claim_victory");
    events
}

/// Returns the view of its end.
fn give_up_on(client: &mut Client, floor: u8) -> Value {
    client.ok(at_level("wanderer", 0));
    client.play_to_floor(floor);
    send(client, "abandon")["view"].take()
}

fn replay_of(client: &mut Client, run: u32) -> Value {
    let reply = client.ok(json!({ "type": "export_replay", "run": run }));
    serde_json::from_str(reply["file"]["text"].as_str().unwrap()).unwrap()
}

fn verifies(replay: &Value) -> bool {
    let data = data().load();
    Replay::read(&data, replay.to_string().as_bytes()).is_ok_and(|it| it.verify(&data).is_ok())
}

#[test]
fn a_win_opens_the_next_level_for_that_archetype_alone() {
    let mut client = Client::new(&data());
    assert_eq!(
        client.refused(at_level("wanderer", 1))["message"],
        "Difficulty 1 is not open yet: win with the Wanderer at difficulty 0 first."
    );

    let events = win_at(&mut client, 0);

    assert_eq!(events_of(&events, "difficulty_unlocked")[0]["level"], 1);
    client.reopen();
    client.refused(at_level("gambler", 1));
    client.refused(at_level("wanderer", 2));
    let run = client.ok(at_level("wanderer", 1))["view"]["run"].take();
    assert_eq!(
        (&run["difficulty"], each(&run["difficulty_rules"], "id")),
        (&json!(1), json!(["hard"]))
    );
}

#[test]
fn the_history_and_the_hall_show_the_level_and_filter_by_it() {
    let mut client = Client::new(&data());
    for level in [0, 1, 0] {
        win_at(&mut client, level);
    }

    for (query, list) in [("history", "runs"), ("hall", "entries")] {
        assert_eq!(each(&client.ask(query)[list], "difficulty"), json!([0, 1, 0]));
        let filtered = client.ok(json!({ "type": query, "difficulty": 1 }));
        assert_eq!(each(&filtered[query][list], "id"), json!([2]));
    }
}

#[test]
fn each_level_has_a_leaderboard_of_its_own() {
    let mut client = Client::new(&data());
    win_at(&mut client, 0);
    client.ok(at_level("wanderer", 1));
    kill_the_curse(&mut client);
    onward(&mut client, "thin_air");

    assert_eq!(client.ask("leaderboard")["entries"], json!([]));
    let harder = client.ok(json!({ "type": "leaderboard", "difficulty": 1 }));
    assert_eq!(each(&harder["leaderboard"]["entries"], "difficulty"), json!([1]));
}

#[test]
fn the_setting_opens_everything_and_takes_nothing_away_when_it_is_off_again() {
    let mut client = Client::new(&data());
    win_at(&mut client, 0);
    client.ok(json!({ "type": "unlock_all", "on": true }));
    client.ok(at_level("gambler", 2));
    send(&mut client, "abandon");

    client.ok(json!({ "type": "unlock_all", "on": false }));
    client.refused(at_level("gambler", 1));
    client.ok(at_level("wanderer", 1));
}

#[test]
fn a_deed_unlocks_from_the_next_run_on_and_each_replay_keeps_its_own_pool() {
    let mut client = Client::new(&data());
    let short = give_up_on(&mut client, 2);
    assert_eq!(short["next_goal"]["progress"], json!([2, 3]));
    assert_eq!(each(&short["next_goal"]["unlocks"], "id"), json!(["trophy"]));

    assert_eq!(each(&give_up_on(&mut client, 3)["deeds"], "id"), json!(["descent"]));
    assert_eq!(give_up_on(&mut client, 3)["deeds"], json!([]));

    let [before, after] = [2, 3].map(|run| replay_of(&mut client, run));
    assert_eq!(
        [&before["start"]["unlocks"], &after["start"]["unlocks"]],
        [&json!([]), &Value::Null]
    );
    assert!(verifies(&before) && verifies(&after));
}

#[test]
fn the_daily_run_has_the_whole_pool() {
    let mut client = Client::new(&data());
    send(&mut client, "new_daily_run");
    send(&mut client, "abandon");

    assert_eq!(replay_of(&mut client, 1)["start"]["unlocks"], Value::Null);
}

#[test]
fn wins_and_deeds_from_before_there_was_a_career_count() {
    let mut client = easy();
    win(&mut client, "gambler");
    client.host.edit(Collection::Profile, |record| {
        record["data"].as_object_mut().unwrap().remove("career").unwrap();
    });

    client.reopen_with(&data());

    let career = client.ask("career");
    assert_eq!(each(&career["ladders"], "open"), json!([0, 1, 0, 0, 0]));
    assert_eq!(each(&career["deeds"], "progress"), json!([3]));
    assert_eq!(career["relics_won_with"], json!(["loaded_dice"]));
}

#[test]
fn a_relic_is_seen_once_it_is_on_offer() {
    let mut client = Client::new(&data());
    client.start("wanderer", "42");
    let offer = skip_to(&mut client, 8, "treasure")["reward"]["relics"][0]["id"].take();

    let career = client.ask("career");
    assert!(career["relics_seen"].as_array().unwrap().contains(&offer));
    assert_eq!(career["relics_won_with"], json!([]));
}

#[test]
fn the_next_goal_is_the_next_level_then_another_archetype() {
    let mut client = Client::new(&data());
    let goals = [0, 1, 2].map(|level| {
        win_at(&mut client, level);
        let goal = client.view()["next_goal"].take();
        json!([goal["archetype"], goal["difficulty"]])
    });

    assert_eq!(goals, [json!(["wanderer", 1]), json!(["wanderer", 2]), json!(["gambler", 0])]);
}

#[test]
fn a_challenge_is_marked_as_won_and_changes_nothing_else() {
    let mut client = Client::new(&data());
    client.ok(json!({ "type": "new_run", "challenge": "trial" }));
    let events = kill_the_curse(&mut client);

    let (view, career) = (client.view(), client.ask("career"));
    assert_eq!(career["challenges_won"], json!(["trial"]));
    assert_eq!(view["record"]["ranking"]["unranked"], "A challenge is not ranked.");
    assert_eq!(view["profile"]["skill_points"]["available"], 0);
    assert_eq!((echo_file(&client), events_of(&events, "achievement_unlocked").len()), (None, 0));
    assert_eq!(each(&career["ladders"], "open"), json!([0, 0, 0, 0, 0]));
    assert_eq!(each(&career["deeds"], "progress"), json!([0]));
}

#[test]
fn a_new_run_needs_an_archetype_or_a_challenge_and_a_challenge_takes_no_level() {
    let mut client = Client::new(&data());

    assert_eq!(client.refused(json!({ "type": "new_run" }))["code"], "malformed_request");
    client.refused(json!({ "type": "new_run", "challenge": "trial", "difficulty": 1 }));
    client.refused(json!({ "type": "new_run", "challenge": "picnic" }));
}

#[test]
fn a_replay_keeps_its_boon_and_level_and_fails_with_a_level_that_does_not_exist() {
    let mut client = Client::new(&data());
    client.ok(json!({ "type": "unlock_all", "on": true }));
    client.ok(at_level("wanderer", 2));
    client.ok(json!({ "type": "take_boon", "choice": 0 }));
    client.play_to_floor(3);
    assert_eq!(send(&mut client, "abandon")["view"]["record"]["boon"]["id"], "vigour");

    let mut replay = replay_of(&mut client, 1);
    assert!(verifies(&replay));
    replay["start"]["difficulty"] = json!(3);
    assert!(!verifies(&replay));
}

#[test]
fn two_runs_in_a_row_rarely_share_a_boss() {
    let data = Data::shipped();
    let (rules, mut client) = (data.load().rules().clone(), Client::new(&data));
    let mut bosses = Vec::new();
    for _ in 0..12 {
        client.ok(at_level("wanderer", 0));
        let seed = send(&mut client, "abandon")["view"]["record"]["seed"].take();
        bosses.push(rules.bosses_of_seed(seed.as_str().unwrap()));
    }

    let shared = bosses.windows(2).filter(|pair| pair[0].iter().any(|it| pair[1].contains(it)));
    assert!(shared.count() <= 1);
}

#[test]
fn content_that_waits_for_no_known_deed_does_not_load() {
    let files = data().edit("deeds.json", |deeds| deeds["entries"] = json!([])).0;

    let error = GameData::load(&files).unwrap_err().to_string();
    assert!(error.starts_with("deeds.json: entries: `descent` is not defined"), "{error}");
}

#[test]
fn a_challenges_replay_fails_with_a_start_that_is_not_its_own() {
    let mut client = Client::new(&data());
    client.ok(json!({ "type": "new_run", "challenge": "trial" }));
    send(&mut client, "abandon");
    let replay = replay_of(&mut client, 1);
    assert!(verifies(&replay));

    let claims = [json!({ "difficulty": 1 }), json!({ "skills": ["x"] }), json!({ "unlocks": [] })];
    for claim in claims {
        let start = with(replay["start"].clone(), claim.clone());
        assert!(!verifies(&with(replay.clone(), json!({ "start": start }))), "{claim}");
    }
}

#[test]
fn a_deed_catches_up_with_the_runs_whose_rules_lacked_it() {
    let mut client = Client::new(&data());
    give_up_on(&mut client, 1);
    client.reopen_with(&Data::easy());
    give_up_on(&mut client, 3);

    client.reopen_with(&data());

    assert_eq!(each(&client.ask("career")["deeds"], "progress"), json!([3]));
}
