//! The shape and the prices of the skill tree, and its minor skills.

use strum::VariantArray;

use super::rolls::*;
use crate::content::Stat;
use crate::tests::scene::*;
use crate::*;

type Point = [f64; 2];

/// The skill and all that leads to it.
fn path_to(skill: Id) -> Vec<Id> {
    let rules = rules();
    let parent = |id: &Id| rules.skills[*id].after.first().copied();
    std::iter::successors(Some(skill), parent).collect()
}

fn keystones() -> Vec<Id> {
    rules().skills.iter().filter(|skill| skill.keystone).map(Keyed::id).collect()
}

/// Every set of keystones that `points` can buy.
fn affordable_keystones(points: u32) -> Vec<Vec<Id>> {
    let mut sets = vec![Vec::new()];
    for keystone in keystones() {
        let with_it = |set: &Vec<Id>| [set.as_slice(), &[keystone]].concat();
        sets.extend(sets.iter().map(with_it).collect::<Vec<_>>());
    }
    sets.retain(|set| {
        let mut skills: Vec<_> = set.iter().flat_map(|&keystone| path_to(keystone)).collect();
        skills.sort_by_key(Id::to_string);
        skills.dedup();
        rules().check_skills_for(&skills, points).is_ok()
    });
    sets
}

fn edges() -> Vec<(Point, Point)> {
    let rules = rules();
    let edge = |skill: &Skill| Some((rules.skills[*skill.after.first()?].at, skill.at));
    rules.skills.iter().filter_map(edge).collect()
}

fn distance(from: Point, to: Point) -> f64 {
    (from[0] - to[0]).hypot(from[1] - to[1])
}

/// Whether the ends of `other` lie on opposite sides of the line through `edge`.
fn separates((from, to): (Point, Point), other: (Point, Point)) -> bool {
    let side = |point: Point| {
        (to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0])
    };
    side(other.0) * side(other.1) < 0.0
}

/// The stats that these skills give, and the figures of three fixed fights fought with them.
fn outcomes(skills: &[Id]) -> Vec<String> {
    let setup = Setup { skills: skills.to_vec(), ..Setup::new(id("wanderer"), "0") };
    let mut scene = Scene { run: Run::start(rules(), setup, None).unwrap(), events: Vec::new() };
    let stats = Stat::VARIANTS.iter().map(|&stat| scene.hero().loadout.stat(stat).to_string());
    let mut seen: Vec<_> = stats.collect();
    for rank in [Rank::Common, Rank::Elite, Rank::Boss] {
        scene = scene.hp(30);
        scene.run.state.hero.consumables.insert(0, id("whetstone"));
        scene.act(|engine| engine.begin_fight_with(rank, &[id(DUMMY); 2]));
        seen.push(figures(&scene));
        scene.use_consumable(None, None).reroll(&[]).reroll(&[]).provoke(0);
        for roll in
            [HOUSE, TRIPLE, STRAIGHT, ("4f 4w 1 2 6", Hand::Pair), ("6 6 6 6", Hand::FourOfAKind)]
        {
            seen.push(format!("{:?}", scene.dice(roll.0).run.free_holds()));
            seen.push(figures(scene.score_roll(roll)));
            scene.enemy_hp(0, 400);
        }
        seen.push(figures(scene.enemy_hp(0, 1).pass()));
        seen.push(figures(scene.win()));
    }
    seen
}

fn figures(scene: &Scene) -> String {
    let (hero, combat) = (scene.run.hero(), scene.run.combat());
    let enemy_hp: Vec<_> = combat.enemies.iter().map(|enemy| enemy.body.hp).collect();
    let body = (hero.body.hp, hero.body.statuses, scene.block_gained(Side::Hero));
    format!("{:?}", (body, hero.gold, &hero.consumables, combat.throw, enemy_hp))
}

#[test]
fn the_tree_has_sixty_skills_and_costs_far_more_than_the_cap() {
    let all: Vec<_> = rules().skills.iter().map(Keyed::id).collect();
    assert!(all.len() >= 60);
    assert!(rules().skill_cost(&all) > 2 * rules().skill_point_cap());
}

#[test]
fn one_path_leads_from_first_breath_to_each_skill() {
    for skill in &rules().skills {
        assert!(skill.after.len() <= 1, "{}", skill.id);
        assert_eq!(path_to(skill.id).last(), Some(&id("first_breath")));
    }
}

#[test]
fn nine_keystones_end_their_branches() {
    assert_eq!(keystones().len(), 9);
    for skill in &rules().skills {
        assert!(!skill.after.iter().any(|parent| keystones().contains(parent)), "{}", skill.id);
    }
}

#[test]
fn only_the_four_elemental_keystones_exclude_each_other() {
    let rules = rules();
    let rivals = ["pyromaniac", "permafrost", "elementalist", "purist"].map(id);
    for one in &rules.skills {
        for other in rules.skills.iter().filter(|other| other.id != one.id) {
            assert_eq!(one.excludes(other), rivals.contains(&one.id) && rivals.contains(&other.id));
        }
    }
}

#[test]
fn forty_five_points_reach_any_one_keystone_and_at_most_two() {
    let sets = affordable_keystones(45);
    assert_eq!(sets.iter().filter(|set| set.len() == 1).count(), 9);
    assert_eq!(sets.iter().map(Vec::len).max(), Some(2));
}

#[test]
fn a_hundred_points_reach_any_three_keystones_and_never_four() {
    let sets = affordable_keystones(100);
    // Three of the five that exclude nothing, or two of them and one of the four rivals.
    assert_eq!(sets.iter().filter(|set| set.len() == 3).count(), 10 + 10 * 4);
    assert_eq!(sets.iter().map(Vec::len).max(), Some(3));
}

#[test]
fn neighbours_are_drawn_close_and_no_skills_overlap() {
    let rules = rules();
    for (from, to) in edges() {
        assert!((1.0..=1.5).contains(&distance(from, to)), "{from:?} to {to:?}");
    }
    for one in &rules.skills {
        for other in rules.skills.iter().filter(|other| other.id != one.id) {
            assert!(distance(one.at, other.at) >= 0.9, "{} and {}", one.id, other.id);
        }
    }
}

#[test]
fn no_edges_cross() {
    let edges = edges();
    for &one in &edges {
        for &other in &edges {
            assert!(!(separates(one, other) && separates(other, one)), "{one:?} and {other:?}");
        }
    }
}

#[test]
fn the_tree_is_wider_than_it_is_tall() {
    let rules = rules();
    let span = |axis: usize| {
        let places = rules.skills.iter().map(|skill| skill.at[axis]);
        places.clone().fold(0.0, f64::max) - places.fold(0.0, f64::min)
    };
    assert!(span(0) > span(1));
}

#[test]
fn every_minor_skill_changes_something() {
    for skill in rules().skills.iter().filter(|skill| !skill.keystone) {
        let path = path_to(skill.id);
        assert!(outcomes(&path) != outcomes(&path[1..]), "`{}` changes nothing", skill.id);
    }
}
