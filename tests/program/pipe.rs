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

#[test]
fn an_overlong_or_undecodable_line_gets_one_refusal_and_the_next_is_read() {
    let sandbox = Sandbox::new();
    let mut session = sandbox.pipe("");
    let not_utf8 = b"{\"type\":\"new_run\",\"archetype\":\"wanderer\",\"seed\":\"\xff\"}";
    let lines = [
        (vec![b'x'; 15 << 20], "The request is over 12 MiB."),
        ([&vec![b' '; 13 << 20][..], b"{}"].concat(), "The request is over 12 MiB."),
        (not_utf8.to_vec(), "The request is not UTF-8 text."),
    ];
    for (line, message) in lines {
        assert_eq!(session.send_line(&line)["error"]["message"], message);
        assert_eq!(session.look()["revision"], 0);
    }
}

#[test]
fn blank_lines_windows_endings_and_an_unended_last_line_are_taken_in_stride() {
    let input = "\u{feff}{\"type\":\"legal\"}\r\n\r\n{\"type\":\"legal\"}";
    let output = Sandbox::new().run("pipe", input.as_bytes());
    let reply = "{\"ok\":true,\"revision\":0,\"commands\":[]}\n";
    assert_eq!(String::from_utf8(output.stdout).unwrap(), reply.repeat(2));
}
