use serde_json::{Value, json};

use crate::support::{Sandbox, Session};

fn start_a_fight(sandbox: &Sandbox) -> (Session, Value) {
    let mut session = sandbox.pipe("");
    session.ok(json!({ "type": "new_run", "archetype": "wanderer", "seed": "42" }));
    session.play_to_screen("combat");
    session.ok(json!({ "type": "reroll", "hold": [0, 1] }));
    let look = session.look();
    (session, look)
}

#[test]
fn a_run_resumes_exactly_after_the_end_of_stdin() {
    let sandbox = Sandbox::new();
    let (session, before) = start_a_fight(&sandbox);
    session.close();
    assert_eq!(sandbox.pipe("").look(), before);
}

#[test]
fn a_run_resumes_exactly_after_the_process_is_killed() {
    let sandbox = Sandbox::new();
    let (session, before) = start_a_fight(&sandbox);
    drop(session);
    assert_eq!(sandbox.pipe("").look(), before);
}

#[test]
fn a_second_game_on_the_same_folder_is_told_so() {
    let sandbox = Sandbox::new();
    let (mut session, before) = start_a_fight(&sandbox);
    for second in ["pipe", "play --no-open --port 0"] {
        assert!(sandbox.error(second).contains("already running on the data folder data"));
    }
    assert_eq!(session.look(), before);
}

#[test]
fn reports_work_while_a_game_is_on() {
    let sandbox = Sandbox::new();
    let _game = start_a_fight(&sandbox);
    assert_eq!(sandbox.json("calc score --cycles 0 --floor 12 --damage 4500")["score"], 645);
}

#[test]
fn a_whole_run_is_won_and_kept_in_the_history() {
    let sandbox = Sandbox::new();
    sandbox.edit_rules("game_config.json", |config| {
        config["base_stats"]["damage_dealt"] = json!(100_000);
        config["base_stats"]["damage_taken"] = json!(0);
    });
    let mut session = sandbox.pipe("--rules rules");
    session.ok(json!({ "type": "new_run", "archetype": "bruiser", "seed": "42" }));
    assert_eq!(session.play_to_screen("run_over")["run"]["floor"], 45);
    session.close();

    let history = sandbox.pipe("").ok(json!({ "type": "history" }));
    assert_eq!(history["history"]["runs"].as_array().unwrap().len(), 1);
    assert!(sandbox.path("data/echo_save.json").exists());
}
