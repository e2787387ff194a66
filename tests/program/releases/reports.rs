//! The commands and flags of each release still work, and their reports have every field.

use bonecrown_rules::DataFiles;
use bonecrown_testkit::EditedRules;

use super::archive::Archive;
use super::fields::assert_has_every_field;
use crate::support::Sandbox;

/// The recorded profile, and the files that the transcript's commands read.
pub(super) fn sandbox_files(archive: &Archive, home: &Sandbox) {
    for name in ["profile.sqlite3", "echo_save.json"] {
        home.write(&format!("data/{name}"), archive.read(name));
    }
    home.write("echo.json", archive.read("echo_save.json"));
    home.write("export.json", archive.read("export.json"));
    home.write("replay.json", archive.values("finished.json")[0]["replay"].to_string());
}

/// The first word of each line in one section of a page of help.
pub(super) fn listed_under<'a>(heading: &str, help: &'a str) -> impl Iterator<Item = &'a str> {
    let section = help.split_once(heading).map_or("", |(_, rest)| rest);
    let lines = section.lines().skip(1).take_while(|line| !line.is_empty());
    lines.filter_map(|line| line.split_whitespace().next())
}

#[test]
fn each_command_gives_a_report_with_every_field() {
    for archive in Archive::all() {
        let home = Sandbox::new();
        sandbox_files(&archive, &home);
        // Some reports have a field for each piece of content.
        let files = DataFiles::default().of_ruleset(archive.ruleset()).unwrap();
        EditedRules(files).write_to(&home.path("rules"));
        for then in archive.values("reports.jsonl") {
            let arguments = then["arguments"].as_str().unwrap();
            let output = home.stdout(&format!("--rules rules --json {arguments}"));
            let report = serde_json::from_str(&output).unwrap_or_default();
            assert_has_every_field(&report, &then["report"], arguments);
        }
    }
}

#[test]
fn each_command_has_every_flag() {
    let home = Sandbox::new();
    for then in Archive::all().iter().flat_map(|archive| archive.values("help.jsonl")) {
        let command = then["command"].as_str().unwrap();
        let help = home.stdout(&format!("{command} --help"));
        for flag in flags(then["help"].as_str().unwrap()) {
            assert!(flags(&help).any(|now| now == flag), "`{command}` has lost {flag}");
        }
    }
}

fn flags(help: &str) -> impl Iterator<Item = &str> {
    let words = help.split(|letter: char| !letter.is_ascii_lowercase() && letter != '-');
    words.filter(|word| word.starts_with('-') && word.len() > 1)
}
