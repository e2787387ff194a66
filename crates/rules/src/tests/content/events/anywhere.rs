//! The events that are met in every act.

use super::Got::*;
use super::{chances, sure};
use crate::{Rank, Rarity};

#[test]
fn blood_well_takes_blood_for_relics_or_gold_for_health() {
    assert_eq!(
        chances("blood_well", "Cut your palm"),
        [(75, vec![Hurt(10), Relics(2, None)]), (25, vec![Hurt(10), Fight(Rank::Common)])]
    );
    assert_eq!(sure("blood_well", "Drop in some coins"), [Gold(-25), Healed(25)]);
    assert_eq!(sure("blood_well", "Walk on"), []);
}

#[test]
fn dead_mans_game_pays_more_at_longer_odds() {
    assert_eq!(
        chances("dead_mans_game", "Stake a handful"),
        [(67, vec![Gold(25)]), (33, vec![Gold(-20)])]
    );
    assert_eq!(
        chances("dead_mans_game", "Stake a purse"),
        [(50, vec![Gold(100)]), (50, vec![Gold(-60)])]
    );
    assert_eq!(
        chances("dead_mans_game", "Snatch the pot"),
        [(50, vec![Gold(25)]), (50, vec![Hurt(8)])]
    );
}

#[test]
fn cold_forge_tempers_for_gold_or_blood() {
    assert_eq!(sure("cold_forge", "Feed it gold"), [Gold(-45), Tempers(1)]);
    assert_eq!(sure("cold_forge", "Feed it blood"), [Hurt(18), Tempers(2)]);
    assert_eq!(sure("cold_forge", "Sift the ashes"), [Gold(15)]);
}

#[test]
fn rag_pedlar_sells_unseen_goods() {
    assert_eq!(sure("rag_pedlar", "Buy a clinking bundle"), [Gold(-35), Consumables(2)]);
    assert_eq!(
        chances("rag_pedlar", "Buy the locked box"),
        [
            (67, vec![Gold(-70), Relics(1, Some(Rarity::Uncommon))]),
            (33, vec![Gold(-70), Relics(1, Some(Rarity::Rare))])
        ]
    );
    assert_eq!(sure("rag_pedlar", "Keep your coins"), []);
}

#[test]
fn fallen_challenger_is_robbed_or_buried() {
    assert_eq!(
        chances("fallen_challenger", "Take the pack"),
        [
            (50, vec![Relics(1, Some(Rarity::Common))]),
            (50, vec![Hurt(14), Relics(1, Some(Rarity::Common))])
        ]
    );
    assert_eq!(sure("fallen_challenger", "Bury them"), [MaxHp(4)]);
}

#[test]
fn fencing_ghost_buys_and_sells_parries() {
    assert_eq!(sure("fencing_ghost", "Spar until you learn"), [Hurt(12), Parries(1)]);
    assert_eq!(sure("fencing_ghost", "Pay for a lecture"), [Gold(-25), Parries(1)]);
    assert_eq!(sure("fencing_ghost", "Teach it your own trick"), [Gold(50), Parries(-1)]);
    assert_eq!(sure("fencing_ghost", "Bow and pass"), []);
}

#[test]
fn black_mirror_swaps_a_relic_or_breaks_for_gold() {
    assert_eq!(
        sure("black_mirror", "Trade through the glass"),
        [RelicsLost(1), Relics(3, Some(Rarity::Uncommon))]
    );
    assert_eq!(sure("black_mirror", "Break the glass"), [Gold(45), Hurt(7)]);
    assert_eq!(sure("black_mirror", "Look away"), []);
}

#[test]
fn bone_scales_trade_max_hp_and_gold_both_ways() {
    assert_eq!(sure("bone_scales", "Sell your vigour"), [Gold(100), MaxHp(-8)]);
    assert_eq!(sure("bone_scales", "Buy another's"), [Gold(-70), MaxHp(10)]);
    assert_eq!(sure("bone_scales", "Leave it level"), []);
}

#[test]
fn abandoned_camp_offers_rest_or_loot_at_a_risk() {
    assert_eq!(
        chances("abandoned_camp", "Sleep"),
        [(67, vec![Healed(29)]), (33, vec![Healed(29), Fight(Rank::Common)])]
    );
    assert_eq!(sure("abandoned_camp", "Search the bags"), [Consumables(1)]);
    assert_eq!(
        sure("abandoned_camp", "Follow the marks"),
        [Relics(1, Some(Rarity::Common)), Fight(Rank::Elite)]
    );
}

#[test]
fn witchs_pot_gambles_health_or_a_relic() {
    assert_eq!(chances("witchs_pot", "Drink deep"), [(60, vec![MaxHp(8)]), (40, vec![Hurt(12)])]);
    assert_eq!(sure("witchs_pot", "Fill a bottle"), [Consumables(1)]);
    assert_eq!(
        chances("witchs_pot", "Dip a relic"),
        [(75, vec![Tempers(2)]), (25, vec![RelicsLost(1)])]
    );
}

#[test]
fn beggar_king_rewards_alms_and_curses_theft() {
    assert_eq!(sure("beggar_king", "Give half your gold"), [Gold(-50), Relics(2, None)]);
    assert_eq!(sure("beggar_king", "Ask for his blessing"), [Healed(12)]);
    assert_eq!(sure("beggar_king", "Take the bowl"), [Gold(55), MaxHp(-4)]);
}

#[test]
fn altar_of_less_takes_a_relic_or_a_parry() {
    assert_eq!(sure("altar_of_less", "Lay down a relic"), [Tempers(3), RelicsLost(1)]);
    assert_eq!(sure("altar_of_less", "Lay down your guard"), [Healed(34), Parries(-1)]);
    assert_eq!(sure("altar_of_less", "Keep it all"), []);
}
