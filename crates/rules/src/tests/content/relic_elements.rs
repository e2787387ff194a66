//! Relics for each element, for all of them, and for none.

use super::rolls::*;
use crate::tests::scene::*;
use crate::*;

#[test]
fn catalyst_strengthens_combos() {
    let mut scene = holding("catalyst");
    assert_eq!(scene.score_roll(SPARK).lost(FOE), 13 + 7);
}

#[test]
fn elemental_lens_raises_the_elemental_chance() {
    assert_eq!(holding("elemental_lens").element_chance(), "0.3");
}

#[test]
fn prism_adds_chips_for_each_different_element() {
    let mut scene = holding("prism");
    assert_eq!(scene.element_chance(), "0.2");
    assert_eq!(scene.damage_of(("4f 4f 1i 2 6", Hand::Pair)), 15);
}

#[test]
fn philosophers_stone_multiplies_by_the_different_elements() {
    let mut scene = holding("philosophers_stone");
    assert_eq!(scene.element_chance(), "0.3");
    assert_eq!(scene.damage_of(("3f 3i 3w 5 5", Hand::FullHouse)), 73);
}

#[test]
fn tinderbox_burns_for_each_scoring_fire_die() {
    let mut scene = holding("tinderbox");
    scene.score_roll(("4f 4 1 2 6", Hand::Pair));
    assert_eq!(scene.status_raised_to(FOE, Status::Burn), 2);
    assert_eq!(scene.element_chance(), "0.25");
}

#[test]
fn branding_iron_lights_enemies_and_adds_mult_while_they_burn() {
    let mut scene = holding("branding_iron");
    assert_eq!(scene.damage_of(HOUSE), 70);
    assert_eq!(scene.pass().pass().damage_of(HOUSE), 66);
}

#[test]
fn bellows_burn_the_target_and_add_its_burn_as_up_to_three_chips() {
    let mut scene = holding("bellows");
    assert_eq!(scene.pass().status_raised_to(FOE, Status::Burn), 3);
    assert_eq!(scene.status(FOE, Status::Burn, 2).damage_of(HOUSE), 72);
    assert_eq!(scene.status(FOE, Status::Burn, 9).damage_of(HOUSE), 72);
}

#[test]
fn pitch_torch_makes_a_stronger_fire_combo_on_demand() {
    let mut scene = holding("pitch_torch");
    scene.dice(PAIR.0).use_relic(None, None).score(Hand::Pair);
    assert_eq!(scene.status_raised_to(FOE, Status::Burn), 8);
}

#[test]
fn martyrs_pyre_multiplies_hands_while_its_owner_burns() {
    let mut scene = holding("martyrs_pyre");
    assert_eq!(scene.damage_of(HOUSE), 75);
    assert_eq!(scene.pass().pass().damage_of(HOUSE), 66);
    assert_eq!(scene.hero().hp, 82);
}

#[test]
fn dragons_breath_turns_a_share_of_the_hand_into_burn() {
    let mut scene = holding("dragons_breath");
    scene.score_roll(("3f 3f 3 5 5", Hand::FullHouse));
    assert_eq!(scene.lost(FOE), 66 + 5 + 6);
    assert_eq!(scene.element_chance(), "0.3");
}

#[test]
fn snow_globe_blocks_for_each_ice_die() {
    let mut scene = holding("snow_globe");
    assert_eq!(scene.block_of(("3i 3i 3 5 5", Hand::FullHouse)), 6);
    assert_eq!(scene.element_chance(), "0.25");
}

#[test]
fn rime_arrow_adds_chips_for_each_scoring_ice_die() {
    let mut scene = holding("rime_arrow");
    assert_eq!(scene.damage_of(("4i 4 1i 2 6", Hand::Pair)), 14);
    assert_eq!(scene.element_chance(), "0.25");
}

#[test]
fn everfrost_strengthens_ice_and_keeps_the_highest_ice_die() {
    let mut scene = holding("everfrost");
    scene.score_roll(("3i 3 3 5i 5", Hand::FullHouse));
    assert_eq!(scene.block_gained(Side::Hero), 5);
    assert_eq!(scene.run.combat().throw.held, DiceSet::one(3));
    assert_eq!(scene.element_chance(), "0.25");
}

#[test]
fn cold_heart_makes_ice_combos_hurt_and_weaken() {
    let mut scene = holding("cold_heart");
    scene.score_roll(("4i 4i 1 2 6", Hand::Pair));
    assert_eq!(scene.lost(FOE), 13 + 4);
    assert_eq!(scene.status_raised_to(FOE, Status::Weak), 1);
    assert_eq!(scene.element_chance(), "0.3");
}

#[test]
fn winter_crown_multiplies_by_up_to_three_ice_dice() {
    let mut scene = holding("winter_crown");
    assert_eq!(scene.damage_of(("3i 3i 3i 5i 5i", Hand::FullHouse)), 77);
    assert_eq!(scene.element_chance(), "0.3");
}

