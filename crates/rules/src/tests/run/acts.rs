use super::*;

fn points_for_falling_on(floor: u8) -> u32 {
    let mut scene = plain().hp(1).at(0, floor, Room::Fight).spar();
    scene.provoke(0).pass().run.skill_points_earned()
}

#[test]
fn a_run_begins_before_floor_one_with_its_archetypes_hp_and_relic() {
    for archetype in &rules().archetypes {
        let run = Run::start(rules(), Setup::new(archetype.id, "42"), None).unwrap();
        assert_eq!((run.stage(), run.cycle(), run.act(), run.floor()), (&Stage::Map, 0, 1, 0));
        assert_eq!((run.hero().body.hp, run.hero().body.max_hp), (archetype.hp, archetype.hp));
        assert_eq!(run.hero().relics, [OwnedRelic::new(archetype.relic)]);
    }
}

#[test]
fn a_new_act_restores_all_hp_and_both_parries() {
    for (floor, act) in [(15, 2), (30, 3)] {
        let mut scene = after_beating(Rank::Boss, plain().hp(3).at(0, floor, Room::Boss));
        scene.run.state.hero.parries = 0;
        scene.send(Command::SkipRelics);
        assert_eq!(
            (scene.run.act(), scene.hero().hp.get(), scene.run.hero().parries),
            (act, 85, 2)
        );
        assert_eq!(scene.send(Command::Enter { node: 0 }).run.floor(), floor + 1);
    }
}

#[test]
fn the_arch_demon_is_followed_by_no_heal() {
    let mut scene = after_beating(Rank::Boss, plain().hp(3).at(0, 43, Room::Boss));
    assert_eq!(scene.send(Command::SkipRelics).hero().hp, 3);
}

#[test]
fn a_run_pays_a_skill_point_for_five_floors_and_two_for_an_act_boss() {
    let floors = [1, 4, 5, 14, 15, 16, 30, 31, 44, 45];
    assert_eq!(floors.map(points_for_falling_on), [0, 0, 1, 2, 3, 5, 8, 10, 12, 13]);
}

#[test]
fn an_act_boss_pays_as_soon_as_it_falls() {
    let mut scene = after_beating(Rank::Boss, plain().at(0, 15, Room::Boss));
    assert_eq!(scene.send(Command::Abandon).run.skill_points_earned(), 5);
}

#[test]
fn a_win_pays_fifteen_skill_points() {
    let mut scene = plain().at(0, 45, Room::Curse).enter(Room::Curse);
    scene.win().send(Command::ClaimVictory);
    assert_eq!((scene.run.ending(), scene.run.skill_points_earned()), (Some(Ending::Victory), 15));
}

#[test]
fn abandoning_scores_and_pays_as_falling_there_does() {
    let mut scene = plain().at(0, 12, Room::Fight).spar();
    scene.send(Command::Abandon);
    assert_eq!(scene.run.ending(), Some(Ending::Abandoned));
    assert_eq!((scene.run.score().total.get(), scene.run.skill_points_earned()), (600, 2));
}
