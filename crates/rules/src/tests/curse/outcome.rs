//! Where The Curse waits, and how its fight can end.

use super::*;

#[test]
fn every_path_meets_the_arch_demon_a_rest_site_and_then_the_curse() {
    for seed in 0..20 {
        let mut scene = Scene::seeded(seed).at(0, 30, Room::Boss);
        scene.act(|engine| engine.finish_floor());
        for (position, node) in scene.run.map().nodes.iter().enumerate() {
            match node.floor {
                13 => assert!(
                    scene.run.boss_at(position).unwrap().enemies.contains(&id("arch_demon"))
                ),
                14 => assert_eq!(node.room, Room::Rest),
                floor => assert_eq!(node.room == Room::Curse, floor == 15),
            }
        }
    }
}

#[test]
fn with_no_stored_echo_the_fallen_hero_holds_the_throne() {
    let scene = Scene::new().at(0, 45, Room::Curse).enter(Room::Curse);
    assert_eq!(curse_of(&scene).origin, EchoOrigin::FallenHero);
    assert_eq!(scene.enemy(0).body.hp, 267);
}

#[test]
fn a_weak_stored_echo_is_fought_in_place_of_the_fallen_hero() {
    let scene = facing(echo("bruiser", &[]));
    assert_eq!(curse_of(&scene).echo, echo("bruiser", &[]));
    assert_eq!(scene.enemy(0).body.hp, 200);
}

#[test]
fn killing_it_wins_the_run() {
    let mut scene = facing(echo("bruiser", &[]));
    assert!(scene.win().events.contains(&Event::CurseDefeated { cycle: 0 }));
    assert!(scene.run.has_won());
}

#[test]
fn falling_to_it_is_an_ordinary_defeat() {
    let mut scene = facing(echo("bruiser", &[])).hp(1);
    answer_with(&mut scene, Intent::Hand);
    assert_eq!(scene.run.ending(), Some(Ending::Fell { by: Some(Curse::ID) }));
    assert!(!scene.run.has_won());
}

#[test]
fn quitting_the_fight_is_no_win() {
    let mut scene = facing(echo("bruiser", &[]));
    scene.send(Command::Abandon);
    assert_eq!((scene.run.ending(), scene.run.has_won()), (Some(Ending::Abandoned), false));
}

#[test]
fn burn_cannot_turn_the_kill_into_a_loss() {
    let mut scene = facing(echo("bruiser", &[])).hp(1);
    scene.status(Side::Hero, Status::Burn, 50).win();
    assert_eq!((scene.run.stage(), scene.hero().hp.get()), (&Stage::EndlessPrompt, 1));
}

#[test]
fn when_both_sides_fall_together_the_player_wins_with_one_hp() {
    let mut scene = facing(echo("bruiser", &[])).hp(0);
    scene.enemy_hp(0, 0).act(|engine| assert!(!engine.resolve_fight()));
    assert_eq!((scene.run.stage(), scene.hero().hp.get()), (&Stage::EndlessPrompt, 1));
}

#[test]
fn a_builds_echo_has_its_dice_relics_keystones_and_points_spent() {
    let scene = Scene::of(rules(), "strategist", 0).relic("twin_dice").relic("sixth_finger");
    let scene = scene.skill("first_breath").skill("purist");
    let skill_points = rules().skill_cost(&ids(&["first_breath", "purist"]));
    let build = Echo { dice: 7, skill_points, ..echo("strategist", &["purist"]) };
    let left = scene.run.hero().echo(&rules());
    assert_eq!(left, carrying(&ids(&["twin_dice", "sixth_finger"]), build));
    assert_eq!(left.name, "Fallen Strategist");
}

#[test]
fn a_duel_ends_with_its_one_fight_and_wins_nothing() {
    let build = Scene::new().relic("twin_dice").run.hero().build();
    let run = Run::duel(rules(), "0", &build, echo("gambler", &[]), None).unwrap();
    let mut scene = Scene { run, events: Vec::new() };
    assert_eq!(scene.hero().hp, scene.hero().max_hp);
    scene.win();
    assert_eq!((scene.run.ending(), scene.run.has_won()), (Some(Ending::DuelWon), false));
}