#[test]
fn copper_rod_strikes_every_enemy_for_each_lightning_die() {
    let mut scene = Scene::new().relic("copper_rod").fight(&[DUMMY, DUMMY]);
    assert_eq!(scene.score_roll(("4 4 1l 2 6", Hand::Pair)).lost(BYSTANDER), 2);
    assert_eq!(scene.element_chance(), "0.25");
}

#[test]
fn storm_jar_charges_a_die_and_strikes_every_enemy() {
    let mut scene = Scene::new().relic("storm_jar").fight(&[DUMMY, DUMMY]);
    scene.dice("1 2").use_relic(Some(1), None);
    assert_eq!(scene.run.combat().throw.pool, pool("1 2l"));
    assert_eq!(scene.lost(BYSTANDER), 7);
}

#[test]
fn arc_coil_passes_excess_damage_on() {
    let mut scene = Scene::new().relic("arc_coil").fight(&[DUMMY, DUMMY]);
    assert_eq!(scene.enemy_hp(0, 16).score_roll(HOUSE).lost(BYSTANDER), 12);
    assert_eq!(scene.element_chance(), "0.25");
}

#[test]
fn thunder_drum_recounts_lightning_dice_and_strengthens_their_combos() {
    let mut scene = holding("thunder_drum");
    assert_eq!(scene.score_roll(SPARK).lost(FOE), 21 + 6);
    assert_eq!(scene.element_chance(), "0.2");
}

#[test]
fn storm_hammer_spreads_a_share_of_the_hand_with_a_lightning_combo() {
    let mut scene = Scene::new().relic("storm_hammer").fight(&[DUMMY, DUMMY]);
    assert_eq!(scene.score_roll(("3l 3l 3 5 5", Hand::FullHouse)).lost(BYSTANDER), 5 + 7);
    assert_eq!(scene.element_chance(), "0.3");
}

#[test]
fn weathervane_adds_mult_for_each_wind_die() {
    let mut scene = holding("weathervane");
    assert_eq!(scene.damage_of(("3w 3w 3 5 5", Hand::FullHouse)), 71);
    assert_eq!(scene.element_chance(), "0.25");
}

#[test]
fn paper_kite_refunds_one_reroll_a_fight_while_wind_shows() {
    let mut scene = holding("paper_kite");
    assert_eq!(scene.dice("1w 2 3").reroll(&[0]).rerolls(), 2);
    assert_eq!(scene.reroll(&[0]).rerolls(), 1);
    assert_eq!(scene.element_chance(), "0.25");
}

#[test]
fn storm_petrel_strikes_for_each_wind_die_on_a_reroll() {
    let mut scene = Scene::new().relic("storm_petrel").fight(&[DUMMY, DUMMY]);
    assert_eq!(scene.dice("1w 2w 3").reroll(&[0, 1]).lost(BYSTANDER), 2);
    assert_eq!(scene.element_chance(), "0.25");
}

#[test]
fn gale_horn_turns_wind_combos_into_might() {
    let mut scene = holding("gale_horn");
    scene.score_roll(("4w 4w 1 2 6", Hand::Pair));
    assert_eq!(scene.hero().statuses.get(Status::Might), 2);
    assert_eq!(scene.element_chance(), "0.3");
}

#[test]
fn zephyrs_fan_trades_a_reroll_for_wild_wind_dice() {
    let mut scene = holding("zephyrs_fan");
    assert_eq!(scene.damage_of(("4 4 2w 1 6", Hand::ThreeOfAKind)), 30);
    assert_eq!(scene.rerolls(), 1);
    assert_eq!(scene.element_chance(), "0.2");
}

#[test]
fn barley_loaf_adds_mult_while_no_die_is_elemental() {
    assert_eq!(holding("barley_loaf").damage_of(HOUSE), 72);
    assert_eq!(holding("barley_loaf").damage_of(("4 4 1f 2 6", Hand::Pair)), 13);
}

#[test]
fn salt_cellar_adds_chips_for_each_plain_scoring_die() {
    assert_eq!(holding("salt_cellar").damage_of(("3f 3 3 5 5", Hand::FullHouse)), 70);
}

#[test]
fn null_stone_trades_elements_for_mult() {
    let mut scene = holding("null_stone");
    assert_eq!(scene.damage_of(HOUSE), 74);
    assert_eq!(scene.element_chance(), "0");
}

#[test]
fn cold_iron_multiplies_a_plain_hand_through_block() {
    let mut scene = holding("cold_iron");
    assert_eq!(scene.guard_enemy(50).score_roll(HOUSE).lost(FOE), 73);
    assert_eq!(scene.damage_of(("3f 3 3 5 5", Hand::FullHouse)), 66);
}

#[test]
fn hollow_idol_multiplies_a_hand_with_no_combo() {
    assert_eq!(holding("hollow_idol").damage_of(HOUSE), 73);
    assert_eq!(holding("hollow_idol").damage_of(SPARK), 13);
}
