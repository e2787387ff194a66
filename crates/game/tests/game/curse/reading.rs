//! Loading an echo is lenient, and importing one is strict.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::*;

const MIB: usize = 1 << 20;

fn loaded(file: impl ToString) -> Value {
    let mut client = easy();
    put_echo(&client, file);
    client.view()["echo"].take()
}

fn loaded_with(changes: Value) -> Value {
    loaded(with(gambler_echo(), changes))
}

/// The faults for which an import is refused. It must leave the throne as it was.
#[track_caller]
fn faults(file: impl ToString) -> Vec<String> {
    let mut client = easy();
    put_echo(&client, gambler_echo());
    let mut error = client.refused(import(file));
    assert_eq!(error["code"], "invalid_echo");
    assert_eq!(echo_file(&client), Some(gambler_echo()));
    serde_json::from_value(error["faults"].take()).unwrap()
}

/// Each of the files must load without a warning, and import, as the clean example does.
#[track_caller]
fn assert_read_as_clean(files: &[Vec<u8>]) {
    let (mut client, clean) = (easy(), loaded(gambler_echo()));
    for file in files {
        client.host.memory().echo_file = Some(file.clone());
        assert_eq!(client.view()["echo"], clean, "{}", String::from_utf8_lossy(file));
        client.ok(json!({ "type": "import_echo", "echo": { "base64": STANDARD.encode(file) } }));
        assert_eq!(echo_file(&client), Some(gambler_echo()));
    }
}

fn changed(changes: Value) -> Vec<u8> {
    with(gambler_echo(), changes).to_string().into_bytes()
}

#[test]
fn with_no_file_the_fallen_hero_stands_in_without_a_warning() {
    let echo = easy().view()["echo"].take();
    assert_eq!((&echo["fallback"], &echo["warnings"]), (&json!(true), &json!([])));
    assert_eq!(echo["story"], "A wanderer who found glory, and paid the price.");
}

#[test]
fn missing_fields_take_their_defaults() {
    let echo = loaded("{}");
    let defaults = json!({
        "name": "Fallen Wanderer", "dice_count": 5, "relics": [], "keystones": [], "max_hp": 200,
        "fallback": false, "warnings": [],
    });
    assert_eq!(with(echo.clone(), defaults), echo);
}

#[test]
fn dice_and_skill_points_are_clamped_with_a_warning() {
    let cases = [
        ("dice_count", 4, 5),
        ("dice_count", 300, 8),
        ("skill_points_spent", -1, 0),
        ("skill_points_spent", 101, 100),
    ];
    for (field, stored, taken) in cases {
        let echo = loaded_with(json!({ field: stored }));
        assert_eq!(echo[field.trim_end_matches("_spent")], taken);
        assert!(echo["warnings"][0].as_str().unwrap().contains(field));
    }
}

#[test]
fn unknown_relics_and_keystones_are_dropped_with_a_warning() {
    let echo = loaded_with(json!({
        "relic_ids": ["moon_rock", "twin_dice"], "keystone_ids": ["first_breath", "purist"],
    }));
    assert_eq!((&echo["relics"], &echo["keystones"]), (&json!(["twin_dice"]), &json!(["purist"])));
    let warnings = echo["warnings"].to_string();
    assert!(warnings.contains("moon_rock") && warnings.contains("first_breath"), "{warnings}");
}

#[test]
fn unreadable_json_an_unknown_archetype_or_a_newer_version_gives_the_fallen_hero_and_the_warning() {
    let echoes = [
        loaded("{\"version\": 1,"),
        loaded("[]"),
        loaded("[".repeat(10_000)),
        loaded_with(json!({ "archetype_id": "wizard" })),
        loaded_with(json!({ "version": 2 })),
    ];
    for echo in echoes {
        assert_eq!((&echo["name"], &echo["fallback"]), (&json!("The Fallen Hero"), &json!(true)));
        assert_eq!(echo["warnings"][0], CORRUPTED);
    }
}

#[test]
fn conflicting_keystones_keep_the_first_and_say_so() {
    let echo = loaded_with(json!({ "keystone_ids": ["permafrost", "gambler", "pyromaniac"] }));
    assert_eq!(echo["keystones"], json!(["permafrost", "gambler"]));
    let warning = "Echo has conflicting keystones: [permafrost, pyromaniac]. Using first in array.";
    assert_eq!(echo["warnings"], json!([warning]));
}

#[test]
fn relics_past_the_cap_are_dropped_without_a_warning() {
    let relics = TOO_MANY_RELICS;
    let echo = loaded_with(json!({ "relic_ids": relics }));
    assert_eq!(echo["relics"], json!([&relics[5..], &relics[..3]].concat()));
    assert_eq!(echo["warnings"], json!([]));
}

#[test]
fn an_import_names_every_fault_and_changes_nothing() {
    let faults = faults(json!({
        "archetype_id": "wizard", "dice_count": 9, "relic_ids": ["moon_rock", "sun_rock"],
        "keystone_ids": ["hale"], "skill_points_spent": 101,
    }));
    let causes = ["wizard", "dice_count", "moon_rock", "sun_rock", "hale", "skill_points_spent"];
    assert_eq!(faults.len(), causes.len());
    assert!(faults.iter().zip(causes).all(|(fault, cause)| fault.contains(cause)), "{faults:?}");
}

