//! Targets, summons, and how a fight ends.

use crate::tests::fixture::*;
use crate::tests::scene::*;
use crate::*;

fn strike(target: usize) -> Command {
    Command::Score { hand: Hand::HighDie, target, parry: false }
}

#[test]
fn a_hand_strikes_only_its_target() {
    let mut scene = plain().fight(&[DUMMY; 3]);
    scene.dice("6").send(strike(1));
    assert_eq!([0, 1, 2].map(|enemy| scene.enemy(enemy).body.hp.get()), [1000, 992, 1000]);
}

#[test]
fn the_dead_keep_their_places_and_cannot_be_targeted() {
    let mut scene = plain().fight(&[DUMMY; 2]);
    scene.enemy_hp(0, 1).pass();
    assert_eq!(scene.refusal(strike(0)), Refusal::Dead(0));
    assert_eq!(scene.refusal(strike(2)), Refusal::NoSuch("enemy", 2));
    assert_eq!(scene.run.check(strike(1)), Ok(()));
}

#[test]
fn an_enemy_that_taunts_must_fall_first() {
    let mut scene = plain().fight(&[DUMMY, "guardian"]);
    assert_eq!(scene.refusal(strike(0)), Refusal::Guarded);
    assert_eq!(scene.enemy_hp(1, 1).pass().run.check(strike(0)), Ok(()));
}

#[test]
fn damage_dealt_is_the_hp_removed_and_the_best_hand_is_the_full_figure() {
    let mut scene = plain().spar();
    scene.enemy_hp(0, 5).dice("3 3 3 5 5").score(Hand::FullHouse);
    let tally = scene.run.tally();
    assert_eq!((tally.run.damage.get(), tally.best_hand.get()), (5, 66));
}

#[test]
fn a_summon_gives_no_gold_score_or_lasting_gain() {
    let mut scene = plain().relic("toll_box").fight(&["caller"]);
    scene.pass();
    let (gold, figures) = (scene.run.hero().gold, scene.run.tally().run);

    scene.enemy_hp(1, 1).dice("6").send(strike(1));
    assert!(scene.events.contains(&Event::Died { who: Side::Enemy(1) }));
    assert_eq!((scene.run.hero().gold, scene.run.tally().run), (gold, figures));
    assert_eq!(scene.win().run.loot().gold, 10);
}

#[test]
fn summons_fall_with_their_master() {
    let mut scene = plain().fight(&["caller"]);
    scene.pass().enemy_hp(0, 1).pass();
    assert_eq!(*scene.run.stage(), Stage::Reward);
    assert_eq!(scene.run.tally().run.enemies, 1);
}

#[test]
fn summons_stop_at_a_full_field() {
    let mut scene = plain().fight(&["caller"]);
    for _ in 0..7 {
        scene.pass();
    }
    assert_eq!(scene.run.combat().enemies.len(), 5);
}

#[test]
fn falling_ends_the_run_and_names_the_killer() {
    let mut scene = plain().hp(10).fight(&[DUMMY, "sentry", "flail"]);
    scene.provoke(1).provoke(2).pass();
    assert_eq!(scene.run.ending(), Some(Ending::Fell { by: Some(id("sentry")) }));
    assert_eq!(scene.run.legal(), []);
    assert_eq!(scene.refusal(Command::Abandon), Refusal::RunOver);
}

#[test]
fn an_attack_that_was_blocked_whole_is_not_named_as_the_killer() {
    let mut scene = plain().hp(30).fight(&[DUMMY, "sentry"]);
    scene.provoke(1).pass();
    scene.provoke(0).dice("6 6 6 6 6").score(Hand::HighDie);
    scene.status(Side::Hero, Status::Burn, 50).pass();
    assert_eq!(scene.run.ending(), Some(Ending::Fell { by: Some(id("sentry")) }));
}

#[test]
fn a_death_by_burn_alone_still_has_a_cause() {
    let mut scene = plain().hp(5).spar();
    scene.status(Side::Hero, Status::Burn, 5).pass();
    assert_eq!(scene.run.ending(), Some(Ending::Fell { by: Some(id(DUMMY)) }));
}

#[test]
fn when_both_sides_fall_together_the_player_wins_with_one_hp() {
    let mut scene = plain().fight(&["bomb"]);
    scene.enemy_hp(0, 1).pass();
    assert_eq!((scene.run.stage(), scene.hero().hp.get()), (&Stage::Reward, 1));
}

#[test]
fn falling_with_one_enemy_of_two_is_a_defeat() {
    let mut scene = plain().fight(&["bomb", DUMMY]);
    scene.enemy_hp(0, 1).pass();
    assert_eq!(scene.run.ending(), Some(Ending::Fell { by: Some(id("bomb")) }));
}

#[test]
fn burn_does_not_turn_a_win_into_a_loss() {
    let mut scene = plain().hp(3).spar();
    scene.status(Side::Hero, Status::Burn, 50).enemy_hp(0, 1).pass();
    assert_eq!((scene.run.stage(), scene.hero().hp.get()), (&Stage::Reward, 3));
}

#[test]
fn block_statuses_and_interference_end_with_the_fight() {
    let mut scene = plain().spar();
    scene.status(Side::Hero, Status::Burn, 9).afflict(Interference::Corrupt).enemy_hp(0, 1);
    scene.dice("6 6 6").score(Hand::HighDie);
    let scene = scene.spar();
    assert_eq!((scene.hero().block.get(), scene.hero().statuses.iter().count()), (0, 0));
    assert_eq!(scene.afflictions(), []);
}
