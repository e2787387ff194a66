//! Which modifiers are offered.

use std::collections::BTreeSet;

use super::*;

fn draws(scene: &Scene, cycle: u32, count: u32) -> Vec<Vec<Id>> {
    let draw = |scene: Scene| scene.run.now().draw_modifiers(cycle);
    under_seeds(scene, count).map(draw).collect()
}

fn is_ever_offered(scene: &Scene, cycle: u32, modifier: &str) -> bool {
    draws(scene, cycle, 300).concat().contains(&id(modifier))
}

fn with_two_relics() -> Scene {
    Scene::new().relic("twin_dice").relic("loaded_dice")
}

#[track_caller]
fn assert_three_distinct(scene: &Scene, cycle: u32) {
    for draw in draws(scene, cycle, 100) {
        assert_eq!((draw.len(), BTreeSet::from_iter(&draw).len()), (3, 3), "{draw:?}");
    }
}

#[test]
fn three_distinct_modifiers_are_offered_at_any_depth() {
    for cycle in [1, 2, 5, 10, 10_000, u32::MAX] {
        assert_three_distinct(&with_two_relics(), cycle);
    }
}

#[test]
fn all_18_can_be_drawn() {
    assert_eq!(BTreeSet::from_iter(draws(&with_two_relics(), 5, 300).concat()).len(), 18);
}

#[test]
fn deeper_cycles_weigh_toward_rarer_modifiers() {
    let brackets = [
        ([1, 2], [0.70, 0.25, 0.05]),
        ([3, 5], [0.45, 0.40, 0.15]),
        ([6, 9], [0.25, 0.45, 0.30]),
        ([10, 10_000], [0.15, 0.40, 0.45]),
    ];
    let rules = rules();
    for (cycles, shares) in brackets {
        for cycle in cycles {
            let drawn = draws(&with_two_relics(), cycle, 700).concat();
            for (rarity, share) in
                [Rarity::Common, Rarity::Uncommon, Rarity::Rare].iter().zip(shares)
            {
                assert_share(&drawn, |&it| rules.modifiers[it].rarity == *rarity, share);
            }
        }
    }
}

#[test]
fn the_purge_needs_two_relics() {
    assert!(!is_ever_offered(&Scene::new(), 10, "the_purge"));
    assert!(!is_ever_offered(&Scene::new().relic("twin_dice"), 10, "the_purge"));
    assert!(is_ever_offered(&with_two_relics(), 10, "the_purge"));
}

#[test]
fn burning_world_is_not_offered_to_a_pyromaniac() {
    assert!(!is_ever_offered(&Scene::new().skill("pyromaniac"), 10, "burning_world"));
}

#[test]
fn echo_chamber_is_offered_from_cycle_2() {
    assert!(!is_ever_offered(&Scene::new(), 1, "echo_chamber"));
    assert!(is_ever_offered(&Scene::new(), 2, "echo_chamber"));
}

#[test]
fn greedy_dungeon_is_not_offered_once_shops_are_empty() {
    assert!(!is_ever_offered(&Scene::new().modifier("iron_gauntlet"), 3, "greedy_dungeon"));
}

#[test]
fn hasty_fate_is_not_offered_with_no_reroll_to_lose() {
    let scene = Scene::new().modifier("hasty_fate").modifier("hasty_fate");
    assert!(!is_ever_offered(&scene, 3, "hasty_fate"));
}

#[test]
fn short_memory_is_not_offered_with_no_hold_to_lose() {
    let rules =
        rules_with("game_config.json", |config| config["base_stats"]["hold_limit"] = 1.into());
    assert!(!is_ever_offered(&Scene::of(rules, "wanderer", 0), 3, "short_memory"));
}

#[test]
fn only_the_repeatable_ones_come_again() {
    let repeatable = [
        "greedy_dungeon",
        "thick_skulls",
        "sharp_claws",
        "echo_chamber",
        "blood_pact",
        "hasty_fate",
        "the_purge",
        "dice_famine",
    ];
    for modifier in rules().modifiers.iter().map(|modifier| modifier.id.as_str()) {
        let scene = with_two_relics().relic("prism").modifier(modifier);
        assert_eq!(
            is_ever_offered(&scene, 5, modifier),
            repeatable.contains(&modifier),
            "{modifier}"
        );
    }
}

#[test]
fn three_are_still_offered_with_every_one_time_modifier_taken_and_every_filter_shut() {
    let mut scene = with_max_hp(Scene::new(), 5);
    for modifier in rules().modifiers.iter().filter(|modifier| !modifier.repeatable) {
        scene = scene.modifier(modifier.id.as_str());
    }
    scene = scene.modifier("hasty_fate").modifier("hasty_fate").modifier("hasty_fate");
    assert_three_distinct(&scene, 1);
    assert_three_distinct(&scene, 10_000);
}

#[test]
fn sixty_cycles_running_each_offer_three() {
    let mut scene = cleared(with_two_relics());
    scene.send(Command::ContinueEndless);
    for cycle in 0..60 {
        assert_eq!(BTreeSet::from_iter(scene.run.stage().modifier_offer()).len(), 3);
        scene.send(Command::ChooseModifier { choice: cycle % 3 });
        scene = cleared(scene);
    }
    assert_eq!(scene.run.modifiers().iter().map(|it| it.times_taken).sum::<u32>(), 60);
}
