//! The four kinds of interference that Endless adds, and when each arrives.

use std::collections::BTreeSet;

use Interference::{ChainLock, Corrupt, Lock, Seal, Silence};
use serde_json::json;

use super::*;

/// A fight against a dummy whose one move locks a die.
fn meddled_with(cycle: u32, act: u8) -> Vec<Scene> {
    static RULES: std::sync::LazyLock<std::sync::Arc<Rules>> = std::sync::LazyLock::new(|| {
        rules_with("enemies.json", |enemies| {
            let dummy = enemies["entries"].as_array_mut().unwrap().last_mut().unwrap();
            dummy["pattern"][0]["effects"] = json!([{ "do": { "interfere": "lock" } }]);
        })
    });
    let start = Scene::of(RULES.clone(), "wanderer", 0).relic("twin_dice");
    under_seeds(&start.at(cycle, act * 15 - 5, Room::Fight), 60).map(Scene::spar).collect()
}

fn kinds_met(cycle: u32, act: u8) -> BTreeSet<Interference> {
    meddled_with(cycle, act).iter_mut().flat_map(|scene| scene.pass().afflictions()).collect()
}

/// The dummy's move leaves this on the player.
fn afflicted(scene: Scene, kind: Interference) -> Scene {
    let mut scene = scene.spar();
    scene.run.state.combat.enemies[0].intent = Intent::Move { index: 0, escalation: Some(kind) };
    scene.dice("4 4").score(Hand::Pair);
    scene
}

fn turns_under(scene: Scene, kind: Interference) -> usize {
    let mut scene = afflicted(scene.relic("twin_dice"), kind);
    (1..).find(|_| scene.pass().afflictions().is_empty()).unwrap()
}

#[test]
fn the_standard_run_and_cycle_1_have_only_the_old_kinds() {
    assert_eq!(kinds_met(0, 3), [Lock].into());
    assert_eq!(kinds_met(1, 3), [Lock].into());
}

#[test]
fn each_tier_reaches_act_3_first_then_act_2_and_then_every_act() {
    for (kind, first) in [(ChainLock, 2), (Corrupt, 4), (Seal, 6), (Silence, 8)] {
        let acts = |cycle| [1, 2, 3].map(|act| kinds_met(cycle, act).contains(&kind));
        assert_eq!(acts(first - 1), [false, false, false], "{kind:?}");
        assert_eq!(acts(first), [false, false, true], "{kind:?}");
        assert_eq!(acts(first + 1), [false, true, true], "{kind:?}");
        assert_eq!(acts(first + 2), [true, true, true], "{kind:?}");
    }
}

#[test]
fn a_new_kind_is_shown_a_turn_ahead_and_adds_to_the_old_one() {
    for mut scene in meddled_with(10, 1) {
        let kind = |deed: Deed| match deed.kind {
            DeedKind::Interfere { interference, .. } => Some(interference),
            _ => None,
        };
        let shown: Vec<_> = scene.run.intent(0).1.into_iter().filter_map(kind).collect();
        assert_eq!(shown[0], Lock);
        assert_eq!(scene.pass().afflictions(), shown);
    }
}

#[test]
fn chain_lock_keeps_a_die_and_its_neighbour_from_being_rerolled() {
    for scene in under_seeds(&in_cycle(2), 20) {
        let mut scene = afflicted(scene, ChainLock);
        let locked: Vec<_> = scene.run.combat().locked().iter().collect();
        assert_eq!(locked, [locked[0], locked[0] + 1]);
        let before = scene.faces();
        assert_eq!(scene.reroll(&[]).faces()[locked[0]..=locked[1]], before[locked[0]..=locked[1]]);
    }
}

#[test]
fn a_corrupted_die_rolls_only_1() {
    for scene in under_seeds(&in_cycle(4), 10) {
        let mut scene = afflicted(scene, Corrupt);
        let die = scene.run.combat().afflicted(Corrupt).iter().next().unwrap();
        assert_eq!([scene.faces()[die], scene.reroll(&[]).faces()[die]], [1, 1]);
    }
}

#[test]
fn seal_forbids_the_hand_last_scored() {
    let mut scene = afflicted(in_cycle(6), Seal);
    assert_eq!(scene.dice("4 4 1 2 6").hands(), [Hand::HighDie]);
}

#[test]
fn silence_turns_a_relic_off_until_it_ends() {
    let mut scene = afflicted(in_cycle(8).relic("loaded_dice"), Silence);
    assert_eq!(scene.dice("3 3 3 5 5").preview(Hand::FullHouse).damage, 66);
    assert!(scene.pass().pass().dice("3 3 3 5 5").preview(Hand::FullHouse).damage.get() > 66);
}

#[test]
fn corrupt_and_silence_last_two_turns_and_the_others_one() {
    let turns =
        [Lock, ChainLock, Corrupt, Seal, Silence].map(|kind| turns_under(in_cycle(1), kind));
    assert_eq!(turns, [1, 1, 2, 1, 2]);
}

#[test]
fn interference_plus_adds_a_turn_to_every_kind() {
    for &kind in <Interference as strum::VariantArray>::VARIANTS {
        let longer = turns_under(in_cycle(1).modifier("interference_plus"), kind);
        assert_eq!(longer, turns_under(in_cycle(1), kind) + 1, "{kind:?}");
    }
}

#[test]
fn interference_plus_keeps_both_chained_dice_locked() {
    let mut scene = afflicted(in_cycle(2).modifier("interference_plus"), ChainLock);
    let locked = scene.run.combat().locked();
    assert_eq!((scene.pass().run.combat().locked(), locked.len()), (locked, 2));
}
