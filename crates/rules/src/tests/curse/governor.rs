//! Whether The Curse scores or interferes, and with what.

use serde_json::json;

use super::*;

const LOCK: Intent = Intent::Interfere { kind: Interference::Lock, count: 1 };

/// Left to its seeded dice, a 200 HP echo would always score, or never.
fn inclined(to_score: bool) -> Scene {
    let rules = rules_with("echo_boss_config.json", |config| {
        config["governor"]["score_chance"] = json!(u8::from(to_score));
    });
    facing_under(rules, echo("wanderer", &["purist"]))
}

/// As [`inclined`], just after it has interfered.
fn rested(to_score: bool) -> Scene {
    let mut scene = inclined(to_score);
    answer_with(&mut scene, LOCK);
    scene
}

fn will_score(scene: &Scene) -> bool {
    scene.enemy(0).intent == Intent::Hand
}

/// The player scores a Full House of these dice, and The Curse answers with `intent`.
fn hit(scene: &mut Scene, dice: &str, intent: Intent) {
    scene.run.state.combat.enemies[0].intent = intent;
    scene.dice(dice).score(Hand::FullHouse);
}

const DEALS_60: &str = "2 2 2 5 5";
const DEALS_58: &str = "1 1 1 6 6";

fn first_intents(echo: Echo) -> Vec<Intent> {
    let mut start = Scene::new().at(0, 45, Room::Curse);
    start.run.state.echoes.stored = Some(echo);
    under_seeds(&start, 1500).map(|scene| scene.enter(Room::Curse).enemy(0).intent).collect()
}

fn interference_of(echo: Echo) -> Vec<(Interference, u8)> {
    let interference = |intent| match intent {
        Intent::Interfere { kind, count } => Some((kind, count)),
        _ => None,
    };
    first_intents(echo).into_iter().filter_map(interference).collect()
}

#[test]
fn it_interferes_after_three_hands_and_the_count_starts_at_two() {
    let mut scene = inclined(true);
    let mut scores = Vec::new();
    for _ in 0..7 {
        scores.push(will_score(&scene));
        scene.pass();
    }
    assert_eq!(scores, [true, false, true, true, true, false, true]);
}

#[test]
fn overdue_interference_comes_before_finishing_the_player() {
    let mut scene = inclined(true).hp(250);
    assert!(!will_score(scene.pass()));
}

#[test]
fn it_scores_when_the_player_is_at_a_quarter_of_max_hp() {
    assert!(will_score(answer_with(&mut rested(false).hp(250), LOCK)));
    assert!(!will_score(answer_with(&mut rested(false).hp(251), LOCK)));
}

#[test]
fn it_interferes_after_a_hand_of_its_own_when_hit_for_30_percent() {
    for (dice, scores) in [(DEALS_60, false), (DEALS_58, true)] {
        let mut scene = rested(true);
        hit(&mut scene, dice, Intent::Hand);
        assert_eq!(will_score(&scene), scores, "{dice}");
    }
}

#[test]
fn a_heavy_hit_never_makes_it_interfere_twice_running() {
    let mut scene = rested(true);
    hit(&mut scene, DEALS_60, LOCK);
    assert!(will_score(&scene));
}

#[test]
fn finishing_the_player_comes_before_answering_a_heavy_hit() {
    let mut scene = rested(false).hp(250);
    hit(&mut scene, DEALS_60, Intent::Hand);
    assert!(will_score(&scene));
}

#[test]
fn it_scores_at_30_percent_of_its_own_hp() {
    assert!(will_score(answer_with(rested(false).enemy_hp(0, 63), LOCK)));
    assert!(!will_score(answer_with(rested(false).enemy_hp(0, 64), LOCK)));
}

#[test]
fn answering_a_heavy_hit_comes_before_desperation() {
    let mut scene = rested(true);
    hit(scene.enemy_hp(0, 70), DEALS_60, Intent::Hand);
    assert!(!will_score(&scene));
}

#[test]
fn otherwise_it_scores_65_times_in_100() {
    assert_share(&first_intents(echo("wanderer", &[])), |it| *it == Intent::Hand, 0.65);
}

#[test]
fn each_turn_it_does_what_it_showed_and_not_both() {
    let mut scene = facing(echo("wanderer", &["purist"]));
    for _ in 0..7 {
        let showed_a_hand = will_score(&scene);
        scene.pass();
        assert_eq!(scored(&scene).is_some(), showed_a_hand);
        assert_eq!(scene.afflictions().is_empty(), showed_a_hand);
    }
}

#[test]
fn each_archetype_adds_its_own_kind_to_lock_crack_and_jam() {
    use Interference::*;
    let additions = [
        ("wanderer", Chaos),
        ("gambler", Hex),
        ("strategist", Steal),
        ("bruiser", Jam),
        ("alchemist", Douse),
    ];
    for (archetype, added) in additions {
        let pool = rules().curse_sheet(&echo(archetype, &[]), 0).interference;
        assert_eq!(pool, [(Lock, 40), (Crack, 30), (Jam, 30), (added, 30)]);
    }
}

#[test]
fn interference_is_drawn_by_weight() {
    use Interference::*;
    let drawn = interference_of(echo("bruiser", &[]));
    for (kind, weight) in [(Lock, 40.0), (Crack, 30.0), (Jam, 60.0)] {
        assert_share(&drawn, |it| it.0 == kind, weight / 130.0);
    }
}

#[test]
fn each_unused_reroll_adds_a_die_to_its_interference() {
    for (archetype, dice) in [("bruiser", 1), ("wanderer", 2), ("gambler", 3)] {
        let drawn = interference_of(echo(archetype, &[]));
        let of_kind = |kind| drawn.iter().find(|it| it.0 == kind).unwrap().1;
        assert_eq!(of_kind(Interference::Jam), 1);

        let mut scene = facing(echo(archetype, &[]));
        let count = of_kind(Interference::Lock);
        answer_with(&mut scene, Intent::Interfere { kind: Interference::Lock, count });
        assert_eq!(scene.run.combat().locked().len(), dice);
    }
}

#[test]
fn ice_does_not_delay_it() {
    let mut scene = inclined(true);
    scene.dice("1i 1i 1i").score(Hand::HighDie);
    assert!(scored(&scene).is_some());
}
