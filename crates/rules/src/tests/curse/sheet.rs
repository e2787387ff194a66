//! From a stored build to a boss: HP, relics and keystones.

use serde_json::json;

use super::*;

fn sheet(echo: &Echo) -> CurseSheet {
    rules().curse_sheet(echo, 0)
}

fn max_hp(skill_points: u32, keystones: &[&str], cycle: u32) -> Amount {
    rules().curse_sheet(&Echo { skill_points, ..echo("wanderer", keystones) }, cycle).max_hp
}

fn relics_of(category: EchoCategory, count: usize) -> Vec<Id> {
    let rules = rules();
    let relics = rules.relics.iter().filter(|relic| relic.echo_category == category);
    relics.map(|relic| relic.id).take(count).collect()
}

fn passives(rules: &Rules, stored: &[&[Id]]) -> Vec<Id> {
    let echo = carrying(&stored.concat(), echo("wanderer", &[]));
    rules.curse_sheet(&echo, 0).passives.iter().map(|relic| relic.id).collect()
}

fn boosts_and_triggered() -> (Vec<Id>, Vec<Id>) {
    (relics_of(EchoCategory::StatBoost, 7), relics_of(EchoCategory::Triggered, 7))
}

#[test]
fn hp_is_200_and_one_and_a_half_for_each_skill_point_rounded_down() {
    assert_eq!(max_hp(0, &[], 0), 200);
    assert_eq!(max_hp(45, &["elementalist"], 0), 267);
}

#[test]
fn glass_cannon_halves_hp() {
    assert_eq!(max_hp(67, &["glass_cannon", "pyromaniac"], 0), 150);
}

#[test]
fn thick_hide_adds_30_hp_that_glass_cannon_does_not_halve() {
    assert_eq!(max_hp(100, &["thick_hide"], 0), 380);
    assert_eq!(max_hp(67, &["glass_cannon", "thick_hide"], 0), 180);
}

#[test]
fn stormcaller_and_gale_force_each_cost_15_hp() {
    assert_eq!(max_hp(0, &["stormcaller"], 0), 185);
    assert_eq!(max_hp(0, &["gale_force"], 0), 185);
    assert_eq!(max_hp(0, &["stormcaller", "gale_force"], 0), 170);
}

#[test]
fn the_other_keystones_leave_hp_alone() {
    for keystone in ["pyromaniac", "permafrost", "elementalist", "purist", "gambler"] {
        assert_eq!(max_hp(0, &[keystone], 0), 200, "{keystone}");
    }
}

#[test]
fn hp_is_never_below_100() {
    assert_eq!(max_hp(0, &["glass_cannon", "stormcaller"], 0), 100);
}

#[test]
fn the_cycle_scales_hp_after_it_is_rounded_and_raised() {
    assert_eq!(max_hp(45, &[], 7), 957);
    assert_eq!(max_hp(0, &["glass_cannon", "stormcaller"], 1), 120);
}

#[test]
fn the_fallen_hero_is_a_six_dice_elementalist_with_five_working_relics() {
    let rules = rules();
    let hero = rules.fallen_hero();
    let relics =
        ids(&["adaptable", "twin_dice", "elemental_lens", "sharpened_edge", "lucky_streak"]);
    let name = "The Fallen Hero".into();
    let build = Echo { name, dice: 6, skill_points: 45, ..echo("wanderer", &["elementalist"]) };
    assert_eq!(*hero, carrying(&relics, build));
    assert_eq!(sheet(hero).max_hp, 267);
    assert_eq!(sheet(hero).passives.len(), 5);
}

#[test]
fn an_echo_without_relics_keeps_its_base_figures_and_interference() {
    let sheet = sheet(&echo("gambler", &[]));
    assert!(sheet.passives.is_empty());
    assert_eq!((sheet.max_hp.get(), sheet.interference.len()), (200, 4));
}

#[test]
fn three_stat_boosts_and_then_three_triggered_relics_work_each_in_stored_order() {
    let (mut boosts, triggered) = boosts_and_triggered();
    boosts.reverse();
    let expected = [&boosts[..3], &triggered[..3]].concat();
    assert_eq!(passives(&rules(), &[&triggered, &boosts]), expected);
}

