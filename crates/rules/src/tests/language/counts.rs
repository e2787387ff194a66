//! Counts of levels and floors, and the effect that gives levels.

use super::*;

fn chips_per(count: &str) -> Scene {
    with_effects(json!([{ "when": "scoring", "do": "chips", "per": count }]))
}

/// Holds a relic that gives levels when it is used, in a fight.
fn with_tome(family: Value, amount: u8) -> Scene {
    let limit = json!({ "times": 9, "per": "fight" });
    with_effects(json!([{ "do": { "levels": family }, "amount": amount, "limit": limit }])).spar()
}

fn levels_of(scene: &Scene) -> Vec<(Family, u16)> {
    scene.run.hero().levels.iter().collect()
}

#[test]
fn hand_level_counts_the_levels_of_the_hands_own_family() {
    let mut scene = levelled(chips_per("hand_level"), Family::House, 2).spar();
    // (14 + 19 + 4 + 2) × 2.5, and (10 + 9) × 1.5.
    assert_eq!(scene.dice(HOUSE).preview(Hand::FullHouse).damage, 97);
    assert_eq!(scene.preview(Hand::ThreeOfAKind).damage, 28);
}

#[test]
fn floors_counts_on_through_the_cycles() {
    for (cycle, floor, floors) in [(0, 1, 1), (0, 45, 45), (2, 7, 97)] {
        assert_eq!(chips_added(chips_per("floors").at(cycle, floor, Room::Fight)), floors);
    }
}

#[test]
fn act_floor_begins_again_with_each_act() {
    for (floor, act_floor) in [(1, 1), (15, 15), (16, 1), (45, 15)] {
        assert_eq!(chips_added(chips_per("act_floor").at(1, floor, Room::Fight)), act_floor);
    }
    assert_eq!(chips_added(chips_per("act_floor")), 0);
}

#[test]
fn levels_go_to_the_named_family_and_stop_at_the_cap() {
    let mut scene = with_tome(json!("pairs"), 3);
    assert_eq!(levels_of(scene.use_relic(None, None)), [(Family::Pairs, 3)]);
    assert_eq!(levels_of(scene.use_relic(None, None)), [(Family::Pairs, 4)]);
    let refusal = scene.refusal(Item::Relic(0).command(None, None));
    assert_eq!(refusal, Refusal::Futile("you have all the hand levels that you can for now"));
}

#[test]
fn with_no_family_they_go_to_the_highest_and_of_equals_to_the_last() {
    let mut scene = levelled(with_tome(Value::Null, 2), Family::Pairs, 1);
    assert_eq!(levels_of(scene.use_relic(None, None)), [(Family::Pairs, 3)]);
    assert_eq!(levels_of(with_tome(Value::Null, 2).use_relic(None, None)), [(Family::Straight, 2)]);
}

#[test]
fn a_level_gained_in_a_fight_counts_for_the_hand_on_the_table() {
    let mut scene = with_tome(json!("house"), 2);
    assert_eq!(scene.dice(HOUSE).use_relic(None, None).score(Hand::FullHouse).lost(FOE), 92);
}
