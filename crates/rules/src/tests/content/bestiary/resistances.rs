//! Traits that change what a hand is worth.
//!
//! Against the dummy, `HOUSE` is worth 60, `STRAIGHT` 64 and `FOUR_THREES` 66.

use super::facing;
use crate::Hand::{self, *};
use crate::Interference;
use crate::tests::scene::{DUMMY, Scene};

const HOUSE: &str = "4 4 4 2 2";
const STRAIGHT: &str = "1 2 3 4 5";
const FOUR_THREES: &str = "3 3 3 3 1";

fn worth(scene: &mut Scene, dice: &str, hand: Hand) -> u64 {
    scene.dice(dice).preview(hand).worth.get()
}

fn against(enemy: &str, dice: &str, hand: Hand) -> u64 {
    worth(&mut facing(enemy), dice, hand)
}

#[test]
fn the_dummy_takes_hands_at_their_plain_worth() {
    assert_eq!(against(DUMMY, HOUSE, FullHouse), 60);
    assert_eq!(against(DUMMY, STRAIGHT, LargeStraight), 64);
    assert_eq!(against(DUMMY, FOUR_THREES, FourOfAKind), 66);
}

#[test]
fn embalmed_priest_takes_more_from_each_scoring_fire_die() {
    assert_eq!(against("embalmed_priest", "4f 4f 4 2 2 6f", FullHouse), 120);
}

#[test]
fn wailing_shade_halves_sets_only() {
    assert_eq!(against("wailing_shade", FOUR_THREES, FourOfAKind), 33);
    assert_eq!(against("wailing_shade", HOUSE, FullHouse), 60);
}

#[test]
fn rattleheap_takes_more_from_ones_and_twos() {
    assert_eq!(against("rattleheap", HOUSE, FullHouse), 90);
}

#[test]
fn gargoyle_is_stone_until_it_attacks() {
    assert_eq!(against("gargoyle", HOUSE, FullHouse), 36);
    assert_eq!(worth(facing("gargoyle").provoke(0), HOUSE, FullHouse), 90);
}

#[test]
fn hollow_king_demands_a_higher_hand_each_turn() {
    let mut scene = facing("hollow_king");
    scene.dice(HOUSE).score(FullHouse);
    assert_eq!(worth(&mut scene, STRAIGHT, LargeStraight), 80);
    assert_eq!(worth(&mut scene, HOUSE, FullHouse), 45);
}

#[test]
fn vault_crab_halves_hands_below_a_full_house() {
    assert_eq!(against("vault_crab", STRAIGHT, SmallStraight), 19);
    assert_eq!(against("vault_crab", HOUSE, FullHouse), 60);
}

#[test]
fn sluice_eel_slips_further_with_each_reroll() {
    assert_eq!(worth(facing("sluice_eel").reroll(&[]).reroll(&[]), HOUSE, FullHouse), 36);
}

#[test]
fn gloom_angler_takes_more_from_sixes() {
    assert_eq!(against("gloom_angler", "6 6 6 1 1", FullHouse), 119);
}

#[test]
fn bloat_leech_bursts_only_while_unhurt() {
    assert_eq!(against("bloat_leech", HOUSE, FullHouse), 90);
    assert_eq!(worth(facing("bloat_leech").enemy_hp(0, 999), HOUSE, FullHouse), 60);
}

#[test]
fn vault_mimic_takes_more_from_each_matched_pair() {
    assert_eq!(against("vault_mimic", HOUSE, FullHouse), 84);
}

#[test]
fn brass_diver_ignores_pips() {
    assert_eq!(against("brass_diver", HOUSE, FullHouse), 28);
}

#[test]
fn drowned_captain_yields_only_to_straights() {
    assert_eq!(against("drowned_captain", STRAIGHT, LargeStraight), 80);
    assert_eq!(against("drowned_captain", HOUSE, FullHouse), 42);
}

