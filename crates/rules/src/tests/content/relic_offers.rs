//! Which relics are offered, and which reach The Curse.

use std::collections::BTreeSet;

use crate::content::Found;
use crate::content::{Effect, Stat};
use crate::tests::scene::*;
use crate::*;

#[test]
fn each_boss_relic_adds_a_die_at_its_own_price() {
    let rules = rules();
    let prizes = rules.relics.iter().filter(|relic| relic.found == Found::Boss);
    let effects = prizes.flat_map(|relic| &relic.effects).map(|entry| entry.effect);
    let (dice, prices): (Vec<_>, Vec<_>) = effects.partition(|it| *it == Effect::Stat(Stat::Dice));
    let different: BTreeSet<_> = prices.iter().map(|price| format!("{price:?}")).collect();
    assert!(!dice.is_empty());
    assert_eq!(dice.len(), different.len());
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
