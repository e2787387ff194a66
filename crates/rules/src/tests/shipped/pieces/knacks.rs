//! Each archetype's knack, and its form as The Curse.

use super::*;
use crate::tests::curse::{answer_with, echo, facing_under, plays};

#[test]
fn shortcut_is_charged_by_new_hands_and_finishes_a_straight() {
    let mut scene = playing("wanderer").spar();
    scene.dice(PAIR).score(Hand::Pair).dice(PAIR).score(Hand::Pair);
    assert_eq!(scene.charges(), 1);

    scene.charged(5).dice("1 2 3 4 4").use_knack(Some(4));
    assert_eq!(scene.faces(), [1, 2, 3, 4, 5]);
    assert!(scene.charges() < 5);
}

#[test]
fn all_in_waits_for_the_last_reroll_throws_every_die_and_raises_the_hand() {
    let mut scene = playing("gambler").spar();
    let plain = scene.dice(PAIR).damage();
    assert!(scene.run.readiness_of(Tool::Knack).is_err());

    scene.out_of_rerolls().dice("1 1 1 1 1").use_knack(None);
    assert_ne!(scene.faces(), [1; 5]);
    assert!(scene.dice(PAIR).damage() > plain);
}

#[test]
fn all_in_passes_over_locked_dice_and_lets_go_of_held_ones() {
    let mut scene = playing("gambler").spar();
    scene.afflict(Interference::Lock);
    let locked = scene.run.combat().locked();
    let free: Vec<_> = (0..5).filter(|&die| !locked.contains(die)).collect();
    scene.out_of_rerolls();
    scene.act(|it| it.state.combat.throw.held |= free[..1].iter().copied().collect());

    scene.use_knack(None);

    let thrown = scene.events.iter().find_map(|event| match *event {
        Event::DiceChanged { changed, .. } => Some(changed),
        _ => None,
    });
    assert!(free.len() < 5);
    assert_eq!(thrown.unwrap().iter().collect::<Vec<_>>(), free);
    assert!((scene.run.combat().throw.held - locked).is_empty());
}

#[test]
fn reserves_are_saved_by_scoring_a_first_roll_and_spent_as_rerolls() {
    let mut scene = playing("strategist").spar();
    assert_eq!(scene.reroll(&[]).pass().charges(), 0);

    let rerolls = scene.pass().rerolls();
    assert_eq!(scene.use_knack(None).rerolls(), rerolls + 1);
}

#[test]
fn wind_up_trades_the_block_that_was_kept_for_might() {
    let mut scene = playing("bruiser").spar();
    scene.dice("6 6 5 5 1 1 6 6").score(Hand::HighDie);
    assert!(scene.hero().block > Amount::ZERO);

    assert!(scene.show_knack().gained(Side::Hero, Status::Might));
    assert_eq!(scene.hero().block, Amount::ZERO);
}

#[test]
fn wind_up_is_refused_until_the_block_would_give_might() {
    for block in 1..6 {
        let mut scene = playing("bruiser").spar();
        scene.act(|it| it.state.hero.body.block = Amount::new(block));

        if scene.run.readiness_of(Tool::Knack).is_ok() {
            assert!(scene.use_knack(None).gained(Side::Hero, Status::Might), "at {block} block");
        } else {
            assert!(block < 5);
        }
    }
}

#[test]
fn transmute_spends_an_element_to_match_the_commonest_face() {
    let mut scene = playing("alchemist").spar();
    assert!(scene.dice("1f 2 5 5 6").run.check(Tool::Knack.command(Some(1), None)).is_err());

    scene.use_knack(Some(0));
    assert_eq!((scene.faces(), scene.element_of(0)), (vec![5, 2, 5, 5, 6], None));
}

fn curse(archetype: &str) -> Scene {
    facing_under(shipped(), echo(archetype, &[]))
}

/// Whether this archetype's echo makes more of the dice than the Bruiser's.
fn scores_more(archetype: &str, dice: &str) -> bool {
    plays(&mut curse(archetype), dice).damage > plays(&mut curse("bruiser"), dice).damage
}

#[test]
fn the_wanderers_echo_skips_a_gap_in_a_straight() {
    assert_eq!(plays(&mut curse("wanderer"), "1 2 3 5 6").hand, Hand::LargeStraight);
}

#[test]
fn the_gamblers_echo_raises_a_poor_hand() {
    assert!(scores_more("gambler", PAIR) && !scores_more("gambler", HOUSE));
}

#[test]
fn the_strategists_echo_stores_up_the_turns_in_which_it_does_not_score() {
    let mut patient = curse("strategist");
    answer_with(answer_with(&mut patient, Intent::Wait), Intent::Wait);

    assert!(plays(&mut patient, HOUSE).damage > plays(&mut curse("strategist"), HOUSE).damage);
}

#[test]
fn the_bruisers_echo_turns_its_block_into_might() {
    let mut scene = curse("bruiser");
    scene.run.state.combat.enemies[0].body.block = 20_u64.into();
    plays(&mut scene, PAIR);

    assert!(scene.gained(FOE, Status::Might));
}

#[test]
fn the_alchemists_echo_scores_its_elements() {
    assert!(scores_more("alchemist", "3f 3 3 5 5") && !scores_more("alchemist", HOUSE));
}
