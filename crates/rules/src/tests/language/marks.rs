//! Marking a die, and counting the marked ones.

use super::*;

/// In a fight with these dice, of which one is marked. It has `payoff` too.
fn marking(dice: &str, die: usize, payoff: Value) -> Scene {
    let mark = json!({
        "do": { "dice": { "pick": "chosen", "change": "mark" } },
        "limit": { "times": 2, "per": "turn" },
    });
    let mut scene = with_effects(json!([mark, payoff])).spar();
    scene.dice(dice).use_relic(Some(die), None);
    scene
}

fn retrigger() -> Value {
    json!({ "when": "scoring", "do": { "retrigger": { "among": "marked" } } })
}

fn marked(scene: &Scene) -> DiceSet {
    scene.run.combat().throw.marked
}

#[test]
fn a_marked_die_is_retriggered_only_if_it_scores() {
    let scene = marking(HOUSE, 4, retrigger());
    assert_eq!((scene.faces(), marked(&scene)), (vec![3, 3, 3, 5, 5], DiceSet::one(4)));
    // (14 + 19 + 5) × 2, and (10 + 9) × 1.5.
    assert_eq!(scene.preview(Hand::FullHouse).damage, 76);
    assert_eq!(scene.preview(Hand::ThreeOfAKind).damage, 28);
}

#[test]
fn of_equal_faces_the_marked_die_scores_first() {
    let score = marking("4f 4 4 1 2", 2, retrigger()).preview(Hand::Pair);
    assert_eq!((score.dice, score.damage.get()), ([0, 2].into_iter().collect(), 17));
}

#[test]
fn a_count_finds_the_marked_dice_whether_or_not_they_score() {
    let payoff =
        json!({ "when": "scoring", "do": "chips", "per": { "pips": { "among": "marked" } } });
    let mut scene = marking(HOUSE, 0, payoff);
    // 5 + 10, and the marked 3 and 5.
    assert_eq!(scene.use_relic(Some(3), None).preview(Hand::Pair).damage, 23);
}

#[test]
fn a_mark_lasts_through_rerolls_until_the_turn_ends() {
    let mut scene = marking(HOUSE, 4, retrigger());
    assert_eq!(marked(scene.reroll(&[])), DiceSet::one(4));
    assert_eq!(marked(scene.pass()), DiceSet::EMPTY);
}

#[test]
fn marking_a_die_again_is_refused() {
    let refusal = marking(HOUSE, 4, retrigger()).refusal(Item::Relic(0).command(Some(4), None));
    assert_eq!(refusal, Refusal::Futile("the dice would stay as they are"));
}

#[test]
fn the_odds_say_that_they_leave_a_mark_out() {
    let mut scene = marking(HOUSE, 4, retrigger());
    assert!(scene.run.odds_caveat(0).unwrap().contains("marked dice"));
    assert_eq!(scene.pass().run.odds_caveat(0), None);
}
