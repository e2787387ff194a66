//! The odds past the bound, and the bots' rough ones, against the exact solver given all the time
//! that it needs. These use the shipped materials, since the error depends on how strong they are.

use super::*;
use crate::value::{Rng, Seed, Stream};

/// A fight with `size` dice that all differ. Each has up to `carvings` faces carved.
fn random_fight(size: usize, carvings: u32, with_materials: bool, seed: u32) -> Scene {
    let mut files = DataFiles::default();
    edit(&mut files, "game_config.json", |config| config["base_stats"]["dice"] = json!(size));
    let rules = Arc::new(Rules::load(&files).unwrap());
    let mut rng = Rng::new(Seed::from_number(seed.into()), Stream::Effect, []);
    let mut scene = Scene::of(Arc::clone(&rules), "wanderer", seed);
    let first = rng.below(rules.materials.iter().len() as u32) as usize;
    let mut materials = rules.materials.iter().cycle().skip(first).step_by(2);
    for die in 0..size {
        let material = materials.next().filter(|_| with_materials);
        let mut carve = || DieChange::Carve {
            face: rng.below(6) as usize,
            value: face(rng.below(6) as u8 + 1),
        };
        let changes: Vec<_> = (0..carvings).map(|_| carve()).collect();
        for change in changes.into_iter().chain(material.map(|it| DieChange::Material(it.id))) {
            if scene.run.check_die_change(die, change).is_ok() {
                scene.act(|engine| engine.change_die(die, change));
            }
        }
    }
    let mut scene = scene.relic("chisel").fight(&["crawling_hand"]);
    if seed % 3 == 1 {
        scene.reroll(&[]);
    }
    if seed % 4 == 3 {
        scene.mark(Interference::Lock, 1).mark(Interference::Chaos, 0);
    }
    scene
}

fn holds(run: &Run, mut payoffs: Payoffs) -> Vec<HoldOdds<f64>> {
    run.update_payoffs(&mut payoffs, 0);
    run.advise(&payoffs, 0, |payoff| payoff.damage).holds
}

fn value_of(hold: DiceSet, holds: &[HoldOdds<f64>]) -> f64 {
    holds.iter().find(|it| it.hold == hold).unwrap().value
}

/// The largest share by which the expected damage of any hold is off.
fn worst_error(scene: &Scene) -> f64 {
    let exact = holds(&scene.run, Payoffs::unbounded());
    let error = |it: HoldOdds<f64>| (it.value / value_of(it.hold, &exact) - 1.0).abs();
    holds(&scene.run, Payoffs::default()).into_iter().map(error).fold(0.0, f64::max)
}

/// Whether the odds are exact for a pool in which so many dice each have another material.
fn is_exact(size: usize, differing: usize, effects: &[Value]) -> bool {
    let mut files = dice_files();
    edit(&mut files, "game_config.json", |config| config["base_stats"]["dice"] = json!(size));
    edit(&mut files, "archetypes.json", |archetypes| {
        archetypes["entries"][0]["effects"] = json!(effects);
    });
    let dice = ["crystal", "iron", "echo", "bone", "glass"][..differing].join(",");
    scene_under(&files).own(&dice).spar().run.odds_caveat(0).is_none()
}

#[test]
fn any_six_dice_are_exact_and_larger_pools_while_few_differ() {
    for (size, most) in [(7, 3), (8, 2)] {
        assert!(is_exact(size, most, &[]) && !is_exact(size, most + 1, &[]), "{size} dice");
    }
    assert!(is_exact(6, 5, &[]));
}

#[test]
fn with_a_wild_face_or_a_count_of_rerolls_any_five_dice_are_still_exact() {
    let wild = json!({ "when": "always", "do": { "rule": { "wild_face": 1 } } });
    let per_reroll = json!({ "when": "scoring", "do": "chips", "per": "rerolls_left" });

    for effects in [[wild], [per_reroll]] {
        for (size, most) in [(6, 3), (7, 2), (8, 1)] {
            assert!(is_exact(size, most, &effects) && !is_exact(size, most + 1, &effects));
        }
        assert!(is_exact(5, 5, &effects));
    }
}

#[test]
fn an_estimate_says_so_repeats_itself_and_is_within_2_percent_for_every_hold() {
    for seed in 0..4 {
        let scene = random_fight(7, 3, true, seed);
        assert!(scene.run.odds_caveat(0).unwrap().contains("seeded samples"));
        assert_eq!(holds(&scene.run, Payoffs::default()), holds(&scene.run, Payoffs::default()));
        let error = worst_error(&scene);
        assert!(error < 0.02, "seed {seed} is off by {error}");
    }
}

#[test]
fn estimated_chances_are_near_the_exact_ones() {
    // Each die is half 6s, so chasing eight of them is a matter of tossing coins.
    let others =
        [[1, 2, 3], [1, 2, 4], [1, 2, 5], [1, 3, 4], [1, 3, 5], [1, 4, 5], [2, 3, 4], [2, 3, 5]];
    let dice = others.map(|[first, second, third]| [first, second, third, 6, 6, 6].map(face));

    let odds = rules().chances_with(&dice, Start::ToCome(8), 2, 8);

    assert!(!odds.is_exact);
    let expected = (1.0 - 0.5f64.powi(3)).powi(8);
    assert!((odds.chances[Hand::EightOfAKind as usize] - expected).abs() < 0.005);
}

#[test]
fn rough_advice_gives_up_under_2_percent_of_the_expected_damage_on_average() {
    let loss = |seed| {
        let run = random_fight(5, 3, true, seed).run;
        let exact = holds(&run, Payoffs::default());
        1.0 - value_of(holds(&run, Payoffs::rough())[0].hold, &exact) / exact[0].value
    };

    let losses: Vec<_> = (0..20).map(loss).collect();
    assert!(losses.iter().sum::<f64>() / 20.0 < 0.02, "{losses:?}");
}

#[test]
fn an_estimate_counts_the_hands_that_a_die_makes_by_a_wild_element() {
    let mut files = DataFiles::default();
    edit(&mut files, "game_config.json", |config| {
        config["base_stats"]["dice"] = json!(7);
        config["base_stats"]["rerolls"] = json!(3);
    });
    let scene = Scene::of(Arc::new(Rules::load(&files).unwrap()), "wanderer", 1);
    let scene = scene.own("cloud,glass,tin,silver").relic("zephyrs_fan");
    let mut scene = scene.fight(&["crawling_hand"]);

    for rerolls in [2, 1] {
        assert_eq!((scene.rerolls(), scene.run.pool_odds().is_exact), (rerolls, false));
        let error = worst_error(&scene);
        assert!(error < 0.02, "with {rerolls} left it is off by {error}");
        scene.reroll(&[]);
    }
}
