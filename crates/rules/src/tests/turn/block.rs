use crate::tests::fixture::*;
use crate::*;

const PARRY: Command = Command::Score { hand: Hand::HighDie, target: 0, parry: true };

#[test]
fn spare_dice_block_half_their_pips_rounded_down() {
    let mut scene = plain().spar();
    scene.dice("6 6 5 4 2").provoke(0).score(Hand::Pair);
    assert_eq!(scene.block_gained(Side::Hero), 5);
    assert_eq!(scene.lost(Side::Hero), 5);
}

#[test]
fn a_smaller_hand_leaves_more_to_block_with() {
    let mut scene = plain().spar();
    scene.dice("3 3 3 5 5");
    assert_eq!(scene.preview(Hand::FullHouse).block, 0);
    assert_eq!(scene.preview(Hand::ThreeOfAKind).block, 5);
}

#[test]
fn block_is_gone_by_the_next_turn() {
    let mut scene = plain().spar();
    assert_eq!(scene.dice("6 6 6 6 6").score(Hand::HighDie).hero().block, 0);
    assert_eq!(scene.provoke(0).pass().lost(Side::Hero), 10);
}

#[test]
fn block_is_shared_by_all_the_hits_of_a_turn() {
    let mut scene = plain().fight(&["flail", "sentry"]);
    scene.dice("6 6 6 6 6").provoke(0).provoke(1);
    let offers = scene.run.offers(0, false);
    let high_die = offers.iter().find(|offer| offer.score.hand == Hand::HighDie).unwrap();
    assert_eq!((scene.run.incoming().get(), high_die.unblocked.get()), (40, 28));
    assert_eq!(scene.score(Hand::HighDie).lost(Side::Hero), 28);
}

#[test]
fn an_enemys_block_stops_the_next_hand_and_then_fades() {
    let mut scene = plain().fight(&["sentry"]);
    assert_eq!(scene.pass().enemy(0).body.block, 6);
    assert_eq!(scene.pass().lost(FOE), 0);
    assert_eq!(scene.enemy(0).body.block, 0);
}

#[test]
fn a_parry_worth_80_deals_40_and_blocks_80() {
    let mut scene = plain().spar();
    scene.dice("6 6 6 4 4").parry(Hand::FullHouse);
    assert_eq!((scene.lost(FOE).get(), scene.block_gained(Side::Hero).get()), (40, 80));
}

#[test]
fn spare_dice_block_on_top_of_a_parry() {
    let mut scene = plain().spar();
    scene.dice("4 4 6").parry(Hand::Pair);
    assert_eq!((scene.lost(FOE).get(), scene.block_gained(Side::Hero).get()), (6, 16));
}

#[test]
fn two_parries_must_last_the_act() {
    let mut scene = plain().spar();
    scene.dice("1").send(PARRY).dice("1").send(PARRY).win();
    assert_eq!(scene.spar().refusal(PARRY), Refusal::NoParries);
}
