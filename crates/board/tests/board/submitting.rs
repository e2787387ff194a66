use bonecrown_game::{ImportedEcho, Replay};
use bonecrown_testkit::EditedRules;

use crate::support::*;

on_both_databases!(
    an_entry_holds_what_the_replay_shows,
    an_entry_shows_the_dice_that_its_run_made,
    submitting_twice_is_harmless,
    what_cannot_be_believed_is_refused_for_good_and_leaves_nothing,
    a_name_and_its_look_alikes_belong_to_the_first_key,
    winners_echoes_can_be_browsed_and_imported,
    each_rules_fingerprint_has_its_own_board,
);

fn replay_of(submission: &str) -> Value {
    serde_json::from_str::<Value>(submission).unwrap()["replay"].take()
}

fn an_entry_holds_what_the_replay_shows(storage: &Storage) {
    let board = Board::start(storage);
    let submission = board.run(&ada(), 93);
    let (answer, replay) = (board.submit(&submission), replay_of(&submission));
    let (accepted, summary) = (answer.ok(), &replay["summary"]);
    assert_eq!((answer.status, &accepted["best"]["rank"]), (201, &json!(1)));

    let entry = &accepted["entry"];
    let fields = ["player", "name", "cycle", "floor", "cycles_cleared", "won", "submitted_at"];
    assert_eq!(
        json!(fields.map(|field| &entry[field])),
        json!([ada().key.player(), "Ada", 2, 3, 1, true, CHRISTMAS_MS])
    );
    assert_eq!(entry["score"], replay["score"]);
    assert_eq!(entry["damage"], summary["figures"]["damage"]);
    assert_eq!(entry["best_hand"], summary["best_hand"]);

    let path = format!("/v1/entries/{}", entry["id"].as_str().unwrap());
    let detail = board.get(&path).ok();
    assert_eq!(detail["entry"], *entry);
    assert_eq!(detail["modifiers"][0]["id"], summary["modifiers"][0]["id"].as_str().unwrap());
    assert_eq!(board.get(&format!("{path}/replay")).ok(), replay);

    let packed = board.send(&format!("GET {path}/replay"), &[("accept-encoding", "br, gzip")], "");
    let packed = packed.unwrap();
    assert_eq!(packed.header("content-encoding"), "gzip");
    let text = std::io::read_to_string(flate2::read::GzDecoder::new(&packed.body[..])).unwrap();
    assert_eq!(text, replay.to_string());
}

fn an_entry_shows_the_dice_that_its_run_made(storage: &Storage) {
    let board = Board::start_with(storage, EditedRules::easy().with_own_dice().load(), |_| {});
    let detail = board.get(&format!("/v1/entries/{}", board.enter(&ada(), 30))).ok();

    let pool = detail["pool"].as_array().unwrap();
    assert!(pool.len() >= 5);
    assert!(pool.iter().any(|die| die["faces"] != json!([1, 2, 3, 4, 5, 6])), "{detail}");
    assert!(pool.iter().any(|die| die["material"]["text"].is_string()), "{detail}");
}

fn submitting_twice_is_harmless(storage: &Storage) {
    let board = Board::start(storage);
    let first = board.submit(&board.run(&ada(), 3)).ok();
    board.set_clock(CHRISTMAS_MS + HOUR_MS);
    for name in ["Ada", "Another"] {
        let again = board.submit(&board.run(&Player::new(1, name), 3));
        assert_eq!((again.status, &again.ok()["duplicate"]), (200, &json!(true)));
        assert_eq!(again.ok()["entry"], first["entry"]);
    }
    assert_eq!(board.get("/v1/rankings").ok()["players"], 1);
}

