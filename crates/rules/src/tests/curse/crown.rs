//! The crown, which limits what The Curse loses in a turn.

use serde_json::{Value, json};

use super::*;
use crate::tests::fixture::fixture_files;
use crate::tests::growth::add_relics;

/// Five of a Kind for 140, with no die to spare.
const SIXES: &str = "6 6 6 6 6";
/// A Full House for 66.
const HOUSE: &str = "3 3 3 5 5";

fn rules_with_crown(crown: Value) -> Arc<Rules> {
    let mut files = fixture_files();
    edit(&mut files, "echo_boss_config.json", |config| config["crown"] = crown);
    let sting = json!([{ "when": "scored", "do": "damage", "amount": 50 }]);
    let needle = json!([{ "when": "scoring", "do": "pierce" }]);
    let relics =
        [json!({ "id": "sting", "effects": sting }), json!({ "id": "needle", "effects": needle })];
    add_relics(&mut files, &relics);
    Arc::new(Rules::load(&files).unwrap())
}

fn crown_rules(block_share: f64) -> Arc<Rules> {
    rules_with_crown(json!({ "damage_per_turn": 80, "block_share": block_share }))
}

/// Against 200 HP, and a crown of 80 that returns 0.3.
fn crowned() -> Scene {
    facing_under(crown_rules(0.3), echo("wanderer", &[]))
}

/// Scores the strongest hand, to which The Curse does not answer. Its offer must come true.
#[track_caller]
fn land(scene: &mut Scene, dice: &str, parry: bool) -> HandOffer {
    scene.run.state.combat.enemies[0].intent = Intent::Wait;
    let offer = scene.dice(dice).run.offers(0, parry).remove(0);
    scene.send(Command::Score { hand: offer.score.hand, target: 0, parry });
    assert_eq!(scene.lost(CURSE), offer.total_taken);
    offer
}

/// What The Curse loses, and the block that the player gains.
#[track_caller]
fn outcome(scene: &mut Scene, dice: &str, parry: bool) -> (u64, u64) {
    land(scene, dice, parry);
    (scene.lost(CURSE).get(), scene.block_gained(Side::Hero).get())
}

fn guarded(mut scene: Scene, block: u64) -> Scene {
    scene.act(|engine| engine.gain_block(CURSE, block.into()));
    scene
}

fn crown_steps(offer: &HandOffer) -> Vec<(Op, f64)> {
    let steps = offer.steps.iter().filter(|step| step.source.id == "crown");
    steps.map(|step| (step.op, step.amount.into())).collect()
}

#[test]
fn a_hand_within_the_limit_lands_whole() {
    assert_eq!(outcome(&mut crowned(), HOUSE, false), (66, 0));
    assert_eq!(crown_steps(&land(&mut crowned(), HOUSE, false)), []);
}

#[test]
fn a_share_of_what_it_stops_comes_back_as_block() {
    let mut scene = crowned();
    assert_eq!(outcome(&mut scene, SIXES, false), (80, 18));
    assert!(scene.events.contains(&Event::CrownStopped { stopped: Amount::new(60) }));
}

#[test]
fn an_offer_shows_the_whole_hand_what_gets_through_and_the_block() {
    let offer = land(&mut crowned(), SIXES, false);
    let figures = [offer.score.damage, offer.hp_taken, offer.total_taken, offer.crown_block];
    assert_eq!(figures.map(Amount::get), [140, 80, 80, 18]);
    assert_eq!(crown_steps(&offer), [(Op::Crown, 80.0), (Op::Block, 18.0)]);
}

#[test]
fn an_offer_is_lethal_only_if_what_gets_through_is_enough() {
    let is_lethal = |hp| land(crowned().enemy_hp(0, hp), SIXES, false).lethal;
    assert_eq!([80, 81].map(is_lethal), [true, false]);
}

#[test]
fn it_is_whole_again_each_turn_so_267_hp_take_four() {
    let mut scene = facing_under(crown_rules(0.3), rules().fallen_hero().clone());
    assert_eq!([(); 4].map(|()| outcome(&mut scene, SIXES, false).0), [80, 80, 80, 27]);
    assert_eq!(*scene.run.stage(), Stage::EndlessPrompt);
}

