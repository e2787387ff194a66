//! The condition `any`.

use super::*;

fn ten_chips(field: &str, options: Value) -> Scene {
    with_effects(json!([
        { "when": "scoring", field: [{ "any": options }], "do": "chips", "amount": 10 },
    ]))
}

/// Without the relic they deal 66, 28 and 15.
fn house_set_and_pair(scene: Scene) -> [u64; 3] {
    let mut scene = scene.spar();
    scene.dice(HOUSE);
    [Hand::FullHouse, Hand::ThreeOfAKind, Hand::Pair].map(|hand| scene.preview(hand).damage.get())
}

/// Every scoring die is a 5, or the purse has 50 gold.
fn fives_or_gold() -> Scene {
    ten_chips("if", json!([{ "all_scoring": { "faces": [5] } }, { "at_least": ["gold", 50] }]))
}

#[test]
fn it_holds_once_when_one_or_more_of_its_options_do() {
    let options = json!([{ "family": "house" }, { "family": "set" }, { "hand": ["full_house"] }]);
    assert_eq!(house_set_and_pair(ten_chips("if", options)), [86, 43, 15]);
}

#[test]
fn under_unless_none_may_hold() {
    let options = json!([{ "family": "house" }, { "any": [{ "family": "set" }] }]);
    assert_eq!(house_set_and_pair(ten_chips("unless", options)), [66, 28, 25]);
}

#[test]
fn its_options_may_mix_the_dice_with_the_run() {
    assert_eq!(house_set_and_pair(fives_or_gold()), [66, 28, 25]);
    assert_eq!(house_set_and_pair(fives_or_gold().gold(50)), [86, 43, 25]);
}

#[test]
fn kept_odds_follow_an_option_that_does_not_read_the_dice() {
    let (mut kept, mut fresh) = (Payoffs::default(), Payoffs::default());
    let poor = fives_or_gold().spar();
    poor.run.update_payoffs(&mut kept, 0);
    let when_poor = kept.typical_damage();

    let rich = poor.gold(50);
    rich.run.update_payoffs(&mut kept, 0);
    rich.run.update_payoffs(&mut fresh, 0);
    assert!(fresh.typical_damage() > when_poor);
    assert_eq!(kept.typical_damage(), fresh.typical_damage());
}

#[test]
fn it_works_outside_a_hand() {
    let options = json!(["full_hp", { "at_least": ["gold", 50] }]);
    let pays = |hp, gold| {
        let effects = json!([{ "when": "fight_start", "if": [{ "any": options }], "do": "gold" }]);
        with_effects(effects).hp(hp).gold(gold).spar().run.hero().gold.get() - gold
    };
    assert_eq!([pays(85, 0), pays(84, 50), pays(84, 49)], [1, 1, 0]);
}
