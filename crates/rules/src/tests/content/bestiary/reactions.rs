//! Traits that answer a roll, a hand or a death, or that set a rule.

use super::{FOE, facing};
use crate::Hand::*;
use crate::Status::{Burn, Might};
use crate::tests::scene::{Scene, pool};
use crate::{Command, Intent, Interference, Refusal, Side, content, scoring};

const HIGH_DIE_AT_THE_ALLY: Command = Command::Score { hand: HighDie, target: 1, parry: false };

fn might(scene: &Scene) -> u64 {
    scene.enemy(0).body.statuses.get(Might).get()
}

fn hp(scene: &Scene, enemy: usize) -> u64 {
    scene.enemy(enemy).body.hp.get()
}

fn hp_lost(scene: &Scene) -> u64 {
    scene.lost(Side::Hero).get()
}

/// Keeps the enemy's own move out of the result.
fn idle(scene: &mut Scene) -> &mut Scene {
    scene.run.state.combat.enemies[0].intent = Intent::Wait;
    scene
}

fn kill(scene: &mut Scene) -> &mut Scene {
    idle(scene).enemy_hp(0, 1).pass()
}

fn kill_its_ally(scene: &mut Scene) -> &mut Scene {
    idle(scene).enemy_hp(1, 1).dice("1").send(HIGH_DIE_AT_THE_ALLY)
}

fn start_turn_with<'a>(scene: &'a mut Scene, dice: &str) -> &'a mut Scene {
    let cause = scoring::Cause::default();
    scene.dice(dice).act(|engine| engine.fire_for_enemies(content::Trigger::TurnStart, &cause))
}

#[test]
fn bone_archer_gains_might_with_each_reroll() {
    assert_eq!(might(facing("bone_archer").reroll(&[]).reroll(&[])), 2);
}

#[test]
fn tomb_warden_and_obsidian_guard_must_fall_first() {
    assert_eq!(facing("tomb_warden").refusal(HIGH_DIE_AT_THE_ALLY), Refusal::Guarded);
    assert_eq!(facing("obsidian_guard").refusal(HIGH_DIE_AT_THE_ALLY), Refusal::Guarded);
}

#[test]
fn marrow_ghoul_grows_on_a_dead_ally() {
    assert_eq!(might(kill_its_ally(&mut facing("marrow_ghoul"))), 10);
}

#[test]
fn corpse_candle_burns_the_player_as_it_dies() {
    assert_eq!(kill(&mut facing("corpse_candle")).status_raised_to(Side::Hero, Burn).get(), 5);
}

#[test]
fn bone_knight_punishes_low_hands() {
    assert_eq!(hp_lost(facing("bone_knight").dice("2 2 2").score(ThreeOfAKind)), 12);
    assert_eq!(hp_lost(facing("bone_knight").dice("1 2 3 4").score(SmallStraight)), 0);
}

#[test]
fn sexton_withers_with_each_dead_ally() {
    assert_eq!(hp(kill_its_ally(&mut facing("sexton")), 0), 850);
}

#[test]
fn charnel_wyrm_feeds_on_up_to_two_spare_dice() {
    assert_eq!(might(facing("charnel_wyrm").dice("5 5 1").score(Pair)), 1);
    assert_eq!(might(facing("charnel_wyrm").dice("5 5 1 2 3").score(Pair)), 2);
}

#[test]
fn drowned_sailor_rises_once() {
    let mut scene = facing("drowned_sailor");
    assert_eq!(hp(kill(&mut scene), 0), 300);
    assert_eq!(hp(kill(&mut scene), 0), 0);
}

#[test]
fn an_offer_says_when_its_target_would_rise_again() {
    let foreseen = |scene: &Scene| {
        let offer = &scene.run.offers(0, false)[0];
        (offer.lethal, offer.rises)
    };
    assert_eq!(foreseen(&facing("drowned_sailor")), (false, false));
    assert_eq!(foreseen(facing("drowned_sailor").enemy_hp(0, 1)), (false, true));

    let mut risen = facing("drowned_sailor");
    kill(&mut risen);
    assert_eq!(foreseen(risen.enemy_hp(0, 1)), (true, false));
}

