//! Relics that deal in gold, or grow over a run.

use super::rolls::*;
use crate::tests::scene::*;
use crate::*;

#[test]
fn cutpurses_glove_pays_for_each_kill() {
    let mut scene = Scene::new().relic("cutpurses_glove").fight(&[DUMMY, DUMMY]);
    assert_eq!(scene.enemy_hp(0, 1).pass().run.hero().gold, 5);
}

#[test]
fn gilded_tooth_adds_chips_for_gold_held() {
    assert_eq!(holding("gilded_tooth").gold(110).damage_of(HOUSE), 68);
    assert_eq!(holding("gilded_tooth").gold(900).damage_of(HOUSE), 72);
}

#[test]
fn usurers_ledger_pays_interest_after_a_fight() {
    let mut scene = holding("usurers_ledger").gold(90);
    assert_eq!(scene.win().run.hero().gold, 90 + 6 + 10);
}

#[test]
fn dragons_hoard_multiplies_by_gold_held() {
    assert_eq!(holding("dragons_hoard").gold(125).damage_of(HOUSE), 68);
}

#[test]
fn guild_seal_cuts_prices_and_grows_with_each_purchase() {
    let mut scene = Scene::new().relic("guild_seal").gold(100).enter(Room::Shop);
    assert_eq!(scene.run.price(WareKind::Heal), 54);
    scene.send(Command::Buy { item: 3, slot: None });
    assert_eq!(scene.spar().damage_of(HOUSE), 72);
}

#[test]
fn ascetics_beads_grow_with_each_choice_skipped() {
    let mut scene = Scene::new().relic("ascetics_beads").enter(Room::Treasure);
    scene.send(Command::SkipRelics);
    assert_eq!(scene.spar().damage_of(HOUSE), 75);
}

#[test]
fn pilgrims_staff_grows_once_in_each_fight_with_a_straight() {
    let mut scene = holding("pilgrims_staff");
    assert_eq!(scene.score_roll(STRAIGHT).score_roll(STRAIGHT).damage_of(HOUSE), 68);
    scene.win();
    let mut scene = scene.spar();
    assert_eq!(scene.score_roll(STRAIGHT).damage_of(HOUSE), 68);
    scene.win();
    assert_eq!(scene.spar().score_roll(STRAIGHT).damage_of(HOUSE), 70);
}

#[test]
fn vigil_candle_grows_with_each_fight_until_its_owner_is_hurt() {
    let mut scene = holding("vigil_candle");
    scene.win();
    let mut scene = scene.spar();
    assert_eq!(scene.damage_of(HOUSE), 69);
    assert_eq!(scene.provoke(0).pass().damage_of(HOUSE), 66);
}

#[test]
fn reapers_tally_grows_with_kills() {
    let mut scene = Scene::new().relic("reapers_tally").fight(&[DUMMY, DUMMY]);
    scene.win();
    let mut scene = scene.fight(&[DUMMY, DUMMY]);
    assert_eq!(scene.damage_of(HOUSE), 68);
    scene.win();
    assert_eq!(scene.spar().damage_of(HOUSE), 69);
}
