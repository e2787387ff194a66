use std::collections::BTreeSet;

use super::*;
use crate::tests::curse::under_seeds;

/// The relics and boons that runs with these deeds done are offered.
fn offered(archetype: &str, done: Option<&[&str]>) -> BTreeSet<String> {
    let effects = json!([{ "when": "scoring", "do": "chips" }]);
    let boon = json!({ "id": "secret", "unlocked_by": "feat", "effects": effects });
    let mut files = files_with("boons.json", json!([boon]));
    edit(&mut files, "relics.json", |data| {
        for relic in data["entries"].as_array_mut().unwrap() {
            relic["found"] = json!(if relic["found"] == "boss" { "boss" } else { "given" });
        }
    });
    let relics = [
        json!({ "id": "open", "found": "anywhere", "effects": effects }),
        json!({ "id": "locked", "found": "anywhere", "unlocked_by": "feat", "effects": effects }),
        json!({ "id": "own", "found": "anywhere", "archetype": "gambler", "effects": effects }),
    ];
    add_relics(&mut files, &relics);
    let scene = begin(&files, |setup| {
        setup.archetype = id(archetype);
        setup.unlocks = done.map(|deeds| deeds.iter().copied().map(id).collect());
    });

    let mut scene = scene.unwrap();
    // One that is held would be offered too, to temper it.
    scene.run.state.hero.relics.clear();
    let draw =
        |mut it: Scene| it.act(|engine| engine.offer_by_effect(1, None)).run.loot().offers[0][0];
    let ids = under_seeds(&scene, 60).map(draw).chain(scene.run.boon_offer().iter().copied());
    ids.map(|id| id.to_string()).collect()
}

#[test]
fn locked_content_is_offered_once_its_deed_is_done_or_if_the_start_names_none() {
    let all = ["locked", "open", "secret"].map(String::from).into();

    assert_eq!(offered("wanderer", Some(&["other"])), ["open".into()].into());
    assert_eq!(offered("wanderer", Some(&["feat"])), all);
    assert_eq!(offered("wanderer", None), all);
}

#[test]
fn an_archetypes_relic_is_offered_to_it_alone() {
    assert!(offered("gambler", None).contains("own"));
    assert!(!offered("wanderer", None).contains("own"));
}
