//! Replies in the language that a request names.

use std::collections::BTreeSet;

use bonecrown_game::Pack;
use bonecrown_rules::id_of_words;
use bonecrown_testkit::PackDraft;
use serde_json::{Value, json};

use super::shipped;
use crate::packs::importing;
use crate::shortcuts::with;
use crate::support::{Client, Data};

/// The fields that hold words. The others hold ids, icons, keys and files.
fn is_worded(field: &str) -> bool {
    let whole = ["name", "text", "story", "label", "traits", "reward", "epitaph", "caption"];
    let more = ["nameplate", "recap", "provenance", "heading", "lines", "tooltip", "succession"];
    let endings = ["_text", "_label", "_name", "_names", "refusal", "_note", "unranked", "caveat"];
    whole.contains(&field) || more.contains(&field) || endings.iter().any(|it| field.ends_with(it))
}

fn words_in<'a>(value: &'a Value, field: &str, words: &mut Vec<&'a str>) {
    match value {
        Value::Object(fields) => fields.iter().for_each(|(name, it)| words_in(it, name, words)),
        Value::Array(items) => items.iter().for_each(|item| words_in(item, field, words)),
        Value::String(text) if is_worded(field) => words.push(text),
        _ => {}
    }
}

fn words(reply: &Value) -> Vec<&str> {
    let mut words = Vec::new();
    words_in(reply, "", &mut words);
    words
}

fn in_language(tag: &str, request: Value) -> Value {
    with(request, json!({ "lang": tag }))
}

#[track_caller]
fn assert_all_chinese(reply: &Value) {
    for text in words(reply) {
        // What stands in backticks is the name of a field.
        let mut prose = text.split('`').step_by(2).flat_map(str::chars);
        assert!(!prose.any(|it| it.is_ascii_alphabetic()), "{text}");
    }
}

fn marked_kinds(text: &str) -> BTreeSet<&str> {
    text.split('\u{fffa}').skip(1).filter_map(|rest| rest.split('\u{fffb}').next()).collect()
}

fn german(messages: &str) -> PackDraft {
    PackDraft::new("german").with("text/de.ftl", messages)
}

#[test]
fn a_whole_run_and_the_library_have_no_latin_letter_in_chinese() {
    let mut client = Client::new(&Data::shipped().made_easy());
    let chinese = |request| in_language("zh-CN", request);
    let mut reply = client.ok(chinese(json!({ "type": "new_run", "archetype": "gambler" })));
    while reply["view"]["screen"] != "run_over" {
        assert_all_chinese(&reply);
        let command = match reply["view"]["screen"].as_str() {
            Some("endless_prompt") => json!({ "type": "continue_endless" }),
            _ if reply["view"]["run"]["cycle"] == 1 => json!({ "type": "abandon" }),
            _ => client.legal().remove(0),
        };
        reply = client.ok(chinese(command));
    }
    assert_all_chinese(&reply);

    for query in ["codex", "skills", "achievements", "wardrobe", "career", "history", "hall"] {
        assert_all_chinese(&client.ok(chinese(json!({ "type": query }))));
    }
    assert_all_chinese(&client.ok(chinese(json!({ "type": "leaderboard" }))));
    let first_release = &shipped().rulesets()[1].fingerprint;
    assert_all_chinese(&client.ok(chinese(json!({ "type": "codex", "rules": first_release }))));
}

#[test]
fn a_language_changes_nothing_that_is_stored() {
    let stored = ["en", "es"].map(|tag| {
        let mut client = Client::new(&Data::deadly());
        let start = json!({ "type": "new_run", "archetype": "wanderer", "seed": "1" });
        let mut reply = client.ok(in_language(tag, start));
        while reply["view"]["screen"] != "run_over" {
            let command = client.legal().remove(0);
            reply = client.ok(in_language(tag, command));
        }
        let epitaph = reply["view"]["record"]["epitaph"].take();
        let records = client.host.memory().records.clone();
        (epitaph, records)
    });
    let [(english, in_english), (spanish, in_spanish)] = stored;
    assert!(english.as_str().unwrap().starts_with("Slain by "), "{english}");
    assert!(spanish.as_str().unwrap().contains(" piso "), "{spanish}");
    assert_eq!(in_english, in_spanish);
}

#[test]
fn a_refusal_comes_in_the_nearest_language_or_else_in_english() {
    let mut client = Client::new(&Data::default());
    let mut refusal = |tag| client.refused(in_language(tag, json!({ "type": "rest" })));
    let (english, spanish) = (refusal("en"), refusal("es"));
    assert_ne!(english["message"], spanish["message"]);
    assert_eq!(english["code"], spanish["code"]);
    assert_eq!(refusal("es-MX"), spanish);
    assert_eq!(refusal("ZH"), refusal("zh-CN"));
    for unknown in ["de", "", "not a tag"] {
        assert_eq!(refusal(unknown), english);
    }
    let wrong = client.refused(json!({ "type": "look", "lang": 3 }));
    assert_eq!(wrong["message"], "`lang` must be text.");
}

#[test]
fn rules_text_marks_its_terms_and_figures_only_when_asked() {
    let effects = json!([{ "when": "scoring", "do": "mult", "amount": 0.5, "temper": 0.1 }]);
    let mut client = Client::new(&Data::default().with_relic("charm", effects));
    let mut text = |options| {
        let codex = client.ok(with(json!({ "type": "codex" }), options))["codex"].take();
        let mut relics = codex["relics"].as_array().unwrap().iter();
        relics.rfind(|it| it["id"] == "charm").unwrap()["text"].clone()
    };
    assert_eq!(text(json!({})), "+0.5 mult.");
    assert!(text(json!({ "lang": "es" })).as_str().unwrap().starts_with("+0,5 "));
    assert_eq!(
        text(json!({ "marks": true })),
        "\u{fff9}\u{fff9}+0.5\u{fffa}number\u{fffb} mult\u{fffa}mult\u{fffb}."
    );
}

