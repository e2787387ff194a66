//! Enemies of later acts that climb into earlier ones.

use serde_json::json;

use super::*;

/// This room, entered under many seeds.
fn fights(chance: f64, cycle: u32, floor: u8, room: Room) -> Vec<Scene> {
    let rules = rules_with("endless_mode_config.json", |it| it["climb_chance"] = json!(chance));
    let scene = Scene::of(rules, "wanderer", 0).at(cycle, floor, room);
    under_seeds(&scene, 400).map(|scene| scene.enter(room)).collect()
}

fn home_act(scene: &Scene) -> u8 {
    scene.run.rules().enemies[scene.enemy(0).id].act
}

#[test]
fn a_share_of_fights_comes_evenly_from_the_later_acts() {
    for room in [Room::Fight, Room::Elite] {
        let fights = fights(0.5, 1, 6, room);
        for (act, share) in [(1, 0.5), (2, 0.25), (3, 0.25)] {
            assert_share(&fights, |scene| home_act(scene) == act, share);
        }
    }
    assert_share(&fights(0.5, 1, 21, Room::Fight), |scene| home_act(scene) == 3, 0.5);
}

#[test]
fn the_standard_run_the_last_act_and_bosses_keep_their_own_enemies() {
    let rooms = [(0, 6, Room::Fight, 1), (1, 36, Room::Fight, 3), (1, 15, Room::Boss, 1)];
    for (cycle, floor, room, act) in rooms {
        let fights = fights(1.0, cycle, floor, room);
        assert!(fights.iter().all(|scene| home_act(scene) == act), "floor {floor}");
    }
}

#[test]
fn a_climber_has_the_multiplier_of_the_act_that_it_is_met_in() {
    for scene in fights(1.0, 1, 6, Room::Fight) {
        let base = scene.run.rules().enemies[scene.enemy(0).id].base;
        assert!(home_act(&scene) > 1);
        assert_eq!(scene.enemy(0).body.max_hp, (base.hp.get() * 12 + 5) / 10);
    }
}
