//! What is shown is what happens.

use serde_json::json;

use crate::tests::scene::*;
use crate::*;

fn offer(scene: &Scene, hand: Hand) -> HandOffer {
    scene.run.offers(0, false).into_iter().find(|offer| offer.score.hand == hand).unwrap()
}

#[test]
fn retaliation_and_burn_are_in_the_forecast() {
    let mut scene = Scene::new().fight(&["bone_knight"]);
    scene.provoke(0).status(Side::Hero, Status::Burn, 4).dice("2 2 3 5 6");
    let shown = offer(&scene, Hand::HighDie);

    let ways: Vec<_> = shown.losses.iter().map(|loss| loss.harm).collect();
    assert_eq!(ways, [Harm::Effect, Harm::Burn, Harm::Attack]);
    assert!(!shown.has_chance && !shown.fatal);

    // A Pair's Block soaks up the retaliation, and so more of the attack lands.
    let shown = offer(&scene, Hand::Pair);
    assert_eq!(shown.unblocked, scene.score(Hand::Pair).lost(Side::Hero));
}

#[test]
fn nothing_lands_from_summons_that_fall_with_their_master() {
    let mut scene = Scene::new().fight(&["sexton"]);
    scene.act(|engine| engine.summon(id("skeleton_warrior")));
    scene.provoke(1).enemy_hp(0, 1).dice("2 2 3 5 6");
    assert!(!scene.run.incoming().is_zero());

    let shown = offer(&scene, Hand::Pair);
    assert_eq!((shown.lethal, shown.unblocked), (true, Amount::ZERO));
}

#[test]
fn a_kill_by_burn_and_the_players_own_death_are_foreseen() {
    let mut scene = Scene::new().hp(1).spar();
    scene.provoke(0).dice("1 1 1 1 1");
    assert!(offer(&scene, Hand::FiveOfAKind).fatal);

    let shown = offer(scene.status(Side::Enemy(0), Status::Burn, 5_000), Hand::FiveOfAKind);
    assert_eq!((shown.lethal, shown.fatal, shown.total_taken.get()), (true, false, 1_000));
    assert!(shown.hp_taken < shown.total_taken);
}

#[test]
fn chance_is_left_out_and_marked_whatever_the_seed() {
    let rules = rules_with("relics.json", |data| {
        let gamble = json!({ "when": "scored", "do": "lose_hp", "amount": 9, "chance": 0.5 });
        data["entries"][0]["effects"] = json!([gamble]);
        data["entries"][0]["echo_category"] = json!("untranslatable");
    });
    for seed in 0..8 {
        let relic = rules.relics.iter().next().unwrap().id;
        let mut scene = Scene::of(rules.clone(), "wanderer", seed).relic(relic.as_str()).spar();
        let shown = offer(scene.dice("2 2 3 5 6"), Hand::Pair);
        assert_eq!((shown.unblocked, shown.has_chance), (Amount::ZERO, true));
    }
}

#[test]
fn the_curses_hand_is_left_out_and_marked() {
    let mut scene = Scene::new().at(0, 45, Room::Curse).enter(Room::Curse);
    scene.run.state.combat.enemies[0].intent = Intent::Hand;
    let shown = offer(scene.dice("2 2 3 5 6"), Hand::Pair);
    assert_eq!((shown.unblocked, shown.has_chance), (Amount::ZERO, true));
}

#[test]
fn a_shop_and_a_rest_site_show_what_they_would_really_heal() {
    assert_eq!(Scene::new().hp(81).enter(Room::Shop).run.shop_healing(), 4);
    assert_eq!(Scene::new().hp(1).enter(Room::Shop).run.shop_healing(), 21);
    assert_eq!(Scene::new().hp(81).enter(Room::Rest).run.rest_healing(), 4);
}

#[test]
fn a_combo_shows_the_damage_that_the_strategist_deals_with_it() {
    let mut scene = Scene::of(rules(), "strategist", 0).spar();
    let text = scene.dice("1l 2l 3l 5 5 6").run.combo().unwrap().text;
    let dealt = scene.score(Hand::Pair).events.iter().find_map(|event| match *event {
        Event::Damaged { harm: Harm::Effect, lost, .. } => Some(lost),
        _ => None,
    });
    assert!(text.contains(&format!("{} damage", dealt.unwrap())), "{text}");
}