#[test]
fn every_language_marks_the_same_terms_and_no_name() {
    let mut client = Client::of(shipped());
    let mut codex = |tag| client.ok(in_language(tag, json!({ "type": "codex", "marks": true })));
    let english = codex("en");
    let terms = english["codex"]["glossary"].as_array().unwrap().iter().map(|it| &it["id"]);
    let mut known: BTreeSet<_> = terms.map(|id| id.as_str().unwrap()).collect();
    known.extend(["number", "factor", "gold", "heal", "hp", "element"]);

    for translated in ["es", "zh-CN"].map(codex) {
        for (theirs, ours) in words(&translated).into_iter().zip(words(&english)) {
            let (mut their_kinds, mut our_kinds) = (marked_kinds(theirs), marked_kinds(ours));
            assert!(our_kinds.is_subset(&known), "{ours}");
            // One language says "twice" where another has a figure.
            their_kinds.remove("number");
            our_kinds.remove("number");
            assert_eq!(their_kinds, our_kinds, "{theirs}");
        }
        let relics = translated["codex"]["relics"].as_array().unwrap();
        assert!(relics.iter().all(|it| marked_kinds(it["name"].as_str().unwrap()).is_empty()));
    }
}

#[test]
fn a_name_that_a_player_chose_is_not_translated_and_brings_no_marks() {
    let mut client = Client::new(&Data::default());
    for (typed, shown) in [("Gold", "Gold"), ("<b>{ $x }</b>", "<b>{ $x }</b>")] {
        let reply = client.ok(json!({ "type": "set_name", "name": typed, "lang": "es" }));
        assert_eq!(reply["view"]["profile"]["name"], shown);
    }

    let echo =
        json!({ "archetype_id": "gambler", "display_name": "\u{fff9}Gold\u{fffa}hex\u{fffb}" });
    let show = json!({ "type": "show_echo", "echo": { "text": echo.to_string() }, "marks": true });
    assert_eq!(client.ok(in_language("es", show))["echo"]["name"], "Gold");
}

#[test]
fn a_pack_adds_a_language_that_falls_back_to_english_and_leaves_the_rules_alone() {
    let mut client = Client::new(&Data::default());
    let rules = client.ask("board")["rules"].take();
    let messages = "refusal-no-run = Kein Lauf.\nrules-archetype = { $misspelt } LP.\n";
    let messages = format!("{messages}{} = Wandersmann\n", id_of_words("Wanderer"));
    client.ok(importing(&german(&messages).zip()));

    let refusal = client.refused(json!({ "type": "rest", "lang": "de-AT" }));
    assert_eq!(refusal["message"], "Kein Lauf.");
    let (reply, english) =
        (client.ok(json!({ "type": "codex", "lang": "de" })), client.ask("codex"));
    assert_eq!(reply["codex"]["archetypes"][0]["name"], "Wandersmann");
    assert_eq!(reply["codex"]["archetypes"][0]["text"], english["archetypes"][0]["text"]);
    assert_eq!(reply["pack_texts"], json!([{ "tag": "de", "messages": messages }]));
    assert_eq!(client.ask("board")["rules"], rules);

    client.ok(json!({ "type": "switch_pack", "id": "german", "on": false }));
    let refusal = client.refused(json!({ "type": "rest", "lang": "de" }));
    assert_eq!(refusal["message"], "There is no run on.");
}

#[test]
fn content_that_a_pack_renames_loses_its_old_translation() {
    let renaming = json!({ "patch": { "cairn": { "name": "Heap of Skulls" } } });
    let pack = PackDraft::new("heap").with("data/relics.json", renaming).read();
    let data = shipped().with_packs(&[pack]).unwrap().in_language("es").unwrap();
    let codex = bonecrown_game::codex(&data);
    let cairn = codex["relics"].as_array().unwrap().iter().find(|it| it["id"] == "cairn");
    assert_eq!(cairn.unwrap()["name"], "Heap of Skulls");
}

#[test]
fn a_fault_in_a_packs_text_is_named_with_its_line() {
    let faults = |draft: PackDraft| {
        let pack = Pack::from_zip(&draft.zip()).unwrap();
        shipped().with_packs(&[pack]).unwrap_err().to_string()
    };
    let unclosed = faults(german("a = A\n\nb = { $open\nc = C\n"));
    assert!(
        unclosed.starts_with("german: text/de.ftl: line 3: This is not a Fluent"),
        "{unclosed}"
    );
    for name in ["text/German.ftl", "text/de.ftl.txt", "text/de/rules.ftl"] {
        assert!(
            faults(PackDraft::new("a").with(name, "a = A")).contains("like `de.ftl`"),
            "{name}"
        );
    }
}

#[test]
fn a_packs_text_is_read_however_an_editor_saved_it() {
    let messages = "refusal-no-run =\r\n    Kein Läufchen.\r\n";
    let utf16 = [0xFEFF].into_iter().chain(messages.encode_utf16()).flat_map(u16::to_le_bytes);
    for bytes in [format!("\u{feff}{messages}").into_bytes(), utf16.collect()] {
        let mut draft = PackDraft::new("german");
        draft.0.insert("Text/DE_de.FTL".into(), bytes);
        let mut client = Client::of(shipped().with_packs(&[draft.read()]).unwrap());
        let refusal = client.refused(json!({ "type": "rest", "lang": "de-DE" }));
        assert_eq!(refusal["message"], "Kein Läufchen.");
    }
}
