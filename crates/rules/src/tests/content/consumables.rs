//! One test for each consumable.

use super::rolls::*;
use crate::tests::scene::*;
use crate::*;

fn carrying(consumable: &str) -> Scene {
    Scene::new().consumable(consumable).fight(&[DUMMY, DUMMY])
}

#[test]
fn healing_draught_heals_a_quarter_even_outside_a_fight() {
    let mut scene = Scene::new().hp(10).consumable("healing_draught");
    assert_eq!(scene.use_consumable(None, None).hero().hp, 31);
}

#[test]
fn grave_chalk_matches_a_die() {
    let mut scene = carrying("grave_chalk");
    assert_eq!(scene.dice("4 4 1").use_consumable(Some(2), None).faces(), [4, 4, 4]);
}

#[test]
fn quicksilver_adds_rerolls() {
    let mut scene = carrying("quicksilver");
    assert_eq!(scene.use_consumable(None, None).rerolls(), 4);
}

#[test]
fn iron_tonic_blocks_a_fifth_of_max_hp() {
    let mut scene = carrying("iron_tonic");
    assert_eq!(scene.use_consumable(None, None).hero().block, 17);
}

#[test]
fn holy_water_ends_interference_and_stops_the_next() {
    let mut scene = carrying("holy_water");
    scene.afflict(Interference::Lock).use_consumable(None, None).afflict(Interference::Hex);
    assert_eq!(scene.afflictions(), []);
}

#[test]
fn smoke_bomb_weakens_every_enemy() {
    let mut scene = carrying("smoke_bomb");
    assert_eq!(scene.use_consumable(None, None).status_raised_to(BYSTANDER, Status::Weak), 2);
}

#[test]
fn whetstone_adds_chips_for_one_turn() {
    let mut scene = carrying("whetstone");
    assert_eq!(scene.use_consumable(None, None).damage_of(HOUSE), 78);
    assert_eq!(scene.pass().damage_of(HOUSE), 66);
}

#[test]
fn ivory_pip_turns_a_die_to_six() {
    let mut scene = carrying("ivory_pip");
    assert_eq!(scene.dice("4 4 2").use_consumable(Some(2), None).faces(), [4, 4, 6]);
}

#[test]
fn masons_putty_fills_the_gap_in_a_run() {
    let mut scene = carrying("masons_putty");
    assert_eq!(scene.dice("1 2 6 4").use_consumable(Some(2), None).faces(), [1, 2, 3, 4]);
}

#[test]
fn hoarfrost_freezes_three_dice() {
    let mut scene = carrying("hoarfrost");
    scene.dice("1 2f 3 4").use_consumable(None, None);
    assert_eq!(scene.run.combat().throw.pool, pool("1i 2i 3i 4"));
}

#[test]
fn firebomb_hurts_and_burns_the_chosen_enemy() {
    let mut scene = carrying("firebomb");
    scene.use_consumable(None, Some(1));
    assert_eq!(scene.lost(BYSTANDER), 20);
    assert_eq!(scene.status_raised_to(BYSTANDER, Status::Burn), 10);
}

#[test]
fn bottled_storm_strikes_every_enemy() {
    let mut scene = carrying("bottled_storm");
    scene.use_consumable(None, None);
    assert_eq!(scene.lost(FOE), 18);
    assert_eq!(scene.lost(BYSTANDER), 18);
}

#[test]
fn vitriol_strips_block_and_exposes() {
    let mut scene = carrying("vitriol");
    scene.guard_enemy(50).use_consumable(None, Some(0));
    assert_eq!(scene.enemy(0).body.block, 0);
    assert_eq!(scene.status_raised_to(FOE, Status::Exposed), 2);
}

#[test]
fn ghost_die_adds_a_die_for_one_turn() {
    let mut scene = carrying("ghost_die");
    assert_eq!(scene.use_consumable(None, None).faces().len(), 6);
    assert_eq!(scene.pass().faces().len(), 5);
}

#[test]
fn poppy_dust_delays_every_enemy() {
    let mut scene = carrying("poppy_dust");
    scene.provoke(0).provoke(1).use_consumable(None, None);
    assert_eq!(scene.pass().lost(Side::Hero), 0);
}

#[test]
fn troll_sweat_heals_less_each_turn() {
    let mut scene = carrying("troll_sweat").hp(10);
    assert_eq!(scene.use_consumable(None, None).pass().pass().hero().hp, 10 + 7 + 6);
}

#[test]
fn battle_brew_multiplies_one_hand() {
    let mut scene = carrying("battle_brew");
    assert_eq!(scene.use_consumable(None, None).damage_of(HOUSE), 82);
    assert_eq!(scene.pass().damage_of(HOUSE), 66);
}

#[test]
fn duellists_cordial_adds_a_parry() {
    let mut scene = carrying("duellists_cordial");
    assert_eq!(scene.use_consumable(None, None).run.hero().parries, 3);
}

#[test]
fn smiths_oil_tempers_a_relic() {
    let mut scene = Scene::new().relic("loaded_dice").consumable("smiths_oil");
    assert_eq!(scene.use_consumable(None, None).run.hero().relics[0].level, 2);
}

#[test]
fn fools_wine_makes_ones_wild_for_the_fight() {
    let mut scene = carrying("fools_wine");
    scene.use_consumable(None, None).pass();
    assert_eq!(scene.damage_of(("4 4 4 1 2", Hand::FourOfAKind)), 68);
    scene.win();
    assert!(!scene.spar().dice(TRIPLE.0).hands().contains(&Hand::FourOfAKind));
}
