use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::RULES;
use crate::content::{Effect, Period, Stat, Trait, Trigger};
use crate::*;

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
fn three_relics_in_five_translate() {
    let translates = |relic: &&Relic| relic.echo_category != EchoCategory::Untranslatable;
    assert!(5 * RULES.relics.iter().filter(translates).count() >= 3 * RULES.relics.iter().len());
}

#[test]
fn every_relic_serves_a_build_and_every_build_has_a_choice_of_them() {
    let dice = ["sets", "houses", "straights", "underdog", "block", "rerolls", "gold", "risk"];
    let elements = ["fire", "ice", "lightning", "wind", "elements", "plain"];
    let builds = [&dice[..], &elements, &["craft"]].concat();
    for build in &builds {
        let mut serving = RULES.relics.iter().filter(|it| it.builds.iter().any(|it| it == build));
        assert!(serving.nth(3).is_some(), "{build}");
    }
    for relic in &RULES.relics {
        assert!(!relic.builds.is_empty(), "{}", relic.id);
        assert!(relic.builds.iter().all(|it| builds.contains(&it.as_str())), "{}", relic.id);
    }
}

#[test]
fn no_relic_is_another_with_different_numbers() {
    let data: Value = DataFiles::default().parse("relics.json").unwrap();
    let mut seen = BTreeMap::new();
    for relic in data["entries"].as_array().unwrap() {
        let twin = seen.insert(shape(&relic["effects"]).to_string(), &relic["id"]);
        assert_eq!(twin, None, "{} has the same shape", relic["id"]);
    }
}

#[test]
fn no_two_relics_consumables_or_skills_share_an_icon() {
    let rules = &*RULES;
    let relics: Vec<_> = rules.relics.iter().map(|it| &it.icon).collect();
    let consumables = rules.consumables.iter().map(|it| &it.icon).collect();
    let skills = rules.skills.iter().map(|it| &it.icon).collect();
    for icons in [relics, consumables, skills] {
        assert_eq!(icons.iter().collect::<BTreeSet<_>>().len(), icons.len());
    }
}

#[test]
fn each_level_changes_a_relics_text_unless_it_says_that_it_cannot_be_tempered() {
    let rules = &*RULES;
    let top = u32::from(rules.game.tempering.top_level.unwrap().get());
    for relic in &rules.relics {
        let text_at = |level| rules.relic_text(&OwnedRelic { level, ..OwnedRelic::new(relic.id) });
        let texts: BTreeSet<_> = (1..=top).chain([1000]).map(text_at).collect();
        let is_fixed = text_at(1).ends_with("Cannot be tempered.");
        assert_eq!(texts.len(), if is_fixed { 1 } else { top as usize + 1 }, "{}", relic.id);
    }
}

#[test]
fn tempering_never_raises_a_price_or_wears_an_effect_away() {
    for relic in &RULES.relics {
        for entry in &relic.effects {
            let is_price = entry.payment().is_some()
                || matches!(entry.effect, Effect::Stat(Stat::DamageTaken | Stat::EnemyDamage));
            assert!(!entry.temper.is_negative(), "{}", relic.id);
            assert!(!is_price || entry.temper.is_zero(), "{}", relic.id);
        }
    }
}

#[test]
fn no_relic_gains_anything_lasting_from_drawing_a_fight_out() {
    for relic in &RULES.relics {
        for entry in &relic.effects {
            let is_gain = entry.effect.is(Trait::Lasting) && !entry.amount.is_negative();
            let is_finite = matches!(
                entry.when,
                Trigger::Kill
                    | Trigger::FightWon
                    | Trigger::Purchase
                    | Trigger::Skip
                    | Trigger::Pickup
                    | Trigger::ActStart
                    | Trigger::Rest
                    | Trigger::DieChanged
                    | Trigger::MaterialLost
            );
            let is_rationed = entry.limit.is_some_and(|limit| limit.per > Period::Turn);
            assert!(!is_gain || is_finite || is_rationed, "{}", relic.id);
        }
    }
}

#[test]
fn every_relic_declares_its_echo_category() {
    let data: Value = DataFiles::default().parse("relics.json").unwrap();
    for relic in data["entries"].as_array().unwrap() {
        assert!(relic["echo_category"].is_string(), "{}", relic["id"]);
    }
}
