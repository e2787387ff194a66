//! Relics that reward a kind of hand.

use super::rolls::*;
use crate::*;

#[test]
fn adaptable_adds_mult_to_four_or_more_different_dice() {
    assert_eq!(holding("adaptable").damage_of(STRAIGHT), 92);
    assert_eq!(holding("adaptable").damage_of(HOUSE), 66);
    assert_eq!(holding("adaptable").damage_of(HIGH_DIE), 8);
}

#[test]
fn twin_dice_adds_mult_to_pairs() {
    assert_eq!(holding("twin_dice").damage_of(PAIR), 20);
    assert_eq!(holding("twin_dice").damage_of(HOUSE), 66);
}

#[test]
fn lucky_streak_adds_mult_to_a_repeated_hand() {
    let mut scene = holding("lucky_streak");
    assert_eq!(scene.damage_of(HOUSE), 66);
    assert_eq!(scene.score_roll(HOUSE).damage_of(HOUSE), 85);
}

#[test]
fn sharpened_edge_adds_chips_to_straights() {
    assert_eq!(holding("sharpened_edge").damage_of(STRAIGHT), 84);
    assert_eq!(holding("sharpened_edge").damage_of(HOUSE), 66);
}

#[test]
fn knucklebone_adds_chips_for_each_die_of_a_set() {
    assert_eq!(holding("knucklebone").damage_of(TRIPLE), 39);
    assert_eq!(holding("knucklebone").damage_of(HOUSE), 66);
}

#[test]
fn family_crest_adds_mult_and_block_to_houses() {
    let mut scene = holding("family_crest");
    assert_eq!(scene.damage_of(HOUSE), 72);
    assert_eq!(scene.block_of(HOUSE), 6);
    assert_eq!(scene.damage_of(TRIPLE), 33);
}

#[test]
fn tin_whistle_counts_ones_and_twos_twice_and_adds_chips_for_them() {
    assert_eq!(holding("tin_whistle").damage_of(("1 1 2 2 6", Hand::TwoPair)), 14 + 6 + 4);
}

#[test]
fn rope_ladder_adds_mult_to_a_hand_that_outranks_the_last() {
    let mut scene = holding("rope_ladder");
    scene.score_roll(TRIPLE);
    assert_eq!(scene.damage_of(HOUSE), 77);
    assert_eq!(scene.damage_of(PAIR), 13);
}

#[test]
fn beggars_bowl_adds_chips_to_low_hands() {
    assert_eq!(holding("beggars_bowl").damage_of(TRIPLE), 42);
    assert_eq!(holding("beggars_bowl").damage_of(HOUSE), 66);
}

#[test]
fn snake_eyes_adds_mult_for_each_scoring_one() {
    assert_eq!(holding("snake_eyes").damage_of(("1 1 1 5 5", Hand::FullHouse)), 66);
}

#[test]
fn crooked_penny_adds_mult_to_a_hand_of_odd_faces() {
    assert_eq!(holding("crooked_penny").damage_of(HOUSE), 80);
    assert_eq!(holding("crooked_penny").damage_of(STRAIGHT), 74);
}

#[test]
fn twins_mirror_adds_mult_for_a_spare_pair() {
    assert_eq!(holding("twins_mirror").damage_of(("4 4 4 2 2", Hand::ThreeOfAKind)), 46);
}

#[test]
fn headsmans_axe_recounts_sixes_against_a_wounded_enemy() {
    let mut scene = holding("headsmans_axe");
    assert_eq!(scene.damage_of(STRAIGHT), 74);
    assert_eq!(scene.enemy_hp(0, 500).damage_of(STRAIGHT), 90);
}

#[test]
fn ouroboros_lets_a_straight_wrap() {
    assert_eq!(holding("ouroboros").damage_of(("4 5 6 1 2", Hand::LargeStraight)), 73);
}

#[test]
fn seven_league_boots_let_a_straight_skip_and_pay_might() {
    let mut scene = holding("seven_league_boots");
    scene.score_roll(("1 2 3 5 6", Hand::LargeStraight));
    assert_eq!(scene.hero().statuses.get(Status::Might), 1);
}

#[test]
fn hermits_lamp_makes_high_die_a_real_hand() {
    assert_eq!(holding("hermits_lamp").damage_of(HIGH_DIE), 33);
    assert_eq!(holding("hermits_lamp").damage_of(PAIR), 13);
}

#[test]
fn paupers_crown_adds_mult_for_each_spare_die() {
    assert_eq!(holding("paupers_crown").damage_of(PAIR), 18);
}

#[test]
fn jesters_cap_multiplies_a_hand_once_a_fight() {
    let mut scene = holding("jesters_cap");
    assert_eq!(scene.damage_of(HOUSE), 71);
    assert_eq!(scene.score_roll(HOUSE).pass().damage_of(HOUSE), 66);
}

#[test]
fn fools_mask_makes_ones_wild_and_worth_more() {
    assert_eq!(holding("fools_mask").damage_of(("4 4 4 1 2", Hand::FourOfAKind)), 68);
    assert_eq!(holding("fools_mask").rerolls(), 1);
}

#[test]
fn ivory_sceptre_multiplies_sets() {
    assert_eq!(holding("ivory_sceptre").damage_of(TRIPLE), 41);
    assert_eq!(holding("ivory_sceptre").damage_of(HOUSE), 66);
}

#[test]
fn ossuary_bell_trades_mult_for_counting_every_die_twice() {
    assert_eq!(holding("ossuary_bell").damage_of(HOUSE), 72);
}

#[test]
fn grand_stair_multiplies_a_straight_by_its_length() {
    assert_eq!(holding("grand_stair").damage_of(STRAIGHT), 85);
    assert_eq!(holding("grand_stair").damage_of(HOUSE), 66);
}

#[test]
fn shepherds_sling_multiplies_low_hands_through_block() {
    let mut scene = holding("shepherds_sling");
    scene.guard_enemy(50).score_roll(PAIR);
    assert_eq!(scene.lost(FOE), 17);
    assert_eq!(scene.damage_of(HOUSE), 66);
}
