//! Each enemy's moves and traits. Its HP and damage are set to round figures first, so that
//! tuning those changes no test.

mod cinder_court_moves;
mod drowned_vaults_moves;
mod ossuary_moves;
mod reactions;
mod resistances;

use std::sync::Arc;

use crate::tests::scene::{DUMMY, Scene, id};
use crate::*;

const FOE: Side = Side::Enemy(0);

/// The enemy has 1,000 HP and hits for 20. The dummy stands beside it, and the player has 100 gold.
fn facing(enemy: &str) -> Scene {
    let mut scene = Scene::new().gold(100).fight(&[enemy, DUMMY]);
    let enemy = &mut scene.run.state.combat.enemies[0];
    (enemy.body.hp, enemy.body.max_hp, enemy.damage) =
        (1000_u64.into(), 1000_u64.into(), 20_u64.into());
    scene
}

/// One thing that a move did.
#[derive(Debug, PartialEq)]
enum Did {
    Hit(u64),
    Blocks(u64),
    Heals(u64),
    Gains(Status, u64),
    Inflicts(Status, u64),
    /// With how many dice or rerolls it touched.
    Interferes(Interference, usize),
    ShieldsAlly(u64),
    HealsAlly(u64),
    GivesAlly(Status, u64),
    Summons(Id),
    Robs(u64),
}

fn attack_of(enemy: &str) -> Vec<Did> {
    what_it_did(without_traits(enemy).provoke(0).pass())
}

fn move_of(enemy: &str, name: &str) -> Vec<Did> {
    what_it_did(without_traits(enemy).intend(0, name).pass())
}

/// Both enemies are wounded so that healing shows, and the player has four inert relics to count.
fn without_traits(enemy: &str) -> Scene {
    let mut scene = facing(enemy);
    scene.enemy_hp(0, 100).enemy_hp(1, 100);
    scene.run.state.combat.enemies[0].body.loadout = Arc::default();
    scene.run.state.hero.relics = vec![OwnedRelic::new(id("adaptable")); 4];
    scene
}

fn what_it_did(scene: &Scene) -> Vec<Did> {
    let mut turns = scene.events.split(|event| matches!(event, Event::EnemyActed { .. }));
    let first_enemys_turn = turns.nth(1).unwrap();
    first_enemys_turn.iter().filter_map(|event| deed(scene, event)).collect()
}

fn deed(scene: &Scene, event: &Event) -> Option<Did> {
    Some(match *event {
        Event::Damaged { who: Side::Hero, lost, .. } => Did::Hit(lost.get()),
        Event::BlockChanged { who: FOE, gained, .. } => Did::Blocks(gained.get()),
        Event::BlockChanged { gained, .. } => Did::ShieldsAlly(gained.get()),
        Event::Healed { who: FOE, amount, .. } => Did::Heals(amount.get()),
        Event::Healed { amount, .. } => Did::HealsAlly(amount.get()),
        Event::StatusChanged { who, status, stacks, .. } => match who {
            Side::Hero => Did::Inflicts(status, stacks.get()),
            FOE => Did::Gains(status, stacks.get()),
            Side::Enemy(_) => Did::GivesAlly(status, stacks.get()),
        },
        Event::Interfered { kind, .. } => {
            Did::Interferes(kind, scene.afflictions().iter().filter(|&&it| it == kind).count())
        }
        Event::Summoned { id, .. } => Did::Summons(id),
        Event::GoldChanged { change, .. } if change < 0 => Did::Robs(change.unsigned_abs()),
        _ => return None,
    })
}