#[test]
fn lantern_jelly_stings_unless_killed_outright() {
    assert_eq!(hp_lost(facing("lantern_jelly").pass()), 10);
    assert_eq!(hp_lost(kill(&mut facing("lantern_jelly"))), 0);
}

#[test]
fn siren_flips_the_highest_die() {
    assert_eq!(start_turn_with(&mut facing("siren"), "2 6 3").faces(), [2, 1, 3]);
}

#[test]
fn gloom_angler_bites_a_hand_with_a_six() {
    assert_eq!(hp_lost(facing("gloom_angler").dice("6 6").score(Pair)), 6);
    assert_eq!(hp_lost(facing("gloom_angler").dice("5 5").score(Pair)), 0);
}

#[test]
fn bilge_piranha_frenzies_unless_two_dice_are_spare() {
    assert_eq!(might(facing("bilge_piranha").dice("5 5 1").score(Pair)), 2);
    assert_eq!(might(facing("bilge_piranha").dice("5 5 1 2").score(Pair)), 0);
}

#[test]
fn drowned_queen_rises_once() {
    let mut scene = facing("drowned_queen");
    assert_eq!(hp(kill(&mut scene), 0), 600);
    assert_eq!(hp(kill(&mut scene), 0), 0);
}

#[test]
fn cinder_imp_leaves_a_hex_for_the_next_turn() {
    assert_eq!(kill(&mut facing("cinder_imp")).afflictions(), [Interference::Hex]);
}

#[test]
fn hellhound_pins_a_die_of_the_first_roll() {
    assert_eq!(facing("hellhound").run.combat().locked().len(), 1);
}

#[test]
fn salamander_cannot_burn() {
    let mut scene = facing("salamander");
    assert_eq!(scene.status(FOE, Burn, 5).enemy(0).body.statuses.get(Burn).get(), 0);
}

#[test]
fn tithe_collector_charges_for_each_reroll() {
    assert_eq!(facing("tithe_collector").reroll(&[]).reroll(&[]).run.hero().gold.get(), 94);
}

#[test]
fn headsman_is_stayed_by_a_house() {
    assert_eq!(hp_lost(facing("headsman").provoke(0).dice("4 4 4 2 2").score(FullHouse)), 0);
    assert_eq!(hp_lost(facing("headsman").provoke(0).dice("4 4 4").score(ThreeOfAKind)), 20);
}

#[test]
fn living_furnace_sets_the_highest_die_alight() {
    let mut scene = facing("living_furnace");
    assert_eq!(start_turn_with(&mut scene, "2 6 3").run.combat().throw.pool, pool("2 6f 3"));
}

#[test]
fn living_furnace_burns_a_hand_with_fire_in_it() {
    let mut scene = facing("living_furnace");
    scene.dice("6f 6").score(Pair);
    assert_eq!(scene.status_raised_to(Side::Hero, Burn).get(), 2);
}

#[test]
fn ash_bishop_heals_its_allies_when_a_hand_is_repeated() {
    let mut scene = facing("ash_bishop");
    assert_eq!(hp(scene.enemy_hp(1, 100).pass(), 1), 100);
    assert_eq!(hp(scene.pass(), 1), 700);
}

#[test]
fn phoenix_rises_once() {
    let mut scene = facing("phoenix");
    assert_eq!(hp(kill(&mut scene), 0), 500);
    assert_eq!(hp(kill(&mut scene), 0), 0);
}

#[test]
fn brazen_bull_is_plated_for_its_first_three_turns() {
    let mut scene = facing("brazen_bull");
    let mut next_turns_block = || idle(&mut scene).pass().enemy(0).body.block.get();
    assert_eq!([next_turns_block(), next_turns_block(), next_turns_block()], [200, 200, 0]);
}

#[test]
fn brazen_bull_is_angered_by_a_hand_that_it_blocks_whole() {
    assert_eq!(might(facing("brazen_bull").pass()), 5);
}

#[test]
fn arch_demon_gains_might_as_its_heralds_fall() {
    assert_eq!(might(kill_its_ally(&mut facing("arch_demon"))), 2);
}
