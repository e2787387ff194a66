//! The bestiary and its encounters as a whole.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::RULES;
use crate::content::{Count, Effect, Entry};
use crate::tests::scene::id;
use crate::*;

fn entries(enemy: &EnemyDef) -> impl Iterator<Item = &Arc<Entry>> {
    let moves = enemy.pattern.iter().chain([&enemy.attack]);
    moves.flat_map(|step| &step.effects).chain(&enemy.traits)
}

fn encounters(act: u8, rank: Rank) -> impl Iterator<Item = &'static Encounter> {
    RULES.encounters.iter().filter(move |it| it.act == act && it.rank == rank)
}

#[test]
fn each_act_has_a_variety_of_enemies_of_each_rank() {
    for act in 1..=ACTS {
        let count = |rank| {
            RULES.enemies.iter().filter(|it| it.act == act && it.rank == rank && !it.minion).count()
        };
        for (rank, fewest) in [(Rank::Common, 10), (Rank::Elite, 3), (Rank::Boss, 2)] {
            assert!(count(rank) >= fewest, "act {act}, {rank}");
        }
    }
}

#[test]
fn base_figures_are_in_range() {
    for EnemyDef { id, base, .. } in &RULES.enemies {
        assert!((20..=250).contains(&base.hp.get()), "{id}");
        assert!((5..=20).contains(&base.damage.get()), "{id}");
        assert!((2..=8).contains(&base.turn_limit), "{id}");
    }
}

#[test]
fn at_most_two_enemies_in_five_have_a_turn_limit_of_2_and_a_third_have_4_or_more() {
    let limits: Vec<_> = RULES.enemies.iter().map(|enemy| enemy.base.turn_limit).collect();
    let quick = limits.iter().filter(|&&limit| limit == 2).count();
    let slow = limits.iter().filter(|&&limit| limit >= 4).count();
    assert!(5 * quick <= 2 * limits.len(), "{quick} of {} are quick", limits.len());
    assert!(3 * slow >= limits.len(), "{slow} of {} are slow", limits.len());
}

#[test]
fn no_two_enemies_share_an_icon() {
    let icons: BTreeSet<_> = RULES.enemies.iter().map(|enemy| &enemy.icon).collect();
    assert_eq!(icons.len(), RULES.enemies.iter().count());
}

#[test]
fn no_enemy_is_another_with_other_numbers() {
    let outline = |enemy: &EnemyDef| {
        let parts =
            entries(enemy).map(|it| (it.when, &it.conditions, &it.unless, it.effect, it.per));
        format!("{:?}", parts.collect::<Vec<_>>())
    };
    let mut seen = BTreeSet::new();
    for enemy in &RULES.enemies {
        assert!(seen.insert(outline(enemy)), "{}", enemy.id);
    }
}

#[test]
fn enemies_leave_the_newer_interference_to_endless() {
    let is_newer = |kind| RULES.endless.interference_tiers.iter().any(|tier| tier.kind == kind);
    for enemy in &RULES.enemies {
        let uses_newer =
            entries(enemy).any(|it| matches!(it.effect, Effect::Interfere(kind) if is_newer(kind)));
        assert!(!uses_newer, "{}", enemy.id);
    }
}

#[test]
fn block_healing_caps_and_thorns_grow_with_the_enemy() {
    for enemy in &RULES.enemies {
        for entry in entries(enemy) {
            let scale = match entry.effect {
                Effect::Block | Effect::Heal | Effect::Cap => Count::MaxHp,
                Effect::Damage => Count::Attack,
                _ => continue,
            };
            assert_eq!(entry.per, Some(scale), "{}", enemy.id);
        }
    }
}

#[test]
fn each_act_has_enough_encounters() {
    for act in 1..=ACTS {
        assert!(encounters(act, Rank::Common).count() >= 12, "act {act}");
        assert!(encounters(act, Rank::Elite).count() >= 3, "act {act}");
        assert!(encounters(act, Rank::Boss).count() >= 2, "act {act}");
    }
}

#[test]
fn an_encounter_has_up_to_three_enemies_of_its_own_act() {
    for encounter in &RULES.encounters {
        let is_local = |&enemy: &Id| RULES.enemies[enemy].act == encounter.act;
        assert!(encounter.enemies.len() <= 3, "{}", encounter.id);
        assert!(encounter.enemies.iter().all(is_local), "{}", encounter.id);
    }
}

#[test]
fn every_enemy_is_met_or_summoned() {
    for enemy in &RULES.enemies {
        let is_met = RULES.encounters.iter().any(|it| it.enemies.contains(&enemy.id));
        let is_summoned =
            RULES.enemies.iter().flat_map(entries).any(|it| it.effect == Effect::Summon(enemy.id));
        assert!(is_met || (enemy.minion && is_summoned), "{}", enemy.id);
    }
}

#[test]
fn a_fight_pays_more_than_any_of_a_lower_rank_in_its_act() {
    let gold = |it: &Encounter| it.enemies.iter().map(|&id| RULES.enemies[id].base.gold).sum();
    for act in 1..=ACTS {
        let pay = |rank| encounters(act, rank).map::<Amount, _>(gold);
        assert!(pay(Rank::Common).min() > Some(Amount::ZERO), "act {act}");
        assert!(pay(Rank::Common).max() < pay(Rank::Elite).min(), "act {act}");
        assert!(pay(Rank::Elite).max() < pay(Rank::Boss).min(), "act {act}");
    }
}

#[test]
fn the_skeleton_warrior_has_20_hp_and_is_never_alone() {
    let skeleton = id("skeleton_warrior");
    assert_eq!(RULES.enemies[skeleton].base.hp.get(), 20);
    assert!(RULES.encounters.iter().any(|it| it.enemies == [skeleton; 3]));
    assert!(RULES.encounters.iter().all(|it| it.enemies != [skeleton]));
}

#[test]
fn the_arch_demon_has_180_base_hp_and_stands_between_two_heralds() {
    let demon = &RULES.enemies[id("arch_demon")];
    assert_eq!(demon.base.hp.get(), 180);
    for encounter in encounters(3, Rank::Boss) {
        let is_herald =
            |position| RULES.enemies[encounter.enemies[position]].name.contains("Herald");
        assert_eq!(encounter.enemies[1], demon.id);
        assert_eq!([0_usize, 2].map(is_herald), [true, true]);
    }
}
