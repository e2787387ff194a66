//! What each keystone does for the player.

use enumset::EnumSet;

use super::rolls::*;
use crate::tests::scene::*;
use crate::*;

fn elements_rolled(scene: &mut Scene) -> EnumSet<Element> {
    let pools: Vec<_> = (0..20).map(|_| scene.pass().run.combat().throw.pool).collect();
    pools.iter().flat_map(Pool::iter).filter_map(|(_, die)| die.element).collect()
}

#[test]
fn glass_cannon_trades_half_of_max_hp_for_damage() {
    let mut scene = Scene::new().skill("glass_cannon").spar();
    assert_eq!(scene.damage_of(HOUSE), 85);
    assert_eq!(scene.hero().max_hp, 42);
}

#[test]
fn thick_hide_trades_a_hold_for_max_hp() {
    let scene = Scene::new().skill("thick_hide");
    assert_eq!(scene.hero().max_hp, 97);
    assert_eq!(scene.run.hero().stats().hold_limit, 3);
}

#[test]
fn pyromaniac_rolls_more_elements_and_all_are_fire() {
    let mut scene = Scene::new().skill("pyromaniac").spar();
    assert_eq!(scene.element_chance(), "0.21");
    assert_eq!(elements_rolled(&mut scene), EnumSet::only(Element::Fire));
}

#[test]
fn permafrost_rolls_more_elements_and_all_are_ice() {
    let mut scene = Scene::new().skill("permafrost").spar();
    assert_eq!(scene.element_chance(), "0.18");
    assert_eq!(elements_rolled(&mut scene), EnumSet::only(Element::Ice));
}

#[test]
fn stormcaller_trades_max_hp_for_more_and_stronger_lightning() {
    let mut scene = Scene::new().skill("stormcaller").spar();
    assert_eq!(scene.hero().max_hp, 70);
    assert_eq!(scene.element_chance(), "0.25");
    assert_eq!(scene.score_roll(SPARK).lost(FOE), 13 + 10);
}

#[test]
fn gale_force_trades_max_hp_for_more_and_stronger_wind() {
    let mut scene = Scene::new().skill("gale_force").spar();
    assert_eq!(scene.hero().max_hp, 70);
    assert_eq!(scene.element_chance(), "0.23");
    assert_eq!(scene.score_roll(("4w 4w 1 2 6", Hand::Pair)).lost(FOE), 13 + 8);
}

#[test]
fn elementalist_multiplies_a_hand_with_a_combo() {
    let mut scene = Scene::new().skill("elementalist").spar();
    assert_eq!(scene.element_chance(), "0.18");
    assert_eq!(scene.damage_of(SPARK), 14);
    assert_eq!(scene.damage_of(PAIR), 13);
}

#[test]
fn purist_trades_elements_for_damage() {
    let mut scene = Scene::new().skill("purist").spar();
    assert_eq!(scene.damage_of(HOUSE), 72);
    assert_eq!(elements_rolled(&mut scene), EnumSet::new());
}

#[test]
fn gambler_trades_low_hands_for_rerolls() {
    let mut scene = Scene::new().skill("gambler").spar();
    assert_eq!(scene.rerolls(), 4);
    assert_eq!(scene.damage_of(TRIPLE), 0);
    assert_eq!(scene.damage_of(("1 2 3 4 6", Hand::SmallStraight)), 33);
}