#[test]
fn an_import_refuses_what_loading_would_mend() {
    let cases = [
        ("dice_count", json!(4)),
        ("dice_count", json!(6.5)),
        ("dice_count", json!(null)),
        ("skill_points_spent", json!(-1)),
        ("relic_ids", json!("loaded_dice")),
        ("version", json!(2)),
    ];
    for (field, value) in cases {
        assert!(faults(with(gambler_echo(), json!({ field: value })))[0].contains(field));
    }
}

#[test]
fn an_import_accepts_both_ends_of_each_range() {
    let mut client = easy();
    for (dice, points) in [(5, 0), (8, 100)] {
        let file =
            with(gambler_echo(), json!({ "dice_count": dice, "skill_points_spent": points }));
        client.ok(import(&file));
        assert_eq!(echo_file(&client), Some(file));
    }
}

#[test]
fn a_byte_order_mark_crlf_and_utf_16_read_as_a_clean_file_does() {
    let text = format!("{:#}\n", gambler_echo()).replace('\n', "\r\n");
    let marked = format!("\u{feff}{text}");
    let mut files = vec![text.clone().into_bytes(), marked.clone().into_bytes()];
    files.push(marked.encode_utf16().flat_map(u16::to_le_bytes).collect());
    files.push(marked.encode_utf16().flat_map(u16::to_be_bytes).collect());
    assert_read_as_clean(&files);
}

#[test]
fn floats_repeats_other_case_and_unknown_fields_read_as_a_clean_file_does() {
    assert_read_as_clean(&[
        changed(json!({ "version": 1.0, "dice_count": 6.0, "skill_points_spent": 67.0 })),
        changed(json!({ "keystone_ids": ["glass_cannon", "gambler", "glass_cannon"] })),
        changed(json!({ "archetype_id": "Gambler", "keystone_ids": ["GLASS_CANNON", "Gambler"] })),
        gambler_echo().to_string().replace("dice_count", "Dice_Count").into_bytes(),
        changed(json!({ "shared_by": { "name": "someone" } })),
        changed(json!({ "version": null, "display_name": null })),
    ]);
}

#[test]
fn a_timestamp_in_milliseconds_is_the_same_moment() {
    assert_read_as_clean(&[changed(json!({ "timestamp": 1_712_500_000_000u64 }))]);
}

#[test]
fn an_echo_copied_from_a_message_may_keep_its_backticks() {
    let code = loaded(gambler_echo())["export"]["share_code"].take();
    let block = format!("```json\n{:#}\n```\n", gambler_echo());
    assert_read_as_clean(&[block.into(), format!("`{}`", code.as_str().unwrap()).into()]);
}

#[test]
fn null_lists_are_empty_lists() {
    let mut client = easy();
    client.ok(import(with(gambler_echo(), json!({ "relic_ids": null, "keystone_ids": null }))));
    let empty = with(gambler_echo(), json!({ "relic_ids": [], "keystone_ids": [] }));
    assert_eq!(echo_file(&client), Some(empty));
}

#[test]
fn a_file_of_1_mib_is_read_and_one_byte_more_is_refused() {
    let text = gambler_echo().to_string();
    let padded = |size: usize| text.clone() + &" ".repeat(size - text.len());
    assert_eq!(loaded(padded(MIB))["name"], "Fallen Gambler");
    assert_eq!(loaded(padded(MIB + 1))["warnings"][0], CORRUPTED);
    assert!(faults(padded(MIB + 1))[0].contains("1 MiB"));
}

#[test]
fn a_display_name_is_only_ever_one_short_line_of_text() {
    let name = |name: &str| loaded_with(json!({ "display_name": name }))["name"].take();
    assert_eq!(name("<b>Zoë</b> 骨"), "<b>Zoë</b> 骨");
    assert_eq!(name("two\r\nlines\u{1b}[2J\u{202e}"), "two lines [2J");
    assert_eq!(name(" \u{200b}"), "Fallen Gambler");
    assert_eq!(name(&"é".repeat(500)), "é".repeat(48));
}

#[test]
fn a_share_code_carries_the_whole_echo_even_when_a_message_wraps_it() {
    let code = loaded(gambler_echo())["export"]["share_code"].take();
    let (head, tail) = code.as_str().unwrap().split_at(60);
    assert_read_as_clean(&[format!("{head}{tail}").into(), format!(" {head}\r\n{tail}\n").into()]);
    assert!(!faults(head).is_empty());
}

#[test]
fn showing_a_shared_echo_does_not_import_it() {
    let mut client = easy();
    let show = json!({ "type": "show_echo", "echo": { "text": gambler_echo().to_string() } });
    assert_eq!(client.ok(show)["echo"]["max_hp"], 150);
    assert_eq!(echo_file(&client), None);
}
