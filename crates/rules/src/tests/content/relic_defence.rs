//! Relics for block, Parry, survival and risk.

use super::rolls::*;
use crate::*;

#[test]
fn spiked_buckler_adds_chips_for_spare_pips() {
    assert_eq!(holding("spiked_buckler").damage_of(PAIR), 15);
}

#[test]
fn tower_shield_trades_a_hold_for_block() {
    let mut scene = holding("tower_shield");
    assert_eq!(scene.block_of(HOUSE), 7);
    assert_eq!(scene.run.hero().stats().hold_limit, 3);
}

#[test]
fn tortoise_shell_blocks_with_whole_spare_pips_and_keeps_a_quarter() {
    let mut scene = holding("tortoise_shell");
    scene.score_roll(PAIR);
    assert_eq!(scene.block_gained(Side::Hero), 11);
    assert_eq!(scene.hero().block, 2);
}

#[test]
fn bramble_wreath_hurts_an_attacker() {
    let mut scene = holding("bramble_wreath");
    assert_eq!(scene.provoke(0).pass().lost(FOE), 3 + 8);
}

#[test]
fn pavise_trades_a_reroll_for_block() {
    let mut scene = holding("pavise");
    scene.use_relic(None, None);
    assert_eq!(scene.rerolls(), 1);
    assert_eq!(scene.hero().block, 10);
}

#[test]
fn linen_bandage_heals_after_a_fight() {
    let mut scene = holding("linen_bandage").hp(50);
    assert_eq!(scene.win().hero().hp, 54);
}

#[test]
fn main_gauche_adds_mult_to_a_parry() {
    let mut scene = holding("main_gauche");
    assert_eq!(scene.damage_of(HOUSE), 66);
    assert_eq!(scene.parry(Hand::FullHouse).block_gained(Side::Hero), 115);
}

#[test]
fn battering_ram_adds_block_and_strikes_with_it() {
    let mut scene = holding("battering_ram");
    assert_eq!(scene.score_roll(PAIR).lost(FOE), 13 + 1);
}

#[test]
fn mirror_shield_answers_a_hit_that_is_wholly_blocked() {
    let mut scene = holding("mirror_shield");
    scene.provoke(0).score_roll(("6 6 5 5 5", Hand::HighDie));
    assert_eq!(scene.lost(FOE), 8 + 12);
    assert_eq!(scene.hero().statuses.get(Status::Might), 2);
}

#[test]
fn duellists_cape_adds_a_parry_and_sharpens_it() {
    let mut scene = holding("duellists_cape");
    assert_eq!(scene.run.hero().parries, 3);
    assert_eq!(scene.dice(HOUSE.0).parry(Hand::FullHouse).lost(FOE), 18);
}

#[test]
fn poppet_answers_interference() {
    let mut scene = holding("poppet");
    scene.afflict(Interference::Jam);
    assert_eq!(scene.lost(FOE), 4);
    assert_eq!(scene.hero().statuses.get(Status::Might), 2);
}

#[test]
fn citadel_stone_adds_block_and_keeps_most_of_it() {
    let mut scene = holding("citadel_stone");
    scene.score_roll(PAIR);
    assert_eq!(scene.block_gained(Side::Hero), 9);
    assert_eq!(scene.hero().block, 6);
}

#[test]
fn phoenix_feather_cheats_death_once_an_act() {
    let mut scene = holding("phoenix_feather").hp(1);
    assert_eq!(scene.provoke(0).pass().hero().hp, 12);
    assert_eq!(scene.provoke(0).pass().provoke(0).pass().hero().hp, 0);
}

#[test]
fn saints_shroud_softens_blows_and_blocks_each_turn() {
    let mut scene = holding("saints_shroud");
    assert_eq!(scene.hero().block, 3);
    assert_eq!(scene.provoke(0).pass().lost(Side::Hero), 5);
}

#[test]
fn berserkers_pelt_adds_chips_for_missing_hp_up_to_five() {
    assert_eq!(holding("berserkers_pelt").hp(65).damage_of(HOUSE), 70);
    assert_eq!(holding("berserkers_pelt").hp(1).damage_of(HOUSE), 76);
}

#[test]
fn blood_chalice_multiplies_each_hand_for_a_drop_of_blood() {
    let mut scene = holding("blood_chalice");
    scene.score_roll(HOUSE);
    assert_eq!(scene.lost(FOE), 75);
    assert_eq!(scene.lost(Side::Hero), 1);
}

#[test]
fn cracked_crown_raises_damage_both_ways() {
    let mut scene = holding("cracked_crown");
    scene.provoke(0).score_roll(HOUSE);
    assert_eq!(scene.lost(FOE), 73);
    assert_eq!(scene.lost(Side::Hero), 12);
}