#[test]
fn mother_of_pearl_caps_hands_below_five_of_a_kind() {
    let mut scene = facing("mother_of_pearl");
    scene.run.state.combat.enemies[0].body.max_hp = 100_u64.into();
    assert_eq!(worth(&mut scene, HOUSE, FullHouse), 30);
    assert_eq!(worth(&mut scene, "2 2 2 2 2", FiveOfAKind), 84);
}

#[test]
fn tide_serpent_resists_odd_faces() {
    assert_eq!(against("tide_serpent", STRAIGHT, LargeStraight), 35);
    assert_eq!(against("tide_serpent", HOUSE, FullHouse), 60);
}

#[test]
fn kraken_hides_behind_each_interference() {
    let mut scene = facing("kraken");
    scene.afflict(Interference::Jam).afflict(Interference::Douse);
    assert_eq!(worth(&mut scene, HOUSE, FullHouse), 48);
}

#[test]
fn drowned_queen_halves_any_hand_she_has_seen() {
    let mut scene = facing("drowned_queen");
    scene.dice(HOUSE).score(FullHouse).pass();
    assert_eq!(worth(&mut scene, HOUSE, FullHouse), 30);
    assert_eq!(worth(&mut scene, STRAIGHT, LargeStraight), 64);
}

#[test]
fn court_jester_favours_low_hands() {
    assert_eq!(against("court_jester", STRAIGHT, SmallStraight), 78);
    assert_eq!(against("court_jester", STRAIGHT, LargeStraight), 48);
}

#[test]
fn obsidian_guard_resists_hands_of_under_five_dice() {
    assert_eq!(against("obsidian_guard", FOUR_THREES, FourOfAKind), 39);
    assert_eq!(against("obsidian_guard", HOUSE, FullHouse), 60);
}

#[test]
fn salamander_resists_up_to_three_elemental_dice() {
    assert_eq!(against("salamander", "4i 4 4 2 2", FullHouse), 51);
    assert_eq!(against("salamander", "4i 4f 4f 2w 2l", FullHouse), 33);
}

#[test]
fn masked_courtier_halves_dice_of_under_four_faces() {
    assert_eq!(against("masked_courtier", "4 4 4 2 2 1", FullHouse), 30);
    assert_eq!(against("masked_courtier", "4 4 4 2 2 1 6", FullHouse), 60);
}

#[test]
fn phoenix_resists_held_dice() {
    assert_eq!(worth(facing("phoenix").reroll(&[0, 1, 2]), HOUSE, FullHouse), 45);
}

#[test]
fn ember_duellist_resists_unless_ten_pips_are_spare() {
    assert_eq!(against("ember_duellist", "4 4 4 2 2 6 3", FullHouse), 36);
    assert_eq!(against("ember_duellist", "4 4 4 2 2 6 4", FullHouse), 60);
}

#[test]
fn ember_duellist_is_open_to_a_parry() {
    let mut scene = facing("ember_duellist");
    scene.dice(HOUSE);
    assert_eq!(scene.run.offers(0, true)[0].score.worth.get(), 54);
}

#[test]
fn arch_demon_is_shielded_until_it_stands_alone() {
    assert_eq!(against("arch_demon", HOUSE, FullHouse), 9);
    assert_eq!(worth(facing("arch_demon").enemy_hp(1, 0), HOUSE, FullHouse), 36);
}

#[test]
fn arch_demon_never_falls_to_one_hand() {
    let mut scene = facing("arch_demon");
    scene.enemy_hp(1, 0).run.state.combat.enemies[0].body.max_hp = 50_u64.into();
    assert_eq!(worth(&mut scene, HOUSE, FullHouse), 30);
}

#[test]
fn flame_herald_is_open_to_high_faces_alone() {
    assert_eq!(against("flame_herald", "4 4 4 6 6", FullHouse), 68);
    assert_eq!(against("flame_herald", HOUSE, FullHouse), 36);
}

#[test]
fn ash_herald_is_open_to_low_faces_alone() {
    assert_eq!(against("ash_herald", FOUR_THREES, FourOfAKind), 79);
    assert_eq!(against("ash_herald", HOUSE, FullHouse), 36);
}
