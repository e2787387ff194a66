//! Each relic has its own counters, even beside another with its id.

use serde_json::json;

use crate::tests::scene::*;
use crate::*;

/// Two relics of one id, each of which can be used once a fight to gain a charge.
fn twins() -> Scene {
    let rules = rules_with("relics.json", |relics| {
        relics["entries"].as_array_mut().unwrap().push(json!({
            "id": "twin", "name": "Twin", "icon": "candle", "rarity": "common",
            "effects": [{ "do": "grow", "limit": { "times": 1, "per": "fight" } }],
        }));
    });
    let mut scene = Scene::of(rules, "wanderer", 0).relic("twin");
    scene.act(|engine| engine.add_relic(id("twin"), None));
    scene.spar()
}

/// The charges and the uses left of each slot.
fn counters(run: &Run) -> Vec<(u64, Option<u32>)> {
    let of_slot = |(slot, relic)| (run.hero().stacks(relic).get(), run.uses_left(slot));
    run.hero().relics.iter().enumerate().map(of_slot).collect()
}

#[test]
fn using_one_copy_leaves_the_other_alone() {
    let mut scene = twins();

    scene.use_relic(None, None);

    assert_eq!(counters(&scene.run), [(1, Some(0)), (0, Some(1))]);
}

#[test]
fn counters_follow_a_relic_that_is_moved_and_survive_a_save() {
    let mut scene = twins();
    scene.use_relic(None, None);

    scene.run.state.hero.relics.swap(0, 1);
    let text = serde_json::to_string(&scene.run.save()).unwrap();
    let rules = twins().run.rules;
    let (resumed, _) = Run::resume(rules, serde_json::from_str(&text).unwrap());

    assert_eq!(counters(&resumed), [(0, Some(1)), (1, Some(0))]);
}
