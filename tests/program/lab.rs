//! `sim`, `calc odds`, and the protocol's `hint` and `odds`.

use bonecrown_testkit::EditedRules;
use serde_json::{Value, json};

use crate::support::Sandbox;

#[test]
fn calc_odds_gives_the_published_chance_of_five_alike() {
    let report = Sandbox::new().json("calc odds --pool 5 --rerolls 2");

    assert!((report["chances"]["five_of_a_kind"].as_f64().unwrap() - 0.046028643).abs() < 1e-9);
    assert_eq!(report["chances"]["six_of_a_kind"], 0.0);
}

#[test]
fn calc_odds_starts_from_a_roll_and_takes_a_limit_above_the_pool() {
    let report = Sandbox::new().json("calc odds --dice 1,2,3,4,6 --rerolls 1 --hold-limit 20");

    assert_eq!(report["chances"]["small_straight"], 1.0);
    assert!((report["chances"]["large_straight"].as_f64().unwrap() - 1.0 / 6.0).abs() < 1e-12);
}

#[test]
fn calc_odds_follows_carved_faces_and_says_when_it_estimates() {
    let halved = " --die 5,5,5,6,6,6".repeat(5);
    let report = Sandbox::new().json(&format!("calc odds --rerolls 0{halved}"));
    assert!((report["chances"]["five_of_a_kind"].as_f64().unwrap() - 2.0 / 32.0).abs() < 1e-12);
    assert_eq!(
        (&report["chances"]["small_straight"], &report["exact"]),
        (&json!(0.0), &json!(true))
    );

    let carved = |(face, value)| format!(" --die {value},{face},3,4,5,6");
    let all_different =
        [(1, 1), (1, 3), (1, 4), (1, 5), (2, 2), (2, 3), (2, 4), (2, 5)].map(carved);
    let report = Sandbox::new().json(&format!("calc odds{}", all_different.concat()));
    assert_eq!(report["exact"], false);
}

#[test]
fn sim_plays_each_recipe_beside_the_free_choice() {
    let report = Sandbox::new().json("sim --runs 1 --recipe glass --recipe 5,5,5,6,6,6");

    let label = |series: usize| report["results"][series]["label"].as_str().unwrap();
    assert!(!label(0).contains("glass") && label(1).contains("glass"));
    assert!(label(2).contains("5 5 5 6 6 6"));
}

#[test]
fn sim_measures_each_difficulty_and_each_challenge() {
    let sandbox = Sandbox::new();
    bonecrown_testkit::EditedRules::deadly().with_career().write_to(&sandbox.path("rules"));

    let ladder = sandbox.json("--rules rules sim --runs 1 --archetype gambler --ladder");
    assert!(ladder["results"][2]["label"].as_str().unwrap().contains("difficulty 2"));
    assert_eq!(ladder["targets"][0]["met"], false);
    let challenges = sandbox.json("--rules rules sim --runs 1 --challenges");
    assert_eq!(challenges["results"][0]["label"], "expert, challenge trial");
}

#[test]
fn sim_reports_its_runs_and_leaves_no_profile() {
    let sandbox = Sandbox::new();

    let report = sandbox.json("sim --bot greedy --runs 5 --report report.html");

    assert_eq!(report["runs"], 5);
    assert!(report["decisions"].as_u64().unwrap() > 100);
    assert!(
        std::fs::read_to_string(sandbox.path("report.html")).unwrap().contains("Deaths by floor")
    );
    assert!(!sandbox.path("data").exists());
}

#[test]
fn a_sweep_plays_each_value_on_the_same_seeds() {
    let report = Sandbox::new().json("sim --bot greedy --runs 5 --sweep acts.0.hp_mult=1,50,1");

    let decisions = |value: usize| &report["results"][value]["decisions"];
    assert_eq!(report["results"][1]["label"], "acts.0.hp_mult=50");
    assert_eq!(decisions(0), decisions(2));
    assert_ne!(decisions(0), decisions(1));
}