fn what_cannot_be_believed_is_refused_for_good_and_leaves_nothing(storage: &Storage) {
    let board = Board::start(storage);
    let honest = board.run(&ada(), 3);
    let signed = |player: Player, change: fn(&mut Value)| {
        let mut replay = replay_of(&honest);
        change(&mut replay);
        player.sign(Replay::read(&board.data, replay.to_string().as_bytes()).unwrap())
    };
    let altered_rules = EditedRules::eased(7).load();
    for (submission, status, code) in [
        (String::new(), 400, "malformed"),
        (honest[..honest.len() / 2].into(), 400, "malformed"),
        (honest.replace("\"Ada\"", "\"Eve\""), 422, "bad_signature"),
        (signed(ada(), |it| it["score"] = json!(1u64 << 50)), 422, "false_replay"),
        (signed(ada(), |it| it["commands"][1] = json!({ "type": "rest" })), 422, "false_replay"),
        (signed(ada(), |it| it["start"]["origin"] = json!({ "kind": "chosen" })), 422, "unranked"),
        (signed(ada(), |it| it["mixed_rules"] = json!(true)), 422, "unranked"),
        (signed(bo(), |_| {}), 422, "unranked"),
        (ada().submission(&altered_rules, ada().start("wanderer", 0), 1), 422, "other_rules"),
        (signed(Player::new(1, &"x".repeat(25)), |_| {}), 422, "bad_name"),
        (signed(Player::new(1, "\u{3164}\u{200d}"), |_| {}), 422, "bad_name"),
    ] {
        assert_eq!(board.submit(&submission).refused(status, code)["retry"], false);
    }
    assert_eq!(board.standings(""), json!([]));
    board.enter(&Player::new(2, "Ada"), 1);
}

fn a_name_and_its_look_alikes_belong_to_the_first_key(storage: &Storage) {
    let board = Board::start(storage);
    board.enter(&ada(), 1);
    for name in ["Ada", "ADA", "A da", "Ad\u{430}", "\u{ff21}da", "Ada\u{200d}"] {
        board.submit(&board.run(&Player::new(2, name), 2)).refused(409, "name_taken");
    }
    board.enter(&Player::new(1, "ADA"), 3);
    board.enter(&Player::new(2, "Adam"), 2);
    assert_eq!(board.standings(""), json!([[1, "ADA", 3], [2, "Adam", 2]]));
}

fn winners_echoes_can_be_browsed_and_imported(storage: &Storage) {
    let board = Board::start(storage);
    let (won, lost) = (board.enter(&ada(), ENDLESS), board.enter(&bo(), 44));
    board.enter(&ada(), ENDLESS - 1);
    board.get(&format!("/v1/entries/{lost}/echo")).refused(404, "not_found");
    assert_eq!(board.get("/v1/echoes?archetype=gambler").ok()["echoes"], json!([]));

    let list = board.get("/v1/echoes?archetype=wanderer").ok();
    assert_eq!(board.get("/v1/echoes").ok(), list);
    let [winner] = list["echoes"].as_array().unwrap().as_slice() else { panic!("{list}") };
    assert_eq!(winner["entry"]["id"], won);

    let import = |bytes: &[u8]| ImportedEcho::read(board.data.rules(), bytes).unwrap().file;
    let echo = import(winner["echo"]["share_code"].as_str().unwrap().as_bytes());
    assert_eq!(echo, import(&board.get(&format!("/v1/entries/{won}/echo")).body));
    assert_eq!((&*echo.display_name, echo.archetype_id.as_str()), ("Ada's Echo", "wanderer"));
}

fn each_rules_fingerprint_has_its_own_board(storage: &Storage) {
    let old = Board::start(storage);
    let id = old.enter(&ada(), 2);
    let new = Board::start_with(storage, EditedRules::eased(99_999).load(), |_| {});
    new.enter(&bo(), 1);

    let past = old.data.fingerprint();
    let info = new.get("/v1/board").ok();
    assert_eq!(info["rules"], new.data.fingerprint());
    assert_eq!(info["past_rules"].as_array().unwrap().last().unwrap(), &past);
    assert!(!info["rulesets"].to_string().contains(&past));
    assert_eq!(new.standings(""), json!([[1, "Bo", 1]]));
    assert_eq!(new.standings(&format!("rules={past}")), json!([[1, "Ada", 2]]));
    new.get(&format!("/v1/entries/{id}/replay")).ok();
}
