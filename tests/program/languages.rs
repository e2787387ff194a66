//! `--lang` and `text`, as the manual uses them.

use bonecrown_testkit::PackDraft;
use serde_json::json;

use crate::support::Sandbox;

#[test]
fn lang_sets_the_language_of_reports_and_of_the_pipe() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.json("codex --lang es")["archetypes"][0]["name"], "Errante");
    assert!(sandbox.stdout("--lang zh_CN calc hand 3 3 3 5 5").contains("葫芦"));
    assert!(sandbox.stdout("echo show --lang es").starts_with("La Maldición"));

    let mut pipe = sandbox.pipe("--lang es");
    assert_eq!(pipe.look()["view"]["archetypes"][0]["name"], "Errante");
    let asked = pipe.ok(json!({ "type": "look", "lang": "en" }));
    assert_eq!(asked["view"]["archetypes"][0]["name"], "Wanderer");

    assert!(sandbox.error("codex --lang de").contains("there are en, es, zh-CN"));
}

#[test]
fn the_exported_english_is_a_sound_start_for_a_language() {
    let sandbox = Sandbox::new();
    let english = sandbox.stdout("text export");
    let german = english
        .replace("language-name = English", "language-name = Deutsch")
        .replace("text-wanderer = Wanderer", "text-wanderer = Wandersmann");
    let write = |messages| {
        sandbox.write("de.zip", PackDraft::new("de").with("text/de.ftl", messages).zip());
    };

    write(german.clone());
    assert_eq!(sandbox.json("pack check de.zip")["warnings"], json!([]));
    let languages = sandbox.json("text list --pack de.zip");
    assert_eq!(languages["languages"][3], json!({ "tag": "de", "name": "Deutsch" }));
    let codex = sandbox.json("codex --pack de.zip --lang de");
    assert_eq!(codex["archetypes"][0]["name"], "Wandersmann");
    assert_eq!(codex["enemies"], sandbox.json("codex")["enemies"]);

    write(german + "buton-back = Zurück\n");
    assert_eq!(sandbox.json("pack check de.zip")["warnings"][0]["place"], "buton-back");
}

#[test]
fn pack_check_names_each_mistake_that_would_leave_a_message_in_english() {
    let sandbox = Sandbox::new();
    let warnings = |messages: &str| {
        sandbox.write("de.zip", PackDraft::new("de").with("text/de.ftl", messages).zip());
        sandbox.json("pack check de.zip")["warnings"].take()
    };
    let mistakes = [
        ("button-back = { $where }", "It reads `$where`"),
        ("refusal-too-dear = Zu teuer", "It leaves out `$price`"),
        ("refusal-too-dear = { price } Gold", "It refers to `price`"),
        ("button-back = $where", "A variable needs braces"),
        ("refusal-too-dear = { GRUPED($price) }", "no function `GRUPED`"),
        ("place-floor = { GROUPED($floor) }", "no function `GROUPED`"),
        ("rules-at-most = { $effect } ({ rules-times })", "It refers to `rules-times`"),
        ("button-back = { button-back }", "It refers to itself"),
        ("button-back = <burn>Zurück", "do not close in pairs"),
        ("button-back = <brun>Zurück</brun>", "no tag `<brun>`"),
        ("button-back = Zurück\nbutton-back = Retour", "there twice"),
    ];
    for (messages, cause) in mistakes {
        let found = warnings(messages);
        assert!(found[0]["message"].as_str().is_some_and(|it| it.contains(cause)), "{found}");
    }
    let sound = "refusal-too-dear = 3 < { my-price } $\nmy-price = { GROUPED($price) }";
    for line_end in ["\n", "\r\n", "\r"] {
        assert_eq!(warnings(&sound.replace('\n', line_end)), json!([]));
    }
}

#[test]
fn pack_check_finds_no_mistake_in_a_shipped_translation() {
    let sandbox = Sandbox::new();
    for (tag, files) in bonecrown_assets::TRANSLATIONS {
        let file = format!("text/{tag}.ftl");
        sandbox.write("own.zip", PackDraft::new("own").with(&file, files.join("\n")).zip());
        assert_eq!(sandbox.json("pack check own.zip")["warnings"], json!([]), "{tag}");
    }
}

#[test]
fn the_example_pack_has_its_content_in_every_shipped_language() {
    let (sandbox, example) = (Sandbox::new(), PackDraft::example());
    sandbox.write("necromancer.zip", example.zip());
    let (plain, with_pack) =
        (sandbox.stdout("text export"), sandbox.stdout("text export --pack necromancer.zip"));
    let added: Vec<_> = with_pack.lines().filter(|line| !plain.contains(line)).collect();
    assert!(added.len() > 5);

    for tag in ["es", "zh-CN"] {
        let messages = String::from_utf8_lossy(&example.0[&format!("text/{tag}.ftl")]);
        for id in added.iter().filter_map(|line| line.split(' ').next()) {
            assert!(messages.contains(&format!("{id} = ")), "{tag} lacks {id}");
        }
    }
}
