//! The rooms between fights, and the run as a whole.

mod acts;
mod events;
mod instances;
mod maps;
mod rest;
mod rewards;
mod shops;
mod skills;

use super::fixture::*;
use super::scene::*;
use crate::*;

/// A player with every one of the 12 relic slots taken.
fn laden() -> Scene {
    (0..12).fold(plain(), |scene, number| scene.relic(&format!("trinket_{number}")))
}

fn levels(scene: &Scene) -> Vec<(&str, u32)> {
    scene.run.hero().relics.iter().map(|relic| (relic.id.as_str(), relic.level)).collect()
}

fn some_consumable() -> String {
    fixture().consumables.iter().next().unwrap().id.to_string()
}

/// Fills the three consumable slots.
fn stocked(scene: Scene) -> Scene {
    (0..3).fold(scene, |scene, _| scene.consumable(&some_consumable()))
}

/// On the reward screen of a fight of this rank against the dummy.
fn after_beating(rank: Rank, mut scene: Scene) -> Scene {
    scene.act(|engine| engine.begin_fight_with(rank, &[id(DUMMY)])).win();
    scene
}
