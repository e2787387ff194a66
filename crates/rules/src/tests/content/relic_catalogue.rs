//! What holds for the relics as a whole, and that nothing in a build goes untested.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::content::Found;
use crate::effect::{Effect, Period, Stat, Trigger};
use crate::tests::scene::*;
use crate::*;

const RELIC_TESTS: &str = concat!(
    include_str!("relic_defence.rs"),
    include_str!("relic_dice.rs"),
    include_str!("relic_elements.rs"),
    include_str!("relic_fortune.rs"),
    include_str!("relic_hands.rs"),
);

fn count_relics(matches: impl Fn(&Relic) -> bool) -> usize {
    rules().relics.iter().filter(|relic| matches(relic)).count()
}

fn assert_tested<T: Keyed>(table: &Table<T>, source: &str, suffix: &str) {
    for id in table.iter().map(T::id) {
        assert!(source.contains(&format!("fn {id}_{suffix}")), "`{id}` has no test");
    }
}

/// The effects with every number blanked, and nothing of how they temper.
fn shape(value: &Value) -> Value {
    match value {
        Value::Number(_) => Value::Null,
        Value::Array(items) => {
            let shapes: BTreeSet<_> = items.iter().map(|item| shape(item).to_string()).collect();
            shapes.into_iter().collect()
        }
        Value::Object(fields) => {
            let is_figure = |name: &str| matches!(name, "amount" | "temper" | "every" | "at_most");
            let kept = fields.iter().filter(|(name, _)| !is_figure(name));
            let sorted: BTreeMap<_, _> = kept.map(|(name, it)| (name.clone(), shape(it))).collect();
            sorted.into_iter().collect()
        }
        other => other.clone(),
    }
}

#[test]
fn every_relic_consumable_keystone_archetype_and_combo_has_a_test_named_for_it() {
    let rules = rules();
    assert_tested(&rules.relics, RELIC_TESTS, "");
    assert_tested(&rules.consumables, include_str!("consumables.rs"), "");
    assert_tested(&rules.archetypes, include_str!("archetypes.rs"), "");
    let combo_tests = include_str!("combos.rs");
    assert_tested(&rules.combos, combo_tests, "of_the_curse");
    for id in rules.combos.iter().map(Keyed::id) {
        assert!(combo_tests.matches(&format!("fn {id}_")).count() >= 2, "`{id}` needs two tests");
    }
    for Skill { id, .. } in rules.skills.iter().filter(|skill| skill.keystone) {
        assert!(include_str!("keystones.rs").contains(&format!("fn {id}_")), "`{id}` has no test");
    }
}

#[test]
fn there_are_a_hundred_relics_and_twenty_consumables() {
    let rarities = [Rarity::Common, Rarity::Uncommon, Rarity::Rare];
    assert_eq!(rarities.map(|rarity| count_relics(|it| it.rarity == rarity)), [40, 35, 25]);
    assert_eq!(rules().consumables.iter().count(), 20);
}

#[test]
fn at_least_sixty_relics_translate() {
    assert!(count_relics(|relic| relic.echo_category != EchoCategory::Untranslatable) >= 60);
}

#[test]
fn every_build_is_served_by_at_least_four_relics() {
    let rules = rules();
    let dice = ["sets", "straights", "low hands", "block", "rerolls", "gold"];
    let elements = ["fire", "ice", "lightning", "wind", "elements", "no elements"];
    let tagged = rules.relics.iter().flat_map(|relic| &relic.builds).map(String::as_str);
    for build in tagged.chain(dice).chain(elements) {
        assert!(count_relics(|relic| relic.builds.iter().any(|it| it == build)) >= 4, "{build}");
    }
    assert_eq!(count_relics(|relic| relic.builds.is_empty()), 0);
}

#[test]
fn no_relic_is_another_with_different_numbers() {
    let data: Value = files().parse("relics.json").unwrap();
    let mut seen = BTreeMap::new();
    for relic in data["entries"].as_array().unwrap() {
        let twin = seen.insert(shape(&relic["effects"]).to_string(), &relic["id"]);
        assert_eq!(twin, None, "{} has the same shape", relic["id"]);
    }
}

