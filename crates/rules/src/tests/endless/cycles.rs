//! The prompt, what carries over, and how an Endless run ends.

use super::*;

fn laden() -> Scene {
    let consumable = rules().consumables.iter().next().unwrap().id;
    let scene = Scene::new().relic("twin_dice").relic("twin_dice").relic("loaded_dice");
    scene.consumable(consumable.as_str()).gold(123).hp(17)
}

fn belongings(scene: &Scene) -> (Amount, Vec<OwnedRelic>, Vec<Id>, Amount) {
    let hero = scene.run.hero();
    (hero.body.hp, hero.relics.clone(), hero.consumables.clone(), hero.gold)
}

#[test]
fn the_standard_runs_kill_leads_to_the_prompt_and_not_to_victory() {
    let scene = cleared(Scene::new());
    assert_eq!(scene.run.legal(), [Command::ClaimVictory, Command::ContinueEndless]);
    assert_eq!(scene.run.ending(), None);
}

#[test]
fn claiming_victory_ends_the_run_with_15_skill_points_and_no_endless_state() {
    let mut scene = cleared(Scene::new());
    let run = &scene.send(Command::ClaimVictory).run;
    assert_eq!((run.ending(), run.skill_points_earned()), (Some(Ending::Victory), 15));
    assert_eq!((run.cycle(), run.modifiers().len()), (0, 0));
}

#[test]
fn continuing_keeps_hp_relics_consumables_and_gold_exactly() {
    let mut scene = cleared(laden());
    let before = belongings(&scene);
    assert_eq!(belongings(scene.send(Command::ContinueEndless)), before);
}

#[test]
fn a_modifier_tempers_the_relics_and_takes_nothing() {
    let scene = cleared(laden());
    let (hp, relics, consumables, gold) = belongings(&scene);
    let (hp_after, tempered, consumables_after, gold_after) =
        belongings(&onward(scene, "thin_air"));

    assert_eq!((hp_after, consumables_after, gold_after), (hp, consumables, gold));
    let levels = |relics: &[OwnedRelic]| relics.iter().map(|relic| relic.level).sum::<u32>();
    assert_eq!((tempered.len(), levels(&tempered)), (relics.len(), levels(&relics) + 8));
}

#[test]
fn cycle_1_must_take_a_modifier_and_there_is_no_way_back() {
    let mut scene = cleared(Scene::new());
    scene.send(Command::ContinueEndless);
    assert_eq!(scene.run.legal(), [0, 1, 2].map(|choice| Command::ChooseModifier { choice }));
}

#[test]
fn endless_earns_no_more_skill_points() {
    let scene = cleared(onward(cleared(Scene::new()), "thick_skulls"));
    assert_eq!(scene.run.skill_points_earned(), 15);
}

#[test]
fn one_hp_is_carried_into_the_next_cycle() {
    let scene = onward(cleared(in_cycle(1).hp(1)), "thick_skulls");
    assert_eq!((scene.run.cycle(), scene.run.act(), scene.hero().hp.get()), (2, 1, 1));
}

#[test]
fn the_full_heal_between_acts_still_comes() {
    for floor in [15, 30] {
        let mut scene = in_cycle(2).at(2, floor, Room::Boss).hp(1);
        scene.act(|engine| engine.finish_floor());
        assert_eq!(scene.hero().hp, 1000);
    }
}

#[test]
fn each_cycle_has_its_own_map_spawns_and_shops() {
    let map = |cycle| saved(&onward(cleared(in_cycle(cycle)), "thick_skulls"))["map"].clone();
    assert_ne!(map(1), map(2));
    assert_ne!(wares(&in_cycle(1).enter(Room::Shop)), wares(&in_cycle(2).enter(Room::Shop)));
    let spawns = |cycle| {
        let on = |floor| in_cycle(cycle).at(cycle, floor, Room::Fight).enter(Room::Fight);
        [4, 9, 20, 35].map(|floor| on(floor).enemy(0).id)
    };
    assert_ne!(spawns(1), spawns(2));
}

#[test]
fn a_cycle_is_45_floors_that_end_in_the_curse() {
    let mut scene = onward(cleared(with_max_hp(Scene::new(), 100_000)), "thick_skulls");
    let mut rooms = Vec::new();
    while scene.run.stage().modifier_offer().is_empty() {
        if *scene.run.stage() == Stage::Combat {
            scene.win();
            continue;
        }
        let legal = scene.run.legal();
        let command = legal.into_iter().find(|it| !matches!(it, Command::UseRelic { .. }));
        rooms.extend(scene.send(command.unwrap()).events.iter().filter_map(|event| match *event {
            Event::FloorEntered { room, .. } => Some(room),
            _ => None,
        }));
    }
    assert_eq!((rooms.len(), rooms[44]), (45, Room::Curse));
    assert_eq!(scene.run.score().cycles_cleared, 1);
}

#[test]
fn the_cycles_figures_start_again_and_the_runs_go_on() {
    let scene = cleared(onward(cleared(Scene::new()), "thick_skulls"));
    let tally = scene.run.tally();
    assert_eq!((tally.cycle.damage.get(), tally.cycle.enemies.get()), (1, 1));
    assert_eq!((tally.run.damage.get(), tally.run.enemies.get()), (2, 2));
}

#[test]
fn ending_after_a_cycle_scores_it_and_floor_45() {
    let mut scene = cleared(in_cycle(2));
    assert_eq!(scene.run.score_for_falling_next().total, 2050);
    scene.send(Command::EndRun);
    assert_eq!((scene.run.ending(), scene.run.score().total.get()), (Some(Ending::Retired), 4250));
}

#[test]
fn a_run_cannot_be_ended_for_its_score_in_the_middle_of_a_cycle() {
    for scene in [in_cycle(2), in_cycle(2).spar(), in_cycle(2).enter(Room::Rest)] {
        assert!(matches!(scene.refusal(Command::EndRun), Refusal::NotNow(_)));
    }
}

#[test]
fn falling_scores_the_floor_and_abandoning_scores_no_more() {
    let on_floor_8 = || {
        let mut scene = in_cycle(3).at(3, 8, Room::Fight).hp(1).spar();
        scene.run.state.tally.run.damage = Amount::new(85_000);
        scene
    };
    assert_eq!(on_floor_8().provoke(0).pass().run.score().total, 3250);
    assert_eq!(on_floor_8().send(Command::Abandon).run.score().total, 3250);
}

#[test]
fn a_reload_on_the_cycle_complete_screen_keeps_the_draw() {
    let scene = cleared(in_cycle(3));
    assert_eq!(reloaded(&scene).run.stage(), scene.run.stage());
}
