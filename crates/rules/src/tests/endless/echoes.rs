//! Whose build each Cycle's Curse has.

use super::*;

fn with_last_win(last_win: Option<Echo>) -> Scene {
    let mut scene = with_max_hp(Scene::new(), 1000);
    scene.run.state.echoes.stored = Some(echo("alchemist", &[]));
    scene.run.state.echoes.last_win = last_win;
    onward(cleared(scene), "thin_air")
}

/// Cycle 2 under this modifier. The player won with one relic, and ended Cycle 1 with two.
fn second_cycle(modifier: &str) -> Scene {
    let first = onward(cleared(with_max_hp(Scene::new(), 1000).relic("twin_dice")), "thin_air");
    onward(cleared(first.relic("loaded_dice").relic("loaded_dice")), modifier)
}

fn relics_of_curse(scene: &Scene) -> Vec<(&str, u32)> {
    curse_of(scene).echo.relics.iter().map(|relic| (relic.id.as_str(), relic.level)).collect()
}

#[test]
fn cycle_1_mirrors_the_last_win_before_this_run() {
    let scene = at_the_throne(with_last_win(Some(echo("gambler", &["purist"]))));
    assert_eq!(curse_of(&scene).echo, echo("gambler", &["purist"]));
}

#[test]
fn with_no_earlier_win_it_is_a_bare_wanderer_with_adaptable() {
    let scene = at_the_throne(with_last_win(None));
    assert_eq!(curse_of(&scene).echo, carrying(&ids(&["adaptable"]), echo("wanderer", &[])));
}

#[test]
fn later_cycles_mirror_the_end_of_the_one_before_with_its_tempering() {
    let scene = at_the_throne(second_cycle("swarm").relic("prism"));
    assert_eq!(relics_of_curse(&scene), [("twin_dice", 9), ("loaded_dice", 2)]);
    assert_eq!((curse_of(&scene).origin, curse_of(&scene).phases), (EchoOrigin::Cycle(1), 1));
}

#[test]
fn the_echo_takes_the_cycles_hp_but_no_act_multiplier() {
    let scene = at_the_throne(with_last_win(Some(echo("gambler", &[]))));
    assert_eq!(scene.enemy(0).body.max_hp, 240);
}

#[test]
fn each_of_its_hands_gains_4_and_2_a_cycle_after_its_multipliers() {
    let mut scene = at_the_throne(with_last_win(Some(echo("gambler", &["glass_cannon"]))));
    assert_eq!(plays(&mut scene, "3 3 3 5 5").damage, 112 + 6);
    assert_eq!(plays(&mut at_the_throne(in_cycle(7)), "3 3 3 5 5").damage, 56 + 18);
}

#[test]
fn echo_chamber_mirrors_two_cycles_ago_and_then_the_last() {
    let mut scene = at_the_throne(second_cycle("echo_chamber"));
    assert_eq!(relics_of_curse(&scene), [("twin_dice", 1)]);

    scene.enemy_hp(0, 1).pass();
    assert_eq!(relics_of_curse(&scene), [("twin_dice", 9), ("loaded_dice", 2)]);
    assert_eq!((curse_of(&scene).phase, scene.enemy(0).body.hp.get()), (2, 288));
    assert_eq!(scene.run.score().cycles_cleared, 1);
}

#[test]
fn the_second_phase_shows_its_intent_before_it_acts() {
    let mut scene = at_the_throne(second_cycle("echo_chamber"));
    answer_with(scene.enemy_hp(0, 1), Intent::Hand);
    assert_eq!(scene.lost(Side::Hero), 0);
    assert_ne!(scene.enemy(0).intent, Intent::Wait);
}

#[test]
fn a_reload_between_the_phases_changes_nothing() {
    let mut scene = at_the_throne(second_cycle("echo_chamber"));
    let mut twin = reloaded(scene.enemy_hp(0, 1).pass());
    answer_with(&mut twin, Intent::Hand);
    assert_eq!(answer_with(&mut scene, Intent::Hand).events, twin.events);
}

#[test]
fn echo_chamber_drops_a_rare_and_lasts_one_cycle() {
    let mut scene = at_the_throne(second_cycle("echo_chamber"));
    assert!(scene.win().run.loot().offers[0].iter().all(|it| rarity(it) == Rarity::Rare));
    scene.send(Command::TakeRelic { choice: 0, replace: None });

    let scene = at_the_throne(onward(scene, "swarm"));
    assert_eq!((curse_of(&scene).phases, curse_of(&scene).echo.relics.len()), (1, 3));
}

#[test]
fn the_echo_of_a_dice_famine_still_has_five_dice() {
    let scene = at_the_throne(onward(cleared(second_cycle("dice_famine")), "swarm"));
    assert_eq!(curse_of(&scene).echo.dice, 5);
}

#[test]
fn no_hand_is_lethal_in_the_first_of_two_phases() {
    let mut scene = at_the_throne(second_cycle("echo_chamber"));
    assert!(!scene.enemy_hp(0, 1).run.offers(0, false)[0].lethal);

    scene.pass();
    assert!(scene.enemy_hp(0, 1).run.offers(0, false)[0].lethal);
}