#[test]
fn it_applies_after_the_curses_block_unless_the_hand_pierces() {
    assert_eq!(outcome(&mut guarded(crowned(), 50), SIXES, false), (80, 3));
    assert_eq!(outcome(&mut guarded(crowned(), 70), SIXES, false), (70, 0));
    assert_eq!(land(&mut guarded(crowned(), 50), SIXES, false).crown_block, 3);

    let piercing = || guarded(crowned().relic("needle"), 70);
    assert_eq!(outcome(&mut piercing(), SIXES, false), (80, 18));
    assert_eq!(land(&mut piercing(), SIXES, false).crown_block, 18);
}

#[test]
fn a_combo_shares_the_limit_and_returns_block() {
    let mut scene = facing_under(crown_rules(1.0), echo("wanderer", &[]));
    // Spark deals 5.
    assert_eq!(outcome(&mut scene, "6l 6l 6 6 6", false), (80, 60 + 5));
}

#[test]
fn relics_and_burn_share_the_limit_and_return_no_block() {
    assert_eq!(outcome(&mut crowned().relic("sting"), HOUSE, false), (80, 0));
    assert_eq!(outcome(crowned().status(CURSE, Status::Burn, 50), HOUSE, false), (80, 0));
}

#[test]
fn a_parry_counts_only_what_it_passes_for_both_damage_and_block() {
    assert_eq!(outcome(&mut crowned(), SIXES, true), (40, 80));
    assert_eq!(outcome(&mut crowned(), HOUSE, true), (33, 66));

    let offer = land(&mut crowned(), SIXES, true);
    let figures = [offer.score.worth, offer.score.damage, offer.score.block, offer.crown_block];
    assert_eq!(figures.map(Amount::get), [140, 40, 80, 0]);
    assert_eq!(crown_steps(&offer), [(Op::Crown, 80.0)]);
}

#[test]
fn a_parry_reads_what_is_left_this_turn_and_its_combo_returns_no_block() {
    let mut scene = facing_under(crown_rules(1.0), echo("wanderer", &[]));
    scene.run.state.combat.enemies[0].crown_mut().unwrap().left = Amount::new(4);
    assert_eq!(outcome(&mut scene, "6l 6l 6 6 6", true), (4, 4));
}

#[test]
fn the_governor_and_the_best_hand_read_the_whole_hand_and_the_tally_what_got_through() {
    let mut scene = crowned();
    land(&mut scene, SIXES, false);
    let tally = scene.run.tally();
    let figures = [curse_of(&scene).last_blow, tally.best_hand, tally.run.damage];
    assert_eq!(figures.map(Amount::get), [140, 140, 80]);
}

#[test]
fn it_grows_with_the_cycle_as_hp_does() {
    let rules = crown_rules(0.3);
    let limit = |cycle| rules.curse_sheet(rules.fallen_hero(), cycle).crown.unwrap().get();
    assert_eq!([0, 1, 2, 7].map(limit), [80, 96, 115, 287]);

    let mut scene = Scene::of(rules, "wanderer", 0).at(1, 45, Room::Curse).enter(Room::Curse);
    assert_eq!(outcome(&mut scene, SIXES, false), (96, 13));
}

#[test]
fn a_second_phase_has_a_whole_crown_within_the_same_turn() {
    let scene = Scene::of(crown_rules(0.3), "wanderer", 0).modifier("echo_chamber");
    let mut scene = scene.at(2, 45, Room::Curse).enter(Room::Curse);
    scene.run.state.combat.enemies[0].crown_mut().unwrap().left = Amount::ZERO;
    scene.enemy_hp(0, 0).act(|engine| assert!(engine.resolve_fight()));
    assert_eq!((curse_of(&scene).phase, scene.run.combat().turn), (2, 1));
    assert_eq!(scene.enemy(0).crown().unwrap().left, 115);
}

#[test]
fn no_other_enemy_wears_one() {
    let mut scene = Scene::of(crown_rules(0.3), "wanderer", 0).spar();
    assert_eq!(outcome(&mut scene, SIXES, false), (140, 0));
}

#[test]
fn null_removes_it() {
    let bare = || facing_under(rules_with_crown(Value::Null), echo("wanderer", &[]));
    assert_eq!(bare().enemy(0).crown(), None);
    assert_eq!(outcome(&mut bare(), SIXES, false), (140, 0));
    assert_eq!(outcome(&mut bare(), SIXES, true), (70, 140));
}
