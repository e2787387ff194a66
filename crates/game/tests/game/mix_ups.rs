//! A file that is opened as another kind, or is stuffed with values, is refused with the cause.

use bonecrown_game::{ImportedEcho, ProfileFile, Replay, Submission};
use bonecrown_rules::Text;
use bonecrown_testkit::Player;
use serde_json::{Value, json};

use crate::support::{Client, Data};

/// Each kind's name, and a file of that kind.
fn files() -> [(&'static str, String); 4] {
    let (data, player) = (Data::easy().load(), Player::new(1, "Ada"));
    let submission = player.submission(&data, player.start("wanderer", 0), 1);
    let replay = serde_json::from_str::<Value>(&submission).unwrap()["replay"].to_string();
    let export = Client::of(data).ok(json!({ "type": "export_profile" }))["file"].take();
    [
        ("a signed submission", submission),
        ("a replay", replay),
        ("an exported profile", export["text"].as_str().unwrap().into()),
        ("an echo", json!({ "archetype_id": "bruiser" }).to_string()),
    ]
}

/// What each reader makes of the text, in the order of `files`.
fn faults(text: &str) -> [Option<String>; 4] {
    let (data, bytes) = (Data::easy().load(), text.as_bytes());
    [
        Submission::read(&data, bytes).err().map(|fault| fault.to_string()),
        Replay::read(&data, bytes).err().map(|fault| fault.to_string()),
        ProfileFile::read(bytes).err().map(|fault| fault.to_string()),
        ImportedEcho::read(data.rules(), bytes)
            .err()
            .map(|it| Text::paragraph(it.into_faults()).into()),
    ]
}

#[test]
fn each_reader_says_what_a_file_of_another_kind_is() {
    let files = files();
    for (kind, text) in &files {
        for ((wanted, _), fault) in files.iter().zip(faults(text)).filter(|((it, _), _)| it != kind)
        {
            let fault = fault.unwrap();
            assert!(fault.contains(&format!("It is {kind}, not {wanted}.")), "{fault}");
        }
    }
}

#[test]
fn each_reader_names_a_comment() {
    for (position, (_, text)) in files().iter().enumerate() {
        let fault = faults(&format!("// From Ada\n{text}"))[position].take().unwrap();
        assert!(fault.contains("On line 1 is a comment"), "{fault}");
    }
}

#[test]
fn each_reader_and_the_protocol_refuse_a_field_of_countless_small_objects() {
    let stuffing = format!(r#"{{"extra": [{}0], "#, r#"{"a":0},"#.repeat(20_000));
    for (position, (_, text)) in files().iter().enumerate() {
        let fault = faults(&text.replacen('{', &stuffing, 1))[position].take().unwrap();
        assert!(fault.contains("too many parts"), "{fault}");
    }
    let (_, replay) = &files()[1];
    let in_a_command = replay.replacen(r#"{"type""#, &format!(r#"{stuffing}"type""#), 1);
    assert!(faults(&in_a_command)[1].take().unwrap().contains("too many parts"));

    let reply = Client::new(&Data::easy()).send_text(format!(r#"{stuffing}"type": "look"}}"#));
    assert!(reply["error"]["message"].as_str().unwrap().contains("too many parts"));
}
