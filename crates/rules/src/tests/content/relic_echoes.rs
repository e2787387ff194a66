//! Relics in the hands of The Curse.

use super::rolls::*;
use crate::tests::scene::*;
use crate::*;

/// Between them, these meet every condition that a relic of The Curse asks for.
const CURSE_ROLLS: [&str; 10] = [
    "6 6 4 4 1",
    "4 4 4 1 2",
    "4 4 4 1 2",
    "3f 3f 3 5 5",
    "2i 3i 4 5 6",
    "4l 4l 1 2 6",
    "1w 1w 1 5 5",
    "6 6 6 6 2 2",
    "6 4 3",
    "2 3 4 5 6",
];

/// The player's HP less The Curse's, summed over each turn of a fixed fight.
fn players_lead(relics: &[OwnedRelic]) -> i64 {
    let mut scene = facing_echo_with(relics).hp(5000);
    scene.run.state.hero.body.max_hp = Amount::new(10_000);
    let mut lead = 0;
    for dice in CURSE_ROLLS {
        scene.act(|engine| engine.curse_plays(0, pool(dice)));
        strike(&mut scene, ("2 2", Hand::Pair));
        lead += scene.hero().hp.get().cast_signed() - scene.enemy(0).body.hp.get().cast_signed();
    }
    lead
}

/// The Curse does not answer.
fn strike(scene: &mut Scene, roll: Roll) {
    scene.run.state.combat.enemies[0].intent = Intent::Wait;
    scene.score_roll(roll);
}

fn sheet_with(relics: &[OwnedRelic]) -> CurseSheet {
    let bare = Echo::bare(&rules(), id("wanderer")).unwrap();
    rules().curse_sheet(&Echo { relics: relics.to_vec(), ..bare }, 0)
}

#[test]
fn every_relic_that_translates_leaves_the_curse_better_off() {
    let plain_lead = players_lead(&[]);
    let tested_below = ["elemental_lens", "rabbits_foot", "phoenix_feather"].map(id);
    for relic in rules().relics.iter().filter(|relic| !tested_below.contains(&relic.id)) {
        let lead = players_lead(&[OwnedRelic::new(relic.id)]);
        match relic.echo_category {
            EchoCategory::Untranslatable => assert_eq!(lead, plain_lead, "{}", relic.id),
            _ => assert!(lead < plain_lead, "{}", relic.id),
        }
    }
}

#[test]
fn elemental_lens_raises_the_curses_elemental_chance() {
    let sheet = sheet_with(&[OwnedRelic::new(id("elemental_lens"))]);
    assert_eq!(sheet.elemental_chance.to_string(), "0.2");
}

#[test]
fn rabbits_foot_raises_the_curses_reroll_budget() {
    assert_eq!(sheet_with(&[OwnedRelic::new(id("rabbits_foot"))]).reroll_budget, 3);
}

#[test]
fn phoenix_feather_revives_the_curse_only_once() {
    let mut scene = facing_echo_with(&[OwnedRelic::new(id("phoenix_feather"))]);
    strike(scene.enemy_hp(0, 1), HOUSE);
    assert_eq!(scene.enemy(0).body.hp, 30);
    strike(&mut scene, HOUSE);
    assert_ne!(*scene.run.stage(), Stage::Combat);
}

#[test]
fn a_relic_that_ignores_block_does_not_do_so_for_the_curse() {
    let mut scene = facing_echo_with(&[OwnedRelic::new(id("shepherds_sling"))]);
    scene.run.state.hero.body.block = Amount::new(1000);
    scene.act(|engine| engine.curse_plays(0, pool("4 4 4 1 2")));
    assert_eq!(scene.lost(Side::Hero), 0);
    assert!(scene.hero().block < Amount::new(1000));
}
