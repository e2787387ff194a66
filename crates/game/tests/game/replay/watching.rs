use super::*;

fn frame(client: &mut Client, replay: &Value, step: impl Into<Value>) -> Value {
    let request = json!({ "type": "replay_step", "id": replay["id"], "step": step.into() });
    client.ok(request)["frame"].take()
}

/// Without what is the watcher's own.
fn of_the_run(view: &Value) -> Value {
    with(view.clone(), json!({ "profile": null }))
}

#[test]
fn every_step_shows_what_the_player_saw_in_whatever_order_it_is_asked_for() {
    let mut player = easy();
    let mut replies = vec![player.start("gambler", "42")];
    while replies.last().unwrap()["view"]["run"]["floor"] != 10 {
        let command = player.legal().remove(0);
        replies.push(player.ok(command));
    }
    let record = send(&mut player, "abandon")["view"]["record"].take();
    let file = export(&mut player, 1);

    let mut watcher = easy();
    let replay = open(&mut watcher, &file);
    let last = replies.len();
    assert_eq!((&replay["steps"], &replay["unplayable"]), (&json!(last), &Value::Null));
    for step in (0..last).chain([5, 5, 0, last - 1, 1]) {
        let frame = frame(&mut watcher, &replay, step);
        assert_eq!(of_the_run(&frame["view"]), of_the_run(&replies[step]["view"]), "step {step}");
        let mut events = replies[step]["events"].as_array().unwrap().clone();
        events.retain(|it| it["achievement"].is_null() && it["type"] != "skill_points_earned");
        assert_eq!(frame["events"], json!(events), "step {step}");
        assert_eq!(frame["next"], file["commands"][step]);
    }

    let end = frame(&mut watcher, &replay, last);
    assert_eq!((&end["command"]["type"], &end["next"]), (&json!("abandon"), &Value::Null));
    for field in ["score", "floors", "epitaph", "relics"] {
        assert_eq!(end["view"]["record"][field], record[field]);
        assert_eq!(replay["summary"][field], record[field]);
    }
}

#[test]
fn a_floor_can_be_jumped_to_and_its_odds_asked_for() {
    let mut client = easy();
    play_a_run(&mut client, 17);
    let replay =
        client.ok(json!({ "type": "open_replay", "replay": { "run": 1 } }))["replay"].take();
    let starts = replay["floor_starts"].as_array().unwrap();
    assert_eq!(each(&replay["floor_starts"], "floor"), json!(Vec::from_iter(1..=17)));
    for start in starts.iter().rev() {
        let frame = frame(&mut client, &replay, start["step"].clone());
        assert_eq!(frame["view"]["run"]["floor"], start["floor"]);
        assert_eq!(frame["command"]["type"], "enter");
    }
    let odds = |step| json!({ "type": "replay_odds", "id": replay["id"], "step": step });
    assert!(client.ok(odds(1))["odds"].is_object());
    assert_eq!(client.refused(odds(0))["code"], "illegal_command");
}

#[test]
fn watching_leaves_the_players_run_profile_and_revision_alone() {
    let mut client = easy();
    play_a_run(&mut client, 16);
    client.start("gambler", "42");
    let before = (send(&mut client, "look"), client.host.memory().records.clone());

    let file = export(&mut client, 1);
    let replay = open(&mut client, &file);
    frame(&mut client, &replay, replay["steps"].clone());
    assert_eq!((send(&mut client, "look"), client.host.memory().records.clone()), before);
}

#[test]
fn a_step_needs_its_replay_to_be_open_and_to_have_that_step() {
    let mut client = easy();
    play_a_run(&mut client, 1);
    play_a_run(&mut client, 1);
    let (first, second) = (export(&mut client, 1), export(&mut client, 2));
    let (first, second) = (open(&mut client, &first), open(&mut client, &second));
    let step =
        |replay: &Value, step| json!({ "type": "replay_step", "id": replay["id"], "step": step });
    assert_eq!(client.refused(step(&first, 0))["code"], "replay_not_open");
    assert_eq!(client.refused(step(&second, 3))["message"], "This replay has the steps 0 to 2.");

    let mut unopened = |replay| client.refused(json!({ "type": "open_replay", "replay": replay }));
    assert_eq!(unopened(json!({ "text": "{" }))["code"], "invalid_replay");
    assert_eq!(unopened(json!({ "run": 3 }))["message"], "No run 3 has ended.");
}

#[test]
fn a_replay_from_other_rules_opens_to_its_summary() {
    let mut player = easy();
    play_a_run(&mut player, 3);
    let file = export(&mut player, 1);
    let later = edited(file.clone(), |it| {
        it["rules"]["version"] = json!(99);
        it["commands"][0] = json!({ "type": "fly" });
    });

    let mut watcher = Client::new(&Data::default());
    for (file, reason) in [(&file, "other rules data"), (&later, "rules version 99")] {
        let replay = open(&mut watcher, file);
        assert_eq!(replay["unplayable"]["kind"], "other_rules");
        assert_says(&replay["unplayable"]["message"], reason);
        assert_eq!(replay["summary"]["score"]["total"], file["score"]);
        assert_eq!(replay["summary"]["floors"], file["floors"]);
        watcher.refused(json!({ "type": "replay_step", "id": replay["id"], "step": 0 }));
    }
}

#[test]
fn a_false_summary_is_shown_as_false_however_wild_it_is() {
    let mut client = easy();
    play_a_run(&mut client, 1);
    let relics = each(&client.ask("codex")["relics"], "id");
    let wild = |id| json!({ "id": id, "level": u32::MAX, "boost": 1_000_000 });
    let file = edited(export(&mut client, 1), |it| {
        it["summary"]["build"]["relics"] = relics.as_array().unwrap().iter().map(wild).collect();
    });
    assert_eq!(open(&mut client, &file)["unplayable"]["kind"], "false_claim");
}

#[test]
fn a_replays_prompt_has_the_skill_points_that_its_player_was_paid() {
    let mut client = easy();
    put_echo(&client, gambler_echo());
    client.start("wanderer", "42");
    client.play_to_screen("endless_prompt");
    let paid = client.view()["prompt"]["skill_points"].take();
    assert_ne!(paid, 0);
    send(&mut client, "claim_victory");

    let replay = export(&mut client, 1);
    let replay = open(&mut client, &replay);
    let last = replay["steps"].as_u64().unwrap();
    let mut view_before_end = |steps: u64| frame(&mut client, &replay, last - steps)["view"].take();
    let prompt = view_before_end(1)["prompt"].take();
    assert_eq!((&prompt["skill_points"], &prompt["succession"]), (&paid, &Value::Null));
    assert_says(&view_before_end(2)["combat"]["curse"]["provenance"], "when the run began");
}
