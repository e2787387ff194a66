//! The engine over a storage in memory. `web/e2e/site/` tests it over a real one.
#![allow(clippy::unwrap_used)]

mod browser;

use bonecrown_game::{Game, GameData, MemoryHost};
use bonecrown_rules::DataFiles;
use bonecrown_testkit::EditedRules;
use bonecrown_wasm::Engine;
use serde_json::{Value, json};

use browser::{Browser, now};

fn open(browser: &Browser) -> Engine<Browser> {
    now(Engine::open(EditedRules::easy().load(), browser.clone())).unwrap()
}

fn ask(engine: &mut Engine<Browser>, request: &Value) -> Value {
    serde_json::from_str(&now(engine.answer(&request.to_string()))).unwrap()
}

fn new_run() -> Value {
    json!({ "type": "new_run", "archetype": "wanderer", "seed": "bones" })
}

/// Wins a run by the first legal command each time, which `play` sends.
fn win(engine: &mut Engine<Browser>, mut play: impl FnMut(&mut Engine<Browser>, &Value) -> Value) {
    let mut reply = play(engine, &new_run());
    while reply["view"]["screen"] != "endless_prompt" {
        let command = ask(engine, &json!({ "type": "legal" }))["commands"][0].take();
        reply = play(engine, &command);
        assert_eq!(reply["ok"], true, "{reply}");
    }
    play(engine, &json!({ "type": "claim_victory" }));
}

fn abandon_runs(engine: &mut Engine<Browser>, count: usize) {
    for _ in 0..count {
        for request in [new_run(), json!({ "type": "abandon" }), json!({ "type": "to_title" })] {
            assert_eq!(ask(engine, &request)["ok"], true);
        }
    }
}

#[test]
fn it_replies_as_a_game_on_a_plain_host_does() {
    let mut plain = Game::open(EditedRules::easy().load(), MemoryHost::default()).unwrap();
    let mut both = |engine: &mut Engine<Browser>, request: &Value| {
        let reply = ask(engine, request);
        let expected: Value = serde_json::from_str(&plain.answer(request.to_string())).unwrap();
        assert_eq!(reply, expected, "{request}");
        reply
    };
    let browser = Browser::default();
    let mut engine = open(&browser);
    win(&mut engine, &mut both);

    let mut engine = open(&browser);
    for kind in ["look", "history", "hall", "leaderboard", "show_echo"] {
        assert_eq!(both(&mut engine, &json!({ "type": kind }))["ok"], true);
    }
    assert_eq!(both(&mut engine, &json!({ "type": "export_replay", "run": 1 }))["ok"], true);
}

#[test]
fn a_write_that_fails_at_any_command_is_refused_and_changes_nothing() {
    let (steady, failing) = (Browser::default(), Browser::default());
    win(&mut open(&steady), ask);
    win(&mut open(&failing), |engine, request| {
        failing.0.borrow_mut().is_full = true;
        let error = ask(engine, request)["error"].take();
        assert_eq!(error["code"], "storage_failed");
        assert!(error["message"].as_str().unwrap().contains("no room"));
        failing.0.borrow_mut().is_full = false;
        ask(engine, request)
    });
    let (steady, failing) = (steady.0.borrow(), failing.0.borrow());
    assert!(steady.echo.is_some());
    assert_eq!((&failing.records, &failing.echo), (&steady.records, &steady.echo));
}

#[test]
fn a_read_that_fails_is_refused_and_tried_afresh() {
    let browser = Browser::default();
    let mut engine = open(&browser);
    abandon_runs(&mut engine, 1);
    let history = json!({ "type": "history" });

    browser.0.borrow_mut().is_unreadable = true;
    assert_eq!(ask(&mut engine, &history)["error"]["code"], "storage_failed");
    browser.0.borrow_mut().is_unreadable = false;
    assert_eq!(ask(&mut engine, &history)["history"]["runs"][0]["id"], 1);
}

#[test]
fn starting_reads_no_more_after_many_runs() {
    let read_by_starting = |runs| {
        let browser = Browser::default();
        abandon_runs(&mut open(&browser), runs);
        browser.0.borrow_mut().records_read = 0;
        assert_eq!(ask(&mut open(&browser), &json!({ "type": "look" }))["ok"], true);
        browser.0.borrow().records_read
    };
    assert_eq!(read_by_starting(50), read_by_starting(1));
}

#[test]
fn an_echo_that_cannot_be_read_is_set_aside_by_the_next_win() {
    let browser = Browser::default();
    browser.0.borrow_mut().echo = Some("{ damaged".into());
    win(&mut open(&browser), ask);
    let storage = browser.0.borrow();
    assert_eq!(storage.echoes_set_aside, ["{ damaged"]);
    assert!(storage.echo.as_ref().unwrap().contains("wanderer"));
}

#[test]
fn an_earlier_ruleset_is_fetched_when_a_run_needs_it_and_only_once() {
    let browser = Browser::default();
    let open_with = |files| now(Engine::open(GameData::load(&files).unwrap(), browser.clone()));
    let mut earlier = open_with(DataFiles::default().of_ruleset(1).unwrap()).unwrap();
    let began = ask(&mut earlier, &json!({ "type": "new_run", "archetype": "wanderer" }));

    browser.0.borrow_mut().is_offline = true;
    let stored = browser.0.borrow().records.clone();
    let refusal = open_with(DataFiles::without_earlier_rulesets()).err().unwrap();
    assert_eq!((refusal.to_string(), &browser.0.borrow().records), ("offline".into(), &stored));

    browser.0.borrow_mut().is_offline = false;
    let mut engine = open_with(DataFiles::without_earlier_rulesets()).unwrap();
    let ended = ask(&mut engine, &json!({ "type": "abandon" }));
    assert_eq!(ended["view"]["run"]["map"], began["view"]["run"]["map"]);
    assert_eq!(ended["view"]["record"]["ranking"]["unranked"], Value::Null);
    ask(&mut engine, &json!({ "type": "new_run", "archetype": "wanderer" }));
    let watched = ask(&mut engine, &json!({ "type": "open_replay", "replay": { "run": 1 } }));
    assert_eq!((&watched["ok"], &watched["replay"]["unplayable"]), (&json!(true), &Value::Null));
    assert_eq!(browser.0.borrow().rulesets_fetched, 1);

    drop(open_with(DataFiles::without_earlier_rulesets()));
    assert_eq!(browser.0.borrow().rulesets_fetched, 1);
}
