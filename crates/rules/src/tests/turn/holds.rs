use crate::tests::fixture::*;
use crate::*;

#[test]
fn a_turn_begins_with_five_dice_and_two_rerolls() {
    let mut scene = plain().spar();
    assert_eq!((scene.faces().len(), scene.rerolls()), (5, 2));
    scene.reroll(&[]).pass();
    assert_eq!((scene.faces().len(), scene.rerolls()), (5, 2));
}

#[test]
fn a_pool_has_at_most_eight_dice() {
    assert_eq!(with_stat("dice", 12).spar().faces().len(), 8);
}

#[test]
fn held_dice_stay_and_the_others_can_show_any_face() {
    let mut seen = [false; 6];
    for seed in 0..40 {
        let faces = plain_seeded(seed).spar().dice("6 1 5 1 4").reroll(&[0, 2, 4]).faces();
        assert_eq!([faces[0], faces[2], faces[4]], [6, 5, 4]);
        seen[usize::from(faces[1]) - 1] = true;
    }
    assert_eq!(seen, [true; 6]);
}

#[test]
fn a_held_die_can_be_rolled_by_the_next_reroll() {
    let mut scene = plain().spar();
    scene.reroll(&[0, 1, 2, 3]).reroll(&[4]);
    let first_four = DiceSet::first(4);
    assert!(matches!(scene.events[0], Event::Rolled { rolled, .. } if rolled == first_four));
}

#[test]
fn a_third_reroll_is_refused() {
    let mut scene = plain().spar();
    assert_eq!(scene.reroll(&[]).reroll(&[]).refusal(holding_dice(&[])), Refusal::NoRerolls);
}

#[test]
fn at_most_four_dice_are_held() {
    let scene = with_stat("dice", 6).spar();
    assert_eq!(scene.run.check(holding_dice(&[0, 1, 2, 3])), Ok(()));
    assert_eq!(scene.refusal(holding_dice(&[0, 1, 2, 3, 4])), Refusal::HoldLimit(4));
}

#[test]
fn a_reroll_must_roll_something() {
    let scene = with_stat("dice", 3).spar();
    assert_eq!(scene.refusal(holding_dice(&[0, 1, 2])), Refusal::NothingToRoll);
}

#[test]
fn a_die_that_is_not_there_cannot_be_held() {
    let refusal = plain().spar().refusal(holding_dice(&[5]));
    assert_eq!(refusal.to_string(), "There is no die in play at 5.");
}

#[test]
fn what_is_held_does_not_change_what_the_other_dice_roll() {
    for seed in 0..20 {
        let last_die = |hold| plain_seeded(seed).spar().reroll(hold).faces()[4];
        assert_eq!(last_die(&[]), last_die(&[0, 2, 3]));
    }
}
