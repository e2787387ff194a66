use bonecrown_game::{Collection, Submission};

use super::*;

const BOARD: &str = "https://board.example.org";

fn set_board(address: &str) -> Value {
    json!({ "type": "set_board", "address": address })
}

fn about(kind: &str, run: u32) -> Value {
    json!({ "type": kind, "run": run })
}

fn ready_to_submit() -> Client {
    let mut client = easy();
    client.ok(set_board(BOARD));
    client.ok(json!({ "type": "set_name", "name": "Ada" }));
    play_a_run(&mut client, 2);
    client
}

fn ranking(client: &mut Client) -> Value {
    client.ask("history")["runs"][0]["ranking"].take()
}

#[test]
fn the_address_is_empty_until_set_and_must_be_http_or_https() {
    let mut client = easy();
    assert_eq!(client.ask("board")["address"], "");
    for (typed, kept) in [
        (" HTTPS://Board.Example.org/ ", BOARD),
        ("http://127.0.0.1:7667/Dice/", "http://127.0.0.1:7667/Dice"),
        ("http://[::1]:7667", "http://[::1]:7667"),
        ("", ""),
    ] {
        client.ok(set_board(typed));
        assert_eq!(client.ask("board")["address"], kept);
    }
    let long = format!("{BOARD}/{}", "x".repeat(200));
    for wrong in [
        "board.example.org",
        "ftp://board.example.org",
        "javascript:alert(1)",
        "http://",
        "http://two words",
        "http://me:secret@board.example.org",
        "http://board.example.org?a=b",
        "http://board.example.org:99999",
        &long,
    ] {
        assert_says(&client.refused(set_board(wrong))["message"], "A board's address");
    }
}

#[test]
fn nothing_is_signed_until_the_player_asks_with_a_board_and_a_name() {
    let mut client = easy();
    play_a_run(&mut client, 1);
    assert_says(&client.refused(about("submission", 1))["message"], "not waiting");
    assert_says(&client.refused(about("submit_run", 1))["message"], "address");
    client.ok(set_board(BOARD));
    assert_says(&client.refused(about("submit_run", 1))["message"], "name");
    assert_says(&client.refused(about("submit_run", 2))["message"], "No run 2");

    client.start("wanderer", "chosen");
    send(&mut client, "abandon");
    assert_says(&ranking(&mut client)["unranked"], "chosen seed");
    assert_says(&client.refused(about("submit_run", 2))["message"], "chosen seed");
    assert_eq!(client.ask("board")["outbox"], json!([]));
}

#[test]
fn a_submission_waits_through_restarts_until_the_board_has_answered() {
    let mut client = ready_to_submit();
    client.ok(about("submit_run", 1));
    client.ok(about("submit_run", 1));
    client.reopen();
    let board = client.ask("board");
    assert_eq!(board["outbox"], json!([1]));
    let rules = &board["rules"];
    assert_eq!(
        ranking(&mut client),
        json!({ "rules": rules, "unranked": null, "waiting": true, "receipt": null })
    );

    let (data, reply) = (Data::easy().load(), client.ok(about("submission", 1)));
    let submission = Submission::read(&data, reply["submission"].as_str().unwrap().as_bytes());
    let ranked = submission.unwrap().verify(&data, 0).unwrap();
    assert_eq!(json!([ranked.player, ranked.name]), json!([board["player"], "Ada"]));
    assert_eq!(board["rules"], data.fingerprint());

    let verdict = json!({ "state": "accepted", "entry": ranked.id });
    client.ok(with(about("settle_run", 1), json!({ "verdict": verdict })));
    let receipt = json!({ "board": BOARD, "verdict": verdict });
    assert_eq!(
        ranking(&mut client),
        json!({ "rules": rules, "unranked": null, "waiting": false, "receipt": receipt })
    );
}

#[test]
fn a_refused_run_can_be_sent_again_under_a_new_name_or_withdrawn() {
    let mut client = ready_to_submit();
    client.ok(about("submit_run", 1));
    let verdict = json!({ "state": "refused", "message": "Taken.\n".repeat(1000) });
    client.ok(with(about("settle_run", 1), json!({ "verdict": verdict })));
    let kept = ranking(&mut client)["receipt"]["verdict"]["message"].take();
    assert_eq!(kept.as_str().unwrap().len(), 600);

    client.ok(json!({ "type": "set_name", "name": "Ada II" }));
    client.ok(about("submit_run", 1));
    assert_says(&client.ok(about("submission", 1))["submission"], "Ada II");
    client.ok(about("withdraw_run", 1));
    assert_eq!(client.ask("board")["outbox"], json!([]));
    client.refused(about("withdraw_run", 1));
}

#[test]
fn an_answer_that_comes_after_a_withdrawal_is_kept() {
    let mut client = ready_to_submit();
    client.ok(about("submit_run", 1));
    client.ok(about("withdraw_run", 1));
    let accepted = json!({ "verdict": { "state": "accepted", "entry": "e1" } });
    client.ok(with(about("settle_run", 1), accepted.clone()));
    assert_eq!(ranking(&mut client)["receipt"]["verdict"], accepted["verdict"]);
    client.refused(with(about("settle_run", 2), accepted));
}

#[test]
fn a_run_that_the_board_has_dropped_can_be_sent_again() {
    let mut client = ready_to_submit();
    let dropped = with(about("settle_run", 1), json!({ "verdict": { "state": "dropped" } }));
    client.ok(dropped.clone());
    assert_eq!(ranking(&mut client)["receipt"]["verdict"]["state"], "dropped");
    client.ok(about("submit_run", 1));
    client.ok(dropped);
    assert_eq!(client.ask("board")["outbox"], json!([1]));
}

#[test]
fn the_key_stays_the_same_and_its_secret_is_in_no_reply() {
    let mut client = easy();
    let player = client.ask("board")["player"].take();
    client.ok(set_board(BOARD));
    client.ok(json!({ "type": "set_name", "name": "Ada" }));
    client.reopen();
    assert_eq!(client.ask("board")["player"], player);

    let mut secret = String::new();
    client
        .host
        .edit(Collection::Profile, |it| secret = it["data"]["secret"].as_str().unwrap().into());
    assert_eq!(secret.len(), 64);
    play_a_run(&mut client, 1);
    let requests = ["submit_run", "submission", "export_replay"].map(|kind| about(kind, 1));
    let queries = ["look", "board", "history"].map(|kind| json!({ "type": kind }));
    for request in requests.into_iter().chain(queries) {
        assert!(!client.ok(request).to_string().contains(&secret));
    }
}
