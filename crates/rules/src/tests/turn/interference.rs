use crate::Interference::*;
use crate::tests::fixture::*;
use crate::tests::scene::*;
use crate::*;

/// The turn after the dummy has interfered this many times.
fn under(kind: Interference, times: usize, seed: u32) -> Scene {
    let mut scene = plain_seeded(seed).spar();
    for _ in 0..times {
        scene.afflict(kind);
    }
    for affliction in &mut scene.run.state.combat.afflictions {
        affliction.turns += 1;
    }
    scene.pass();
    scene
}

fn victim(scene: &Scene) -> usize {
    scene.run.combat().afflictions[0].dice.iter().next().unwrap()
}

fn rolled(scene: &Scene) -> DiceSet {
    match scene.events[0] {
        Event::Rolled { rolled, .. } => rolled,
        ref event => panic!("{event:?} is not a roll"),
    }
}

#[test]
fn interference_is_shown_a_turn_ahead_and_lasts_one_turn() {
    let mut scene = plain().fight(&["meddler"]);
    assert_eq!((scene.run.intent(0).0, scene.afflictions()), ("Meddle", vec![]));
    assert_eq!(scene.pass().afflictions(), [Lock]);
    assert_eq!(scene.pass().afflictions(), []);
}

#[test]
fn a_locked_die_is_not_rerolled() {
    let mut scene = under(Lock, 1, 0);
    let locked = victim(&scene);
    assert_eq!(scene.refusal(holding_dice(&[locked])), Refusal::Locked(locked));
    assert_eq!(rolled(scene.reroll(&[])), DiceSet::first(5) - DiceSet::one(locked));
}

#[test]
fn a_locked_die_takes_no_hold() {
    let mut scene = with_stat("dice", 6).spar();
    let locked = victim(scene.afflict(Lock));
    let hold: Vec<_> = (0..6).filter(|&die| die != locked).take(4).collect();
    assert_eq!(rolled(scene.reroll(&hold)).len(), 1);
}

#[test]
fn with_every_die_locked_a_hand_can_still_be_scored() {
    let legal = under(Lock, 9, 0).run.legal();
    assert!(!legal.is_empty());
    assert!(legal.iter().all(|command| matches!(command, Command::Score { .. })));
}

#[test]
fn a_stolen_die_sits_out_one_turn() {
    let mut scene = under(Steal, 1, 0);
    assert_eq!(scene.run.combat().throw.pool.get(victim(&scene)), None);
    assert_eq!(scene.reroll(&[]).faces().len(), 4);
    assert_eq!(scene.pass().faces().len(), 5);
}

#[test]
fn the_last_die_is_never_stolen() {
    assert_eq!(under(Steal, 9, 0).faces().len(), 1);
}

#[test]
fn each_jam_takes_a_reroll_down_to_none() {
    assert_eq!([1, 2, 3].map(|jams| under(Jam, jams, 0).rerolls()), [1, 0, 0]);
}

#[test]
fn scoring_a_hexed_die_costs_hp_through_block() {
    let mut scene = under(Hex, 1, 0);
    scene.dice("4 4 4 4 4");
    assert_eq!(scene.preview(Hand::FiveOfAKind).hp_cost, 5);
    assert_eq!(scene.parry(Hand::FiveOfAKind).lost(Side::Hero), 5);
}

#[test]
fn a_hexed_die_is_left_out_when_another_does_as_well() {
    for seed in 0..10 {
        let mut scene = under(Hex, 1, seed);
        assert_eq!(scene.dice("4 4 4 4 4").score(Hand::FourOfAKind).lost(Side::Hero), 0);
    }
}

#[test]
fn a_hex_never_takes_the_last_hp() {
    let mut scene = under(Hex, 5, 0).hp(4);
    assert_eq!(scene.dice("4 4 4 4 4").score(Hand::FiveOfAKind).hero().hp, 1);
}

#[test]
fn a_cracked_die_rolls_only_one_to_three() {
    let mut faces = Vec::new();
    for seed in 0..20 {
        let mut scene = under(Crack, 1, seed);
        let cracked = victim(&scene);
        faces.extend([scene.faces()[cracked], scene.reroll(&[]).faces()[cracked]]);
    }
    faces.sort_unstable();
    faces.dedup();
    assert_eq!(faces, [1, 2, 3]);
}

#[test]
fn doused_dice_have_no_elements() {
    let elemental = |scene: &Scene| scene.run.combat().throw.pool.elemental();
    let mut scene = with_stat("element_chance", 1).spar();
    scene.afflict(Douse).run.state.combat.afflictions[0].turns += 1;
    assert_eq!(elemental(scene.pass()).len(), 0);
    assert_eq!(elemental(scene.reroll(&[])).len(), 0);
    assert_eq!(elemental(scene.pass()).len(), 5);
}

#[test]
fn under_chaos_each_reroll_also_rolls_one_held_die() {
    let mut scene = under(Chaos, 1, 0);
    for _ in 0..2 {
        let rolled = rolled(scene.reroll(&[0, 1, 2]));
        assert_eq!((rolled.len(), (rolled & DiceSet::first(3)).len()), (3, 1));
    }
}
