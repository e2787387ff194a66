//! Which dice score, where a hand can be made of several.

use super::*;

#[test]
fn of_two_fours_the_one_that_deals_more_scores() {
    let mut scene = with_dice().own("-, -, -, -, crystal").spar();

    assert_eq!(scene.dice("4 2 3 5 4").preview(Hand::SmallStraight).dice, set(&[1, 2, 3, 4]));
}

#[test]
fn a_die_that_works_when_spare_is_left_out() {
    for material in ["iron", "gold"] {
        let mut scene = with_dice().own(material).spar();
        let dice = scene.dice("4 2 3 5 4").preview(Hand::SmallStraight).dice;
        assert_eq!(dice, set(&[1, 2, 3, 4]), "{material}");
    }
}

#[test]
fn of_dice_that_deal_the_same_the_one_that_grows_scores_unless_it_is_hexed() {
    let mut scene = with_dice().own("-, -, -, -, bone").spar();

    assert_eq!(scene.dice("6 2 3 1 6").preview(Hand::HighDie).dice, set(&[4]));
    assert_eq!(scene.mark(Interference::Hex, 4).preview(Hand::HighDie).dice, set(&[0]));
}

#[test]
fn a_wild_die_with_a_material_stands_in_when_that_deals_more() {
    let wild = json!([{ "when": "always", "do": { "rule": { "wild_face": 1 } } }]);
    let mut scene = with_charm(wild).own("crystal").spar();

    assert!(scene.dice("1 6 6 2 4").preview(Hand::Pair).dice.contains(0));
}

#[test]
fn the_best_dice_are_found_for_elements_too_but_not_under_the_first_revision() {
    let scoring_dice = |rules| {
        let mut scene = Scene::of(rules, "wanderer", 0).relic("salt_cellar").spar();
        scene.dice("4f 2 3 5 4").preview(Hand::SmallStraight).dice
    };
    let texts = files().names().map(|it| (it.into(), files().text(it).unwrap().into())).collect();
    let first_revision = Rules::load(&files().only(texts, 1).unwrap()).unwrap();

    assert_eq!(scoring_dice(rules()), set(&[1, 2, 3, 4]));
    assert_eq!(scoring_dice(Arc::new(first_revision)), set(&[0, 1, 2, 3]));
}
