//! Runs under the shipped rules, with no edit of the save.

use bonecrown_game::Replay;

use super::*;

const NEW_COMMANDS: [&str; 7] =
    ["take_boon", "use_knack", "take_upgrade", "carve", "move_relic", "sell_relic", "restock"];

/// Sends the request between two restarts, neither of which may change anything.
#[track_caller]
fn send_between_restarts(client: &mut Client, request: Value) -> Value {
    let before = (client.view(), client.legal());
    client.reopen();
    assert_eq!((client.view(), client.legal()), before);
    let after = client.ok(request)["view"].take();
    client.reopen();
    assert_eq!(client.view(), after);
    after
}

#[test]
fn a_run_is_reopened_at_a_reward_and_in_a_shop_and_its_replay_verifies() {
    let data = Data::shipped().made_easy().with_early_shop(10_000);
    let mut client = started(&data);
    client.play_to_screen("reward");
    let second_upgrade = client.legal().into_iter().find(|command| command["choice"] == 1);
    send_between_restarts(&mut client, second_upgrade.unwrap());
    client.play_to_screen("shop");

    let first_price = client.view()["shop"]["restock"]["price"].as_u64().unwrap();
    let restocked = send_between_restarts(&mut client, json!({ "type": "restock" }));
    assert_eq!(restocked["shop"]["restock"]["price"], 2 * first_price);
    send_between_restarts(&mut client, json!({ "type": "buy", "item": 0 }));
    client.play_to_screen("shop");
    send_between_restarts(&mut client, json!({ "type": "move_relic", "from": 1, "to": 0 }));
    send_between_restarts(&mut client, json!({ "type": "sell_relic", "slot": 1 }));
    client.play_to_floor(6);
    let record = send(&mut client, "abandon")["view"]["record"].take();

    let file = client.ok(json!({ "type": "export_replay", "run": 1 }))["file"]["text"].take();
    let data = data.load();
    let replay = Replay::read(&data, file.as_str().unwrap().as_bytes()).unwrap();
    assert_eq!(json!(replay.verify(&data).unwrap()), record["score"]["total"]);
}

#[test]
fn a_client_that_knows_none_of_the_new_commands_wins_a_run() {
    let mut client = started(&Data::shipped().made_easy());
    let mut passed_by = 0;
    let choose = |view: &Value, legal: &[Value]| {
        let is_known = |command: &&Value| NEW_COMMANDS.iter().all(|new| command["type"] != *new);
        let command = legal.iter().find(is_known).unwrap().clone();
        passed_by +=
            u32::from(command["type"] == "leave" && view["reward"]["upgrades"][0].is_object());
        command
    };
    client.play(choose, |view| view["screen"] == "endless_prompt");
    assert!(passed_by > 0);
}
