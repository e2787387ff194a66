//! Signed submissions with their entries, the board that they made, and what each route answered.

use bonecrown_testkit::BoardProcess;
use serde_json::{Map, Value, json};

use super::Archive;
use super::explorer::Explorer;
use crate::support::Sandbox;

pub(super) fn record(archive: &Archive, player: &Sandbox) {
    let host = Sandbox::of(player.program());
    let mut submissions = Vec::new();
    for files in mods(&host) {
        let body = play(player, &files, &format!("Modder {}", submissions.len() + 1));
        submissions.push(with_board(&host, &files, |board| submit(board, &files, &body)));
    }

    let shipped = Map::new();
    let routes = with_board(&host, &shipped, |board| {
        let runs = player.export()["runs"].as_array().unwrap().len();
        let own = (1..=runs).map(|run| player.stdout(&format!("replay sign {run}")));
        let others = ["Ada", "Grace", "Edsger"].map(|name| play(player, &shipped, name));
        for body in own.chain(others) {
            submissions.push(submit(board, &shipped, &body));
        }
        ask_every_route(board, &submissions)
    });
    archive.write_values("submissions.jsonl", &submissions);
    archive.write_values("routes.jsonl", &routes);
    archive.write("board.sqlite3", host.read("data/board.sqlite3"));
}

/// Two `--rules` folders: one file with a number changed, and all files with new names in them.
fn mods(home: &Sandbox) -> [Map<String, Value>; 2] {
    home.stdout("rules export exported");
    let mut whole = Map::new();
    for entry in std::fs::read_dir(home.path("exported/data")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let data = serde_json::from_slice(&home.read(&format!("exported/data/{name}")));
        whole.insert(name, data.unwrap());
    }
    whole["game_config.json"]["starting_gold"] = json!(99);
    let one_file = whole.clone().into_iter().filter(|(name, _)| name == "game_config.json");

    for enemy in whole["enemies.json"]["entries"].as_array_mut().unwrap() {
        enemy["name"] = json!(format!("Dire {}", enemy["name"].as_str().unwrap()));
        enemy["base"]["damage"] = json!(20);
    }
    whole["relics.json"]["entries"].as_array_mut().unwrap().push(json!({
        "id": "my_compass", "name": "My Compass", "icon": "compass", "rarity": "common",
        "effects": [{ "when": "scoring", "do": "chips", "amount": 8 }],
    }));
    [one_file.collect(), whole]
}

/// The submission of a new player's first run, with the same program as `player`.
fn play(player: &Sandbox, files: &Map<String, Value>, name: &str) -> String {
    let home = Sandbox::of(player.program());
    home.write_rules(files);
    let mut game = home.pipe("--rules rules");
    game.ok(json!({ "type": "new_run", "archetype": "bruiser" }));
    Explorer::default().finish_run(&mut game, 0);
    game.ok(json!({ "type": "set_name", "name": name }));
    game.close();
    home.stdout("replay sign")
}

fn with_board<T>(
    host: &Sandbox,
    files: &Map<String, Value>,
    work: impl FnOnce(&BoardProcess) -> T,
) -> T {
    host.write_rules(files);
    let command = host.command("--rules rules board");
    let mut board = BoardProcess::start(command, &host.path("board.log"));
    let outcome = work(&board);
    board.terminate();
    board.wait();
    outcome
}

fn submit(board: &BoardProcess, files: &Map<String, Value>, body: &str) -> Value {
    json!({ "rules": files, "body": body.trim_end(), "answer": board.http.submit(body).ok() })
}

fn ask_every_route(board: &BoardProcess, submissions: &[Value]) -> Vec<Value> {
    let entries = || submissions.iter().map(|it| &it["answer"]["entry"]);
    let daily = entries().find(|entry| entry["day"].is_string()).unwrap();
    let won = entries().rfind(|entry| entry["won"] == true && entry["day"].is_null()).unwrap();
    let text = |entry: &Value, field: &str| entry[field].as_str().unwrap().to_owned();
    let (id, player, rules) = (text(won, "id"), text(won, "player"), text(won, "rules"));
    let paths = [
        "/health".into(),
        "/openapi.json".into(),
        "/v1/board".into(),
        format!("/v1/rankings?rules={rules}"),
        format!("/v1/rankings?rules={rules}&order=depth&archetype=bruiser&page=0&per_page=5"),
        format!("/v1/rankings?rules={rules}&day={}", text(daily, "day")),
        format!("/v1/rankings/{player}?rules={rules}"),
        format!("/v1/echoes?rules={rules}"),
        format!("/v1/entries/{id}"),
        format!("/v1/entries/{id}/echo"),
        format!("/v1/entries/{id}/replay"),
        format!("/v1/entries/{}", text(daily, "id")),
        format!("/v1/entries/{}/replay", text(daily, "id")),
        "/v1/entries/0".into(),
        "/v1/rankings?per_page=0".into(),
        "/".into(),
        "/echoes".into(),
        format!("/runs/{id}"),
        "/style.css".into(),
        "/crown.svg".into(),
        "/cinzel.woff2".into(),
        "/font.txt".into(),
    ];
    let ask = |path: String| {
        let answer = board.http.get(&path);
        let body = serde_json::from_slice(&answer.body).unwrap_or(Value::Null);
        let kind = answer.header("content-type");
        json!({ "path": path, "status": answer.status, "content_type": kind, "body": body })
    };
    paths.map(ask).into()
}
