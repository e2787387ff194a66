//! The relics that only one archetype is offered.

use super::*;

#[test]
fn these_pay_in_a_turn_in_which_the_knack_is_used() {
    let relics = [
        "milestone",
        "signpost",
        "marked_card",
        "devils_wager",
        "supply_wagon",
        "masterstroke",
        "training_post",
        "retort",
    ];
    for relic in relics {
        assert_pays_after(relic, HOUSE, Scene::show_knack);
    }
    assert_pays_after("magnum_opus", "3f 3f 3 5 5", Scene::show_knack);
}

#[test]
fn these_answer_the_knack() {
    let after = |relic| {
        let mut scene = holding(relic);
        scene.show_knack();
        scene
    };
    assert_eq!(after("signpost").rerolls(), 1);
    assert!(after("hedged_bet").block_gained(Side::Hero) > Amount::ZERO);
    assert!(after("devils_wager").lost(Side::Hero) > Amount::ZERO);
    assert_eq!(after("masterstroke").faces().len(), 6);
    assert!(after("bull_horns").gained(FOE, Status::Exposed));
    assert!(after("champions_belt").hero().block > Amount::ZERO);
    assert!(after("alembic").gained(Side::Hero, Status::Might));
    assert_eq!(after("retort").element_of(1), Some(Element::Fire));
}

#[test]
fn worn_map_and_lodestar_pay_for_a_hand_that_is_new_to_the_fight() {
    for relic in ["worn_map", "lodestar"] {
        let repeated = gain_after(relic, |scene| {
            scene.dice(FIVE).score(Hand::FiveOfAKind).run.state.hero.body.statuses =
                Statuses::default();
            scene.dice(FIVE)
        });
        assert!(gain(relic, FIVE) > repeated, "{relic}");
    }
}

#[test]
fn bedroll_and_signal_flag_pay_for_charges_that_are_kept() {
    for relic in ["bedroll", "signal_flag"] {
        assert_pays_after(relic, PAIR, |scene| scene.charged(3));
    }
}

#[test]
fn milestone_bedroll_and_supply_wagon_charge_the_knack() {
    assert!(holding("milestone").charges() > 0);
    assert!(
        holder_of("bedroll").relic("bedroll").enter(Room::Rest).send(Command::Rest).charges() > 0
    );
    let after_a_fight = |mut scene: Scene| scene.win().charges();
    assert!(after_a_fight(holding("supply_wagon")) > after_a_fight(playing("strategist").spar()));
}

#[test]
fn last_coin_pays_once_the_rerolls_are_spent() {
    assert_pays_after("last_coin", PAIR, Scene::out_of_rerolls);
}

#[test]
fn croupiers_rake_and_homunculus_grow_with_the_knack() {
    for relic in ["croupiers_rake", "homunculus"] {
        assert_pays_after(relic, HOUSE, |scene| {
            for _ in 0..2 {
                scene.show_knack().dice(HOUSE).score(Hand::FullHouse).next_fight();
            }
            scene
        });
    }
}

#[test]
fn field_glass_pays_for_a_first_roll() {
    assert!(gain("field_glass", PAIR) > 0.0);
    assert_eq!(gain_after("field_glass", |scene| scene.reroll(&[]).dice(PAIR)), 0.0);
}

#[test]
fn pincer_pays_for_pairs() {
    assert!(gain("pincer", HOUSE) > 0.0);
    assert_eq!(gain("pincer", STRAIGHT), 0.0);
}

#[test]
fn knuckle_wraps_and_champions_belt_pay_for_might() {
    for relic in ["knuckle_wraps", "champions_belt"] {
        assert_pays_after(relic, HOUSE, |scene| scene.status(Side::Hero, Status::Might, 5));
    }
}

#[test]
fn iron_jaw_answers_a_wound_with_block() {
    assert!(holding("iron_jaw").provoke(0).pass().block_gained(Side::Hero) > Amount::ZERO);
}

#[test]
fn the_mortar_pays_for_an_element_among_plain_dice() {
    assert!(gain("mortar", "3f 3 3 5 5") > 0.0);
    assert_eq!(gain("mortar", HOUSE), 0.0);
}
