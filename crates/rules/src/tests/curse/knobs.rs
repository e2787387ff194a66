//! Enrage, the damage cap, and the forms that combos and relics take for The Curse.

use serde_json::{Value, json};

use super::*;
use crate::tests::fixture::{fixture_files, fixture_with};
use crate::tests::growth::add_relics;

const CONFIG: &str = "echo_boss_config.json";
const HOUSE: &str = "3 3 3 5 5";

fn on_turn_10(mut scene: Scene) -> Scene {
    scene.run.state.combat.turn = 10;
    scene
}

/// Against an echo whose keystones multiply its combos, each of which has had `change`.
fn with_combos(keystones: &[&str], change: impl Fn(&mut Value)) -> Scene {
    let mut files = files();
    edit(&mut files, CONFIG, |config| config["keystones_multiply_combos"] = json!(true));
    edit(&mut files, "combos.json", |data| {
        data["entries"].as_array_mut().unwrap().iter_mut().for_each(change);
    });
    facing_under(Arc::new(Rules::load(&files).unwrap()), echo("wanderer", keystones))
}

/// The damage and Burn of the combo alone, and the block that it gives The Curse.
fn combo(mut scene: Scene, dice: &str) -> [u64; 3] {
    let hand = plays(&mut scene, dice);
    let damage = scene.lost(Side::Hero) - hand.damage;
    let block = scene.block_gained(CURSE) - hand.block;
    [damage, scene.hero().statuses.get(Status::Burn), block].map(Amount::get)
}

#[test]
fn a_knob_keeps_its_hands_from_growing_in_a_long_fight() {
    let house = |enrages: bool| {
        let rules = fixture_with(CONFIG, |config| config["enrages"] = json!(enrages));
        plays(&mut on_turn_10(facing_under(rules, echo("wanderer", &[]))), HOUSE).damage.get()
    };
    assert_eq!([true, false].map(house), [56 + 6, 56]);
}

#[test]
fn with_that_knob_other_enemies_still_enrage_and_a_long_fight_still_pays_nothing() {
    let rules = fixture_with(CONFIG, |config| config["enrages"] = json!(false));
    let mut scene = on_turn_10(Scene::of(Arc::clone(&rules), "wanderer", 0).spar());
    assert_eq!(scene.provoke(0).pass().lost(Side::Hero), 10 + 6);

    let mut scene = facing_under(rules, echo("wanderer", &[])).relic("toll_box");
    assert_eq!(answer_with(&mut scene, Intent::Wait).run.hero().gold, 1);
    assert_eq!(on_turn_10(scene).pass().run.hero().gold, 1);
}

#[test]
fn the_damage_cap_begins_with_its_cycle() {
    let rules = rules_with(CONFIG, |config| {
        config["damage_cap_enabled"] = json!(true);
        config["damage_cap_from_cycle"] = json!(2);
    });
    let five_sixes = |cycle| {
        let mut scene = with_max_hp(Scene::of(Arc::clone(&rules), "wanderer", 0), 100);
        scene.run.state.echoes.stored = Some(echo("wanderer", &[]));
        let mut scene = scene.at(cycle, 45, Room::Curse).enter(Room::Curse);
        plays(&mut scene, "6 6 6 6 6").damage.get()
    };
    assert_eq!([0, 1, 2, 3].map(five_sixes), [119, 119 + 6, 60, 60]);
}

#[test]
fn glass_cannon_doubles_a_combos_damage_and_burn_but_not_its_block() {
    let cataclysm = "3f 3i 3l 5w 5";
    assert_eq!(combo(with_combos(&[], |_| {}), cataclysm), [15, 5, 15]);
    assert_eq!(combo(with_combos(&["glass_cannon"], |_| {}), cataclysm), [30, 10, 15]);
}

#[test]
fn glass_cannon_doubles_a_pyromaniacs_fire_only_with_the_knob() {
    let (keystones, inferno) = (["glass_cannon", "pyromaniac"], "3f 3f 3f 5f 5f");
    assert_eq!(combo(with_combos(&keystones, |_| {}), inferno), [0, 30, 0]);
    assert_eq!(combo(facing(echo("wanderer", &keystones)), inferno), [0, 15, 0]);
}

#[test]
fn a_share_of_the_hand_is_not_multiplied_twice() {
    let half = json!([{ "do": "damage", "amount": 0.5, "per": "hand_damage" }]);
    let scene = with_combos(&["glass_cannon"], |combo| {
        combo["effects"] = half.clone();
        combo["against_player"] = Value::Null;
    });
    assert_eq!(combo(scene, "3l 3l 3 5 5"), [112 / 2, 0, 0]);
}

#[test]
fn a_combo_with_no_form_of_its_own_does_to_the_player_what_it_does_to_an_enemy() {
    let derived = || with_combos(&[], |combo| combo["against_player"] = Value::Null);
    assert_eq!(combo(derived(), "3f 3i 3l 5w 5"), [8, 4, 6]);

    let mut scene = derived();
    plays(&mut scene, "3i 3l 3 5 5");
    assert_eq!(scene.hero().statuses.get(Status::Exposed), 1);
}

#[test]
fn what_has_no_meaning_for_the_curse_is_left_out_of_such_a_combo() {
    let mut scene = with_combos(&[], |combo| combo["against_player"] = Value::Null);
    scene.afflict(Interference::Jam);
    // Cyclone would cleanse, and give Ward and Tailwind.
    plays(&mut scene, "3w 3w 3w 5 5");
    assert_eq!(
        (scene.lost(Side::Hero).get(), scene.afflictions()),
        (56 + 6, vec![Interference::Jam])
    );
    assert_eq!(scene.enemy(0).body.statuses.iter().count(), 0);
    assert_eq!(scene.hero().statuses.iter().count(), 0);
}

#[test]
fn a_relics_curse_form_replaces_its_effects_for_the_curse_alone_and_is_tempered() {
    let relic = json!({
        "id": "janus", "echo_category": "stat_boost",
        "effects": [{ "when": "scoring", "do": "mult", "amount": 1, "temper": 1 }],
        "curse_form": [{ "when": "scoring", "do": "chips", "amount": 7, "temper": 10 }],
    });
    let mut files = fixture_files();
    add_relics(&mut files, &[relic]);
    let rules = Arc::new(Rules::load(&files).unwrap());
    let against = |level| {
        let relics = vec![OwnedRelic { level, ..OwnedRelic::new(id("janus")) }];
        facing_under(Arc::clone(&rules), Echo { relics, ..echo("wanderer", &[]) })
    };
    // (14 + 19 + 7) × 2 × 0.85, and with 10 chips more.
    assert_eq!([1, 2].map(|level| plays(&mut against(level), HOUSE).damage.get()), [68, 85]);
    assert_eq!(against(1).relic("janus").dice(HOUSE).preview(Hand::FullHouse).damage, 99);
    assert_eq!(rules.echo_relic_text(&OwnedRelic::new(id("janus"))).unwrap(), "+7 chips.");
}
