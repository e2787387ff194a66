use bonecrown_game::{GameData, Submission};
use serde_json::{Value, json};

use crate::support::{Sandbox, Session};

/// Returns the run's score.
fn give_up_in_a_fight(game: &mut Session, new_run: Value) -> Value {
    game.ok(new_run);
    game.play_to_screen("combat");
    game.ok(json!({ "type": "abandon" }))["view"]["record"]["score"]["total"].take()
}

fn seeded(seed: &str) -> Value {
    json!({ "type": "new_run", "archetype": "wanderer", "seed": seed })
}

#[test]
fn the_last_finished_run_is_exported_while_the_game_is_open_and_verifies_elsewhere() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.pipe("");
    give_up_in_a_fight(&mut game, seeded("first"));
    let score = give_up_in_a_fight(&mut game, seeded("second"));
    game.ok(seeded("still on"));

    let replay = sandbox.json("replay export");
    assert_eq!((&replay["start"]["seed"], &replay["score"]), (&json!("second"), &score));
    assert_eq!(replay["commands"][1], json!({ "type": "abandon" }));
    assert_eq!(sandbox.json("replay export 1")["start"]["seed"], "first");
    assert!(sandbox.error("replay export 3").contains("no run 3 has ended"));

    let elsewhere = Sandbox::new();
    elsewhere.write("run.json", replay.to_string());
    let report = elsewhere.json("replay verify run.json");
    assert_eq!((&report["valid"], &report["score"]), (&json!(true), &score));
    assert!(elsewhere.stdout("replay verify run.json").contains("Abandoned on floor 1."));
    assert!(!elsewhere.path("data").exists());
}

#[test]
fn a_false_claim_or_other_rules_exit_1_with_valid_false() {
    let sandbox = Sandbox::new();
    let score = give_up_in_a_fight(&mut sandbox.pipe(""), seeded("42"));
    let replay = sandbox.json("replay export");
    let (mut false_claim, mut other_rules) = (replay.clone(), replay);
    false_claim["score"] = json!(1_000_000);
    other_rules["rules"]["fingerprint"] = json!("0".repeat(32));

    for (replay, cause, score) in
        [(false_claim, "`score` claims", score), (other_rules, "other rules", Value::Null)]
    {
        let output = sandbox.run("--json replay verify -", replay.to_string().as_bytes());
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert_eq!((&report["valid"], &report["score"]), (&json!(false), &score));
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause));
    }
}

#[test]
fn bad_input_is_named_and_creates_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("cut.json", r#"{"version": 1, "rules": {"#);
    assert!(sandbox.error("replay export").contains("has no profile yet"));
    assert!(sandbox.error("replay verify missing.json").contains("cannot read missing.json"));
    assert!(sandbox.error("replay verify cut.json").contains("cut short"));
    assert!(!sandbox.path("data").exists());
}

#[test]
fn a_run_is_signed_if_it_can_be_ranked_and_has_a_name() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.pipe("");
    give_up_in_a_fight(&mut game, seeded("42"));
    give_up_in_a_fight(&mut game, json!({ "type": "new_run", "archetype": "wanderer" }));
    assert!(sandbox.error("replay sign 1 --name Bot").contains("chosen seed"));
    assert!(sandbox.error("replay sign").contains("no name"));

    let data = GameData::load(&Default::default()).unwrap();
    let submission = Submission::read(&data, sandbox.stdout("replay sign --name Bot").as_bytes());
    let ranked = submission.unwrap().verify(&data, 0).unwrap();
    assert_eq!(ranked.player, game.ok(json!({ "type": "board" }))["board"]["player"]);
}
