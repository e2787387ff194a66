use crate::Status::*;
use crate::tests::fixture::*;
use crate::*;

const HERO: Side = Side::Hero;

#[test]
fn burn_takes_hp_through_block_and_halves_each_turn() {
    let mut scene = plain().spar();
    scene.status(HERO, Burn, 4).status(HERO, Burn, 5);
    let losses = [(); 5].map(|()| scene.dice("6 6 6 6").score(Hand::HighDie).lost(HERO).get());
    assert_eq!(losses, [9, 4, 2, 1, 0]);
}

#[test]
fn an_enemy_burns_before_it_acts() {
    let mut scene = plain().spar();
    scene.enemy_hp(0, 10).status(FOE, Burn, 7).provoke(0).pass();
    assert_eq!((scene.run.stage(), scene.hero().hp.get()), (&Stage::Reward, 85));
}

#[test]
fn weak_takes_a_quarter_off_one_hand_for_each_stack() {
    let mut scene = plain().spar();
    scene.status(HERO, Weak, 2);
    assert_eq!([(); 3].map(|()| scene.dice("6").score(Hand::HighDie).lost(FOE).get()), [6, 6, 8]);
}

#[test]
fn weak_waits_for_an_enemys_attack_and_softens_every_hit() {
    let mut scene = plain().fight(&["flail"]);
    scene.status(FOE, Weak, 1);
    assert_eq!([(); 4].map(|()| scene.pass().lost(HERO).get()), [0, 21, 0, 30]);
}

#[test]
fn exposed_adds_a_quarter_to_one_hand() {
    let mut scene = plain().spar();
    scene.status(FOE, Exposed, 1);
    assert_eq!([(); 2].map(|()| scene.dice("6").score(Hand::HighDie).lost(FOE).get()), [10, 8]);
}

#[test]
fn exposed_adds_a_quarter_to_one_attack() {
    let mut scene = plain().spar();
    scene.status(HERO, Exposed, 1);
    assert_eq!([(); 2].map(|()| scene.provoke(0).pass().lost(HERO).get()), [12, 10]);
}

#[test]
fn one_exposed_covers_every_attack_of_a_turn_as_shown() {
    let mut scene = plain().fight(&["sentry", "sentry"]);
    scene.status(HERO, Exposed, 1).provoke(0).provoke(1);
    assert_eq!(scene.run.incoming(), 24);
    assert_eq!(scene.pass().lost(HERO), 24);
    assert_eq!(scene.hero().statuses.get(Exposed), 0);
}

#[test]
fn an_allys_move_does_not_raise_the_attack_that_is_shown() {
    let mut scene = plain().fight(&["drummer", "sentry"]);
    assert_eq!(scene.provoke(1).run.incoming(), 10);
    assert_eq!(scene.pass().lost(HERO), 10);
    assert_eq!(scene.provoke(1).run.incoming(), 15);
    assert_eq!(scene.pass().lost(HERO), 15);
}

#[test]
fn might_adds_chips_to_every_hand() {
    let mut scene = plain().spar();
    scene.status(HERO, Might, 4).pass();
    assert_eq!(scene.dice("3 3 3 5 5").score(Hand::FullHouse).lost(FOE), 74);
}

#[test]
fn might_adds_damage_to_each_hit() {
    let mut scene = plain().fight(&["flail"]);
    assert_eq!(scene.status(FOE, Might, 2).provoke(0).pass().lost(HERO), 36);
}

#[test]
fn regen_heals_each_turn_and_drops_by_one() {
    let mut scene = plain().hp(50).spar();
    scene.status(HERO, Regen, 3);
    assert_eq!([(); 4].map(|()| scene.pass().hero().hp.get()), [53, 55, 56, 56]);
}

#[test]
fn healing_stops_at_max_hp() {
    assert_eq!(plain().hp(84).spar().status(HERO, Regen, 9).pass().hero().hp, 85);
}

#[test]
fn ward_stops_one_interference_for_each_stack() {
    let mut scene = plain().spar();
    scene.status(HERO, Ward, 1).afflict(Interference::Lock).afflict(Interference::Jam);
    assert_eq!(scene.afflictions(), [Interference::Jam]);
}

#[test]
fn tailwind_adds_rerolls_to_the_next_turn_alone() {
    let mut scene = plain().spar();
    scene.status(HERO, Tailwind, 2);
    assert_eq!([scene.rerolls(), scene.pass().rerolls(), scene.pass().rerolls()], [2, 4, 2]);
}
