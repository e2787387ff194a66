//! What The Curse's hands and combos deal.

use serde_json::json;

use super::*;

const HOUSE: &str = "3 3 3 5 5";

fn house_with(keystones: &[&str]) -> Amount {
    plays(&mut facing(echo("wanderer", keystones)), HOUSE).damage
}

/// What the combo alone takes from the player.
fn combo_damage(keystones: &[&str], dice: &str) -> u64 {
    let mut scene = facing(echo("wanderer", keystones));
    let hand = plays(&mut scene, dice).damage;
    (scene.lost(Side::Hero) - hand).get()
}

#[test]
fn the_fallen_heros_full_house_deals_72() {
    let mut scene = facing(rules().fallen_hero().clone());
    let score = plays(&mut scene, HOUSE);
    assert_eq!((score.hand, score.damage.get()), (Hand::FullHouse, 72));
    assert_eq!(scene.hero().hp, 928);
}

#[test]
fn a_plain_hand_deals_85_percent_of_the_players() {
    assert_eq!(house_with(&[]), 56);
}

#[test]
fn glass_cannon_purist_and_elementalist_multiply_its_hands() {
    assert_eq!(house_with(&["glass_cannon"]), 112);
    assert_eq!(house_with(&["purist"]), 84);
    assert_eq!(house_with(&["elementalist"]), 72);
}

#[test]
fn the_other_keystones_do_not() {
    let others = ["thick_hide", "pyromaniac", "permafrost", "stormcaller", "gale_force", "gambler"];
    for keystone in others {
        assert_eq!(house_with(&[keystone]), 56, "{keystone}");
    }
}

#[test]
fn keystones_stack_and_the_hand_is_rounded_down_once() {
    assert_eq!(house_with(&["glass_cannon", "elementalist"]), 145);
}

#[test]
fn a_dropped_keystone_multiplies_nothing() {
    assert_eq!(house_with(&["pyromaniac", "purist"]), 56);
}

#[test]
fn the_gambler_keystone_does_not_void_its_low_hands() {
    assert_eq!(plays(&mut facing(echo("wanderer", &["gambler"])), "4 4 1 2 6").damage, 11);
}

#[test]
fn relics_add_chips_always_and_mult_when_their_condition_holds() {
    let rules = rules_with("relics.json", |relics| {
        for relic in relics["entries"].as_array_mut().unwrap() {
            match relic["id"].as_str().unwrap() {
                "loaded_dice" => relic["effects"][0]["amount"] = json!(7),
                "lucky_streak" => relic["effects"][0]["amount"] = json!(1),
                _ => {}
            }
        }
    });
    let echo = carrying(&ids(&["loaded_dice", "lucky_streak"]), echo("wanderer", &[]));
    let mut scene = facing_under(rules, echo);
    assert_eq!(plays(&mut scene, HOUSE).damage, 68);
    assert_eq!(plays(&mut scene, HOUSE).damage, 102);
}

#[test]
fn it_scores_the_hand_that_deals_most_rather_than_the_highest_ranked() {
    let score = plays(&mut facing(echo("wanderer", &[])), "6 6 6 6 6 1 1 1");
    assert_eq!((score.hand, score.damage.get()), (Hand::FiveOfAKind, 119));
}

#[test]
fn a_hand_is_not_capped_by_default() {
    let scene = facing(echo("wanderer", &["glass_cannon"]));
    let mut scene = with_max_hp(scene, 100);
    assert_eq!(plays(&mut scene, "6 6 6 6 6 6 6 6").damage, 489);
}

#[test]
fn with_the_cap_on_a_hand_takes_at_most_60_percent_of_max_hp() {
    let rules =
        rules_with("echo_boss_config.json", |config| config["damage_cap_enabled"] = json!(true));
    let scene = facing_under(rules, echo("wanderer", &["glass_cannon"]));
    let mut scene = with_max_hp(scene, 101).hp(90);
    assert_eq!(plays(&mut scene, HOUSE).damage, 60);
    assert_eq!(plays(&mut scene, "4 4 1 2 6").damage, 22);
}

#[test]
fn the_players_block_stops_its_hand() {
    let mut scene = facing(echo("wanderer", &[]));
    scene.act(|engine| engine.gain_block(Side::Hero, Amount::new(50)));
    plays(&mut scene, HOUSE);
    assert_eq!(scene.lost(Side::Hero), 6);
}

#[test]
fn its_combo_is_aimed_at_the_player() {
    let mut scene = facing(echo("wanderer", &["pyromaniac"]));
    plays(&mut scene, "3f 3f 3f 5f 5f");
    assert!(scene.hero().statuses.has(Status::Burn));
    assert!(!scene.enemy(0).body.statuses.has(Status::Burn));
}

#[test]
fn stormcaller_and_gale_force_double_their_own_combos_only() {
    let (lightning, wind) = ("3l 3l 3 5 5", "3w 3w 3 5 5");
    assert!(combo_damage(&[], lightning) > 0 && combo_damage(&[], wind) > 0);
    assert_eq!(combo_damage(&["stormcaller"], lightning), 2 * combo_damage(&[], lightning));
    assert_eq!(combo_damage(&["gale_force"], wind), 2 * combo_damage(&[], wind));
    assert_eq!(combo_damage(&["stormcaller"], wind), combo_damage(&[], wind));
}

#[test]
fn its_hands_combos_and_prices_add_nothing_to_the_players_tally() {
    let mut scene = facing(carrying(&ids(&["blood_chalice"]), echo("wanderer", &[])));
    plays(&mut scene, "6l 6l 6l 6 6");
    assert!(!scene.lost(CURSE).is_zero());
    assert_eq!(scene.run.tally().run, Figures::default());
    assert_eq!(scene.run.tally().best_hand, 0);
}
