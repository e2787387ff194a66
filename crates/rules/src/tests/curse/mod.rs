//! The Curse: its figures, its dice, its choices and its fall.

mod crown;
mod dice;
mod every_echo;
mod governor;
mod hands;
mod knobs;
mod outcome;
mod sheet;

use std::sync::Arc;

use crate::tests::scene::*;
use crate::value::Seed;
use crate::*;

pub(super) const CURSE: Side = Side::Enemy(0);

pub(super) fn ids(names: &[&str]) -> Vec<Id> {
    names.iter().map(|name| id(name)).collect()
}

/// Five dice, no Skill Points and no relic.
pub(super) fn echo(archetype: &str, keystones: &[&str]) -> Echo {
    Echo { keystones: ids(keystones), ..Echo::bare(&rules(), id(archetype)).unwrap() }
}

pub(super) fn carrying(relics: &[Id], echo: Echo) -> Echo {
    Echo { relics: relics.iter().copied().map(OwnedRelic::new).collect(), ..echo }
}

/// Gives the player this max HP, and fills it.
pub(super) fn with_max_hp(mut scene: Scene, max_hp: u64) -> Scene {
    let change = max_hp.cast_signed() - scene.hero().max_hp.get().cast_signed();
    scene.act(|engine| engine.add_max_hp(change));
    scene.hp(max_hp)
}

/// The standard run's last fight, for a player with 1,000 HP.
pub(super) fn facing(echo: Echo) -> Scene {
    facing_under(rules(), echo)
}

pub(super) fn facing_under(rules: Arc<Rules>, echo: Echo) -> Scene {
    let mut scene = with_max_hp(Scene::of(rules, "wanderer", 0), 1000);
    scene.run.state.echoes.stored = Some(echo);
    scene.at(0, 45, Room::Curse).enter(Room::Curse)
}

/// The same moment in runs of other seeds.
pub(super) fn under_seeds(scene: &Scene, count: u32) -> impl Iterator<Item = Scene> {
    (0..count).map(|seed| {
        let mut run = scene.run.clone();
        run.state.seed = Seed::from_text(&seed.to_string());
        Scene { run, events: Vec::new() }
    })
}

pub(super) fn curse_of(scene: &Scene) -> &Curse {
    scene.enemy(0).curse.as_ref().unwrap()
}

/// The player passes, and The Curse does this.
pub(super) fn answer_with(scene: &mut Scene, intent: Intent) -> &mut Scene {
    scene.run.state.combat.enemies[0].intent = intent;
    scene.pass()
}

/// The hand that The Curse scored in the latest action.
pub(super) fn scored(scene: &Scene) -> Option<Score> {
    scene.events.iter().find_map(|event| match *event {
        Event::HandScored { by: CURSE, score, .. } => Some(score),
        _ => None,
    })
}

/// What The Curse makes of these final dice.
pub(super) fn plays(scene: &mut Scene, dice: &str) -> Score {
    scored(scene.act(|engine| engine.curse_plays(0, pool(dice)))).unwrap()
}

/// The Curse's dice after each of its rolls in the latest action.
pub(super) fn rolls(scene: &Scene) -> Vec<Pool> {
    let roll = |event: &Event| match *event {
        Event::Rolled { by: CURSE, dice, .. } => Some(dice),
        _ => None,
    };
    scene.events.iter().filter_map(roll).collect()
}

/// Allows four standard deviations of chance.
#[track_caller]
pub(super) fn assert_share<T>(sample: &[T], is_counted: impl Fn(&T) -> bool, expected: f64) {
    let size = sample.len() as f64;
    let share = sample.iter().filter(|item| is_counted(item)).count() as f64 / size;
    let margin = 4.0 * (expected * (1.0 - expected) / size).sqrt();
    assert!((share - expected).abs() <= margin, "the share is {share}, not {expected}");
}
