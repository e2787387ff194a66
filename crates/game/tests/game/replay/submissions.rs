use bonecrown_game::{GameData, PlayerKey, Ranked, Rejection, Start, Submission};
use bonecrown_rules::{Command, Stage};

use super::*;

fn key(number: u8) -> PlayerKey {
    PlayerKey::from_secret([number; 32])
}

fn victory(data: &GameData, key: &PlayerKey) -> Replay {
    let start = Start::drawn("gambler".parse().unwrap(), key, 0);
    let replay = Replay::record(data, start, |run| match run.stage() {
        Stage::EndlessPrompt => Command::ClaimVictory,
        _ => run.legal()[0],
    });
    replay.unwrap()
}

fn changed(data: &GameData, replay: &Replay, change: impl FnOnce(&mut Value)) -> Replay {
    Replay::read(data, edited(json!(replay), change).to_string().as_bytes()).unwrap()
}

fn judge(data: &GameData, submission: Value) -> Result<Ranked, Rejection> {
    Submission::read(data, serde_json::to_string_pretty(&submission).unwrap().as_bytes())?
        .verify(data, 0)
}

#[test]
fn a_true_submission_gives_the_run_and_the_winners_echo_and_one_id_under_any_name() {
    let data = Data::easy().load();
    let replay = victory(&data, &key(1));
    let [ranked, renamed] = ["Ada", "Bo"]
        .map(|name| judge(&data, json!(Submission::sign(&key(1), name, replay.clone()))).unwrap());
    assert_eq!(ranked.run.score().total, replay.score());
    assert_eq!(ranked.echo.unwrap().archetype_id, "gambler");
    assert_eq!(ranked.id, renamed.id);
}

#[test]
fn another_players_replay_cannot_be_claimed() {
    let data = Data::easy().load();
    let replay = victory(&data, &key(1));
    let fault = |replay| judge(&data, json!(Submission::sign(&key(2), "Bo", replay))).unwrap_err();
    assert_says(fault(replay.clone()), "drawn for another player");
    let rekeyed =
        changed(&data, &replay, |it| it["start"]["origin"]["player"] = json!(key(2).player()));
    assert_says(fault(rekeyed), "`start.seed`");
    let chosen = changed(&data, &replay, |it| it["start"]["origin"] = json!({ "kind": "chosen" }));
    assert_says(fault(chosen), "chosen seed");
}

#[test]
fn the_signature_covers_the_name_the_title_and_the_replay() {
    let data = Data::easy().load();
    let signed = json!(Submission::sign(&key(1), "Ada", victory(&data, &key(1))));
    let changes: [fn(&mut Value); 4] = [
        |it| it["name"] = json!("Eve"),
        |it| it["title"] = json!("king"),
        |it| it["replay"]["score"] = json!(1),
        |it| it["signature"] = json!("00".repeat(64)),
    ];
    for change in changes {
        let fault = judge(&data, edited(signed.clone(), change)).unwrap_err();
        assert!(matches!(fault, Rejection::BadSignature), "{fault}");
    }
}

#[test]
fn a_well_signed_submission_is_still_refused_for_a_lie_a_bad_name_or_other_rules() {
    let data = Data::easy().load();
    let replay = victory(&data, &key(1));
    let signed = |name, replay| json!(Submission::sign(&key(1), name, replay));
    let lie = changed(&data, &replay, |it| it["score"] = json!(1));
    assert!(matches!(judge(&data, signed("Ada", lie)), Err(Rejection::FalseReplay(_))));
    let mixed = changed(&data, &replay, |it| it["mixed_rules"] = json!(true));
    assert!(matches!(judge(&data, signed("Ada", mixed)), Err(Rejection::Unranked(_))));
    for name in ["", " Ada", "A\u{202e}da", "A\nda", "Adaaaaaaaaaaaaaaaaaaaaaaa"] {
        let fault = judge(&data, signed(name, replay.clone())).unwrap_err();
        assert!(matches!(fault, Rejection::BadName(_)), "{name}");
    }
    let fault = judge(&Data::default().load(), signed("Ada", replay)).unwrap_err();
    assert!(matches!(fault, Rejection::OtherRules(_)));
}
