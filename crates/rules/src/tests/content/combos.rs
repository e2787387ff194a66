//! Each combo, for the player and aimed at the player.

use super::rolls::*;
use crate::tests::scene::*;
use crate::*;

/// Scores the best hand in `dice` against the first of two dummies.
fn made_by_player(dice: &str) -> Scene {
    let mut scene = Scene::new().fight(&[DUMMY, DUMMY]);
    let hand = scene.dice(dice).hands()[0];
    scene.score(hand);
    scene
}

fn made_by_curse(dice: &str) -> Scene {
    let mut scene = facing_echo_with(&[]);
    scene.act(|engine| engine.curse_plays(0, pool(dice)));
    scene
}

/// The HP that `side` lost in the latest action, hands and Burn aside.
fn effect_damage(scene: &Scene, side: Side) -> Amount {
    let loss = |event: &Event| match *event {
        Event::Damaged { who, harm: Harm::Effect, lost, .. } if who == side => Some(lost),
        _ => None,
    };
    scene.events.iter().filter_map(loss).sum()
}

fn delayed(scene: &Scene) -> [bool; 2] {
    [scene.enemy(0).delayed, scene.enemy(1).delayed]
}

#[test]
fn kindle_burns_the_target() {
    let scene = made_by_player("1f 1f");
    assert_eq!(scene.status_raised_to(FOE, Status::Burn), 5);
}

#[test]
fn frost_blocks_and_delays_the_target() {
    let scene = made_by_player("1i 1i");
    assert_eq!(scene.block_gained(Side::Hero), 4);
    assert_eq!(delayed(&scene), [true, false]);
}

#[test]
fn spark_strikes_every_enemy() {
    let scene = made_by_player("1l 1l");
    assert_eq!(scene.lost(BYSTANDER), 5);
}

#[test]
fn gust_strikes_the_target_and_adds_a_reroll() {
    let scene = made_by_player("1w 1w");
    assert_eq!(effect_damage(&scene, FOE), 4);
    assert_eq!(scene.rerolls(), 3);
}

#[test]
fn steam_burns_and_weakens_the_target() {
    let scene = made_by_player("1f 1i");
    assert_eq!(scene.status_raised_to(FOE, Status::Burn), 3);
    assert_eq!(scene.status_raised_to(FOE, Status::Weak), 1);
}

#[test]
fn plasma_strikes_every_enemy_and_burns_the_target() {
    let scene = made_by_player("1f 1l");
    assert_eq!(scene.lost(BYSTANDER), 4);
    assert_eq!(scene.status_raised_to(FOE, Status::Burn), 3);
}

#[test]
fn wildfire_burns_every_enemy() {
    let scene = made_by_player("1f 1w");
    assert_eq!(scene.status_raised_to(BYSTANDER, Status::Burn), 4);
}

#[test]
fn shatter_strikes_every_enemy_and_exposes_the_target() {
    let scene = made_by_player("1i 1l");
    assert_eq!(scene.lost(BYSTANDER), 4);
    assert_eq!(scene.status_raised_to(FOE, Status::Exposed), 1);
}

#[test]
fn blizzard_blocks_more_and_delays_the_target() {
    let scene = made_by_player("1i 1w");
    assert_eq!(scene.block_gained(Side::Hero), 6);
    assert_eq!(delayed(&scene), [true, false]);
}

#[test]
fn tempest_strikes_every_enemy_and_adds_a_reroll() {
    let scene = made_by_player("1l 1w");
    assert_eq!(scene.lost(BYSTANDER), 4);
    assert_eq!(scene.rerolls(), 3);
}

#[test]
fn inferno_burns_for_each_die() {
    let scene = made_by_player("1f 1f 1f 1f");
    assert_eq!(scene.status_raised_to(FOE, Status::Burn), 12);
}

#[test]
fn glacier_blocks_for_each_die_and_delays_every_enemy() {
    let scene = made_by_player("1i 1i 1i");
    assert_eq!(scene.block_gained(Side::Hero), 9);
    assert_eq!(delayed(&scene), [true, true]);
}

#[test]
fn thunderstorm_strikes_every_enemy_for_each_die() {
    let scene = made_by_player("1l 1l 1l");
    assert_eq!(scene.lost(BYSTANDER), 12);
}

