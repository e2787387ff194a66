//! What a few seeds generate, so that a change to it shows in review.
//!
//! To accept a change: `INSTA_UPDATE=always cargo test -p bonecrown-rules catalogue`.

use std::sync::Arc;

use super::scene::*;
use crate::*;

fn listed<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// A line for each floor; a room is followed by the lanes that it leads to.
fn draw_map(map: &Map) -> Vec<String> {
    let cell = |floor, lane| {
        let found = map.nodes.iter().position(|node| (node.floor, node.lane) == (floor, lane));
        let text = found.map(|node| {
            let exits = map.exits(Some(node)).map(|next| map.nodes[next].lane.to_string());
            format!("{:?} {}", map.nodes[node].room, exits.collect::<String>())
        });
        format!("{:14}", text.unwrap_or_default())
    };
    let row = |floor| String::from_iter((0..LANES).map(|lane| cell(floor, lane)));
    (1..=FLOORS_PER_ACT).map(|floor| format!("  {floor:2}  {}", row(floor).trim_end())).collect()
}

fn describe(run: &Run) -> Option<String> {
    let loot = run.loot();
    match run.stage() {
        Stage::Combat => {
            let enemies = listed(run.combat().enemies.iter().map(|enemy| enemy.id));
            let dice = run.combat().throw.pool.iter().map(|(_, die)| match die.element {
                Some(element) => format!("{} {element:?}", die.face.pips()),
                None => die.face.pips().to_string(),
            });
            Some(format!("{enemies}; rolls {}", listed(dice)))
        }
        Stage::Reward => {
            let items = loot.found.iter().map(Id::to_string);
            let offers = loot.offers.iter().map(|offer| format!("one of [{}]", listed(offer)));
            let gold = [format!("{} gold", loot.gold)];
            Some(format!("pays {}", listed(gold.into_iter().chain(items).chain(offers))))
        }
        Stage::Shop(wares) => Some(listed(wares.iter().filter_map(|ware| match ware.kind {
            WareKind::Relic(id) | WareKind::Consumable(id) => Some(id),
            _ => None,
        }))),
        Stage::Event(visit) => Some(visit.event.to_string()),
        _ => None,
    }
}

/// Enters the node and returns what it holds. Nothing is taken, so only the seed decides.
fn visit(scene: &mut Scene, node: usize) -> Vec<String> {
    scene.send(Command::Enter { node });
    let room = format!("{:?}", scene.run.map().nodes[node].room);
    let found = describe(&scene.run).unwrap_or_default();
    let mut lines = vec![format!("  {:2}  {room:9} {found}", scene.run.floor()).trim_end().into()];
    if *scene.run.stage() == Stage::Combat {
        for enemy in &mut scene.run.state.combat.enemies {
            enemy.body.hp = Amount::ZERO;
        }
        scene.act(|engine| assert!(!engine.resolve_fight()));
        lines.extend(describe(&scene.run).map(|loot| format!("{:16}{loot}", "")));
    }
    if !scene.run.has_won() {
        scene.run.state.loot = Loot::default();
        scene.run.state.hero.consumables.clear();
        scene.act(|engine| engine.finish_floor());
    }
    lines
}

fn catalogue(rules: Arc<Rules>, seed: u32) -> String {
    let mut scene = Scene::of(rules, "wanderer", seed);
    let mut lines = Vec::new();
    for act in 1..=ACTS {
        lines.push(format!("Act {act}, the map"));
        lines.extend(draw_map(scene.run.map()));
        lines.push(format!("Act {act}, the leftmost path"));
        for _ in 0..FLOORS_PER_ACT {
            let node = scene.run.map().open().next().unwrap();
            lines.extend(visit(&mut scene, node));
        }
    }
    lines.join("\n")
}

#[test]
fn seeds_generate_what_the_catalogue_lists() {
    let rules = Arc::new(Rules::load(&frozen()).unwrap());
    for seed in [1, 42, 777] {
        insta::assert_snapshot!(format!("seed_{seed}"), catalogue(Arc::clone(&rules), seed));
    }
}
