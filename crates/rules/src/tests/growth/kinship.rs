//! Relics of the player's own builds are likelier to be drawn.

use super::*;
use crate::tests::curse::{assert_share, under_seeds};

/// The first relic of many offers, where only `moss`, `rust` and `late` can be drawn.
fn draws(kinship_weight: u8, owned: &[&str]) -> Vec<Id> {
    let relic = |id: &str, found: &str, builds: &[&str]| {
        let effects = json!([{ "when": "scoring", "do": "chips" }]);
        json!({ "id": id, "found": found, "builds": builds, "effects": effects })
    };
    let mut files = growth_files();
    edit(&mut files, "game_config.json", |it| it["loot"]["kinship_weight"] = json!(kinship_weight));
    edit(&mut files, "relics.json", |data| {
        let relics = data["entries"].as_array_mut().unwrap().iter_mut();
        relics.filter(|it| it["found"] != "boss").for_each(|it| it["found"] = json!("given"));
    });
    let relics = [
        relic("fern", "given", &["green"]),
        relic("ivy", "given", &["green", "damp"]),
        relic("moss", "anywhere", &["green", "damp"]),
        relic("rust", "anywhere", &["red"]),
        relic("late", "anywhere", &["red", "dry", "green"]),
    ];
    add_relics(&mut files, &relics);
    let scene = owned.iter().copied().fold(scene_under(&files), Scene::relic);
    let draw =
        |mut it: Scene| it.act(|engine| engine.offer_by_effect(1, None)).run.loot().offers[0][0];
    under_seeds(&scene, 6000).map(draw).collect()
}

#[test]
fn each_owned_relic_that_shares_a_build_adds_the_weight_once() {
    assert_share(&draws(3, &["fern"]), |it| *it == "moss", 4.0 / 6.0);
    assert_share(&draws(3, &["fern", "ivy"]), |it| *it == "moss", 7.0 / 9.0);
}

#[test]
fn a_third_build_counts_for_nothing() {
    assert_share(&draws(3, &["fern"]), |it| *it == "late", 1.0 / 6.0);
}

#[test]
fn with_no_weight_the_draw_is_even() {
    assert_share(&draws(0, &["fern", "ivy"]), |it| *it == "moss", 1.0 / 3.0);
}
