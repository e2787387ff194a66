use crate::Hand::*;
use crate::tests::fixture::*;
use crate::*;

fn hands_in(dice: &str) -> Vec<Hand> {
    let mut hands = plain().spar().dice(dice).hands();
    hands.sort();
    hands
}

#[test]
fn each_of_the_19_hands_deals_its_chips_and_pips_times_its_mult() {
    let table = [
        (HighDie, "6 1", 8),
        (Pair, "4 4", 13),
        (TwoPair, "4 4 2 2", 20),
        (ThreeOfAKind, "5 5 5", 37),
        (SmallStraight, "2 3 4 5", 39),
        (FullHouse, "3 3 3 5 5", 66),
        (LargeStraight, "2 3 4 5 6", 74),
        (FourOfAKind, "6 6 6 6", 92),
        (ThreePair, "1 1 2 2 3 3", 57),
        (GrandHouse, "2 2 2 2 6 6", 86),
        (TwoTriples, "1 1 1 2 2 2", 62),
        (GrandStraight, "1 2 3 4 5 6", 97),
        (FiveOfAKind, "3 3 3 3 3", 98),
        (FourPair, "1 1 2 2 3 3 4 4", 93),
        (Castle, "5 5 5 5 2 2 2", 123),
        (TwoQuads, "1 1 1 1 6 6 6 6", 144),
        (SixOfAKind, "4 4 4 4 4 4", 156),
        (SevenOfAKind, "2 2 2 2 2 2 2", 136),
        (EightOfAKind, "6 6 6 6 6 6 6 6", 288),
    ];
    for (rank, (hand, dice, damage)) in (1..=19).zip(table) {
        assert_eq!(hand.rank(), rank);
        assert_eq!(plain().spar().dice(dice).score(hand).lost(FOE), damage, "{hand}");
    }
}

#[test]
fn the_hand_with_most_damage_is_offered_first() {
    let best = [
        ("3 3 3 5 5", FullHouse, 66),
        ("1 2 3 4 6", SmallStraight, 33),
        ("2 2 2 2 6 6", GrandHouse, 86),
        ("1 1 1 1 6 6 6 6", TwoQuads, 144),
    ];
    for (dice, hand, damage) in best {
        let first = plain().spar().dice(dice).run.offers(0, false)[0].score;
        assert_eq!((first.hand, first.damage.get()), (hand, damage));
    }
}

#[test]
fn a_larger_group_contains_a_smaller_one() {
    assert_eq!(hands_in("3 3 3 5 5"), [HighDie, Pair, TwoPair, ThreeOfAKind, FullHouse]);
    assert_eq!(hands_in("1 2 3 4 5 6"), [HighDie, SmallStraight, LargeStraight, GrandStraight]);
}

#[test]
fn the_groups_of_one_hand_have_different_faces() {
    assert_eq!(hands_in("4 4 4 4 4"), [HighDie, Pair, ThreeOfAKind, FourOfAKind, FiveOfAKind]);
    assert!(!hands_in("2 2 2 2 6 6").contains(&ThreePair));
}

#[test]
fn a_straight_neither_skips_nor_wraps() {
    assert_eq!(hands_in("1 2 3 5 6"), [HighDie]);
}

#[test]
fn a_hand_takes_the_dice_that_deal_most() {
    let mut scene = plain().spar();
    assert_eq!(scene.dice("2 6 2 6 1").preview(Pair).damage, 17);
    assert_eq!(scene.dice("1 2 3 4 5").preview(SmallStraight).damage, 39);
    assert_eq!(scene.dice("1 1 1 6 6 6").preview(FullHouse).damage, 68);
}

#[test]
fn bonus_chips_and_bonus_mult_are_added_before_they_multiply() {
    let mut scene = plain().relic("heirloom").relic("pebble").spar();
    assert_eq!(scene.dice("3 3 3 5 5").score(FullHouse).lost(FOE), 105);
}

#[test]
fn damage_rounds_down_once_at_the_end() {
    let mut scene = plain().spar();
    scene.status(Side::Hero, Status::Weak, 1).status(FOE, Status::Exposed, 1);
    // 13 × 1.5 × 0.75 × 1.25 is 18.3; rounding at each step would give 17.
    assert_eq!(scene.dice("1 1 1").preview(ThreeOfAKind).damage, 18);
}

#[test]
fn the_arithmetic_is_shown_step_by_step() {
    let mut scene = plain().relic("pebble").spar();
    let steps = scene.dice("4 4 6").run.offers(0, false).remove(0).steps;
    let shown: Vec<_> = steps
        .iter()
        .map(|step| format!("{} {:?} {}", step.source.id, step.op, step.amount))
        .collect();
    let expected =
        ["hand Base 5", "pips Pips 4", "pips Pips 4", "pebble Chips 2", "spare_dice Block 3"];
    assert_eq!(shown, expected);
}

#[test]
fn a_hand_that_the_dice_lack_is_refused() {
    let score = Command::Score { hand: Pair, target: 0, parry: false };
    assert_eq!(plain().spar().dice("1 2 3 5 6").refusal(score), Refusal::HandMissing(Pair));
}
