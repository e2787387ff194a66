use bonecrown_game::{Collection, Key, PlayerKey, Replay, Start};
use bonecrown_rules::{Command, Run};
use fastrand::Rng;

use super::*;
use crate::support::Data;

/// Every record but those that tell of the store's own past.
fn records(client: &Client) -> Vec<(Key, Value)> {
    let records = client.host.memory().records.clone().into_iter();
    let kept = records.filter(|(key, _)| key.collection != Collection::Replaced);
    kept.map(|(key, body)| {
        let mut record: Value = serde_json::from_str(&body).unwrap();
        if key.collection == Collection::Profile {
            record["data"] = with(record["data"].take(), json!({ "revision": 0, "imports": 0 }));
        }
        (key, record)
    })
    .collect()
}

/// More runs than the veteran's, and another echo.
fn rival() -> Client {
    let mut client = easy();
    for archetype in ["bruiser", "strategist", "wanderer"] {
        win(&mut client, archetype);
    }
    client
}

#[test]
fn an_import_leaves_the_very_records_and_echo_that_were_exported() {
    let (mut there, mut here) = (veteran(), rival());
    let reply = import(&mut here, &export(&mut there));
    assert_eq!(reply["view"]["combat"], there.view()["combat"]);
    assert_eq!(reply["view"]["profile"]["imports"], 1);
    assert_eq!(records(&here), records(&there));
    assert_eq!(echo_file(&here), echo_file(&there));
    assert_eq!(here.ask("board"), there.ask("board"));

    for client in [&mut here, &mut there] {
        client.reopen();
        client.play_to_floor(5);
    }
    assert_eq!(records(&here), records(&there));
}

#[test]
fn opening_says_whose_profile_it_is_and_changes_nothing() {
    let mut client = easy();
    let summary = client.ok(opening(&export(&mut veteran())))["opened_profile"]["summary"].take();
    let expected = json!({
        "name": "Zoë", "runs": 2, "wins": 1, "has_run_on": true,
        "board": "https://board.example.org", "saved_at": 0,
    });
    assert_eq!(summary, expected);
    assert!(client.host.memory().records.is_empty());
}

#[test]
fn every_replaced_profile_is_kept_and_can_be_brought_back() {
    let mut client = rival();
    let (own, echo) = (records(&client), echo_file(&client));
    let foreign = export(&mut veteran());
    import(&mut client, &foreign);
    import(&mut client, &foreign);
    assert_eq!(each(&client.ask("replaced_profiles"), "runs"), json!([3, 2]));
    let second = client.ok(json!({ "type": "export_profile", "replaced": 2 }));
    assert_eq!(second["file"]["text"], foreign);

    let undo = importing(&mut client, json!({ "type": "open_profile", "file": { "replaced": 1 } }));
    client.ok(undo);
    assert_eq!((records(&client), echo_file(&client)), (own, echo));
    for number in [0, 4] {
        client.refused(json!({ "type": "export_profile", "replaced": number }));
    }
}

#[test]
fn a_profile_with_no_echo_moves_the_present_one_aside() {
    let mut client = easy();
    put_echo(&client, gambler_echo());
    let reply = import(&mut client, &export(&mut easy()));
    assert_eq!(reply["view"]["echo"]["fallback"], true);
    assert_eq!(echo_file(&client), None);
    assert_eq!(client.host.memory().echoes_set_aside, [gambler_echo().to_string().into_bytes()]);
    assert_eq!(client.ask("replaced_profiles"), json!([]));
}

#[test]
fn a_tab_from_before_the_import_is_refused_and_catches_up() {
    let mut client = rival();
    let seen = send(&mut client, "look")["revision"].take();
    let request = importing(&mut client, opening(&export(&mut veteran())));
    let late = client.refused(with(request.clone(), json!({ "revision": 0 })));
    assert_eq!(late["code"], "stale_revision");
    client.ok(request);

    let reply = client.send_text(json!({ "type": "abandon", "revision": seen }).to_string());
    assert_eq!(reply["error"]["code"], "stale_revision");
    assert_eq!(reply["view"]["profile"]["name"], "Zoë");
}

#[test]
fn only_the_profile_that_was_opened_last_is_imported() {
    let mut client = easy();
    let text = export(&mut easy());
    let first = importing(&mut client, opening(&text));
    client.ok(opening(&text));
    assert_eq!(client.refused(first)["code"], "profile_not_open");
}

#[test]
fn an_import_that_cannot_be_stored_changes_nothing_and_can_be_tried_again() {
    let mut client = rival();
    let before = (send(&mut client, "look"), echo_file(&client));
    let request = importing(&mut client, opening(&export(&mut veteran())));
    client.host.commits_fail.set(true);
    assert_eq!(client.refused(request.clone())["code"], "storage_failed");
    assert_eq!((send(&mut client, "look"), echo_file(&client)), before);

    client.host.commits_fail.set(false);
    assert_eq!(client.ok(request)["view"]["profile"]["name"], "Zoë");
}

#[test]
fn an_imported_echo_reigns_even_before_its_file_is_written() {
    let (mut there, mut here) = (veteran(), rival());
    let text = export(&mut there);
    here.host.echo_writes_fail.set(true);
    assert_eq!(import(&mut here, &text)["view"]["notices"].as_array().unwrap().len(), 1);
    assert_eq!(send(&mut here, "show_echo")["echo"], send(&mut there, "show_echo")["echo"]);
    assert_eq!(export(&mut here), text);

    here.host.echo_writes_fail.set(false);
    here.reopen();
    assert_eq!(echo_file(&here), echo_file(&there));
}

#[test]
fn rules_that_end_a_run_at_a_force_quit_end_an_imported_one() {
    let mut client = Client::new(&without_resuming());
    let mut veteran = veteran();
    veteran.move_to(&without_resuming());
    assert_eq!(import(&mut client, &export(&mut veteran))["view"]["screen"], "run_over");
}

#[test]
fn no_state_that_play_leads_to_is_taken_for_impossible() {
    let data = Data::easy().stat("damage_dealt", 12).load();
    for (seed, archetype) in (0..).zip(data.rules().archetypes.iter()) {
        let (mut rng, mut commands) = (Rng::with_seed(seed), 0);
        let choose = |run: &Run| {
            assert_eq!(run.save().impossible_field(), None, "at {:?}", run.stage());
            assert_eq!(run.hero().build().impossible_field(), None);
            commands += 1;
            let mut legal = run.legal();
            legal.retain(|it| match it {
                Command::Reroll { .. } => rng.u8(..20) == 0,
                other => !matches!(other, Command::ClaimVictory | Command::EndRun),
            });
            rng.choice(legal).filter(|_| commands < 1_000).unwrap_or(Command::Abandon)
        };
        let start = Start::drawn(archetype.id, &PlayerKey::from_secret([7; 32]), seed);
        Replay::record(&data, start, choose).unwrap();
    }
}
