//! The solver against the published figures, and against trying every roll of every die.

use std::collections::HashMap;

use serde_json::json;

use super::scene::*;
use crate::*;

fn chance(pool: usize, rerolls: u8, hold_limit: usize, hand: Hand) -> f64 {
    rules().plain_chances(Start::ToCome(pool), rerolls, hold_limit)[hand as usize]
}

#[test]
fn plain_odds_match_the_known_figures() {
    let cases = [
        (5, 2, 8, Hand::FiveOfAKind, 0.046028643),
        (5, 2, 8, Hand::LargeStraight, 0.261095017),
        (6, 0, 8, Hand::ThreePair, 0.038580247),
        (6, 2, 4, Hand::GrandHouse, 0.137639605),
        (5, 2, 1, Hand::FullHouse, 0.111332859),
    ];
    for (pool, rerolls, hold_limit, hand, expected) in cases {
        assert!((chance(pool, rerolls, hold_limit, hand) - expected).abs() < 1e-9, "{hand}");
    }
}

#[test]
fn odds_from_a_roll_count_the_hands_already_made() {
    let faces = [2, 2, 2, 2, 5].map(|pips| Face::try_from(pips).unwrap());

    let chances = rules().plain_chances(Start::Showing(&faces), 1, 4);

    assert_eq!(chances[Hand::FourOfAKind as usize], 1.0);
    assert!((chances[Hand::FiveOfAKind as usize] - 1.0 / 6.0).abs() < 1e-12);
}

/// Follows each die by its position, and asks the engine which holds are legal.
struct BruteForce {
    scene: Scene,
    payoff: fn(&Run) -> f64,
    known: HashMap<(Vec<u8>, u8), f64>,
}

impl BruteForce {
    /// A face of 0 is a die still to be rolled.
    fn value(&mut self, faces: Vec<u8>, rerolls: u8) -> f64 {
        if let Some(&value) = self.known.get(&(faces.clone(), rerolls)) {
            return value;
        }
        let value = match faces.iter().position(|&face| face == 0) {
            Some(die) => self.roll(&faces, die, rerolls),
            None => self.decide(&faces, rerolls),
        };
        self.known.insert((faces, rerolls), value);
        value
    }

    fn roll(&mut self, faces: &[u8], die: usize, rerolls: u8) -> f64 {
        let has = |kind| self.scene.run.combat().afflicted(kind).contains(die);
        let highest = match (has(Interference::Corrupt), has(Interference::Crack)) {
            (true, _) => 0,
            (_, true) => 3,
            _ => 6,
        };
        let mut own = self.scene.run.hero().dice.get(die).faces.map(Face::pips).to_vec();
        own.retain(|&face| face <= highest);
        own.resize(own.len().max(1), 1);
        let outcome =
            |&face| self.value([&faces[..die], &[face], &faces[die + 1..]].concat(), rerolls);
        own.iter().map(outcome).sum::<f64>() / own.len() as f64
    }

    fn decide(&mut self, faces: &[u8], rerolls: u8) -> f64 {
        let text: Vec<_> = faces.iter().map(u8::to_string).collect();
        self.scene.dice(&text.join(" "));
        let throw = &mut self.scene.run.state.combat.throw;
        (throw.rerolls_left, throw.rerolls_used) = (rerolls, 2 - rerolls);
        let standing = (self.payoff)(&self.scene.run);
        let holds = legal_holds(&self.scene.run).into_iter();
        holds.map(|hold| self.hold(faces, hold, rerolls)).fold(standing, f64::max)
    }

    fn hold(&mut self, faces: &[u8], hold: DiceSet, rerolls: u8) -> f64 {
        let (locked, has_chaos) = (
            self.scene.run.combat().locked(),
            self.scene.afflictions().contains(&Interference::Chaos),
        );
        let mut keeping = |kept: DiceSet| {
            let face =
                |(die, &face): (usize, &u8)| if (kept | locked).contains(die) { face } else { 0 };
            self.value(faces.iter().enumerate().map(face).collect(), rerolls - 1)
        };
        if hold.is_empty() || !has_chaos {
            return keeping(hold);
        }
        hold.iter().map(|die| keeping(hold - DiceSet::one(die))).sum::<f64>() / hold.len() as f64
    }
}

fn legal_holds(run: &Run) -> Vec<DiceSet> {
    DiceSet::first(4)
        .subsets()
        .filter(|&hold| run.check(Command::Reroll { hold }).is_ok())
        .collect()
}

