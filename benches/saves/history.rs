//! A long history, made of copies of two runs and brought in as an imported profile.

use std::fs::{self, File};
use std::io::{BufWriter, Write};

use bonecrown_testkit::EditedRules;
use serde_json::{Value, json};

use crate::program::Home;
use crate::{print_megabytes, print_row, step};

/// One run in so many is won and goes into Endless. The others end half way.
const WINS_EVERY: u32 = 5;

/// It has the game's own rules.
pub(crate) fn of(runs: u32) -> Home {
    let mut file = two_runs();
    let (short, long) = (file["runs"][0].take(), file["runs"][1].take());
    let (mut heir, mut pair) = (file["hall"][0].take(), [short, long]);
    let wins = runs / WINS_EVERY;
    let heirs = (1..=wins).map(|id| {
        heir["id"] = json!(id);
        heir.clone()
    });
    file["hall"] = heirs.collect();
    file["run"] = Value::Null;
    for (field, count) in [("runs_started", runs), ("wins", wins), ("echoes_kept", wins)] {
        file["profile"][field] = json!(count);
    }
    file.as_object_mut().unwrap().remove("runs");

    let home = Home::new(&EditedRules::shipped());
    let mut text = BufWriter::new(File::create(home.path("in.json")).unwrap());
    write!(text, r#"{},"runs":["#, file.to_string().strip_suffix('}').unwrap()).unwrap();
    for id in 1..=runs {
        let run = &mut pair[usize::from(id % WINS_EVERY == 0)];
        run["record"]["id"] = json!(id);
        if let Some(entry) = run["leaderboard"].as_object_mut() {
            entry["run"] = json!(id);
        }
        serde_json::to_writer(&mut text, run).unwrap();
        write!(text, "{}", if id == runs { "]}" } else { "," }).unwrap();
    }
    text.into_inner().unwrap().sync_all().unwrap();

    print_row(
        &format!("import {runs} runs and back them up"),
        vec![home.run("profile import in.json")],
    );
    print_row(&format!("export {runs} runs"), vec![home.run("profile export out.json --force")]);
    for (label, name) in [("their export", "out.json"), ("their database", "data/profile.sqlite3")]
    {
        print_megabytes(label, fs::metadata(home.path(name)).unwrap().len());
    }
    home
}

fn two_runs() -> Value {
    let home = Home::new(&EditedRules::easy());
    let server = home.serve();
    let mut view = server.look();
    for (field, end) in [("floor", 25), ("cycle", 1)] {
        while view["run"][field] != end {
            step(&server, &mut view);
        }
        view = server.time(&json!({ "type": "abandon" })).1["view"].take();
    }
    let reply = server.time(&json!({ "type": "export_profile" })).1;
    serde_json::from_str(reply["file"]["text"].as_str().unwrap()).unwrap()
}
