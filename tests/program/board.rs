//! Each test starts boards of its own, and connects only to the addresses that they print.

use std::net::TcpListener;

use bonecrown_testkit::{BoardProcess, EditedRules, Http, Player, Postgres};
use serde_json::json;

use crate::support::{Sandbox, Session};

fn start(sandbox: &Sandbox, flags: &str) -> BoardProcess {
    let command = sandbox.command(&format!("--rules rules board {flags}"));
    BoardProcess::start(command, &sandbox.path("board.log"))
}

fn a_short_run(player: &Player, floors: u32) -> String {
    player.submission(&EditedRules::easy().load(), player.start("wanderer", 0), floors)
}

/// Wins a run, and carries it from the outbox to the board as the page does.
fn win_and_submit(home: &Sandbox, name: &str, archetype: &str, board: &Http) -> Session {
    let mut game = home.pipe("--rules rules");
    game.ok(json!({ "type": "set_name", "name": name }));
    game.ok(json!({ "type": "set_board", "address": format!("http://{}/", board.address) }));
    game.ok(json!({ "type": "new_run", "archetype": archetype }));
    game.play_to_screen("endless_prompt");
    game.ok(json!({ "type": "claim_victory" }));
    game.ok(json!({ "type": "submit_run", "run": 1 }));
    let reply = game.ok(json!({ "type": "submission", "run": 1 }));
    let accepted = board.submit(reply["submission"].as_str().unwrap()).ok();
    let verdict = json!({ "state": "accepted", "entry": accepted["entry"]["id"] });
    game.ok(json!({ "type": "settle_run", "run": 1, "verdict": verdict }));
    game
}

/// Finds the one other player, watches their run to its end, and meets their echo.
fn meet_the_other(game: &mut Session, board: &Http, name: &str) {
    let own = game.ok(json!({ "type": "board" }))["board"].take();
    let (rules, player) = (own["rules"].as_str().unwrap(), own["player"].as_str().unwrap());
    let list = board.get(&format!("/v1/rankings?rules={rules}")).ok();
    let rows = list["entries"].as_array().unwrap();
    let own_row = board.get(&format!("/v1/rankings/{player}?rules={rules}")).ok()["best"].take();
    assert!(rows.len() == 2 && rows.contains(&own_row), "{list}");
    let other = &rows.iter().find(|&row| *row != own_row).unwrap()["entry"];
    assert_eq!(other["name"], name);

    let file = board.get(&format!("/v1/entries/{}/replay", other["id"].as_str().unwrap()));
    let opened = game.ok(json!({ "type": "open_replay", "replay": { "text": file.text() } }));
    let (id, last) = (&opened["replay"]["id"], &opened["replay"]["steps"]);
    let end = game.ok(json!({ "type": "replay_step", "id": id, "step": last }));
    assert_eq!(end["frame"]["view"]["record"]["score"]["total"], other["score"]);

    let archetype = other["archetype"]["id"].as_str().unwrap();
    let winners = board.get(&format!("/v1/echoes?archetype={archetype}")).ok();
    let echo = json!({ "text": winners["echoes"][0]["echo"]["share_code"] });
    game.ok(json!({ "type": "import_echo", "echo": echo }));
    let duel = game.ok(json!({ "type": "duel", "build": 1, "against": 2 }));
    assert_eq!(duel["view"]["combat"]["curse"]["echo"]["name"], format!("{name}'s Echo"));
}

fn two_players_meet(flags: &str) {
    let [server, adas, bos] = [(); 3].map(|()| Sandbox::easy());
    let board = start(&server, flags);
    let mut ada = win_and_submit(&adas, "Ada", "wanderer", &board.http);
    let mut bo = win_and_submit(&bos, "Bo", "gambler", &board.http);
    // What a killed board has acknowledged is still there.
    drop(board);
    let board = start(&server, flags);
    meet_the_other(&mut ada, &board.http, "Bo");
    meet_the_other(&mut bo, &board.http, "Ada");
    assert_eq!(board.http.submit(&adas.stdout("replay sign")).ok()["duplicate"], true);
}

#[test]
fn two_players_see_each_other_ranked_and_swap_replays_and_echoes_on_sqlite() {
    two_players_meet("");
}

