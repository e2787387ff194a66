use crate::tests::fixture::*;
use crate::*;

/// The combos that scoring these dice triggers, which must be what was shown.
fn combos(dice: &str) -> Vec<Id> {
    let mut scene = plain().spar();
    let shown = Vec::from_iter(scene.dice(dice).run.combo().map(|combo| combo.id));
    let triggered = scene.score(Hand::HighDie).events.iter().filter_map(|event| match event {
        Event::ComboTriggered { combo, .. } => Some(*combo),
        _ => None,
    });
    assert_eq!(triggered.collect::<Vec<_>>(), shown);
    shown
}

#[test]
fn one_elemental_die_is_no_combo() {
    assert!(combos("6f 5 4 3 2").is_empty());
}

#[test]
fn dice_outside_the_hand_make_a_combo_too() {
    assert_eq!(combos("6 1f 2f"), ["kindle"]);
}

#[test]
fn a_mixed_pair_beats_two_alike() {
    assert_eq!(combos("6f 6f 1i"), ["steam"]);
}

#[test]
fn three_alike_beat_a_mixed_pair() {
    assert_eq!(combos("1f 1f 1f 6i 6l"), ["inferno"]);
}

#[test]
fn all_four_beat_three_alike() {
    assert_eq!(combos("6f 6f 6f 1i 1l 1w"), ["cataclysm"]);
}

#[test]
fn a_tie_goes_to_the_higher_pips() {
    assert_eq!(combos("6f 5i 1l"), ["steam"]);
    assert_eq!(combos("6f 1i 5l"), ["plasma"]);
    assert_eq!(combos("1f 6i 5l"), ["shatter"]);
    assert_eq!(combos("2f 2f 2f 1i 1i 3i"), ["inferno"]);
    assert_eq!(combos("2f 2f 2f 1i 1i 5i"), ["glacier"]);
}

#[test]
fn a_held_die_keeps_its_element_and_a_rolled_one_draws_again() {
    let mut scene = with_stat("element_chance", 0).spar();
    scene.dice("1f 2i 3l 4w 5f").reroll(&[0, 3]);
    let elements: Vec<_> = scene.run.combat().throw.pool.iter().map(|it| it.1.element).collect();
    assert_eq!(elements, [Some(Element::Fire), None, None, Some(Element::Wind), None]);
}

#[test]
fn fifteen_in_a_hundred_dice_are_elemental_and_the_four_are_even() {
    let mut scene = plain().spar();
    let mut seen = [0; 4];
    for turn in 1..=8 {
        let combat = &mut scene.run.state.combat;
        (combat.turn, combat.throw.rerolls_left, combat.throw.rerolls_used) = (turn, 250, 0);
        for _ in 0..250 {
            for (_, die) in scene.reroll(&[]).run.combat().throw.pool.iter() {
                die.element.into_iter().for_each(|element| seen[element as usize] += 1);
            }
        }
    }
    // Of 10,000 dice, 375 are expected to have each element, give or take 19.
    assert!(seen.iter().all(|count| (310..=440).contains(count)), "{seen:?}");
}
