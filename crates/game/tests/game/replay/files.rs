use bonecrown_game::{GameData, MAX_REPLAY_BYTES, MAX_REPLAY_COMMANDS};

use super::*;

fn replay_to_floor(floor: u8) -> Value {
    let mut client = easy();
    play_a_run(&mut client, floor);
    export(&mut client, 1)
}

#[test]
fn a_run_with_skills_an_echo_and_restarts_verifies_into_endless() {
    let mut client = easy();
    put_echo(&client, gambler_echo());
    client.start("gambler", "any text");
    client.play_to_screen("endless_prompt");
    send(&mut client, "claim_victory");
    let nodes = client.ask("skills")["nodes"].take();
    let open = nodes.as_array().unwrap().iter().find(|node| node["refusal"].is_null()).unwrap();
    client.ok(json!({ "type": "learn_skill", "skill": open["id"] }));

    client.start("wanderer", "42");
    for floor in [3, 20, 45, 2] {
        client.play_to_floor(floor);
        client.reopen();
    }
    let record = send(&mut client, "abandon")["view"]["record"].take();
    let replay = export(&mut client, 2);
    assert_eq!(replay["start"]["skills"], json!([open["id"]]));
    assert_eq!(replay["start"]["last_win"]["archetype"], "gambler");
    assert_eq!(replay["floors"], record["floors"]);
    assert_eq!(replay["score"], record["score"]["total"]);
    assert_eq!(verify(&Data::easy(), &replay).unwrap(), replay["score"]);
    verify(&Data::easy(), &export(&mut client, 1)).unwrap();
}

#[test]
fn a_run_that_ends_in_a_death_verifies() {
    let mut client = Client::new(&Data::deadly());
    client.start("wanderer", "42");
    client.play_to_screen("run_over");
    verify(&Data::deadly(), &export(&mut client, 1)).unwrap();
}

#[test]
fn each_false_claim_is_named() {
    let replay = replay_to_floor(30);
    let fault = |change: fn(&mut Value)| {
        verify(&Data::easy(), &edited(replay.clone(), change)).unwrap_err()
    };
    let inflated = fault(|it| it["score"] = json!(999_999));
    assert_says(&inflated, "`score` claims 999999");
    assert_eq!(inflated.score.unwrap().get(), replay["score"]);

    assert_says(fault(|it| it["summary"]["best_hand"] = json!(1)), "`summary.best_hand` is false");
    assert_says(fault(|it| it["floors"][4]["gold"] = json!(77_777)), "`floors[4]` is false");
    assert_says(fault(|it| it["checks"][1] = json!(0)), "`commands[32]` and `commands[63]`");
    assert_says(fault(|it| it["commands"][0]["node"] = json!(99)), "`commands[0]` is refused");
    assert_says(fault(|it| drop(it["commands"].as_array_mut().unwrap().pop())), "stop before");
    assert_says(fault(|it| it["checks"].as_array_mut().unwrap().push(json!(1))), "`checks`");
    assert_says(fault(|it| it["start"]["seed"] = json!("42")), "`start.seed`");
    assert_says(fault(|it| it["start"]["skills"] = json!(["flight"])), "no skill `flight`");
    assert_says(fault(|it| it["start"]["archetype"] = json!("bard")), "no archetype `bard`");
}

#[test]
fn an_echo_that_no_file_could_hold_is_refused() {
    let mut client = easy();
    put_echo(&client, gambler_echo());
    play_a_run(&mut client, 1);
    let replay = export(&mut client, 1);
    let changes: [fn(&mut Value); 3] = [
        |echo| echo["relics"][0]["boost"] = json!(0),
        |echo| echo["dice"] = json!(1),
        |echo| echo["name"] = json!("x".repeat(500)),
    ];
    for change in changes {
        let replay = edited(replay.clone(), |it| change(&mut it["start"]["echo"]));
        assert_says(verify(&Data::easy(), &replay).unwrap_err(), "`start.echo`");
    }
}

