//! The top level of a relic.

use super::*;
use crate::tests::curse::under_seeds;

fn with_pebble(level: u32, scene: Scene) -> Scene {
    (0..level).fold(scene, |scene, _| scene.relic("pebble"))
}

#[test]
fn each_level_up_to_the_top_adds_the_whole_temper() {
    let dealt = [1, 2, 3].map(|level| with_pebble(level, growing()).spar().pass().lost(FOE).get());
    assert_eq!(dealt, [5, 8, 11]);
}

#[test]
fn a_rest_site_tempers_a_relic_until_it_is_mastered() {
    let temper = Command::Temper { slot: 0 };
    let mut scene = with_pebble(2, growing()).enter(Room::Rest);
    assert_eq!(relic_levels(scene.send(temper)), [("pebble", 3)]);
    assert_eq!(scene.enter(Room::Rest).refusal(temper), Refusal::Mastered);
}

#[test]
fn a_shop_neither_tempers_it_nor_sells_a_second_copy() {
    let mut scene = with_pebble(3, growing()).gold(500).enter(Room::Shop);
    let ware = |kind| Ware { kind, sold: false };
    let wares = [WareKind::Temper, WareKind::Relic(id("pebble"))].map(ware);
    scene.run.state.stage = Stage::Shop(wares.into());
    assert_eq!(scene.refusal(Command::Buy { item: 0, slot: Some(0) }), Refusal::Mastered);
    assert_eq!(scene.refusal(buy(1)), Refusal::Mastered);
}

#[test]
fn a_random_temper_passes_it_over() {
    for mut scene in under_seeds(&with_pebble(3, growing()).relic("trinket_0"), 10) {
        scene.act(|engine| engine.temper_at_random());
        assert_eq!(relic_levels(&scene), [("pebble", 3), ("trinket_0", 2)]);
    }
}

#[test]
fn it_is_drawn_no_more() {
    let is_offered = |level| {
        let scene = growing_with(|config| config["loot"]["owned_relic_weight"] = json!(60_000));
        let mut scene = with_pebble(level, scene);
        scene.act(|engine| engine.offer_by_effect(3, Some(Rarity::Common)));
        scene.run.loot().offers[0].contains(&id("pebble"))
    };
    assert_eq!([2, 3].map(is_offered), [true, false]);
}

#[test]
fn an_event_that_gives_it_pays_as_for_a_skip() {
    let mut scene = with_pebble(3, growing()).gold(30).event("fork");
    scene.send(Command::Choose { option: 0 });
    assert_eq!((scene.run.hero().gold.get(), relic_levels(&scene)), (20, vec![("pebble", 3)]));
}

#[test]
fn a_stat_raises_the_top_level() {
    let scene = growing_with(|config| config["base_stats"]["top_level"] = json!(1));
    let mut scene = with_pebble(3, scene).enter(Room::Rest);
    scene.send(Command::Temper { slot: 0 });
    assert_eq!(scene.enter(Room::Rest).refusal(Command::Temper { slot: 0 }), Refusal::Mastered);
}
