//! Each interference with each effect that turns, copies or adds a die, on carved dice.

use strum::VariantArray;

use super::*;
use crate::tests::curse::under_seeds;

const DICE: &str = "555666 crystal, 112244 ember, 333456 bone, 222555 iron, 144466";

fn effects() -> Vec<Value> {
    let changes = json!([
        { "set": 1 }, "flip", "raise", "lower", "copy_left", "match", "bridge", "reroll",
        { "infuse": "ice" }, "keep", "mark",
    ]);
    let on_the_second = |change| json!({ "dice": { "pick": "chosen", "change": change } });
    let changes = changes.as_array().unwrap().iter().map(on_the_second);
    changes.chain([json!("extra_dice"), json!("cleanse")]).collect()
}

/// What the die can roll, as the manual states it.
fn can_roll(scene: &Scene, die: usize, value: Face) -> bool {
    let has = |kind| scene.run.combat().afflicted(kind).contains(die);
    let highest = if has(Interference::Crack) { 3 } else { 6 };
    let own = scene.run.hero().pool().nth(die).unwrap_or(OwnDie::PLAIN).faces;
    let open: Vec<_> = own.into_iter().filter(|it| it.pips() <= highest).collect();
    if has(Interference::Corrupt) || open.is_empty() {
        value == face(1)
    } else {
        open.contains(&value)
    }
}

/// Every die that the latest action rolled shows one of its own faces, and its own element.
#[track_caller]
fn assert_rolled_as_stated(scene: &Scene, rolled: DiceSet, case: &str) {
    let is_doused = scene.afflictions().contains(&Interference::Douse);
    for (position, die) in scene.run.combat().throw.pool.iter().filter(|it| rolled.contains(it.0)) {
        assert!(can_roll(scene, position, die.face), "{case}: die {position} shows {}", die.face);
        assert_eq!(die.element.is_some(), position == 1 && !is_doused, "{case}: die {position}");
    }
}

fn last_rolled(scene: &Scene) -> DiceSet {
    let rolled = |event: &Event| match *event {
        Event::Rolled { rolled, .. } => Some(rolled),
        _ => None,
    };
    scene.events.iter().rev().find_map(rolled).unwrap()
}

fn play_pair(mut scene: Scene, kind: Interference, die: usize, effect: &Value) -> bool {
    let case = &format!("{kind:?} on die {die}, then {effect}");
    let own = scene.run.hero().dice.clone();
    scene.mark(kind, die).pass();
    assert_rolled_as_stated(&scene, last_rolled(&scene), case);

    let before = scene.run.combat().throw.pool;
    let command = Item::Relic(0).command(effect["dice"].is_object().then_some(die), None);
    let was_used = scene.run.check(command).is_ok();
    if was_used {
        let after = scene.send(command).run.combat().throw.pool;
        let others = before.in_play() - DiceSet::one(die);
        assert!(others.iter().all(|it| before.get(it) == after.get(it)), "{case}");
        assert_rolled_as_stated(&scene, after.in_play() - before.in_play(), case);
        if effect["dice"]["change"] == "reroll" {
            assert_rolled_as_stated(&scene, DiceSet::one(die), case);
        }
    }

    let promised = scene.run.offers(0, false).remove(0);
    let mut scored = Scene { run: scene.run.clone(), events: Vec::new() };
    assert_eq!(
        scored.score(promised.score.hand).lost(Side::Enemy(0)),
        promised.total_taken,
        "{case}"
    );
    scene.reroll(&[]);
    assert_rolled_as_stated(&scene, last_rolled(&scene), case);
    assert_eq!(scene.run.hero().dice, own, "{case}");
    was_used
}

#[test]
fn no_pair_changes_a_die_for_good_and_each_roll_is_of_its_own_faces() {
    for effect in effects() {
        let once = json!([{ "do": effect, "limit": { "times": 1, "per": "turn" } }]);
        let mut uses = 0;
        for (seed, scene) in under_seeds(&with_charm(once).own(DICE), 4).enumerate() {
            let scene = scene.spar();
            for &kind in Interference::VARIANTS {
                let copy = Scene { run: scene.run.clone(), events: Vec::new() };
                uses += u32::from(play_pair(copy, kind, seed, &effect));
            }
        }
        assert!(uses > 10, "{effect} was used {uses} times");
    }
}

#[test]
fn a_turned_die_shows_a_value_that_it_lacks_and_a_copy_takes_no_material() {
    let changed = |change: &str| {
        let effect = json!({ "dice": { "pick": "chosen", "change": change } });
        let charm = with_charm(json!([{ "do": effect, "limit": { "times": 1, "per": "turn" } }]));
        let mut scene = charm.own("crystal, 555666").spar();
        scene.dice("2f 6 3 3 3").use_relic(Some(1), None);
        (scene.run.combat().throw.pool.get(1), scene.die(1).material)
    };

    assert_eq!(changed("flip"), (pool("1").get(0), None));
    assert_eq!(changed("copy_left"), (pool("2f").get(0), None));
}
