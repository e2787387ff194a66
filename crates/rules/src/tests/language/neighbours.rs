//! Relics that count or copy other relics.

use super::*;
use crate::tests::curse::{carrying, echo, ids, plays};

fn adding(id: &str, chips: u8) -> Value {
    let entry = json!({ "when": "scoring", "do": "chips", "amount": chips, "temper": chips });
    json!({ "id": id, "effects": [entry] })
}

fn copier(id: &str, place: &str) -> Value {
    json!({ "id": id, "effects": [{ "when": "always", "do": { "copy": place } }] })
}

/// The Common `counter`, of the build `green`, has 1 chip for each relic that matches.
fn row_with_counter(filter: Value) -> Vec<Value> {
    let idle = |id: &str, rarity: &str, builds: &[&str]| {
        let effects = json!([{ "when": "scoring", "do": "block" }]);
        json!({
            "id": id, "rarity": rarity, "builds": builds, "echo_category": "stat_boost",
            "effects": effects,
        })
    };
    let count = json!({ "when": "scoring", "do": "chips", "per": { "relics_with": filter } });
    vec![
        idle("fern", "rare", &["green"]),
        idle("rust", "rare", &["red", "dry", "green"]),
        json!({
            "id": "counter", "builds": ["green"], "echo_category": "stat_boost", "effects": [count],
        }),
        idle("moss", "common", &["damp", "green"]),
    ]
}

fn counted(filter: Value) -> u64 {
    chips_added(holding(&row_with_counter(filter)))
}

#[test]
fn relics_are_counted_by_their_first_two_builds_and_by_rarity() {
    assert_eq!(counted(json!({})), 4);
    assert_eq!(counted(json!({ "build": "green" })), 3);
    assert_eq!(counted(json!({ "rarity": "rare" })), 2);
    assert_eq!(counted(json!({ "build": "green", "rarity": "rare" })), 1);
}

#[test]
fn a_place_is_the_next_slot_alone() {
    let green = |place| counted(json!({ "build": "green", "place": place }));
    assert_eq!(["left", "right", "beside"].map(green), [0, 1, 1]);
    assert_eq!(counted(json!({ "place": "beside" })), 2);
}

#[test]
fn moving_changes_the_neighbours_and_the_row_does_not_wrap() {
    let mut scene = holding(&row_with_counter(json!({ "place": "beside" })));
    scene.send(Command::MoveRelic { from: 2, to: 0 });
    assert_eq!(chips_added(scene), 1);
}

#[test]
fn the_curse_counts_its_own_relics() {
    let mut scene = holding(&row_with_counter(json!({ "build": "green" })));
    scene.run.state.echoes.stored =
        Some(carrying(&ids(&["counter", "moss"]), echo("wanderer", &[])));
    let mut scene = scene.at(0, 45, Room::Curse).enter(Room::Curse);
    // (14 + 19 + 2) × 2 × 0.85
    assert_eq!(plays(&mut scene, HOUSE).damage, 59);
}

#[test]
fn a_copier_adds_again_what_the_relic_in_its_place_adds() {
    let between =
        |place| chips_added(holding(&[adding("one", 1), copier("ape", place), adding("ten", 10)]));
    assert_eq!(["left", "right", "beside"].map(between), [12, 21, 22]);
    assert_eq!(chips_added(holding(&[copier("ape", "left"), adding("ten", 10)])), 10);
}

#[test]
fn it_copies_a_relic_at_its_level_and_with_its_charges() {
    let tempered = holding(&[adding("ten", 10), copier("ape", "left")]).relic("ten");
    assert_eq!(chips_added(tempered), 40);

    let hoard = json!({ "id": "hoard", "effects": [
        { "when": "pickup", "do": "grow", "amount": 4 },
        { "when": "scoring", "do": "chips", "per": "stacks" },
    ] });
    assert_eq!(chips_added(holding(&[hoard, copier("ape", "left")])), 8);
}

#[test]
fn it_copies_nothing_but_a_hands_arithmetic() {
    let purse = json!({ "id": "purse", "effects": [
        { "when": "always", "do": { "stat": "max_hp" }, "amount": 15 },
        { "when": "scored", "do": "gold", "amount": 3 },
    ] });
    let mut scene = holding(&[purse, copier("ape", "left")]).spar();
    assert_eq!((scene.pass().run.hero().gold.get(), scene.hero().max_hp.get()), (3, 100));
}

#[test]
fn a_copier_does_not_copy_a_copier() {
    let facing = [adding("one", 1), copier("ape", "right"), copier("mime", "left")];
    assert_eq!(chips_added(holding(&facing)), 1);
    let chained = [adding("ten", 10), copier("ape", "left"), copier("mime", "left")];
    assert_eq!(chips_added(holding(&chained)), 20);
}

#[test]
fn the_arithmetic_names_the_copier() {
    let mut scene = holding(&[adding("ten", 10), copier("ape", "left")]).spar();
    let offer = scene.dice("1").run.offers(0, false).remove(0);
    let chips = offer.steps.iter().filter(|step| step.op == Op::Chips);
    assert_eq!(chips.map(|step| step.source.id).collect::<Vec<_>>(), ["ten", "ape"]);
}

#[test]
fn silence_on_either_relic_stops_the_copy() {
    for (silenced, dealt) in [("ten", 3), ("ape", 13)] {
        let mut scene = holding(&[adding("ten", 10), copier("ape", "left")]).spar();
        scene.afflict(Interference::Silence).run.state.combat.afflictions[0].relic =
            Some(id(silenced));
        scene.act(|engine| engine.refresh_build());
        assert_eq!(scene.pass().lost(FOE), dealt, "{silenced}");
    }
}
