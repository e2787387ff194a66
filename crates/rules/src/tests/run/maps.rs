use super::*;

/// Each act of many seeds, as a run standing before its first floor.
fn acts() -> impl Iterator<Item = Run> {
    (0..60).flat_map(|seed| {
        let mut scene = Scene::seeded(seed);
        (1..=ACTS).map(move |act| scene.act(|engine| engine.begin_act(act)).run.clone())
    })
}

fn rooms_on(map: &Map, floor: u8) -> Vec<Room> {
    map.nodes.iter().filter(|node| node.floor == floor).map(|node| node.room).collect()
}

fn edges(map: &Map) -> Vec<(Node, Node)> {
    let from = |node| map.exits(Some(node)).map(move |next| (map.nodes[node], map.nodes[next]));
    (0..map.nodes.len()).flat_map(from).collect()
}

#[test]
fn every_room_is_on_a_path_that_climbs_all_15_floors() {
    for run in acts() {
        let map = run.map();
        let mut reached: Vec<usize> = map.open().collect();
        for (position, node) in map.nodes.iter().enumerate() {
            assert!(reached.contains(&position), "nothing leads to {node:?}");
            let exits: Vec<_> = map.exits(Some(position)).collect();
            assert_eq!(exits.is_empty(), node.floor == 15, "{node:?}");
            assert!(exits.iter().all(|&next| map.nodes[next].floor == node.floor + 1));
            reached.extend(exits);
        }
    }
}

#[test]
fn maps_branch_and_their_paths_never_cross() {
    for run in acts() {
        let edges = edges(run.map());
        assert!(run.map().open().count() > 1 && edges.len() > run.map().nodes.len());
        for (from, to) in &edges {
            let crosses = |(other_from, other_to): &(Node, Node)| {
                other_from.floor == from.floor
                    && other_from.lane > from.lane
                    && other_to.lane < to.lane
            };
            assert!(!edges.iter().any(crosses), "{from:?} to {to:?}");
        }
    }
}

#[test]
fn the_first_two_acts_end_at_their_only_boss() {
    for run in acts().filter(|run| run.act() < 3) {
        let bosses = run.map().nodes.iter().filter(|node| node.room.is_bottleneck());
        assert_eq!((rooms_on(run.map(), 15), bosses.count()), (vec![Room::Boss], 1));
    }
}

#[test]
fn every_path_meets_the_arch_demon_on_43_a_rest_on_44_and_the_curse_on_45() {
    for run in acts().filter(|run| run.act() == 3) {
        let last_rooms = [13, 14, 15].map(|floor| rooms_on(run.map(), floor));
        assert_eq!(last_rooms, [[Room::Boss], [Room::Rest], [Room::Curse]]);
        let enemies = &run.boss_at(run.map().nodes.len() - 3).unwrap().enemies;
        assert_eq!((enemies.len(), enemies[1]), (3, id("arch_demon")));
    }
}

#[test]
fn no_path_meets_two_elites_shops_or_rest_sites_in_a_row() {
    for (from, to) in acts().flat_map(|run| edges(run.map())) {
        let is_rationed = matches!(from.room, Room::Elite | Room::Shop | Room::Rest);
        assert!(!is_rationed || from.room != to.room, "{from:?}");
    }
}

#[test]
fn every_act_has_every_kind_of_room() {
    for run in acts() {
        for room in [Room::Fight, Room::Elite, Room::Event, Room::Shop, Room::Rest, Room::Treasure]
        {
            assert!(run.map().nodes.iter().any(|node| node.room == room), "no {room:?}");
        }
    }
}

#[test]
fn the_boss_on_the_map_is_the_one_that_is_met() {
    for seed in 0..10 {
        let scene = Scene::seeded(seed);
        let shown = scene.run.boss_at(scene.run.map().nodes.len() - 1).unwrap().enemies.clone();
        let scene = scene.at(0, 15, Room::Boss).enter(Room::Boss);
        assert_eq!(Vec::from_iter(scene.run.combat().enemies.iter().map(|it| it.id)), shown);
    }
}

#[test]
fn only_a_room_that_a_path_leads_to_can_be_entered() {
    let scene = plain();
    let boss = scene.run.map().nodes.len() - 1;
    assert_eq!(scene.refusal(Command::Enter { node: boss }), Refusal::Unreachable(boss));
    assert_eq!(scene.refusal(Command::Enter { node: 999 }), Refusal::NoSuch("node", 999));
}
