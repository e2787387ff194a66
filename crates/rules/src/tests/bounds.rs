//! Skipping the hands whose upper bound is too low never changes which is the strongest.

use std::fmt::Debug;
use std::sync::Arc;

use serde_json::json;

use super::scene::*;
use crate::*;

fn assert_same_strongest(run: &Run, step: usize, case: impl Debug) {
    let (rolls, mut run) = (&run.rules().rolls, run.clone());
    let element = run.state.element_odds().certain();
    let sizes = rolls.of_size(run.combat().throw.pool.in_play().len());
    run.state.combat.throw.pool = Pool::alike(rolls.counts(sizes.start), element);
    run.state.combat.throw.held = DiceSet::EMPTY;
    run.state.combat.afflictions.clear();
    let table = run.now().scorer(0, false).strongest_of_every_roll();
    for (roll, found) in sizes.zip(table).step_by(step) {
        let pool = Pool::alike(rolls.counts(roll), element);
        run.state.combat.throw.pool = pool;
        let Score { damage, hand, block, .. } = run.strongest(0).unwrap();
        assert_eq!(found, scoring::Strongest { damage, hand, block }, "{case:?} {pool:?}");
    }
}

#[test]
fn with_every_relic_keystone_and_enemy() {
    let rules = rules_with("game_config.json", |config| config["base_stats"]["dice"] = json!(6));
    let relics: Vec<_> = rules.relics.iter().map(|relic| relic.id).collect();
    let keystones = rules.skills.iter().filter(|skill| skill.keystone).cycle();
    let cases = relics.windows(3).zip(rules.enemies.iter().cycle()).zip(keystones);
    for ((build, enemy), keystone) in cases {
        let scene = Scene::of(rules.clone(), "wanderer", 1).skill(keystone.id.as_str());
        let scene = build.iter().fold(scene, |scene, relic| scene.relic(relic.as_str()));
        assert_same_strongest(&scene.fight(&[enemy.id.as_str()]).run, 5, build);
    }
}

#[test]
fn with_wild_dice_and_effects_that_look_beyond_the_hand() {
    let counting = |effect, amount: f64, per| json!({ "when": "scoring", "do": effect, "amount": amount, "per": per });
    let wild = json!({ "when": "always", "do": { "rule": { "wild_face": 1 } } });
    let effects = [
        counting("mult", 3.0, json!({ "pairs": {} })),
        counting("mult", 1.0, json!({ "pips": { "among": "spare", "faces": [2, 3] } })),
        counting("mult", 2.0, json!({ "dice": { "among": "scoring", "lone": true } })),
        counting("chips", -4.0, json!({ "dice": { "among": "scoring" } })),
        json!({ "when": "scoring", "do": { "retrigger": { "lone": true } }, "amount": 3 }),
        json!({ "when": "scoring", "do": "cap", "amount": 40 }),
    ];
    for (first, one) in effects.iter().enumerate() {
        for other in &effects[first..] {
            let mut files = files();
            edit(&mut files, "skills.json", |skills| {
                skills["entries"][0]["effects"] = json!([wild, one, other]);
            });
            let rules = Arc::new(Rules::load(&files).unwrap());
            let skill = rules.skills.iter().next().unwrap().id;
            let scene = Scene::of(rules, "wanderer", 0).skill(skill.as_str()).spar();
            assert_same_strongest(&scene.run, 1, (one, other));
        }
    }
}