/// Four dice, two rerolls, a hold limit of 2 and no elements; then these skill effects.
fn table(effects: serde_json::Value, afflictions: &[(Interference, usize)]) -> Scene {
    let mut files = files();
    edit(&mut files, "game_config.json", |config| {
        config["base_stats"]["dice"] = json!(4);
        config["base_stats"]["rerolls"] = json!(2);
        config["base_stats"]["hold_limit"] = json!(2);
        config["base_stats"]["element_chance"] = json!(0);
    });
    edit(&mut files, "skills.json", |skills| skills["entries"][0]["effects"] = effects);
    let rules = std::sync::Arc::new(Rules::load(&files).unwrap());
    let skill = rules.skills.iter().next().unwrap().id;
    let mut scene = Scene::of(rules, "wanderer", 0).skill(skill.as_str()).spar();
    for &(kind, die) in afflictions {
        let dice = if kind.touches_dice() { DiceSet::one(die) } else { DiceSet::EMPTY };
        scene.run.state.combat.afflictions.push(Affliction {
            kind,
            turns: 1,
            dice,
            hand: None,
            relic: None,
        });
    }
    scene.dice("1 5 5 2");
    scene
}

fn advice(run: &Run) -> Advice {
    let mut payoffs = Payoffs::default();
    run.update_payoffs(&mut payoffs, 0);
    run.advise(&payoffs, 0, |payoff| payoff.damage)
}

pub(super) fn assert_agrees(scene: Scene, solved: Vec<(DiceSet, f64)>, payoff: fn(&Run) -> f64) {
    assert_eq!(scene.run.odds_caveat(0), None);
    assert_eq!(solved.len(), legal_holds(&scene.run).len());
    let mut brute_force = BruteForce { scene, payoff, known: HashMap::new() };
    for (hold, value) in solved {
        let expected = brute_force.hold(&[1, 5, 5, 2], hold, 2);
        assert!((value - expected).abs() < 1e-9, "holding {hold:?}: {value}, not {expected}");
    }
}

pub(super) fn assert_damage_agrees(scene: Scene) {
    let solved = advice(&scene.run).holds.iter().map(|it| (it.hold, it.value)).collect();
    assert_agrees(scene, solved, |run| run.strongest(0).unwrap().damage.as_f64());
}

#[test]
fn expected_damage_agrees_with_brute_force_under_a_hold_limit() {
    assert_damage_agrees(table(json!([]), &[]));
}

#[test]
fn expected_damage_agrees_with_brute_force_under_interference() {
    use Interference::*;
    assert_damage_agrees(table(json!([]), &[(Lock, 1), (Crack, 3)]));
    assert_damage_agrees(table(json!([]), &[(Corrupt, 0), (Crack, 2), (Crack, 3)]));
    assert_damage_agrees(table(json!([]), &[(Chaos, 0), (Crack, 3)]));
}

#[test]
fn expected_damage_agrees_with_brute_force_for_a_build() {
    let effects = json!([
        { "when": "always", "do": { "rule": { "wild_face": 1 } } },
        { "when": "always", "do": { "rule": { "free_hold": 5 } } },
        { "when": "scoring", "do": "chips", "amount": 6, "per": "rerolls_left" },
    ]);
    assert_damage_agrees(table(effects, &[]));
}

#[test]
fn a_hands_chance_agrees_with_brute_force() {
    let scene = table(json!([]), &[(Interference::Crack, 0), (Interference::Chaos, 0)]);
    let chances = scene.run.hand_chances();
    let solved =
        chances.iter().map(|it| (it.hold, it.value[Hand::SmallStraight as usize])).collect();

    assert_agrees(scene, solved, |run| {
        let straight = run.scores(0, false).into_iter().find(|it| it.hand == Hand::SmallStraight);
        straight.map_or(0.0, |_| 1.0)
    });
}

#[test]
fn the_best_roll_is_not_rerolled() {
    let mut scene = table(json!([]), &[]);

    assert_eq!(advice(&scene.dice("6 6 6 6").run).best_hold(), None);
    assert_eq!(advice(&scene.dice("6 6 1 2").run).best_hold(), Some(DiceSet::first(2)));
}

#[test]
fn odds_that_leave_an_effect_out_say_so() {
    let effects = json!([
        { "when": "always", "do": { "stat": "element_chance" }, "amount": 0.5 },
        { "when": "scoring", "do": "chips", "per": { "dice": { "element": "fire" } } },
    ]);

    assert!(table(effects, &[]).run.odds_caveat(0).unwrap().contains("Elements"));
}

#[test]
fn kept_payoffs_give_the_same_advice_as_fresh_ones_whatever_the_relic() {
    let rules = rules_with("game_config.json", |config| config["base_stats"]["dice"] = json!(3));
    for relic in rules.relics.iter() {
        let mut scene = Scene::of(rules.clone(), "wanderer", 1).relic(relic.id.as_str()).spar();
        let mut kept = Payoffs::default();
        for step in 0..9 {
            scene.run.update_payoffs(&mut kept, 0);
            let from_kept = scene.run.advise(&kept, 0, |payoff| payoff.damage);
            assert_eq!(from_kept.holds, advice(&scene.run).holds, "{}", relic.id);

            if step % 2 == 0 && scene.rerolls() > 0 {
                scene.reroll(&[]);
            } else {
                scene.score(scene.hands()[0]);
            }
        }
    }
}
