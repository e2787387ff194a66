use serde_json::{Value, json};

use crate::support::{Client, Data};

fn in_a_fight() -> Client {
    let mut client = Client::new(&Data::default());
    client.start("wanderer", "42");
    client.play_to_screen("combat");
    client
}

fn look(client: &mut Client) -> Value {
    client.ok(json!({ "type": "look" }))
}

#[test]
fn a_first_exchange_has_the_documented_shape() {
    let mut client = Client::new(&Data::default());
    assert_eq!((client.view()["screen"].take(), client.legal()), (json!("title"), vec![]));

    let reply = client.start("wanderer", "42");
    assert_eq!((&reply["revision"], &reply["view"]["screen"]), (&json!(1), &json!("map")));
    assert!(reply["events"].is_array());
    for field in ["cycle", "floor", "hp", "max_hp", "gold"] {
        assert!(reply["view"]["run"][field].is_u64(), "{field}");
    }
    assert_eq!(client.legal()[0], json!({ "type": "enter", "node": 0 }));

    let error = json!({ "code": "illegal_command", "message": "There is no fight on." });
    let refusal = client.send_text(r#"{"type":"reroll","hold":[0,1]}"#);
    assert_eq!(refusal, json!({ "ok": false, "revision": 1, "error": error }));
}

#[test]
fn a_malformed_request_names_its_cause_and_changes_nothing() {
    let requests = [
        ("{", "not JSON"),
        ("[]", "a JSON object"),
        ("{}", "needs a `type`"),
        (r#"{"type":"dance"}"#, "`dance`"),
        (r#"{"type":"reroll"}"#, "missing field `hold`"),
        (r#"{"type":"reroll","hold":[0,0]}"#, "die 0 is listed twice"),
        (r#"{"type":"reroll","hold":[8]}"#, "no die 8"),
        (r#"{"type":"reroll","hold":[-1]}"#, "`hold` is wrong"),
        (r#"{"type":"score","hand":"flush"}"#, "`hand` is wrong"),
        (r#"{"type":"score","hand":"high_die","parry":1}"#, "`parry` is wrong"),
        (r#"{"type":"score","hand":"high_die","targt":1}"#, "`targt`"),
        (r#"{"type":"abandon","revision":"2"}"#, "`revision`"),
        (r#"{"type":"abandon","revison":1}"#, "`revison`"),
        (r#"{"type":"new_run","archetype":"wanderer","seed":42}"#, "`seed` is wrong"),
        (&"[".repeat(100_000), "not JSON"),
    ];
    let mut client = in_a_fight();
    let before = look(&mut client);
    for (request, cause) in requests {
        let error = client.send_text(request)["error"].take();
        assert_eq!(error["code"], "malformed_request", "{cause}");
        assert!(error["message"].as_str().unwrap().contains(cause), "{error}");
    }
    assert_eq!(look(&mut client), before);
}

#[test]
fn an_illegal_command_names_its_cause_and_changes_nothing() {
    let commands = [
        (json!({ "type": "score", "hand": "castle" }), "The dice do not make `castle`."),
        (json!({ "type": "score", "hand": "high_die", "target": 9 }), "There is no enemy 9."),
        (json!({ "type": "use_consumable", "slot": 0 }), "There is no consumable 0."),
        (json!({ "type": "enter", "node": 0 }), "There is no path to choose now."),
        (json!({ "type": "claim_victory" }), "There is no Endless prompt to answer."),
        (json!({ "type": "to_title" }), "A run is on: finish or abandon it first."),
        (
            json!({ "type": "new_run", "archetype": "bruiser" }),
            "A run is on: finish or abandon it first.",
        ),
    ];
    let mut client = in_a_fight();
    let before = look(&mut client);
    for (command, message) in commands {
        assert_eq!(
            client.refused(command),
            json!({ "code": "illegal_command", "message": message })
        );
    }
    assert_eq!(look(&mut client), before);
}

#[test]
fn an_unknown_archetype_is_refused_with_those_that_exist() {
    let mut client = Client::new(&Data::default());
    let error = client.refused(json!({ "type": "new_run", "archetype": "bard" }));
    let start = "There is no archetype `bard`; there are wanderer, gambler";
    assert!(error["message"].as_str().unwrap().starts_with(start));
    assert_eq!(client.view()["profile"]["runs"], 0);
}

#[test]
fn queries_change_nothing() {
    let mut client = in_a_fight();
    let (before, stored) = (look(&mut client), client.host.memory().records.clone());
    for query in ["look", "legal", "hint", "codex", "skills", "achievements", "history"] {
        assert_eq!(client.ok(json!({ "type": query }))["revision"], 2);
    }
    assert_eq!(look(&mut client), before);
    assert_eq!(client.host.memory().records, stored);
}

#[test]
fn the_revision_rises_with_each_command_across_runs_and_restarts() {
    let mut client = in_a_fight();
    assert_eq!(client.ok(json!({ "type": "abandon", "revision": 2 }))["revision"], 3);
    client.reopen();
    assert_eq!(client.view()["screen"], "run_over");
    assert_eq!(client.start("gambler", "7")["revision"], 4);
}

#[test]
fn a_stale_command_is_refused_with_the_view_to_catch_up_by() {
    let mut client = in_a_fight();
    for revision in [1, 3] {
        let reply =
            client.send_text(json!({ "type": "abandon", "revision": revision }).to_string());
        assert_eq!(reply["error"]["code"], "stale_revision");
        assert_eq!((&reply["revision"], &reply["view"]), (&json!(2), &client.view()));
    }
}

#[test]
fn a_seed_is_any_text_and_the_same_one_gives_the_same_run() {
    let map = |seed| Client::new(&Data::default()).start("wanderer", seed)["view"]["run"].take();
    assert_eq!(map("Ünï 🎲"), map("Ünï 🎲"));
    assert_ne!(map("Ünï 🎲"), map(""));
}

#[test]
fn no_view_shows_the_seed_until_the_run_is_over() {
    let mut client = Client::new(&Data::easy());
    client.start("wanderer", "a secret");
    let first = |view: &Value, legal: &[Value]| {
        let text = view.to_string();
        assert!(!text.contains("a secret") && !text.contains("\"seed\""), "{}", view["screen"]);
        legal[0].clone()
    };
    client.play(first, |view| view["screen"] == "run_over");
    assert_eq!(client.view()["record"]["seed"], "a secret");
}