/// Easy rules with a relic that doubles every hand and one that does nothing in a fight. Of the
/// others, only those that other files name are kept, since each takes time to measure.
fn with_few_relics() -> EditedRules {
    let rules = EditedRules::easy();
    let others = rules.0.names().filter(|&name| name != "relics.json");
    let text: String = others.map(|name| rules.0.text(name).unwrap()).collect();
    let is_named = |relic: &Value| text.contains(&relic["id"].to_string());
    rules
        .edit("relics.json", |data| data["entries"].as_array_mut().unwrap().retain(is_named))
        .with_relic("doubler", json!([{ "when": "scoring", "do": "amplify", "amount": 1 }]))
        .with_relic("idler", json!([{ "when": "rest", "do": "gold" }]))
}

#[test]
fn sim_measures_each_relic_against_the_same_builds_without_it() {
    let sandbox = Sandbox::new();
    with_few_relics().write_to(&sandbox.path("rules"));
    let arguments = "sim --relics --bot greedy --runs 1 --rules rules";

    let report = sandbox.json(arguments);
    let figures = |id: &str| {
        let relic = report["relics"].as_array().unwrap().iter().find(|it| it["id"] == id).unwrap();
        ["builds", "holders", "hand_change", "turns_change"].map(|it| relic[it].as_f64().unwrap())
    };
    assert_eq!(figures("idler"), [2.0, 0.0, 0.0, 0.0]);
    assert_eq!(figures("doubler"), [2.0, 0.0, 1.0, 0.0]);

    let table = sandbox.stdout(arguments);
    let row: Vec<_> = table.lines().last().unwrap().split_whitespace().collect();
    assert_eq!(row, ["idler", "Common", "2", "0", "+0%", "+0%", "+0%"]);
}

#[test]
fn sim_says_when_it_has_no_build_to_measure_relics_in() {
    let sandbox = Sandbox::new();
    EditedRules::deadly().write_to(&sandbox.path("rules"));
    let error = sandbox.error("sim --relics --bot greedy --runs 1 --rules rules");
    assert!(error.contains("no run outlived Act 1"), "{error}");
}

#[test]
fn bad_input_to_the_lab_is_named() {
    let cases = [
        ("sim --runs 1 --sweep cycle_hp_scale=1.2,-1", "cycle_hp_scale: must be at least 1"),
        ("sim --runs 1 --sweep nothing=1", "no data file has a knob `nothing`"),
        ("sim --runs 1 --archetype bard", "There is no archetype `bard`"),
        ("sim --runs 1 --skill-points 101", "at most 100 Skill Points"),
        ("sim --runs 1 --report missing/report.html", "cannot write"),
        ("sim --runs 1 --relics --endless", "cannot be used with"),
        ("sim --runs 1 --recipe cheese", "there is no material `cheese`"),
        ("calc odds --pool 9", "--pool"),
        ("calc odds --die 1,2,3", "a die has six faces, not 3"),
        ("calc odds --dice 1,2 --die 1,2,3,4,5,6", "--die gives the faces of 1"),
        ("calc odds --dice 1,1,1,1,1,1,1,1,1", "at most 8 dice"),
    ];
    for (arguments, cause) in cases {
        assert!(Sandbox::new().error(arguments).contains(cause), "{arguments}");
    }
}

#[test]
fn a_hint_can_be_sent_as_it_is_and_asking_changes_nothing() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.pipe("");
    game.ok(json!({ "type": "new_run", "archetype": "wanderer", "seed": "hint" }));

    for _ in 0..40 {
        let before = game.look();
        let hint = game.ok(json!({ "type": "hint" }))["hint"].take();
        if before["screen"] == "combat" {
            let odds = game.ok(json!({ "type": "odds" }))["odds"].take();
            assert_eq!(odds["holds"] == json!([]), before["combat"]["rerolls_left"] == 0);
        }
        assert_eq!(game.look(), before);
        game.ok(hint);
    }
}
