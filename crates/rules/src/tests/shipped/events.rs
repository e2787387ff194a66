use std::collections::BTreeSet;
use std::sync::Arc;

use super::RULES;
use crate::ACTS;
use crate::tests::scene::Scene;

#[test]
fn each_event_has_its_own_icon_and_each_act_has_15_or_more() {
    let icons: BTreeSet<_> = RULES.events.iter().map(|event| &event.icon).collect();
    assert_eq!(icons.len(), RULES.events.iter().len());
    for act in 1..=ACTS {
        assert!(
            RULES.events.iter().filter(|event| event.is_in_act(act)).count() >= 15,
            "act {act}"
        );
    }
}

#[test]
fn a_player_with_nothing_survives_some_answer_to_every_event() {
    for event in &RULES.events {
        let mut scene = Scene::of(Arc::clone(&RULES), "wanderer", 0).hp(1).event(event.id.as_str());
        scene.run.state.hero.parries = 0;
        let answer = scene.run.legal()[0];
        assert!(scene.send(answer).hero().is_alive(), "{}", event.id);
    }
}