#[test]
fn no_two_relics_consumables_or_skills_share_an_icon() {
    let rules = rules();
    let relics: Vec<_> = rules.relics.iter().map(|it| &it.icon).collect();
    let consumables = rules.consumables.iter().map(|it| &it.icon).collect();
    let skills = rules.skills.iter().map(|it| &it.icon).collect();
    for icons in [relics, consumables, skills] {
        assert_eq!(icons.iter().collect::<BTreeSet<_>>().len(), icons.len());
    }
}

#[test]
fn each_full_level_changes_a_relics_text_unless_it_says_that_it_cannot_be_tempered() {
    let rules = rules();
    let full = u32::from(rules.game.tempering.full_levels.get());
    for relic in &rules.relics {
        let text_at = |level| rules.relic_text(&OwnedRelic { level, ..OwnedRelic::new(relic.id) });
        let texts: BTreeSet<_> = (1..=full).chain([1000]).map(text_at).collect();
        let is_fixed = text_at(1).ends_with("Cannot be tempered.");
        assert_eq!(texts.len(), if is_fixed { 1 } else { full as usize + 1 }, "{}", relic.id);
    }
}

#[test]
fn tempering_never_raises_a_price_or_wears_an_effect_away() {
    for relic in &rules().relics {
        for entry in &relic.effects {
            let is_price = entry.must_be_affordable()
                || matches!(entry.effect, Effect::Stat(Stat::DamageTaken | Stat::EnemyDamage));
            assert!(!entry.temper.is_negative(), "{}", relic.id);
            assert!(!is_price || entry.temper.is_zero(), "{}", relic.id);
        }
    }
}

#[test]
fn no_relic_gains_anything_lasting_from_drawing_a_fight_out() {
    for relic in &rules().relics {
        for entry in &relic.effects {
            let is_gain = entry.effect.is_lasting() && !entry.amount.is_negative();
            let is_finite = matches!(
                entry.when,
                Trigger::Kill
                    | Trigger::FightWon
                    | Trigger::Purchase
                    | Trigger::Skip
                    | Trigger::Pickup
            );
            let is_rationed = entry.limit.is_some_and(|limit| limit.per > Period::Turn);
            assert!(!is_gain || is_finite || is_rationed, "{}", relic.id);
        }
    }
}

#[test]
fn four_boss_relics_add_a_die_each_at_its_own_price() {
    let rules = rules();
    let prizes = rules.relics.iter().filter(|relic| relic.found == Found::Boss);
    let effects = prizes.flat_map(|relic| &relic.effects).map(|entry| entry.effect);
    let (dice, prices): (Vec<_>, Vec<_>) = effects.partition(|it| *it == Effect::Stat(Stat::Dice));
    let different: BTreeSet<_> = prices.iter().map(|price| format!("{price:?}")).collect();
    assert_eq!((dice.len(), different.len()), (4, 4));
}

#[test]
fn every_relic_declares_its_echo_category() {
    let data: Value = files().parse("relics.json").unwrap();
    for relic in data["entries"].as_array().unwrap() {
        assert!(relic["echo_category"].is_string(), "{}", relic["id"]);
    }
}

#[test]
fn a_relic_with_no_declared_category_is_untranslatable() {
    let undeclared = rules_with("relics.json", |data| {
        for relic in data["entries"].as_array_mut().unwrap() {
            relic.as_object_mut().unwrap().remove("echo_category");
        }
    });
    let passives = |rules: &Rules| rules.curse_sheet(rules.fallen_hero(), 0).passives.len();
    assert_eq!(undeclared.relics[id("twin_dice")].echo_category, EchoCategory::Untranslatable);
    assert_eq!((passives(&rules()), passives(&undeclared)), (5, 0));
}

#[test]
fn an_owned_relic_is_offered_again_only_if_it_can_be_tempered() {
    let whole_stock = |mut scene: Scene| {
        scene.act(|engine| engine.offer_by_effect(100, None));
        scene.run.loot().offers[0].clone()
    };
    let before = whole_stock(Scene::new());
    let after = whole_stock(Scene::new().relic("rabbits_foot").relic("dice_cup"));
    assert!(before.contains(&id("rabbits_foot")));
    assert!(!after.contains(&id("rabbits_foot")));
    assert!(after.contains(&id("dice_cup")));
}
