//! The submissions that a release signed, and the board that it made of them.

use std::future::pending;
use std::sync::Arc;

use bonecrown_board::{Database, Options, serve};
use bonecrown_game::GameData;
use bonecrown_rules::DataFiles;
use bonecrown_testkit::Http;
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::runtime::Runtime;

use super::archive::Archive;
use super::fields::assert_has_every_field;
use crate::support::{Sandbox, assert_keeps, items};

/// It runs in this process, so that its clock can stand on the day of the recording.
struct Board {
    http: Http,
    _runtime: Runtime,
}

impl Board {
    /// `rules` are the files of a `--rules` folder, by name.
    fn start(archive: &Archive, home: &Sandbox, rules: &Value) -> Self {
        let mut files = DataFiles::default();
        for (name, data) in rules.as_object().unwrap() {
            files.replace(name, data.to_string()).unwrap();
        }
        let data = GameData::load(&files).unwrap();
        let (mut options, now_ms) = (Options::default(), archive.recorded_ms());
        options.clock = Arc::new(move || now_ms);

        let runtime = Runtime::new().unwrap();
        let url = format!("sqlite:{}", home.path("board.sqlite3").display());
        let database = runtime.block_on(Database::open(&url)).unwrap();
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let http = Http::new(listener.local_addr().unwrap());
        runtime.spawn(serve(listener, data, database, options, pending()));
        Self { http, _runtime: runtime }
    }
}

fn with_its_database(archive: &Archive) -> Sandbox {
    let home = Sandbox::new();
    home.write("board.sqlite3", archive.read("board.sqlite3"));
    home
}

/// Those under the shipped rules, and those under a `--rules` folder.
fn submissions(archive: &Archive) -> (Vec<Value>, Vec<Value>) {
    archive.values("submissions.jsonl").into_iter().partition(|it| it["rules"] == json!({}))
}

#[test]
fn a_new_board_ranks_each_submission_with_the_id_and_on_the_list_that_it_had() {
    for archive in Archive::all() {
        let home = Sandbox::new();
        let board = Board::start(&archive, &home, &json!({}));
        let (submissions, _) = submissions(&archive);
        assert!(submissions.iter().any(|it| it["answer"]["entry"]["day"].is_string()));
        for submission in submissions {
            let (then, body) = (&submission["answer"], submission["body"].as_str().unwrap());
            let now = board.http.submit(body).ok();
            assert_has_every_field(&now, then, "a submission");
            for field in ["id", "rules", "score", "day"] {
                assert_eq!(now["entry"][field], then["entry"][field], "{field}");
            }
            assert_eq!(now["best"]["rank"], then["best"]["rank"]);
        }
    }
}

#[test]
fn its_database_answers_every_route_as_it_did_and_knows_each_submission() {
    for archive in Archive::all() {
        let home = with_its_database(&archive);
        let board = Board::start(&archive, &home, &json!({}));
        for then in archive.values("routes.jsonl") {
            let path = then["path"].as_str().unwrap();
            let answer = board.http.get(path);
            assert_eq!(answer.status, then["status"], "{path}");
            assert_eq!(answer.header("content-type"), then["content_type"], "{path}");
            let body = serde_json::from_slice(&answer.body).unwrap_or(Value::Null);
            assert_has_every_field(&body, &then["body"], path);
            if answer.status == 200 && path.starts_with("/v1/") && path != "/v1/board" {
                assert_keeps(&body, &then["body"], path);
            }
        }
        for submission in submissions(&archive).0 {
            let answer = board.http.submit(submission["body"].as_str().unwrap()).ok();
            assert_eq!(answer["duplicate"], true);
        }
    }
}

#[test]
fn a_board_on_one_of_its_rules_folders_opens_on_the_lists_that_it_had() {
    for archive in Archive::all() {
        for submission in submissions(&archive).1 {
            let home = with_its_database(&archive);
            let board = Board::start(&archive, &home, &submission["rules"]);
            let entry = &submission["answer"]["entry"];
            let by_fingerprint = format!("/v1/rankings?rules={}", entry["rules"].as_str().unwrap());
            for path in ["/v1/rankings", &by_fingerprint] {
                let list = board.http.get(path).ok();
                let listed: Vec<_> =
                    items(&list["entries"]).iter().map(|it| &it["entry"]).collect();
                assert_eq!(listed.len(), 1, "{path}");
                assert_keeps(listed[0], entry, path);
            }
            let answer = board.http.submit(submission["body"].as_str().unwrap()).ok();
            assert_eq!((&answer["duplicate"], &answer["best"]["rank"]), (&json!(true), &json!(1)));
        }
    }
}

#[test]
fn its_rules_folders_load_and_their_replays_verify() {
    for archive in Archive::all() {
        let (_, modded) = submissions(&archive);
        assert!(!modded.is_empty());
        for submission in modded {
            let home = Sandbox::new();
            home.write_rules(submission["rules"].as_object().unwrap());
            let body: Value = serde_json::from_str(submission["body"].as_str().unwrap()).unwrap();
            home.write("replay.json", body["replay"].to_string());
            home.stdout("--rules rules rules export again");
            for folder in ["rules", "again/data"] {
                let verdict = home.json(&format!("--rules {folder} replay verify replay.json"));
                assert_eq!(verdict["score"], submission["answer"]["entry"]["score"]);
            }
        }
    }
}
