//! The figures that the design fixes for The Curse, and for the player who meets it.

use std::sync::Arc;

use super::RULES;
use crate::tests::curse::{facing_under, ids, plays};
use crate::tests::scene::id;
use crate::*;

#[test]
fn the_fallen_hero_is_a_wanderer_of_six_dice_five_relics_and_267_hp() {
    let echo = RULES.fallen_hero();
    let relics = ["adaptable", "twin_dice", "elemental_lens", "sharpened_edge", "lucky_streak"];
    assert_eq!(echo.relics, ids(&relics).into_iter().map(OwnedRelic::new).collect::<Vec<_>>());
    assert_eq!((echo.archetype, echo.dice, echo.skill_points), (id("wanderer"), 6, 45));
    assert_eq!(echo.keystones, ["elementalist"]);

    let sheet = RULES.curse_sheet(echo, 0);
    assert_eq!((sheet.max_hp.get(), sheet.passives.len()), (267, 5));
    assert_eq!(sheet.crown, Some(Amount::new(80)));
}

#[test]
fn the_fallen_heros_full_house_deals_72() {
    let mut scene = facing_under(Arc::clone(&RULES), RULES.fallen_hero().clone());
    let score = plays(&mut scene, "3 3 3 5 5");
    assert_eq!((score.hand, score.damage.get()), (Hand::FullHouse, 72));
}

#[test]
fn the_standard_run_has_no_damage_cap() {
    assert!(!RULES.echo.caps_damage_in(0));
}

#[test]
fn every_archetype_begins_with_80_to_120_hp() {
    for archetype in &RULES.archetypes {
        let run = Run::start(Arc::clone(&RULES), Setup::new(archetype.id, "0"), None).unwrap();
        assert!((80..=120).contains(&run.hero().body.max_hp.get()), "{}", archetype.id);
    }
}
