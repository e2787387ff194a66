//! Relics that anyone is offered.

use super::*;

#[test]
fn these_pay_more_for_the_first_dice_than_for_the_second() {
    let cases = [
        ("widows_mite", STRAIGHT, HOUSE),
        ("patchwork", STRAIGHT, FIVE),
        ("abacus", "6 6 6 6 6", "1 1 1 1 1"),
        ("seesaw", "6 6 6 6 6", FIVE),
        ("glacier_pick", "4 4 1i 2 6", PAIR),
        ("wind_chime", "4w 4 1 2 6", PAIR),
    ];
    for (relic, better, worse) in cases {
        assert!(gain(relic, better) > gain(relic, worse), "{relic}");
    }
}

#[test]
fn kedge_anchor_pays_for_held_dice_and_lockpicks_for_thrown_ones() {
    let holding = |relic, held: &[usize]| gain_after(relic, |scene| scene.reroll(held).dice(HOUSE));

    assert!(holding("kedge_anchor", &[0, 1, 2]) > holding("kedge_anchor", &[0]));
    assert!(holding("lockpicks", &[0, 1, 2]) < holding("lockpicks", &[0]));
}

#[test]
fn witch_bottle_resists_a_hex_and_pays_for_other_interference() {
    assert_eq!(holding("witch_bottle").afflict(Interference::Hex).afflictions(), []);
    assert_pays_after("witch_bottle", HOUSE, |scene| scene.afflict(Interference::Jam));
}

#[test]
fn candle_clock_pays_late_and_sundial_early() {
    assert_pays_after("candle_clock", HOUSE, Scene::pass);
    assert!(gain("sundial", HOUSE) > gain_after("sundial", |scene| scene.pass().dice(HOUSE)));
}

#[test]
fn wolf_trap_pays_against_an_enemy_that_is_about_to_attack() {
    assert_pays_after("wolf_trap", HOUSE, |scene| scene.provoke(0));
}

#[test]
fn apothecarys_belt_brings_a_consumable_and_pays_while_it_is_kept() {
    let mut scene = holding("apothecarys_belt");
    let carrying = scene.dice(HOUSE).damage();

    assert!(scene.send(Command::DiscardConsumable { slot: 0 }).damage() < carrying);
}

#[test]
fn war_banner_pays_for_each_enemy() {
    assert_pays_after("war_banner", HOUSE, |scene| scene.act(|engine| engine.summon(id(DUMMY))));
}

#[test]
fn storm_key_gives_might_for_holding_lightning() {
    let holds = |die| {
        holding("storm_key").dice("4l 4 1 2 6").reroll(&[die]).gained(Side::Hero, Status::Might)
    };

    assert!(holds(0) && !holds(1));
}

#[test]
fn ash_urn_pays_against_an_enemy_that_burns() {
    assert_pays_after("ash_urn", HOUSE, |scene| scene.status(FOE, Status::Burn, 5));
}

#[test]
fn scapegoat_turns_a_poor_hand_into_tailwind() {
    let scores = |dice, hand| {
        holding("scapegoat").dice(dice).score(hand).gained(Side::Hero, Status::Tailwind)
    };

    assert!(scores(PAIR, Hand::Pair) && !scores(HOUSE, Hand::FullHouse));
}

#[test]
fn the_primer_pays_for_the_hands_level() {
    assert_pays_after("primer", HOUSE, |scene| scene.act(|it| it.gain_level(Some(Family::House))));
}

#[test]
fn the_level_that_the_primer_made_room_for_goes_with_it() {
    let mut scene = playing("wanderer").relic("primer");
    let levels = |scene: &Scene| scene.run.hero().levels.total();
    let cap = scene.run.hero().level_cap();
    scene.act(|it| (0..cap).for_each(|_| it.gain_level(None)));
    assert_eq!(levels(&scene), cap);

    scene.act(|it| it.lose_relics(2));

    assert_eq!([levels(&scene), scene.run.hero().level_cap()], [cap - 1; 2]);
}

#[test]
fn empty_reliquary_pays_for_empty_slots() {
    let filler =
        ["linen_bandage", "barley_loaf", "leech", "velvet_pouch", "tower_shield", "pavise"];
    let gain_of = |scene: Scene| {
        scene.relic("empty_reliquary").spar().dice(HOUSE).preview(Hand::FullHouse).mult
    };

    assert!(
        gain_of(playing("wanderer"))
            > gain_of(filler.into_iter().fold(playing("wanderer"), Scene::relic))
    );
}

#[test]
fn regicides_dagger_pays_in_any_fight_but_a_common_one() {
    assert_pays_after("regicides_dagger", HOUSE, |scene| {
        scene.act(|engine| engine.begin_fight_with(Rank::Elite, &[id(DUMMY)]))
    });
}
