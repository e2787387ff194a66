//! The moves and attacks of The Ossuary.

use super::Did::*;
use super::{attack_of, move_of};
use crate::Interference::*;
use crate::Status::*;
use crate::tests::scene::id;

#[test]
fn skeleton_warrior_blocks() {
    assert_eq!(move_of("skeleton_warrior", "Raise Shield"), [Blocks(500)]);
    assert_eq!(attack_of("skeleton_warrior"), [Hit(20)]);
}

#[test]
fn crypt_spider_locks_and_weakens() {
    assert_eq!(move_of("crypt_spider", "Web"), [Interferes(Lock, 2)]);
    assert_eq!(attack_of("crypt_spider"), [Hit(20), Inflicts(Weak, 1)]);
}

#[test]
fn grave_rat_steals() {
    assert_eq!(move_of("grave_rat", "Filch"), [Interferes(Steal, 1)]);
    assert_eq!(attack_of("grave_rat"), [Hit(20), Hit(20)]);
}

#[test]
fn bone_archer_exposes() {
    assert_eq!(move_of("bone_archer", "Take Aim"), [Inflicts(Exposed, 1)]);
    assert_eq!(attack_of("bone_archer"), [Hit(20)]);
}

#[test]
fn tomb_warden_blocks_and_jams() {
    assert_eq!(move_of("tomb_warden", "Brace"), [Blocks(200)]);
    assert_eq!(move_of("tomb_warden", "Bar the Way"), [Interferes(Jam, 1)]);
    assert_eq!(attack_of("tomb_warden"), [Hit(20)]);
}

#[test]
fn embalmed_priest_hexes() {
    assert_eq!(move_of("embalmed_priest", "Old Curse"), [Interferes(Hex, 2)]);
    assert_eq!(attack_of("embalmed_priest"), [Hit(20)]);
}

#[test]
fn wailing_shade_sows_chaos() {
    assert_eq!(move_of("wailing_shade", "Wail"), [Interferes(Chaos, 1)]);
    assert_eq!(attack_of("wailing_shade"), [Hit(20)]);
}

#[test]
fn marrow_ghoul_jams_and_heals() {
    assert_eq!(move_of("marrow_ghoul", "Carrion Breath"), [Interferes(Jam, 1)]);
    assert_eq!(attack_of("marrow_ghoul"), [Hit(20), Heals(150)]);
}

#[test]
fn corpse_candle_rallies_allies_douses_and_locks() {
    assert_eq!(move_of("corpse_candle", "Vigil"), [GivesAlly(Might, 2)]);
    assert_eq!(move_of("corpse_candle", "Gutter"), [Interferes(Douse, 1)]);
    assert_eq!(move_of("corpse_candle", "Drip Wax"), [Interferes(Lock, 1)]);
    assert_eq!(attack_of("corpse_candle"), [Hit(20)]);
}

#[test]
fn rattleheap_cracks() {
    assert_eq!(move_of("rattleheap", "Shed Splinters"), [Interferes(Crack, 3)]);
    assert_eq!(attack_of("rattleheap"), [Hit(20)]);
}

#[test]
fn bone_knight_cracks_and_blocks() {
    assert_eq!(move_of("bone_knight", "Pommel Strike"), [Interferes(Crack, 2)]);
    assert_eq!(move_of("bone_knight", "Shield Wall"), [Blocks(150)]);
    assert_eq!(attack_of("bone_knight"), [Hit(20), Hit(20)]);
}

#[test]
fn gargoyle_locks_and_jams() {
    assert_eq!(move_of("gargoyle", "Stony Stare"), [Interferes(Lock, 1)]);
    assert_eq!(move_of("gargoyle", "Unfold"), [Interferes(Jam, 1)]);
    assert_eq!(attack_of("gargoyle"), [Hit(20), Hit(20), Hit(20)]);
}

#[test]
fn sexton_summons_and_hexes() {
    assert_eq!(
        move_of("sexton", "Exhume"),
        [Summons(id("crawling_hand")), Summons(id("crawling_hand"))]
    );
    assert_eq!(move_of("sexton", "Last Rites"), [Interferes(Hex, 2)]);
    assert_eq!(attack_of("sexton"), [Hit(20), Hit(20)]);
}

#[test]
fn hollow_king_summons_jams_and_hexes() {
    assert_eq!(move_of("hollow_king", "Raise Thrall"), [Summons(id("skeleton_warrior"))]);
    assert_eq!(move_of("hollow_king", "Decree"), [Interferes(Jam, 1), Interferes(Hex, 1)]);
    assert_eq!(attack_of("hollow_king"), [Hit(20), Hit(20), Hit(20)]);
}

#[test]
fn charnel_wyrm_blocks_and_steals() {
    assert_eq!(move_of("charnel_wyrm", "Burrow"), [Blocks(150)]);
    assert_eq!(move_of("charnel_wyrm", "Swallow"), [Interferes(Steal, 1)]);
    assert_eq!(attack_of("charnel_wyrm"), [Hit(20), Hit(20), Hit(20)]);
}

#[test]
fn crawling_hand_locks() {
    assert_eq!(move_of("crawling_hand", "Clutch"), [Interferes(Lock, 1)]);
    assert_eq!(attack_of("crawling_hand"), [Hit(20)]);
}