#[test]
fn cyclone_strikes_cleanses_wards_and_adds_a_reroll() {
    let mut scene = Scene::new().fight(&[DUMMY, DUMMY]);
    scene.afflict(Interference::Corrupt).score_roll(("1w 1w 1w", Hand::ThreeOfAKind));
    assert_eq!(scene.lost(BYSTANDER), 6);
    assert_eq!(scene.afflictions(), []);
    assert_eq!(scene.hero().statuses.get(Status::Ward), 1);
    assert_eq!(scene.rerolls(), 3);
}

#[test]
fn cataclysm_does_some_of_everything() {
    let scene = made_by_player("1f 1i 1l 1w");
    assert_eq!(effect_damage(&scene, BYSTANDER), 8);
    assert_eq!(scene.status_raised_to(BYSTANDER, Status::Burn), 4);
    assert_eq!(scene.block_gained(Side::Hero), 6);
    assert_eq!(scene.rerolls(), 3);
}

#[test]
fn kindle_of_the_curse_burns() {
    let scene = made_by_curse("1f 1f");
    assert_eq!(scene.status_raised_to(Side::Hero, Status::Burn), 3);
}

#[test]
fn frost_of_the_curse_blocks() {
    let scene = made_by_curse("1i 1i");
    assert_eq!(scene.block_gained(FOE), 6);
}

#[test]
fn spark_of_the_curse_strikes() {
    let scene = made_by_curse("1l 1l");
    assert_eq!(effect_damage(&scene, Side::Hero), 4);
}

#[test]
fn gust_of_the_curse_strikes_and_weakens() {
    let scene = made_by_curse("1w 1w");
    assert_eq!(effect_damage(&scene, Side::Hero), 2);
    assert_eq!(scene.status_raised_to(Side::Hero, Status::Weak), 1);
}

#[test]
fn steam_of_the_curse_burns_and_blocks() {
    let scene = made_by_curse("1f 1i");
    assert_eq!(scene.status_raised_to(Side::Hero, Status::Burn), 2);
    assert_eq!(scene.block_gained(FOE), 4);
}

#[test]
fn plasma_of_the_curse_strikes_and_burns() {
    let scene = made_by_curse("1f 1l");
    assert_eq!(effect_damage(&scene, Side::Hero), 4);
    assert_eq!(scene.status_raised_to(Side::Hero, Status::Burn), 2);
}

#[test]
fn wildfire_of_the_curse_burns() {
    let scene = made_by_curse("1f 1w");
    assert_eq!(scene.status_raised_to(Side::Hero, Status::Burn), 4);
}

#[test]
fn shatter_of_the_curse_strikes_and_blocks() {
    let scene = made_by_curse("1i 1l");
    assert_eq!(effect_damage(&scene, Side::Hero), 4);
    assert_eq!(scene.block_gained(FOE), 3);
}

#[test]
fn blizzard_of_the_curse_blocks_and_weakens() {
    let scene = made_by_curse("1i 1w");
    assert_eq!(scene.block_gained(FOE), 4);
    assert_eq!(scene.status_raised_to(Side::Hero, Status::Weak), 1);
}

#[test]
fn tempest_of_the_curse_strikes() {
    let scene = made_by_curse("1l 1w");
    assert_eq!(effect_damage(&scene, Side::Hero), 6);
}

#[test]
fn inferno_of_the_curse_burns_for_each_die() {
    let scene = made_by_curse("1f 1f 1f 1f");
    assert_eq!(scene.status_raised_to(Side::Hero, Status::Burn), 12);
}

#[test]
fn glacier_of_the_curse_blocks_for_each_die() {
    let scene = made_by_curse("1i 1i 1i");
    assert_eq!(scene.block_gained(FOE), 15);
}

#[test]
fn thunderstorm_of_the_curse_strikes_for_each_die() {
    let scene = made_by_curse("1l 1l 1l");
    assert_eq!(effect_damage(&scene, Side::Hero), 15);
}

#[test]
fn cyclone_of_the_curse_strikes_and_exposes() {
    let scene = made_by_curse("1w 1w 1w");
    assert_eq!(effect_damage(&scene, Side::Hero), 12);
    assert_eq!(scene.status_raised_to(Side::Hero, Status::Exposed), 1);
}

#[test]
fn cataclysm_of_the_curse_strikes_burns_and_blocks() {
    let scene = made_by_curse("1f 1i 1l 1w");
    assert_eq!(effect_damage(&scene, Side::Hero), 15);
    assert_eq!(scene.status_raised_to(Side::Hero, Status::Burn), 5);
    assert_eq!(scene.block_gained(FOE), 15);
}