#[test]
fn places_that_one_category_leaves_go_to_the_other() {
    let (boosts, triggered) = boosts_and_triggered();
    for (stored_boosts, stored_triggered, kept) in [(1, 7, 1), (7, 2, 4), (0, 7, 0), (7, 0, 6)] {
        let stored = [&triggered[..stored_triggered], &boosts[..stored_boosts]];
        let expected = [&boosts[..kept], &triggered[..6 - kept]].concat();
        assert_eq!(passives(&rules(), &stored), expected);
    }
}

#[test]
fn untranslatable_relics_are_dropped_and_take_no_place() {
    let (boosts, _) = boosts_and_triggered();
    let idle = relics_of(EchoCategory::Untranslatable, 6);
    assert_eq!(passives(&rules(), &[&idle, &boosts]), boosts[..6]);
}

#[test]
fn a_relic_with_no_declared_category_is_untranslatable() {
    let rules = rules_with("relics.json", |relics| {
        for relic in relics["entries"].as_array_mut().unwrap() {
            relic.as_object_mut().unwrap().remove("echo_category");
        }
    });
    assert!(passives(&rules, &[&ids(&["loaded_dice", "twin_dice"])]).is_empty());
}

#[test]
fn the_overall_cap_wins_over_larger_category_caps() {
    let rules = rules_with("echo_boss_config.json", |config| {
        config["max_relic_passives_category_a"] = json!(4);
        config["max_relic_passives_category_b"] = json!(4);
    });
    let (boosts, triggered) = boosts_and_triggered();
    assert_eq!(passives(&rules, &[&triggered, &boosts]), [&boosts[..4], &triggered[..2]].concat());
}

#[test]
fn of_two_elemental_keystones_the_first_stored_wins() {
    let rivals = ["pyromaniac", "permafrost", "elementalist", "purist"];
    for first in rivals {
        for second in rivals.into_iter().filter(|&second| second != first) {
            let sheet = sheet(&echo("wanderer", &[first, "thick_hide", second]));
            assert_eq!(sheet.keystones, [first, "thick_hide"]);
            assert_eq!(sheet.dropped_keystones, [second]);
        }
    }
}

#[test]
fn a_repeated_keystone_counts_once() {
    assert_eq!(max_hp(0, &["thick_hide", "thick_hide"], 0), 230);
}

#[test]
fn the_reroll_budget_follows_the_archetype_and_the_gambler_keystone_adds_one() {
    let budgets =
        [("wanderer", 2), ("gambler", 3), ("strategist", 2), ("bruiser", 1), ("alchemist", 2)];
    for (archetype, budget) in budgets {
        assert_eq!(sheet(&echo(archetype, &[])).reroll_budget, budget);
        assert_eq!(sheet(&echo(archetype, &["gambler"])).reroll_budget, budget + 1);
    }
}

#[test]
fn a_run_clamps_its_echo_and_drops_what_the_rules_lack() {
    let met = |echo| {
        let setup = Setup { echo: Some(echo), ..Setup::new(id("wanderer"), "0") };
        Run::start(rules(), setup, None).unwrap().coming_echo().0.clone()
    };
    let bare = echo("gambler", &[]);
    let odd = Echo { dice: 9, skill_points: 101, ..echo("gambler", &["no_such_keystone"]) };
    let fitted = Echo { dice: 8, skill_points: 100, ..bare.clone() };
    assert_eq!(met(carrying(&ids(&["no_such_relic"]), odd)), fitted);
    assert_eq!(met(Echo { dice: 4, ..bare.clone() }), bare);
    assert_eq!(met(Echo { archetype: id("wizard"), ..bare }), *rules().fallen_hero());
}

#[test]
#[expect(deprecated)]
fn its_roll_hand_and_interference_are_shown_for_600_800_and_500_ms() {
    let timing = rules().curse_timing();
    assert_eq!((timing.roll_ms, timing.hand_ms, timing.interference_ms), (600, 800, 500));
}
