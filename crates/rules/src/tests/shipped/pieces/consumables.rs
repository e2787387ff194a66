use super::*;

fn using(consumable: &str, dice: &str) -> Scene {
    let mut scene = playing("wanderer").consumable(consumable).spar();
    scene.dice(dice).use_consumable(None, None);
    scene
}

#[test]
fn grave_dust_throws_the_lone_dice_again() {
    let faces = using("grave_dust", PAIR).faces();

    assert_eq!(faces[..2], [4, 4]);
    assert_ne!(faces[2..], [1, 2, 6]);
}

#[test]
fn pine_resin_keeps_the_dice_for_the_next_turn() {
    assert_eq!(using("pine_resin", FIVE).score(Hand::FiveOfAKind).faces(), [4; 5]);
}

#[test]
fn leavening_raises_the_lowest_lone_dice() {
    assert_eq!(using("leavening", "6 6 6 1 3").faces(), [6, 6, 6, 2, 4]);
}

#[test]
fn cobblers_wax_lets_a_straight_skip_for_the_whole_fight() {
    let mut scene = using("cobblers_wax", PAIR);

    assert!(scene.pass().dice("1 2 3 5 6").hands().contains(&Hand::LargeStraight));
}

#[test]
fn rainbow_salts_give_one_die_each_element() {
    let scene = using("rainbow_salts", PAIR);

    assert_eq!([0, 1, 2, 3].map(|die| scene.element_of(die)), Element::ALL.map(Some));
}

#[test]
fn jugglers_rosin_adds_a_reroll_to_every_turn_of_the_fight() {
    let plain = playing("wanderer").spar().rerolls();
    let mut scene = using("jugglers_rosin", PAIR);

    assert_eq!([scene.rerolls(), scene.pass().rerolls()], [plain + 1; 2]);
}
