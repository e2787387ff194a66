//! A transcript of every command of the program, and of its help.

use serde_json::{Value, json};

use super::Archive;
use crate::releases::reports::{listed_under, sandbox_files};
use crate::support::Sandbox;

const REPORTS: [&str; 27] = [
    "calc enemy --hp 40 --damage 7 --turn-limit 5 --gold 10 --act 2 --cycle 4",
    "calc score --cycles 2 --floor 8 --damage 85000",
    "calc hand 3 3 3 5 5",
    "calc hand 3 3 3 5 5 --mirror --echo echo.json",
    "calc odds --pool 5 --rerolls 2 --hold-limit 4",
    "calc odds --dice 1,3,3,4,6",
    "codex",
    "codex relics",
    "echo show",
    "echo show echo.json --cycle 2",
    "echo export",
    "echo export --code",
    "echo import echo.json",
    "replay export",
    "replay export 1",
    "replay verify replay.json",
    "replay sign 2 --name Grace",
    "profile export mine.json --force",
    "profile import export.json",
    "profile replaced",
    "profile export --replaced 1 replaced.json",
    "rules export mine",
    "sim --bot greedy --runs 5 --seed pinned --threads 1 --archetype bruiser --report report.html",
    "sim --bot expert --runs 1 --skill-points 10 --endless --max-cycles 1 --without skills",
    "sim --bot random --runs 2 --sweep cycle_hp_scale=1.15,1.2",
    "sim --bot random --runs 1 --talents",
    "completions bash",
];

pub(super) fn record(archive: &Archive, home: &Sandbox) {
    sandbox_files(archive, home);
    let report = |arguments: &str| {
        let output = serde_json::from_str(&home.stdout(&format!("--json {arguments}")));
        json!({ "arguments": arguments, "report": output.unwrap_or(Value::Null) })
    };
    archive.write_values("reports.jsonl", &REPORTS.map(report));

    let mut pages = Vec::new();
    add_help(home, "", &mut pages);
    archive.write_values("help.jsonl", &pages);
}

fn add_help(home: &Sandbox, command: &str, pages: &mut Vec<Value>) {
    let help = home.stdout(&format!("{command} --help"));
    pages.push(json!({ "command": command, "help": help }));
    for subcommand in listed_under("Commands:", &help).filter(|&name| name != "help") {
        add_help(home, &format!("{command} {subcommand}"), pages);
    }
}
