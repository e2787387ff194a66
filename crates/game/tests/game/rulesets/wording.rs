//! Names, stories, pictures and timings are no part of a ruleset.

use bonecrown_game::{Day, GameData, Replay, Start, Submission};
use bonecrown_rules::Run;
use bonecrown_testkit::Player;
use serde_json::{Value, json};

use super::first_release;
use crate::support::Data;

/// Every file, with all that is shown changed wherever it stands.
fn reworded(data: Data) -> Data {
    let names: Vec<_> = data.0.names().collect();
    names.into_iter().fold(data, |data, name| data.edit(name, reword))
}

fn reword(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(reword),
        Value::Object(fields) => {
            for (name, field) in fields {
                match name.as_str() {
                    "name" | "story" | "label" | "fallen_hero_story" | "icon" => {
                        *field = json!(format!("x{}", field.as_str().unwrap()));
                    }
                    "tint" => *field = json!("gold"),
                    "at" => field[0] = json!(field[0].as_f64().unwrap() + 0.5),
                    "timing_ms" => field["roll"] = json!(1),
                    _ => reword(field),
                }
            }
        }
        _ => {}
    }
}

/// It dies to an enemy, whom its epitaph names.
fn first_legal(run: &Run) -> bonecrown_rules::Command {
    run.legal()[0]
}

#[test]
fn they_change_no_fingerprint_and_a_number_does() {
    for data in [Data::shipped(), first_release(), first_release().stat("rerolls", 3)] {
        let fingerprint = data.load().fingerprint();
        assert_eq!(reworded(data.clone()).load().fingerprint(), fingerprint);
        assert_ne!(data.stat("rerolls", 7).load().fingerprint(), fingerprint);
    }
}

#[test]
fn a_relics_builds_are_wording_only_under_the_first_revision() {
    let is_wording = |data: Data| {
        let retag = |relics: &mut Value| relics["entries"][0]["builds"] = json!(["any"]);
        data.load().fingerprint() == data.edit("relics.json", retag).load().fingerprint()
    };
    assert_eq!([first_release(), Data::default()].map(is_wording), [true, false]);
}

#[test]
fn the_same_data_under_another_revision_is_another_ruleset() {
    assert_ne!(Data::default().load().fingerprint(), first_release().load().fingerprint());
}

#[test]
fn a_run_verifies_under_other_wording_and_a_board_shows_its_own() {
    let player = Player::new(1, "Ada");
    let plain = Data::deadly().load();
    let other = reworded(Data::deadly()).load();
    let starts = [player.start("wanderer", 0), Start::daily(other.rules(), Day::at(0))];
    for start in starts {
        let replay = Replay::record(&other, start, first_legal).unwrap();
        assert!(replay.epitaph().starts_with("Slain by x"));
        assert_eq!(replay.verify(&plain).unwrap(), replay.score());

        let signed = Submission::sign(&player.key, "Ada", replay);
        let ranked = |data: &GameData| signed.clone().verify(data, 0).unwrap();
        assert_eq!(ranked(&plain).id, ranked(&other).id);
        assert_eq!(
            ranked(&other).replay.epitaph().replacen('x', "", 1),
            ranked(&plain).replay.epitaph()
        );
    }
}

#[test]
fn a_made_up_epitaph_makes_no_second_entry_under_any_revision() {
    let player = Player::new(1, "Ada");
    for data in [Data::default().load(), first_release().load()] {
        let replay = Replay::record(&data, player.start("wanderer", 0), first_legal).unwrap();
        let boast = replay.to_json().replace(&replay.epitaph(), "Won with ease.");
        let boast = Replay::read(&data, boast.as_bytes()).unwrap();
        let [honest, boastful] = [replay, boast]
            .map(|replay| Submission::sign(&player.key, "Ada", replay).verify(&data, 0).unwrap());
        assert_eq!((boastful.id, boastful.replay.epitaph()), (honest.id, honest.replay.epitaph()));
    }
}
