//! Runs are saved under the fixture's rules and resumed under the game's, which lack its content.

use serde_json::json;

use crate::tests::fixture::*;
use crate::tests::scene::*;
use crate::*;

fn resumed(scene: &Scene) -> (Scene, Vec<Id>) {
    let (run, missing) = Run::resume(rules(), scene.run.save());
    (Scene { run, events: Vec::new() }, missing)
}

#[test]
fn a_relic_that_is_gone_is_dropped_and_the_fight_goes_on() {
    let mut scene = plain().relic("pebble").spar();
    let (mut scene, missing) = resumed(scene.pass());
    assert_eq!(missing, ["pebble"]);
    assert_eq!((scene.run.combat().turn, scene.pass().lost(FOE).get()), (2, 3));
}

#[test]
fn max_hp_goes_with_the_relic_that_gave_it() {
    let (scene, _) = resumed(&plain().relic("girdle"));
    let hp = rules().archetypes[id("wanderer")].hp;
    assert_eq!((scene.hero().hp, scene.hero().max_hp), (hp, hp));
}

#[test]
fn a_fight_with_an_enemy_that_is_gone_begins_again() {
    let mut scene = plain().at(0, 5, Room::Fight).fight(&[DUMMY, "sentry"]);
    let (scene, missing) = resumed(scene.pass());
    assert_eq!(missing, ["sentry"]);
    assert_eq!((scene.run.floor(), scene.run.combat().turn), (5, 1));
}

#[test]
fn an_event_that_is_gone_gives_way_to_another() {
    let (scene, missing) = resumed(&plain().event("fork"));
    assert_eq!(missing, ["fork"]);
    assert!(matches!(scene.run.stage(), Stage::Event(visit) if visit.event != "fork"));
}

#[test]
fn a_reward_whose_relics_are_all_gone_can_be_left() {
    let mut scene = plain().enter(Room::Treasure);
    scene.run.state.loot.offers = vec![vec![id("pebble"), id("heirloom")]];
    assert_eq!(resumed(&scene).0.run.legal(), [Command::Leave]);
}

#[test]
fn a_shop_no_longer_sells_what_is_gone() {
    let mut scene = plain().gold(999).enter(Room::Shop);
    let pebble = Ware { kind: WareKind::Relic(id("pebble")), sold: false };
    scene.run.state.stage = Stage::Shop(vec![pebble]);
    assert_eq!(resumed(&scene).0.run.legal(), [Command::Leave]);
}

#[test]
fn an_archetype_skill_consumable_and_modifier_that_are_gone_are_all_named() {
    let mut scene = plain().consumable("old_potion");
    let state = &mut scene.run.state;
    state.hero.archetype = id("old_hero");
    state.hero.skills.push(id("old_skill"));
    state.stack_modifier(id("old_modifier"));

    let (mut scene, missing) = resumed(&scene);
    assert_eq!(missing, ["old_hero", "old_skill", "old_modifier", "old_potion"]);
    assert_eq!(*scene.send(Command::Enter { node: 0 }).run.stage(), Stage::Combat);
}

#[test]
fn changed_figures_apply_from_the_moment_of_resuming() {
    let richer = fixture_with("hands.json", |hands| hands["entries"][0]["chips"] = json!(50));
    let (run, missing) = Run::resume(richer, plain().spar().run.save());
    assert!(missing.is_empty());
    assert_eq!(Scene { run, events: Vec::new() }.pass().lost(FOE), 51);
}
