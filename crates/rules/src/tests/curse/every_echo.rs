//! Whatever an echo is made of, its fight comes to an end.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;
use serde_json::json;

use super::*;
use crate::content::Trigger;
use crate::value::{Rng, Stream};

const MOST_COMMANDS: usize = 2000;

fn archetypes() -> Vec<Id> {
    rules().archetypes.iter().map(|archetype| archetype.id).collect()
}

fn keystones() -> Vec<Id> {
    rules().skills.iter().filter(|skill| skill.keystone).map(|skill| skill.id).collect()
}

fn relics() -> Vec<Id> {
    rules().relics.iter().map(|relic| relic.id).collect()
}

fn holding(mut scene: Scene, relics: &[Id]) -> Scene {
    scene.run.state.hero.relics = relics.iter().copied().map(OwnedRelic::new).collect();
    scene.act(|engine| engine.refresh_build());
    scene
}

/// Plays at random, and checks that the player is credited with their own deeds only.
fn fight_to_the_end(scene: Scene, echo: Echo, seed: u32) {
    let mut scene = with_max_hp(scene, 300).at(0, 45, Room::Curse);
    scene.run.state.echoes.stored = Some(echo);
    let mut scene = scene.enter(Room::Curse);
    let mut rng = Rng::new(Seed::from_text("player"), Stream::Effect, [seed]);
    let (mut combos, mut best_hand) = (0, Amount::ZERO);
    for _ in 0..MOST_COMMANDS {
        if *scene.run.stage() != Stage::Combat {
            break;
        }
        let command = rng.pick(scene.run.legal().into_iter()).expect("there is a legal move");
        for event in &scene.send(command).events {
            match event {
                Event::ComboTriggered { by: Side::Hero, .. } => combos += 1,
                Event::HandScored { by: Side::Hero, score, .. } => {
                    best_hand = best_hand.max(score.worth);
                }
                _ => {}
            }
        }
    }
    assert!(matches!(scene.run.stage(), Stage::EndlessPrompt | Stage::Over(Ending::Fell { .. })));
    assert_eq!(scene.run.has_won(), scene.hero().is_alive());
    let tally = scene.run.tally();
    assert_eq!((tally.run.combos.get(), tally.best_hand), (combos, best_hand));
}

#[test]
fn echoes_of_every_archetype_relic_and_keystone_finish_their_fights() {
    for rules in [rules(), Arc::new(Rules::load(&DataFiles::default()).unwrap())] {
        let keystones = keystones();
        let builds = rules.archetypes.iter().cycle().zip(keystones.iter().cycle());
        let relics: Vec<_> = rules.relics.iter().map(|relic| relic.id).collect();
        assert!(relics.len() / 3 >= keystones.len());
        // Three at a time, so that the caps drop none of them.
        for ((seed, relics), (archetype, keystone)) in (0..).zip(relics.chunks(3)).zip(builds) {
            let echo = carrying(relics, echo(archetype.id.as_str(), &[keystone.as_str()]));
            let scene = Scene::of(Arc::clone(&rules), archetype.id.as_str(), seed);
            fight_to_the_end(scene, echo, seed);
        }
    }
}

#[test]
fn both_sides_holding_every_reactive_relic_still_resolves() {
    assert_reactive_relics_resolve(files());
    assert_reactive_relics_resolve(DataFiles::default());
}

fn assert_reactive_relics_resolve(mut files: DataFiles) {
    edit(&mut files, "echo_boss_config.json", |config| {
        for cap in ["relic_cap", "max_relic_passives_category_a", "max_relic_passives_category_b"] {
            config[cap] = json!(200);
        }
    });
    let rules = Arc::new(Rules::load(&files).unwrap());
    let reacts = |relic: &&Relic| {
        let is_passive = |when| matches!(when, Trigger::Always | Trigger::Scoring | Trigger::Use);
        relic.effects.iter().any(|entry| !is_passive(entry.when))
    };
    let reactive: Vec<_> = rules.relics.iter().filter(reacts).map(|relic| relic.id).collect();
    for seed in 0..4 {
        let scene = holding(Scene::of(Arc::clone(&rules), "wanderer", seed), &reactive);
        fight_to_the_end(scene, carrying(&reactive, echo("alchemist", &["thick_hide"])), seed);
    }
}

prop_compose! {
    fn any_echo()(
        archetype in select(archetypes()),
        relics in subsequence(relics(), 0..=12).prop_shuffle(),
        keystones in subsequence(keystones(), 0..=4).prop_shuffle(),
        dice in 5..=8u8,
        skill_points in 0..=100u32,
    ) -> Echo {
        carrying(&relics, Echo { dice, keystones, skill_points, ..echo(archetype.as_str(), &[]) })
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 16,
        rng_seed: RngSeed::Fixed(45),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_build_finishes_its_fight_against_any_echo(
        echo in any_echo(),
        archetype in select(archetypes()),
        relics in subsequence(relics(), 0..=12),
        seed in 0..1000u32,
    ) {
        let scene = holding(Scene::of(rules(), archetype.as_str(), seed), &relics);
        fight_to_the_end(scene, echo, seed);
    }
}
