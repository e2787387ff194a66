//! What each archetype begins with.

use super::rolls::*;
use crate::tests::scene::*;
use crate::*;

fn start(archetype: &str) -> Run {
    let rules = Rules::load(&frozen()).unwrap();
    Run::start(rules.into(), Setup::new(id(archetype), "0"), None).unwrap()
}

#[test]
fn wanderer_has_the_base_figures() {
    let run = start("wanderer");
    assert_eq!(run.hero().body.hp, 100);
    assert_eq!(run.hero().relics[0].id, id("adaptable"));
    let stats = run.hero().stats();
    assert_eq!((stats.dice, stats.rerolls, stats.hold_limit), (5, 2, 4));
}

#[test]
fn gambler_has_a_third_reroll() {
    let run = start("gambler");
    assert_eq!(run.hero().body.hp, 60);
    assert_eq!(run.hero().relics[0].id, id("loaded_dice"));
    assert_eq!(run.hero().stats().rerolls, 3);
}

#[test]
fn strategist_trades_a_reroll_and_some_damage_for_a_die() {
    let run = start("strategist");
    assert_eq!(run.hero().body.hp, 85);
    assert_eq!(run.hero().relics[0].id, id("war_table"));
    assert_eq!((run.hero().stats().dice, run.hero().stats().rerolls), (6, 1));
    assert_eq!(Scene::of(rules(), "strategist", 0).spar().damage_of(HOUSE), 56);
}

#[test]
fn bruiser_blocks_double_with_spare_dice_and_deals_less() {
    let run = start("bruiser");
    assert_eq!(run.hero().body.hp, 105);
    assert_eq!(run.hero().relics[0].id, id("spiked_buckler"));
    assert_eq!(Scene::of(rules(), "bruiser", 0).spar().block_of(PAIR), 9);
    assert_eq!(Scene::of(rules(), "bruiser", 0).spar().damage_of(HOUSE), 62);
}

#[test]
fn alchemist_rolls_twice_the_elements() {
    let run = start("alchemist");
    assert_eq!(run.hero().body.hp, 75);
    assert_eq!(run.hero().relics[0].id, id("catalyst"));
    assert_eq!(run.hero().stats().element_chance.to_string(), "0.3");
}
