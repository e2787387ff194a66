//! What each Cycle gives, whichever modifier is taken.

use std::sync::Arc;

use serde_json::json;

use super::*;

fn rewarding() -> Arc<Rules> {
    let more = |stat: &str| json!([{ "when": "always", "do": { "stat": stat }, "amount": 1 }]);
    let rewards = json!([
        { "from_cycle": 1, "effects": more("level_cap") },
        { "from_cycle": 2, "to_cycle": 3, "effects": more("relic_slots") },
    ]);
    rules_with("endless_mode_config.json", |config| config["cycle_rewards"] = rewards)
}

#[test]
fn a_reward_is_given_again_in_each_cycle_of_its_span_and_is_kept() {
    let mut scene = with_max_hp(Scene::of(rewarding(), "wanderer", 0), 1000);
    let slots = scene.run.hero().stats().relic_slots;
    let gains = |run: &Run| (run.hero().level_cap(), run.hero().stats().relic_slots - slots);
    assert_eq!(gains(&scene.run), (0, 0));
    for expected in [(1, 0), (2, 1), (3, 2), (4, 2)] {
        scene = onward(cleared(scene), "thick_skulls");
        assert_eq!(gains(&scene.run), expected);
    }
    assert_eq!(gains(&Run::resume(rewarding(), scene.run.save()).0), (4, 2));
}

#[test]
fn the_text_names_what_that_cycle_gives() {
    let rules = rewarding();
    let cap = "+1 to the cap on hand levels.";
    assert_eq!(
        [0, 1, 4].map(|cycle| rules.describe().cycle_reward(cycle).to_string()),
        ["", cap, cap]
    );
    let both = rules.describe().cycle_reward(3).to_string();
    assert!(both.contains("cap on hand levels") && both.contains("+1 relic slot"), "{both}");
}
