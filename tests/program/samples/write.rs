//! Makes the samples of today's formats, by playing.

use rusqlite::Connection;

use super::*;
use crate::support::Session;

#[cfg(unix)]
const WRITE: &str = "cargo test --workspace --test program write_samples -- --ignored --nocapture";

/// Leaves something in every collection, and a run in the middle of a fight.
fn live_a_little(game: &mut Session) {
    game.ok(json!({ "type": "set_name", "name": "Before" }));
    let file = game.ok(json!({ "type": "export_profile" }))["file"].take();
    let opened = game.ok(json!({ "type": "open_profile", "file": { "text": file["text"] } }));
    game.ok(json!({ "type": "import_profile", "id": opened["opened_profile"]["id"] }));

    game.ok(json!({ "type": "set_name", "name": "Zoë" }));
    game.ok(json!({ "type": "set_board", "address": "https://board.example.org" }));
    let echo = json!({ "archetype_id": "bruiser", "dice_count": 5, "skill_points_spent": 9 });
    game.ok(json!({ "type": "import_echo", "echo": { "text": echo.to_string() } }));
    game.ok(json!({ "type": "new_run", "archetype": "gambler" }));
    game.play_to_screen("endless_prompt");
    game.ok(json!({ "type": "continue_endless" }));
    game.play_to_screen("combat");
    game.ok(json!({ "type": "abandon" }));

    let skills = game.ok(json!({ "type": "skills" }))["skills"]["nodes"].take();
    let open = skills.as_array().unwrap().iter().find(|it| it["refusal"].is_null()).unwrap();
    let verdict = json!({ "state": "accepted", "entry": "0".repeat(32) });
    for request in [
        json!({ "type": "learn_skill", "skill": open["id"] }),
        json!({ "type": "submit_run", "run": 1 }),
        json!({ "type": "settle_run", "run": 1, "verdict": verdict }),
        json!({ "type": "new_daily_run" }),
        json!({ "type": "abandon" }),
        json!({ "type": "submit_run", "run": 2 }),
        json!({ "type": "new_run", "archetype": "wanderer", "seed": "sample" }),
    ] {
        game.ok(request);
    }
    game.play_to_screen("reward");
    game.play_to_screen("combat");
    game.ok(json!({ "type": "reroll", "hold": [0] }));
}

/// Ranks run 1, and returns what the board then answers, by path.
fn host_a_board(home: &Sandbox, replay: &Value) -> Value {
    let command = home.command("--rules rules board");
    let mut board = BoardProcess::start(command, &home.path("board.log"));
    let entry = board.http.submit(&home.stdout("replay sign 1")).ok()["entry"].take();
    let (id, rules) =
        (entry["id"].as_str().unwrap(), replay["rules"]["fingerprint"].as_str().unwrap());
    let paths = [
        format!("/v1/rankings?rules={rules}"),
        format!("/v1/rankings?rules={rules}&order=depth&archetype=gambler"),
        format!("/v1/echoes?rules={rules}"),
        format!("/v1/entries/{id}"),
        format!("/v1/entries/{id}/echo"),
        format!("/v1/entries/{id}/replay"),
    ];
    let answers =
        paths.into_iter().map(|path| (path.clone(), board.http.get(&path).ok())).collect();
    board.terminate();
    board.wait();
    answers
}

/// The samples are its data folder. Returns the name of their folder, made of each format's version.
fn make() -> (Sandbox, String) {
    let home = easy_home();
    let mut game = home.pipe("--rules rules");
    live_a_little(&mut game);
    game.close();
    for (name, arguments) in [
        ("export.json", "profile export"),
        ("replaced.json", "profile export --replaced 1"),
        ("replay.json", "replay export 1"),
        ("share_code.txt", "echo export --code"),
    ] {
        home.write(&format!("data/{name}"), home.stdout(arguments));
    }
    let answers = host_a_board(&home, &sample(&home, "replay.json"));
    home.write("data/board_answers.json", answers.to_string());

    let number = |file: &str, select: &str| -> u32 {
        let database = Connection::open(home.path(&format!("data/{file}"))).unwrap();
        database.query_one(select, [], |row| row.get(0)).unwrap()
    };
    let name = format!(
        "database{}-record{}-export{}-echo{}-replay{}-board{}",
        number("profile.sqlite3", "PRAGMA user_version"),
        number("profile.sqlite3", "SELECT max(body ->> 'version') FROM records"),
        sample(&home, "export.json")["version"],
        sample(&home, "echo_save.json")["version"],
        sample(&home, "replay.json")["version"],
        number("board.sqlite3", "SELECT max(version) FROM migrations"),
    );
    (home, name)
}

#[cfg(unix)]
#[test]
fn todays_formats_have_samples() {
    let (_, name) = make();
    assert!(root().join(&name).exists(), "There are no samples of {name}. Run `{WRITE}`.");
}

#[test]
#[ignore = "writes to the repository"]
fn write_samples() {
    let (home, name) = make();
    let folder = root().join(&name);
    if folder.exists() {
        return println!("{name} has its samples already, and they are left as they are.");
    }
    fs::create_dir_all(&folder).unwrap();
    for file in fs::read_dir(home.path("data")).unwrap().map(Result::unwrap) {
        let name = file.file_name().into_string().unwrap();
        if !name.contains("backup") && name != "game.lock" {
            fs::copy(file.path(), folder.join(name)).unwrap();
        }
    }
    println!("Wrote {}.", folder.display());
}