#[test]
fn a_file_is_read_however_an_editor_saved_it() {
    let data = Data::easy().load();
    let text = serde_json::to_string_pretty(&replay_to_floor(2)).unwrap().replace('\n', "\r\n");
    let text = text.replace("\"version\": 1", "\"version\": 1.0");
    let text = text.replace("\"node\": 0", "\"node\": 0.00");
    let marked = format!("\u{feff}{text}");
    let wide: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [marked.as_bytes(), &wide, format!("```json\n{text}\n```").as_bytes()] {
        Replay::read(&data, bytes).unwrap().verify(&data).unwrap();
    }
}

#[test]
fn a_file_that_cannot_be_read_is_refused_with_the_place_and_the_cause() {
    let (data, replay) = (Data::easy().load(), replay_to_floor(2));
    let fault = |text: &str| Replay::read(&data, text.as_bytes()).unwrap_err();
    let changed = |change: fn(&mut Value)| fault(&edited(replay.clone(), change).to_string());

    assert_says(fault(""), "not a JSON object");
    assert_says(fault("{\n oops"), "not JSON: key must be a string at line 2");
    assert_says(fault(&replay.to_string()[..200]), "cut short");
    assert_says(fault("{}"), "missing field `version`");
    assert_says(fault(&" ".repeat(MAX_REPLAY_BYTES + 1)), "over 8 MiB");
    assert_says(changed(|it| it["commands"][1]["type"] = json!("fly")), "`commands[1].type`");
    assert_says(changed(|it| it["score"] = json!(-1)), "`score` is wrong");
    assert_says(changed(|it| *it = json!({ "version": 2, "rules": it["rules"] })), "newer");
    let endless = |it: &mut Value| {
        it["commands"] = json!(vec![json!({ "type": "leave" }); MAX_REPLAY_COMMANDS + 1]);
    };
    assert_says(changed(endless), "the limit is 100000");
}

#[test]
fn the_fingerprint_follows_the_meaning_of_the_data_that_runs_can_see() {
    let shipped = Data::default().load().fingerprint();
    let mut files = bonecrown_testkit::frozen_files();
    let mut config: Value = files.parse("game_config.json").unwrap();
    config["starting_gold"] = json!(config["starting_gold"].as_f64());
    config.as_object_mut().unwrap().swap_remove("$schema");
    let text = serde_json::to_string_pretty(&config).unwrap().replace('\n', "\r\n");
    files.replace("game_config.json", text).unwrap();
    assert_eq!(GameData::load(&files).unwrap().fingerprint(), shipped);

    let renamed = |all: &mut Value| all["entries"][0]["name"] = json!("Other");
    assert_eq!(Data::default().edit("cosmetics.json", renamed).load().fingerprint(), shipped);
    assert_ne!(Data::default().stat("rerolls", 7).load().fingerprint(), shipped);
}

#[test]
fn a_run_is_marked_once_it_is_moved_to_other_rules() {
    let run_with_a_visit = |go_on: bool| {
        let mut client = easy();
        client.ok(json!({ "type": "new_run", "archetype": "wanderer" }));
        client.reopen_with(&Data::deadly());
        if go_on {
            send(&mut client, "move_run");
        }
        client.reopen_with(&Data::easy());
        let ranking = send(&mut client, "abandon")["view"]["record"]["ranking"].take();
        (verify(&Data::easy(), &export(&mut client, 1)), ranking)
    };
    let (verdict, ranking) = run_with_a_visit(true);
    assert_says(verdict.unwrap_err(), "resumed under other rules");
    assert_says(&ranking["unranked"], "resumed under other rules");

    let (verdict, ranking) = run_with_a_visit(false);
    assert!(verdict.is_ok() && ranking["unranked"].is_null());
}

#[test]
fn a_run_that_a_force_quit_ended_verifies() {
    let mut client = Client::new(&without_resuming());
    client.start("wanderer", "42");
    client.play_to_floor(2);
    client.reopen();
    verify(&without_resuming(), &export(&mut client, 1)).unwrap();
}
