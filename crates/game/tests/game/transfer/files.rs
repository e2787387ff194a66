use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::*;

fn upload(offset: usize, bytes: &[u8]) -> Value {
    json!({ "type": "upload", "offset": offset, "base64": STANDARD.encode(bytes) })
}

fn open_uploaded() -> Value {
    json!({ "type": "open_profile", "file": "uploaded" })
}

fn with_zero_fractions(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(with_zero_fractions),
        Value::Object(fields) => fields.values_mut().for_each(with_zero_fractions),
        Value::Number(number) if number.as_u64().is_some_and(|it| it < 1 << 53) => {
            *value = json!(number.as_f64());
        }
        _ => {}
    }
}

#[test]
fn a_file_is_read_alike_however_an_editor_saved_it() {
    let clean = export(&mut veteran());
    let mut value: Value = serde_json::from_str(&clean).unwrap();
    with_zero_fractions(&mut value);
    let text = serde_json::to_string_pretty(&value).unwrap().replace('\n', "\r\n");
    let marked = format!("\u{feff}{text}");
    let wide: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();

    let mut client = easy();
    for bytes in [marked.as_bytes(), &wide] {
        // The parts may end in the middle of a character.
        for (index, part) in bytes.chunks(9_999).enumerate() {
            client.ok(upload(index * 9_999, part));
        }
        let request = importing(&mut client, open_uploaded());
        client.ok(request);
        assert_eq!(export(&mut client), clean);
    }
}

#[test]
fn a_part_out_of_place_is_refused_and_offset_0_begins_again() {
    let mut client = easy();
    client.ok(upload(0, b"junk"));
    let error = client.refused(upload(9, b"more"));
    assert_eq!(error["message"], "The upload has 4 bytes, not 9. Begin it again.");
    client.ok(upload(0, export(&mut easy()).as_bytes()));
    client.ok(open_uploaded());
}

#[test]
fn a_wrong_file_is_refused_with_the_place_and_the_cause() {
    let mut client = veteran();
    let text = export(&mut client);
    let file: Value = serde_json::from_str(&text).unwrap();
    let changed = |place: &str, value: Value| {
        let mut file = file.clone();
        *file.pointer_mut(place).unwrap() = value;
        file.to_string().into_bytes()
    };
    let cases = [
        (Vec::new(), "It is empty"),
        (b"\n// mine\n{}".to_vec(), "On line 2 is a comment"),
        (text.as_bytes()[..text.len() - 9].to_vec(), "cut short"),
        (b"{\n\"name\": \"Zo\xeb\"}".to_vec(), "Line 2 is neither UTF-8"),
        (b"{\0}\0".to_vec(), "nor UTF-16 with a byte-order mark"),
        (gambler_echo().to_string().into_bytes(), "not an exported profile"),
        (br#"{"format":"bonecrown_profile","version":99}"#.to_vec(), "`version` is 99, newer"),
        (changed("/profile/wins", json!(1.5)), "`profile.wins` is wrong"),
        (changed("/profile/secret", json!(null)), "`profile.secret` is missing"),
        (changed("/profile/runs_started", json!(9)), "is 9, but `runs` has 2"),
        (changed("/profile/board", json!("javascript:x")), "`profile.board`"),
        (changed("/profile/outbox", json!([2])), "`profile.outbox` has a run that has not"),
        (changed("/hall", json!([])), "`profile.echoes_kept` is 1, but `hall` has 0"),
        (changed("/runs/0/commands", json!([])), "In `runs[0]`, `record.commands`"),
        (changed("/runs/0/commands/3/type", json!("fly")), "`runs[0].commands[3].type`"),
        (changed("/run", json!(null)), "In `runs[1]`, `record` is missing"),
        (changed("/run/run/act", json!(0)), "`run.run.act` is not what any run could have"),
    ];
    for (bytes, cause) in cases {
        let file = json!({ "base64": STANDARD.encode(bytes) });
        let error = client.refused(json!({ "type": "open_profile", "file": file }));
        assert_eq!(error["code"], "invalid_profile");
        assert!(error["message"].as_str().unwrap().contains(cause), "{cause}: {error}");
    }
}
