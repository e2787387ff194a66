use serde_json::{Value, json};

use crate::tests::fixture::*;
use crate::tests::scene::*;
use crate::*;

/// The HP lost on each of the next turns, passing.
fn losses(scene: &mut Scene, turns: usize) -> Vec<u64> {
    (0..turns).map(|_| scene.pass().lost(Side::Hero).get()).collect()
}

#[test]
fn an_enemy_follows_its_pattern_attacks_at_zero_and_starts_again() {
    let mut scene = plain().fight(&["sentry"]);
    let mut shown = Vec::new();
    for _ in 0..6 {
        shown.push(format!("{} {}", scene.enemy(0).countdown, scene.run.intent(0).0));
        scene.pass();
    }
    assert_eq!(shown, ["3 Brace", "2 Sway", "1 Swing", "3 Brace", "2 Sway", "1 Swing"]);
}

#[test]
fn each_enemy_keeps_its_own_countdown() {
    let mut scene = plain().hp(1000).fight(&["sentry", "flail"]);
    assert_eq!(losses(&mut scene, 6), [0, 30, 10, 30, 0, 40]);
}

#[test]
fn an_intent_shows_its_figures() {
    let mut scene = plain().fight(&["sentry", "flail", "meddler"]);
    let deed = |scene: &Scene, enemy| scene.run.intent(enemy).1[0].kind;
    assert_eq!(deed(&scene, 0), DeedKind::Block { amount: 6u64.into() });
    let lock = DeedKind::Interfere { interference: Interference::Lock, count: Amount::ONE };
    assert_eq!(deed(&scene, 2), lock);
    assert_eq!(deed(scene.pass(), 1), DeedKind::Attack { damage: 10u64.into(), hits: 3 });
}

#[test]
fn a_move_that_deals_damage_shows_as_an_attack() {
    let rules = fixture_with("enemies.json", |enemies| {
        let all = enemies["entries"].as_array_mut().unwrap();
        let sentry = all.iter_mut().find(|enemy| enemy["id"] == "sentry").unwrap();
        sentry["pattern"][0]["effects"] = json!([{ "do": "damage", "amount": 7 }]);
    });
    let mut scene = Scene::of(rules, "wanderer", 0).fight(&["sentry"]);

    assert_eq!(scene.run.intent(0).1[0].kind, DeedKind::Attack { damage: 7u64.into(), hits: 1 });
    assert_eq!(losses(&mut scene, 1), [7]);
}

#[test]
fn the_act_bonus_is_added_to_each_hit() {
    let mut scene = plain().at(0, 20, Room::Fight).fight(&["flail"]);
    assert_eq!(scene.enemy(0).body.max_hp, 1400);
    assert_eq!(scene.provoke(0).pass().lost(Side::Hero), 36);
}

#[test]
fn an_enemy_that_is_killed_does_not_attack() {
    let mut scene = plain().fight(&[DUMMY, DUMMY]);
    assert_eq!(scene.enemy_hp(0, 1).provoke(0).pass().lost(Side::Hero), 0);
}

#[test]
fn a_countdown_is_delayed_only_once() {
    let mut scene = plain().fight(&["flail"]);
    let mut attacks = Vec::new();
    for _ in 0..6 {
        scene.dice("1i 2i").score(Hand::HighDie);
        attacks.push(!scene.lost(Side::Hero).is_zero());
    }
    assert_eq!(attacks, [false, false, true, false, false, true]);
}

/// The dummy, with these traits.
fn dummy_that(traits: Value) -> Scene {
    let rules = rules_with("enemies.json", |enemies| {
        let dummy = enemies["entries"].as_array_mut().unwrap().last_mut().unwrap();
        dummy["traits"] = traits;
    });
    Scene::of(rules, "wanderer", 0).hp(1000).fight(&[DUMMY])
}

#[test]
fn an_enemy_that_pounces_shows_its_attack_at_once_and_then_counts_down_as_usual() {
    let mut scene = dummy_that(json!([{ "when": "fight_start", "do": "pounce" }]));

    assert_eq!((scene.enemy(0).countdown, scene.run.incoming().get()), (1, 10));
    assert_eq!(scene.pass().enemy(0).countdown, 8);
    assert_eq!(scene.run.incoming(), 0);
}

#[test]
fn an_enemy_that_is_delayed_as_the_fight_starts_does_not_pounce() {
    let scene = dummy_that(json!([
        { "when": "fight_start", "do": "delay", "on": "owner" },
        { "when": "fight_start", "do": "pounce" },
    ]));

    assert_eq!((scene.enemy(0).countdown, scene.run.incoming().get()), (9, 0));
}

#[test]
fn ice_holds_back_the_attack_that_is_shown() {
    let mut scene = plain().spar();
    assert_eq!(scene.provoke(0).dice("1i 2i").score(Hand::HighDie).lost(Side::Hero), 0);
    assert_eq!(scene.pass().lost(Side::Hero), 10);
}

#[test]
fn from_turn_eight_each_hit_gains_two_damage_a_turn() {
    let mut scene = plain().spar();
    losses(&mut scene, 6);
    let hits = [(); 4].map(|()| scene.provoke(0).pass().lost(Side::Hero).get());
    assert_eq!(hits, [10, 12, 14, 16]);
}

#[test]
fn a_player_who_only_blocks_cannot_stall_a_fight() {
    let mut scene = with_stat("damage_dealt", 0).fight(&["sentry"]);
    for _ in 0..30 {
        if scene.run.ending().is_none() {
            scene.dice("6 6 6 6 6 6 6 6").score(Hand::HighDie);
        }
    }
    assert_eq!(scene.run.ending(), Some(Ending::Fell { by: Some(id("sentry")) }));
}

#[test]
fn a_fight_that_drags_on_cannot_be_farmed() {
    let mut scene = plain().relic("toll_box").spar();
    losses(&mut scene, 12);
    assert_eq!(scene.run.hero().gold, 7);
}

#[test]
fn an_enemy_read_from_json_threatens_with_all_its_hits() {
    let rules = rules();
    let flurry = rules.enemies.iter().find(|enemy| enemy.hits.get() > 1).unwrap();
    let mut scene = Scene::new().fight(&[flurry.id.as_str()]);
    scene.provoke(0);

    let read = serde_json::from_value(serde_json::to_value(scene.enemy(0)).unwrap()).unwrap();

    assert_eq!(scene.run.threat(&read), scene.run.hit_damage(&read) * flurry.hits.get().into());
}
