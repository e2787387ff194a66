//! The two files of tuning knobs: what they change, and what is refused.

use serde_json::{Value, json};

use super::*;

const ECHO: &str = "echo_boss_config.json";
const ENDLESS: &str = "endless_mode_config.json";

/// Each case is a JSON pointer and the nonsense to put there.
#[track_caller]
fn assert_refused(file: &str, cases: &[(&str, Value)]) {
    for (pointer, value) in cases {
        let mut files = frozen();
        edit(&mut files, file, |config| *config.pointer_mut(pointer).unwrap() = value.clone());
        let Err(error) = Rules::load(&files) else {
            panic!("{pointer} may be {value}");
        };
        let name = pointer.rsplit('/').next().unwrap();
        assert!(error.file == file && error.field.contains(name), "{pointer}: {error}");
    }
}

#[test]
fn a_zero_divisor_is_refused() {
    let zeros = ["/score_damage_divisor", "/cycles_per_turn_limit_drop"];
    assert_refused(ENDLESS, &zeros.map(|knob| (knob, json!(0))));
}

#[test]
fn a_negative_scale_is_refused() {
    let endless =
        ["/cycle_hp_scale", "/cycle_damage_increment", "/gold_scale_factor", "/score_per_floor"];
    assert_refused(ENDLESS, &endless.map(|knob| (knob, json!(-1))));
    let echo = ["/base_hp", "/hp_per_sp", "/echo_damage_scalar", "/relic_cap"];
    assert_refused(ECHO, &echo.map(|knob| (knob, json!(-1))));
}

#[test]
fn weights_that_sum_to_nothing_are_refused() {
    let tables =
        ["/reward_rarity/1/weights", "/shop_rarity/0/weights", "/modifier_rarity/3/weights"];
    let nothing = json!({ "common": 0, "uncommon": 0, "rare": 0 });
    assert_refused(ENDLESS, &tables.map(|table| (table, nothing.clone())));
    assert_refused(ECHO, &[("/interference", json!([{ "kind": "lock", "weight": 0 }]))]);
}

#[test]
fn a_share_above_1_is_refused() {
    assert_refused(ENDLESS, &[("/tier_chance", json!(50))]);
    let shares = ["/base_elem_chance", "/damage_cap_share", "/governor/score_chance"];
    assert_refused(ECHO, &shares.map(|knob| (knob, json!(60))));
}

#[test]
fn endless_knobs_that_would_break_a_run_are_refused() {
    let cases = [
        ("/cycle_hp_scale", json!(0)),
        ("/min_turn_limit", json!(0)),
        ("/modifier_choices", json!(0)),
        ("/modifiers", json!([])),
        ("/shop_rarity", json!([])),
        ("/resume_after_force_quit", json!("no")),
        ("/modifiers/2/not_with", json!(["nothing"])),
        ("/default_echo/archetype", json!("wizard")),
    ];
    assert_refused(ENDLESS, &cases);
}

#[test]
fn echo_knobs_that_would_break_a_fight_are_refused() {
    let cases = [
        ("/min_hp", json!(0)),
        ("/min_dice", json!(0)),
        ("/max_dice", json!(9)),
        ("/keystones", json!({})),
        ("/governor/interfere_after_turns", json!(0)),
        ("/fallen_hero/dice", json!(4)),
        ("/fallen_hero/keystones", json!(["first_breath"])),
        ("/fallen_hero/skill_points", json!(101)),
        ("/archetypes/gambler/rerolls", json!(0)),
    ];
    assert_refused(ECHO, &cases);
}

#[test]
fn a_misspelt_knob_is_refused() {
    for file in [ECHO, ENDLESS] {
        let mut files = frozen();
        edit(&mut files, file, |config| config["hp_scale"] = json!(2));
        let message = Rules::load(&files).unwrap_err().to_string();
        assert!(message.starts_with(file) && message.contains("`hp_scale`"), "{message}");
    }
}

#[test]
fn scaling_and_score_follow_their_knobs() {
    let rules = rules_with(ENDLESS, |config| {
        let knobs = json!({
            "cycle_hp_scale": 2, "cycle_damage_increment": 5, "gold_scale_factor": 1,
            "cycles_per_turn_limit_drop": 1, "min_turn_limit": 6,
            "score_per_cycle": 7, "score_per_floor": 3, "score_damage_divisor": 10,
        });
        config.as_object_mut().unwrap().extend(knobs.as_object().unwrap().clone());
    });
    let scaled = rules.scale_enemy(rules.enemies[id(DUMMY)].base, 1, 3);
    assert_eq!(json!(scaled), json!({ "hp": 8000, "damage": 25, "turn_limit": 6, "gold": 40 }));
    assert_eq!(rules.run_score(2, 10, Amount::new(55)).total, 49);
}

#[test]
fn the_curses_hp_and_damage_follow_their_knobs() {
    let rules = rules_with(ECHO, |config| {
        config["base_hp"] = json!(300);
        config["hp_per_sp"] = json!(2);
        config["echo_damage_scalar"] = json!(0.5);
    });
    let mut scene = facing_under(rules, Echo { skill_points: 10, ..echo("wanderer", &[]) });
    assert_eq!(scene.enemy(0).body.hp, 320);
    assert_eq!(plays(&mut scene, "3 3 3 5 5").damage, 33);
}
