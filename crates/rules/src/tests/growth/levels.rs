//! Hand levels.

use super::*;
use crate::tests::curse::{echo, plays};

fn damage(scene: Scene, dice: &str, hand: Hand) -> Amount {
    scene.spar().dice(dice).preview(hand).damage
}

#[test]
fn each_hand_is_of_exactly_one_family() {
    for &hand in Hand::ALL {
        let families = Family::ALL.iter().filter(|family| family.hands().contains(hand));
        assert_eq!(families.collect::<Vec<_>>(), [&hand.family()], "{hand}");
    }
}

#[test]
fn each_level_adds_chips_and_mult_to_its_own_family_alone() {
    let mut scene = levelled(growing(), Family::House, 2).spar();
    // (14 + 19 + 4) × 2.5, and (10 + 9) × 1.5.
    assert_eq!(scene.dice(HOUSE).preview(Hand::ThreeOfAKind).damage, 28);
    assert_eq!(scene.score(Hand::FullHouse).lost(FOE), 92);
}

#[test]
fn a_level_holds_for_the_hands_of_more_dice() {
    let with_level = || levelled(growing(), Family::Set, 1);
    // (10 + 9 + 4) × 2, and (22 + 24 + 4) × 3.9.
    assert_eq!(damage(with_level(), HOUSE, Hand::ThreeOfAKind), 46);
    assert_eq!(damage(with_level(), "4 4 4 4 4 4", Hand::SixOfAKind), 195);
}

#[test]
fn under_mirror_run_a_hand_keeps_its_own_familys_level() {
    let high_die = |family| {
        let scene = levelled(growing(), family, 1).modifier("mirror_run");
        damage(scene, "1 2 3 5 6", Hand::HighDie)
    };
    // It has the values of Eight of a Kind: (24 + 6 + 5) × 4.5.
    assert_eq!(high_die(Family::HighDie), 157);
    assert_eq!(high_die(Family::Set), 120);
}

#[test]
fn the_cap_is_on_all_families_together() {
    let scene = levelled(levelled(growing(), Family::Set, 3), Family::Pairs, 3);
    let levels = scene.run.hero().levels;
    assert_eq!((levels.of(Family::Set), levels.of(Family::Pairs)), (3, 1));
    assert_eq!(scene.events, []);
}

#[test]
fn a_family_that_the_rules_give_no_bonus_gains_no_level() {
    let scene = growing_with(|it| it["hand_levels"] = json!({ "set": { "chips": 1, "mult": 0 } }));
    assert_eq!(levelled(scene, Family::House, 1).run.hero().levels.total(), 0);
}

#[test]
fn the_curse_has_none_of_the_players_levels() {
    let mut scene = levelled(growing(), Family::House, 2);
    scene.run.state.echoes.stored = Some(scene.run.hero().echo(scene.run.rules()));
    let mut scene = scene.at(0, 45, Room::Curse).enter(Room::Curse);
    assert_eq!(plays(&mut scene, HOUSE).damage, 56);
}

#[test]
fn a_stored_build_takes_its_levels_into_a_duel() {
    let stored = json!(levelled(growing(), Family::House, 2).run.hero().build());
    assert_eq!(stored["levels"], json!({ "house": 2 }));

    let rules = Arc::new(Rules::load(&growth_files()).unwrap());
    let build = serde_json::from_value(stored).unwrap();
    let run = Run::duel(rules, "1", &build, echo("wanderer", &[]), None).unwrap();
    assert_eq!(Scene { run, events: Vec::new() }.dice(HOUSE).preview(Hand::FullHouse).damage, 92);
}

#[test]
fn each_relic_and_level_is_credited_with_what_the_hand_would_lose_without_it() {
    let scene = levelled(levelled(growing(), Family::House, 2), Family::Set, 1);
    let mut scene = scene.relic("pebble").relic("heirloom").relic("girdle").spar();
    let score = Command::Score { hand: Hand::FullHouse, target: 0, parry: false };
    let credits = scene.dice(HOUSE).run.credits(score);
    let credits: Vec<_> =
        credits.iter().map(|it| (it.source.id.as_str(), it.worth.get())).collect();
    // 39 × 3.5 is 136. Without each it is 35 × 3, 37 × 3.5 and 39 × 2.5.
    assert_eq!(credits, [("houses_level", 31), ("pebble", 7), ("heirloom", 39)]);
    assert_eq!(scene.run.credits(holding_dice(&[])), []);
}
