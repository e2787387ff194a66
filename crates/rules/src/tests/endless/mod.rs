//! Endless Mode: Cycles, their scaling, their modifiers and the score.

mod climbing;
mod cycle_rewards;
mod cycles;
mod draws;
mod echoes;
mod interference;
mod knobs;
mod modifiers;
mod rewards;
mod scaling;

use crate::tests::curse::*;
use crate::tests::scene::*;
use crate::*;

/// On floor 5 of `cycle`, with 1,000 HP.
fn in_cycle(cycle: u32) -> Scene {
    with_max_hp(Scene::new(), 1000).at(cycle, 5, Room::Fight)
}

/// Goes straight to the last fight of the scene's Cycle.
fn at_the_throne(scene: Scene) -> Scene {
    let cycle = scene.run.cycle();
    scene.at(cycle, 45, Room::Curse).enter(Room::Curse)
}

/// Kills this Cycle's Curse, and skips any relic that it drops.
fn cleared(scene: Scene) -> Scene {
    let mut scene = at_the_throne(scene);
    scene.win();
    while *scene.run.stage() == Stage::Reward {
        scene.send(Command::SkipRelics);
    }
    scene
}

/// Goes on into the next Cycle, as if `modifier` had been drawn.
fn onward(mut scene: Scene, modifier: &str) -> Scene {
    if *scene.run.stage() == Stage::EndlessPrompt {
        scene.send(Command::ContinueEndless);
    }
    let (Stage::FirstModifier(offer) | Stage::CycleComplete(offer)) = &mut scene.run.state.stage
    else {
        panic!("no modifier is on offer");
    };
    offer[0] = id(modifier);
    scene.send(Command::ChooseModifier { choice: 0 });
    scene
}

fn saved(scene: &Scene) -> serde_json::Value {
    serde_json::to_value(scene.run.save()).unwrap()
}

fn reloaded(scene: &Scene) -> Scene {
    let (run, _) = Run::resume(rules(), serde_json::from_value(saved(scene)).unwrap());
    Scene { run, events: Vec::new() }
}

/// The dummy's gold, as this scene's fight would pay it.
fn gold_for_a_fight(scene: Scene) -> Amount {
    scene.spar().win().run.hero().gold
}

fn rarity(relic: &Id) -> Rarity {
    rules().relics[*relic].rarity
}

fn wares(scene: &Scene) -> Vec<WareKind> {
    let Stage::Shop(wares) = scene.run.stage() else {
        panic!("there is no shop here");
    };
    wares.iter().map(|ware| ware.kind).collect()
}
