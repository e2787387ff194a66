//! The exact odds of dice that differ, against trying every face of every die.

use super::*;
use crate::tests::odds::{assert_agrees, assert_damage_agrees};

/// Four of these dice showing 1 5 5 2, with two rerolls and a hold limit of 2.
fn table(dice: &str, effects: Value) -> Scene {
    let mut files = dice_files();
    edit(&mut files, "game_config.json", |config| {
        config["base_stats"]["dice"] = json!(4);
        config["base_stats"]["hold_limit"] = json!(2);
    });
    edit(&mut files, "skills.json", |skills| skills["entries"][0]["effects"] = effects);
    let scene = scene_under(&files);
    let skill = scene.run.rules().skills.iter().next().unwrap().id;
    let mut scene = scene.skill(skill.as_str()).own(dice).spar();
    scene.dice("1 5 5 2");
    scene
}

#[test]
fn expected_damage_agrees_with_brute_force_for_carved_dice() {
    assert_damage_agrees(table("112233, 555666, 555666, 123455", json!([])));
    // The first shows a value that it cannot roll.
    assert_damage_agrees(table("444556, -, -, -", json!([])));
}

#[test]
fn expected_damage_agrees_with_brute_force_for_materials() {
    assert_damage_agrees(table("crystal, echo, -, -", json!([])));
    assert_damage_agrees(table("114456 iron, crystal, 255666 crystal, feather", json!([])));
}

#[test]
fn expected_damage_agrees_with_brute_force_for_a_build_that_tells_dice_apart() {
    let effects = json!([
        { "when": "always", "do": { "rule": { "wild_face": 1 } } },
        { "when": "scoring", "do": "chips", "amount": 3, "per": { "dice": { "among": "scoring", "carved": true } } },
        { "when": "scoring", "do": "mult", "per": { "dice": { "among": "spare", "material": "any" } } },
        { "when": "scoring", "do": "chips", "amount": 6, "per": "rerolls_left" },
    ]);
    assert_damage_agrees(table("crystal, 123455, lead, 223456 echo", effects));
}

#[test]
fn expected_damage_agrees_with_brute_force_under_interference() {
    use Interference::*;
    for marks in [[(Lock, 1), (Crack, 3)], [(Corrupt, 0), (Crack, 2)], [(Chaos, 0), (Crack, 1)]] {
        let mut scene = table("echo, 135556 crystal, 555666, 122446", json!([]));
        for (kind, die) in marks {
            scene.mark(kind, die);
        }
        assert_damage_agrees(scene);
    }
}

#[test]
fn a_hands_chance_agrees_with_brute_force() {
    let scene = table("112233, 345556 feather, 224466, -", json!([]));
    let chances = scene.run.hand_chances();
    let solved = chances.iter().map(|it| (it.hold, it.value[Hand::TwoPair as usize])).collect();

    assert_agrees(scene, solved, |run| {
        f64::from(u8::from(run.scores(0, false).iter().any(|it| it.hand == Hand::TwoPair)))
    });
}

#[test]
fn which_of_two_fives_to_hold_is_a_decision() {
    let scene = table("-, -, crystal, -", json!([]));
    let mut payoffs = Payoffs::default();
    scene.run.update_payoffs(&mut payoffs, 0);
    let holds = scene.run.advise(&payoffs, 0, |payoff| payoff.damage).holds;
    let value = |die| holds.iter().find(|it| it.hold == set(&[die])).unwrap().value;

    assert!(value(2) > value(1) + 0.5);
}

#[test]
fn dice_of_two_values_have_the_textbook_chances() {
    let coin = [5, 5, 5, 6, 6, 6].map(face);

    let odds = rules().chances_with(&[coin; 5], Start::ToCome(5), 0, 5);

    assert!(odds.is_exact);
    assert!((odds.chances[Hand::FiveOfAKind as usize] - 2.0 / 32.0).abs() < 1e-12);
    assert!((odds.chances[Hand::FullHouse as usize] - 20.0 / 32.0).abs() < 1e-12);
}

#[test]
fn the_odds_of_a_whole_turn_are_those_of_rerolling_everything_with_one_more_reroll() {
    let scene = table("114456 iron, crystal, 255666, feather", json!([]));
    let whole_turn = scene.run.pool_odds();
    let mut longer = scene.run.clone();
    longer.state.combat.throw.rerolls_left = 3;
    let mut payoffs = Payoffs::default();
    longer.update_payoffs(&mut payoffs, 0);
    let holds = longer.advise(&payoffs, 0, |payoff| payoff.damage).holds;

    let holding_nothing = holds.iter().find(|it| it.hold.is_empty()).unwrap();
    assert!((whole_turn.mean_hand - holding_nothing.value).abs() < 1e-9);
    assert_eq!(whole_turn.chances, longer.hand_chances()[0].value);
}