#[test]
#[ignore = "needs PostgreSQL; `cargo xtask test` runs it"]
fn two_players_see_each_other_ranked_and_swap_replays_and_echoes_on_postgres() {
    two_players_meet(&format!("--database {}", Postgres::shared().new_database()));
}

#[test]
#[cfg(unix)]
fn sigterm_lets_the_request_in_hand_finish_and_every_log_line_is_json() {
    use std::fs;
    use std::io::{BufRead, BufReader, Read, Write};
    use std::net::TcpStream;
    use std::time::Duration;

    use serde_json::Value;

    let sandbox = Sandbox::easy();
    let mut board = start(&sandbox, "");
    let run = a_short_run(&Player::new(1, "Ada"), 1);
    let mut stream = BufReader::new(TcpStream::connect(board.http.address).unwrap());
    let headers = format!("Host: board\r\nExpect: 100-continue\r\nContent-Length: {}", run.len());
    write!(stream.get_mut(), "POST /v1/submissions HTTP/1.1\r\n{headers}\r\n\r\n").unwrap();
    let mut answer = String::new();
    stream.read_line(&mut answer).unwrap();

    board.terminate();
    let log = || fs::read_to_string(sandbox.path("board.log")).unwrap();
    let is_stopping = |_| {
        std::thread::sleep(Duration::from_millis(10));
        log().contains("stopping")
    };
    assert!((0..3000).any(is_stopping));
    stream.get_mut().write_all(run.as_bytes()).unwrap();
    stream.read_to_string(&mut answer).unwrap();
    assert!(answer.contains("HTTP/1.1 201"), "{answer}");
    assert!(board.wait().success());

    let lines: Vec<Value> = log().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let request = lines.iter().find(|line| line["message"] == "request").unwrap();
    assert_eq!(json!([request["path"], request["status"]]), json!(["/v1/submissions", 201]));
    assert_eq!(lines.last().unwrap()["message"], "stopped");
}

#[test]
fn the_operator_removes_an_entry_and_a_name_while_the_board_runs() {
    let sandbox = Sandbox::easy();
    let board = start(&sandbox, "");
    let accepted = board.http.submit(&a_short_run(&Player::new(1, "Ada"), 1)).ok();
    board.http.submit(&a_short_run(&Player::new(2, "Rude"), 1)).ok();

    let remove_entry = format!("board remove-entry {}", accepted["entry"]["id"].as_str().unwrap());
    assert_eq!(sandbox.json(&remove_entry), json!({ "removed": 1 }));
    assert!(sandbox.error(&remove_entry).contains("no entry"));
    assert!(sandbox.error("board remove-name Nobody").contains("nobody has used"));
    let report = sandbox.stdout("board remove-name rude --database sqlite:data/board.sqlite3");
    assert_eq!(report, "Removed 1 entry. The name is blocked.\n");
    assert_eq!(board.http.get("/v1/rankings").ok()["players"], 0);
}

#[test]
fn a_board_that_cannot_start_says_why_and_never_repeats_a_password() {
    let sandbox = Sandbox::new();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap();
    assert!(sandbox.error(&format!("board --listen {address}")).contains("cannot listen on"));
    assert!(sandbox.error("board --listen 127.0.0.1").contains("cannot listen on"));
    assert!(sandbox.error("board remove-name Ada").contains("has no board"));

    // It hangs up on whoever connects.
    std::thread::spawn(move || taken.incoming().for_each(drop));
    sandbox.write("notes.txt", "This is no database, and is long enough for that to show.");
    for (url, cause) in [
        (format!("mysql://me:hunter2@{address}/board"), "postgres:// or sqlite:"),
        (format!("postgres://me:hunter2@{address}/board"), "cannot open the board's database"),
        ("sqlite::memory:".into(), "needs a file"),
        ("sqlite:notes.txt".into(), "not a database"),
    ] {
        let error = sandbox.error(&format!("board --listen 127.0.0.1:0 --database {url}"));
        assert!(error.contains(cause) && !error.contains("hunter2"), "{error}");
    }
    assert!(!sandbox.path("data").exists());
}
