//! Echoes as people pass them on: in a message, cut off, or with fields of their own spelling.

use super::*;

fn preview(text: impl ToString) -> Value {
    let show = json!({ "type": "show_echo", "echo": { "text": text.to_string() } });
    easy().ok(show)["echo"].take()
}

fn code() -> String {
    preview(gambler_echo())["export"]["share_code"].as_str().unwrap().into()
}

fn renamed(field: &str, written: &str) -> String {
    gambler_echo().to_string().replace(field, written)
}

/// The file that an import leaves, and its notes, which a preview must give as its warnings.
#[track_caller]
fn imported(text: &str) -> (Value, String) {
    let mut client = easy();
    let notes = client.ok(import(text))["events"][0]["notes"].take();
    let notes = if notes.is_null() { json!([]) } else { notes };
    assert_eq!(preview(text)["warnings"], notes);
    (echo_file(&client).unwrap(), notes.to_string())
}

#[test]
fn a_share_code_is_found_inside_a_message() {
    let code = code();
    let (head, tail) = code.split_at(70);
    for message in [
        format!("Try my echo: {code}"),
        format!("Try my echo: {code} good luck"),
        format!("{code} a"),
        format!("{code}."),
        format!("“{code}” {{grin}}"),
        format!("It begins with BC1. Here: `{code}`!"),
        format!("> {head}\r\n> {tail}\r\n\r\nSent from my phone"),
        format!("{head}\u{200b}{tail}=="),
    ] {
        assert_eq!(imported(&message), (gambler_echo(), "[]".into()), "{message}");
    }
    assert!(imported(&format!("{code} or {code}")).1.contains("more than one"));
}

#[test]
fn a_name_that_looks_like_a_share_code_is_only_a_name() {
    let file = with(gambler_echo(), json!({ "display_name": "BC1.e30" }));
    assert_eq!(imported(&file.to_string()).0, file);
}

#[test]
fn a_code_that_is_cut_off_anywhere_says_so() {
    let (mut client, code) = (easy(), code());
    for length in "BC1.".len()..code.len() {
        for sequel in ["", "…", " good luck"] {
            let reply =
                client.send_text(import(format!("{}{sequel}", &code[..length])).to_string());
            let fault = &reply["error"]["faults"][0];
            assert!(fault.to_string().contains("is cut off"), "{length}{sequel}: {fault}");
        }
    }
}

#[test]
fn a_preview_of_a_bad_echo_gives_the_cause_and_does_not_blame_the_save() {
    for (text, cause) in [(&code()[..60], "cut off"), ("hello", "share code"), ("{", "cut")] {
        let echo = preview(text);
        let warnings = echo["warnings"].to_string();
        assert_eq!(echo["fallback"], true);
        assert!(warnings.contains(cause) && !warnings.contains("corrupted"), "{warnings}");
    }
}

#[test]
fn a_field_under_a_name_that_plainly_means_it_is_read() {
    for (field, written) in [
        ("relic_ids", "relics"),
        ("relic_ids", "relicIds"),
        ("relic_ids", "relic_id"),
        ("keystone_ids", "Keystones"),
        ("display_name", "name"),
    ] {
        let (file, notes) = imported(&renamed(field, written));
        assert_eq!(file, gambler_echo());
        assert!(notes.contains(&format!("was read as `{field}`")), "{notes}");
    }
}

#[test]
fn any_other_field_is_warned_of_and_stops_no_import() {
    let (file, notes) = imported(&renamed("relic_ids", "rellic_ids"));
    assert_eq!(file["relic_ids"], json!([]));
    assert!(notes.contains("`rellic_ids` is not a field"), "{notes}");

    let both = with(gambler_echo(), json!({ "relics": ["twin_dice"] })).to_string();
    let (file, notes) = imported(&both);
    assert_eq!(file, gambler_echo());
    assert!(notes.contains("`relics` is not a field"), "{notes}");

    let guessed = renamed("relic_ids", "relics").replace("twins_mirror", "moon_rock");
    assert!(imported(&guessed).1.contains("moon_rock"));
}

#[test]
fn a_misspelt_field_is_named_beside_the_one_that_is_missing() {
    let faults = easy().refused(import(renamed("dice_count", "dice")))["faults"].take();
    assert_eq!(faults[0], "`dice_count` is missing.");
    assert!(faults[1].as_str().unwrap().starts_with("`dice` is not a field"));
}

#[test]
fn a_save_warns_of_an_unknown_field_that_may_be_a_missing_one() {
    let mut client = easy();
    put_echo(&client, renamed("relic_ids", "rellic_ids"));
    assert!(client.view()["echo"]["warnings"].to_string().contains("rellic_ids"));
}
