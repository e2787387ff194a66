//! Relics that turn, keep, add or reroll dice.

use super::rolls::*;
use crate::content::Trigger;
use crate::scoring::Cause;
use crate::tests::scene::*;
use crate::*;

#[test]
fn war_table_raises_a_die_once_a_fight() {
    let mut scene = holding("war_table");
    scene.dice("1 2 3").use_relic(Some(1), None);
    assert_eq!(scene.faces(), [1, 3, 3]);
    assert_eq!(scene.run.readiness(Item::Relic(0)), Err(Refusal::UsedUp));
}

#[test]
fn plumb_line_lowers_a_die() {
    let mut scene = holding("plumb_line");
    scene.dice("1 2 3").use_relic(Some(2), None);
    assert_eq!(scene.faces(), [1, 2, 2]);
}

#[test]
fn two_faced_coin_flips_a_die() {
    let mut scene = holding("two_faced_coin");
    scene.dice("1 2 3").use_relic(Some(0), None);
    assert_eq!(scene.faces(), [6, 2, 3]);
}

#[test]
fn masons_trowel_fills_the_gap_in_a_run() {
    let mut scene = holding("masons_trowel");
    scene.dice("2 3 3 5 6").use_relic(Some(2), None);
    assert_eq!(scene.faces(), [2, 3, 4, 5, 6]);
    assert_eq!(scene.rerolls(), 1);
}

#[test]
fn forgers_stamp_copies_a_face_and_its_element() {
    let mut scene = holding("forgers_stamp");
    scene.dice("5f 2 3").use_relic(Some(1), None);
    assert_eq!(scene.run.combat().throw.pool, pool("5f 5f 3"));
    assert_eq!(scene.rerolls(), 1);
}

#[test]
fn croupiers_bribe_buys_a_matching_die() {
    let mut scene = Scene::new().gold(35).relic("croupiers_bribe").spar();
    scene.dice("4 4 1").use_relic(Some(2), None);
    assert_eq!(scene.faces(), [4, 4, 4]);
    assert_eq!(scene.run.hero().gold, 5);
    scene.win();
    let scene = scene.gold(29).spar();
    assert_eq!(scene.run.readiness(Item::Relic(0)), Err(Refusal::CannotPay));
}

#[test]
fn cairn_keeps_the_highest_scoring_die_and_blocks_with_the_spares() {
    let mut scene = holding("cairn");
    scene.score_roll(("5 1 5 2 6", Hand::Pair));
    assert_eq!(scene.block_gained(Side::Hero), 7);
    assert_eq!(scene.run.combat().throw.held.len(), 1);
    assert_eq!(scene.faces()[2], 5);
}

#[test]
fn filed_die_never_rolls_a_six_and_pays_for_fives() {
    let mut scene = holding("filed_die");
    let faces: Vec<_> = (0..10).flat_map(|_| scene.pass().faces()).collect();
    assert_eq!(faces.iter().max(), Some(&5));
    assert_eq!(scene.damage_of(HOUSE), 70);
}

#[test]
fn beeswax_holds_sixes_for_free_and_pays_for_them() {
    let mut scene = holding("beeswax");
    scene.dice("6 6 6 2 2 1").reroll(&[0, 1, 2, 3, 4]);
    assert_eq!(scene.damage_of(("6 6 6 2 2 1", Hand::FullHouse)), 84);
}

#[test]
fn lodestone_matches_a_lone_die_and_adds_a_chip_to_sets() {
    let mut scene = holding("lodestone");
    scene.dice("5 5 1 2 6");
    scene.act(|engine| engine.fire(Side::Hero, Trigger::TurnStart, &Cause::default()));
    assert_eq!(scene.faces(), [5, 5, 5, 2, 6]);
    assert_eq!(scene.damage_of(TRIPLE), 34);
}

#[test]
fn loaded_dice_adds_chips_to_every_hand() {
    assert_eq!(holding("loaded_dice").damage_of(HOUSE), 72);
}

#[test]
fn dice_cup_adds_chips_for_each_reroll_used() {
    let mut scene = holding("dice_cup");
    assert_eq!(scene.reroll(&[]).reroll(&[]).damage_of(HOUSE), 74);
}

#[test]
fn sandglass_adds_mult_for_each_reroll_left() {
    let mut scene = holding("sandglass");
    assert_eq!(scene.damage_of(HOUSE), 72);
    assert_eq!(scene.reroll(&[]).damage_of(HOUSE), 69);
}

#[test]
fn rabbits_foot_adds_a_reroll() {
    assert_eq!(holding("rabbits_foot").rerolls(), 3);
}

#[test]
fn leech_trades_hp_for_a_reroll() {
    let mut scene = holding("leech");
    scene.use_relic(None, None);
    assert_eq!(scene.hero().hp, 84);
    assert_eq!(scene.rerolls(), 3);
}

#[test]
fn wheel_of_fortune_adds_a_reroll_and_multiplies_by_those_used() {
    let mut scene = holding("wheel_of_fortune");
    assert_eq!(scene.reroll(&[]).reroll(&[]).reroll(&[]).damage_of(HOUSE), 71);
}

#[test]
fn millstone_trades_a_hold_for_mult() {
    let mut scene = holding("millstone");
    assert_eq!(scene.damage_of(HOUSE), 74);
    assert_eq!(scene.run.hero().stats().hold_limit, 3);
}

#[test]
fn sixth_finger_trades_a_reroll_for_a_die() {
    let scene = holding("sixth_finger");
    assert_eq!(scene.faces().len(), 6);
    assert_eq!(scene.rerolls(), 1);
}

#[test]
fn giants_knuckle_trades_max_hp_for_a_die() {
    let scene = holding("giants_knuckle");
    assert_eq!(scene.faces().len(), 6);
    assert_eq!(scene.hero().max_hp, 59);
}

#[test]
fn kings_ransom_trades_gold_for_a_die() {
    let mut scene = holding("kings_ransom");
    assert_eq!(scene.faces().len(), 6);
    assert_eq!(scene.win().run.hero().gold, 3);
}

#[test]
fn tyrants_die_trades_harder_blows_for_a_die() {
    let mut scene = holding("tyrants_die");
    assert_eq!(scene.faces().len(), 6);
    assert_eq!(scene.provoke(0).pass().lost(Side::Hero), 16);
}
