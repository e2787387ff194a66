//! The dice problem that each enemy poses.

use super::*;

/// The enemy is too tough to die and has not pounced, and the dummy stands beside it.
fn facing(enemy: &str) -> Scene {
    let mut scene = playing("wanderer").gold(100).fight(&[enemy, DUMMY]);
    let enemy = &mut scene.run.state.combat.enemies[0];
    (enemy.body.hp, enemy.body.max_hp) = (900_u64.into(), 1000_u64.into());
    enemy.countdown = enemy.turn_limit;
    scene.act(|engine| engine.plan_enemy(0));
    scene
}

/// The strongest hand against it, as a share of the same against the dummy.
fn factor(scene: &Scene) -> f64 {
    scene.damage() / scene.run.strongest(1).unwrap().damage.as_f64()
}

#[test]
fn these_take_more_from_the_first_dice_than_from_the_second() {
    let cases = [
        ("conjoined_skull", HOUSE, STRAIGHT),
        ("bookmaker", FIVE, "6 6 6 6 6"),
        ("rat_king", PAIR, HOUSE),
        ("marsh_light", HOUSE, PAIR),
        ("brine_hag", "3f 3f 3 5 5", HOUSE),
        ("toll_wraith", "1 1 1 5 5", HOUSE),
        ("coral_colossus", HOUSE, FIVE),
        ("drowned_bell", FIVE, HOUSE),
        ("fire_dancer", STRAIGHT, HOUSE),
    ];
    for (enemy, better, worse) in cases {
        let mut scene = facing(enemy);
        assert!(factor(scene.dice(better)) > factor(scene.dice(worse)) + 0.1, "{enemy}");
    }
}

#[test]
fn these_take_more_from_a_first_roll() {
    for enemy in ["dozing_watchman", "bone_abbess", "smoke_herald", "vault_snail"] {
        let mut scene = facing(enemy);
        let first = factor(scene.dice(HOUSE));
        assert!(first > factor(scene.reroll(&[]).reroll(&[0, 1, 2]).dice(HOUSE)), "{enemy}");
    }
}

#[test]
fn these_answer_the_first_hand_and_not_the_second() {
    let cases = [
        ("reef_urchin", "damaged", HOUSE, PAIR),
        ("leviathan", "healed", PAIR, HOUSE),
        ("court_glutton", "healed", PAIR, HOUSE),
    ];
    for (enemy, answer, punished, safe) in cases {
        let answers = |dice| {
            let mut scene = facing(enemy);
            scene.run.state.combat.enemies[0].intent = Intent::Wait;
            let hand = scene.dice(dice).hands()[0];
            scene.score(hand).events.iter().filter(|event| json!(event)["type"] == answer).count()
        };
        assert!(answers(punished) > answers(safe), "{enemy}");
    }
}

#[test]
fn the_coffin_beetle_blocks_when_many_dice_are_thrown() {
    let blocks =
        |held: &[usize]| facing("coffin_beetle").reroll(held).block_gained(FOE) > Amount::ZERO;

    assert!(blocks(&[]) && !blocks(&[0, 1, 2]));
}

#[test]
fn the_iron_maiden_closes_faster_on_many_holds() {
    let hastens = |held: &[usize]| facing("iron_maiden").reroll(held).has_event("hastened");

    assert!(hastens(&[0, 1, 2]) && !hastens(&[]));
}

#[test]
fn the_dust_moth_lowers_the_opening_roll() {
    let pips = |scene: Scene| scene.faces().into_iter().sum::<u8>();

    assert!(pips(facing("dust_moth")) < pips(facing(DUMMY)));
}

#[test]
fn the_grave_ooze_splits_unless_it_is_hit_hard() {
    assert!(facing("grave_ooze").pass().has_event("summoned"));
    assert!(!facing("grave_ooze").enemy_hp(0, 400).pass().has_event("summoned"));
}

#[test]
fn the_mourning_bride_takes_more_from_the_same_hand_again() {
    let mut scene = facing("mourning_bride");
    let first = factor(scene.dice(FIVE));

    assert!(factor(scene.score(Hand::FiveOfAKind).dice(FIVE)) > first);
}

#[test]
fn a_knotted_rat_leaves_a_tailwind() {
    assert!(facing("knotted_rat").enemy_hp(0, 1).pass().gained(Side::Hero, Status::Tailwind));
}

#[test]
fn a_bell_ringer_hastens_its_ally() {
    assert!(facing("bell_ringer").intend(0, "Haul").pass().has_event("hastened"));
}

#[test]
fn the_chalk_golem_is_weak_to_carved_dice_and_the_slag_eater_resists_materials() {
    let against =
        |enemy, dice| factor(playing("wanderer").own(dice).fight(&[enemy, DUMMY]).dice(HOUSE));

    assert!(against("chalk_golem", "333456") > against("chalk_golem", "-"));
    assert!(against("slag_eater", "lead") < against("slag_eater", "-"));
}

#[test]
fn the_cinder_scribe_is_weak_to_the_knack() {
    let mut scene = facing("cinder_scribe");

    assert!(factor(scene.dice(HOUSE)) < factor(scene.show_knack().dice(HOUSE)));
}

#[test]
fn the_chancellor_caps_a_hand_of_one_face() {
    let mut scene = facing("chancellor");
    scene.run.state.combat.enemies[0].body.max_hp = 100_u64.into();
    scene.enemy_hp(0, 100);

    assert!(factor(scene.dice(FIVE)) < 1.0);
    assert_eq!(factor(scene.dice(HOUSE)), 1.0);
}
