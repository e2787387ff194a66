//! The events that belong to one act.

use super::Got::*;
use super::{chances, sure};
use crate::{Rank, Rarity};

#[test]
fn skull_library_lends_one_secret_or_many_for_blood() {
    assert_eq!(sure("skull_library", "Hear the soldier"), [Parries(1)]);
    assert_eq!(sure("skull_library", "Hear the miser"), [Gold(30)]);
    assert_eq!(sure("skull_library", "Hear them all at once"), [Hurt(12), Parries(1), Tempers(1)]);
}

#[test]
fn sealed_sarcophagus_may_guard_its_relics() {
    assert_eq!(
        chances("sealed_sarcophagus", "Break the chains"),
        [
            (33, vec![Relics(2, Some(Rarity::Uncommon))]),
            (67, vec![Relics(2, Some(Rarity::Uncommon)), Fight(Rank::Elite)])
        ]
    );
    assert_eq!(sure("sealed_sarcophagus", "Peel the gold leaf"), [Gold(25)]);
}

#[test]
fn grave_caps_heal_or_gamble_max_hp() {
    assert_eq!(sure("grave_caps", "Eat the pale ones"), [Healed(17)]);
    assert_eq!(
        chances("grave_caps", "Eat the red ones"),
        [(50, vec![MaxHp(12)]), (50, vec![MaxHp(-5)])]
    );
}

#[test]
fn plague_bell_pays_for_a_fight_or_for_blood() {
    assert_eq!(sure("plague_bell", "Ring it"), [Gold(35), Fight(Rank::Common)]);
    assert_eq!(
        sure("plague_bell", "Cut out the clapper"),
        [Hurt(11), Relics(1, Some(Rarity::Common))]
    );
    assert_eq!(sure("plague_bell", "Let them sleep"), []);
}

#[test]
fn ferryman_takes_gold_or_a_relic() {
    assert_eq!(sure("ferryman", "Pay the fare"), [Gold(-35), Healed(25)]);
    assert_eq!(sure("ferryman", "Pay with a relic"), [Gold(90), MaxHp(6), RelicsLost(1)]);
    assert_eq!(chances("ferryman", "Swim"), [(50, vec![Hurt(10)]), (50, vec![Gold(35)])]);
}

#[test]
fn sunken_treasury_pays_more_the_deeper_the_dive() {
    assert_eq!(sure("sunken_treasury", "Wade"), [Gold(20)]);
    assert_eq!(sure("sunken_treasury", "Dive"), [Gold(65), Hurt(10)]);
    assert_eq!(
        chances("sunken_treasury", "Go to the bottom"),
        [(67, vec![Hurt(24), Relics(1, Some(Rarity::Rare))]), (33, vec![Gold(40), Hurt(24)])]
    );
}

#[test]
fn sirens_bargain_takes_max_hp_or_a_song() {
    assert_eq!(
        sure("sirens_bargain", "Give her your breath"),
        [MaxHp(-10), Relics(3, Some(Rarity::Uncommon))]
    );
    assert_eq!(
        chances("sirens_bargain", "Sing for her"),
        [(50, vec![Consumables(2)]), (50, vec![Fight(Rank::Common)])]
    );
}

#[test]
fn sluice_wheel_favours_health_or_arms() {
    assert_eq!(sure("sluice_wheel", "Drain the cells"), [Gold(-40), MaxHp(7)]);
    assert_eq!(sure("sluice_wheel", "Drain the armoury"), [MaxHp(-5), Parries(1), Tempers(1)]);
    assert_eq!(sure("sluice_wheel", "Leave the wheel"), []);
}

#[test]
fn devils_notary_sells_rare_relics_for_max_hp() {
    assert_eq!(sure("devils_notary", "Sign"), [MaxHp(-15), Relics(3, Some(Rarity::Rare))]);
    assert_eq!(
        chances("devils_notary", "Haggle over the small print"),
        [(50, vec![Tempers(2)]), (50, vec![Gold(-50)])]
    );
    assert_eq!(sure("devils_notary", "Decline"), []);
}

#[test]
fn ashen_banquet_feeds_pays_or_teaches() {
    assert_eq!(sure("ashen_banquet", "Take your seat"), [Healed(51), MaxHp(-6)]);
    assert_eq!(
        chances("ashen_banquet", "Pocket the silver"),
        [(50, vec![Gold(60)]), (50, vec![Gold(60), Fight(Rank::Common)])]
    );
    assert_eq!(sure("ashen_banquet", "Toast the host"), [Parries(1)]);
}

#[test]
fn walk_of_coals_tempers_for_hp() {
    assert_eq!(sure("walk_of_coals", "Walk ten paces"), [Hurt(8), Tempers(1)]);
    assert_eq!(sure("walk_of_coals", "Walk the whole way"), [Hurt(28), Tempers(3)]);
    assert_eq!(sure("walk_of_coals", "Go round"), []);
}

#[test]
fn empty_plinth_takes_gold_or_starts_an_elite_fight() {
    assert_eq!(sure("empty_plinth", "Commission your statue"), [Gold(-90), MaxHp(8), Parries(1)]);
    assert_eq!(
        sure("empty_plinth", "Topple the newest"),
        [Hurt(10), Relics(2, Some(Rarity::Rare)), Fight(Rank::Elite)]
    );
    assert_eq!(sure("empty_plinth", "Study their wounds"), [Healed(12)]);
}
