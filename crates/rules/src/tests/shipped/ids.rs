//! Echoes and saves name content by id, so no released id may go.

use super::RULES;
use crate::tests::scene::first_release;
use crate::*;

#[track_caller]
fn assert_keeps<T: Keyed>(now: &Table<T>, released: &Table<T>) {
    let gone: Vec<_> = released.iter().map(Keyed::id).filter(|&id| !now.contains(id)).collect();
    assert!(gone.is_empty(), "{gone:?}");
}

#[test]
fn every_released_archetype_relic_skill_enemy_and_modifier_still_exists() {
    let released = first_release();
    assert_keeps(&RULES.archetypes, &released.archetypes);
    assert_keeps(&RULES.relics, &released.relics);
    assert_keeps(&RULES.skills, &released.skills);
    assert_keeps(&RULES.enemies, &released.enemies);
    assert_keeps(&RULES.modifiers, &released.modifiers);
}

#[test]
fn every_released_keystone_is_still_one() {
    for skill in first_release().skills.iter().filter(|skill| skill.keystone) {
        assert!(RULES.is_keystone(skill.id), "{}", skill.id);
    }
}
