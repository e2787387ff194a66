//! The moves and attacks of The Drowned Vaults.

use super::Did::*;
use super::{attack_of, move_of};
use crate::Interference::*;
use crate::Status::*;
use crate::tests::scene::id;

#[test]
fn drowned_sailor_douses() {
    assert_eq!(move_of("drowned_sailor", "Cough Brine"), [Interferes(Douse, 1)]);
    assert_eq!(attack_of("drowned_sailor"), [Hit(20)]);
}

#[test]
fn vault_crab_locks_and_blocks() {
    assert_eq!(move_of("vault_crab", "Pinch"), [Interferes(Lock, 2)]);
    assert_eq!(move_of("vault_crab", "Hunker"), [Blocks(250)]);
    assert_eq!(attack_of("vault_crab"), [Hit(20)]);
}

#[test]
fn lantern_jelly_weakens() {
    assert_eq!(move_of("lantern_jelly", "Numb"), [Inflicts(Weak, 1)]);
    assert_eq!(attack_of("lantern_jelly"), [Hit(20)]);
}

#[test]
fn sluice_eel_sows_chaos() {
    assert_eq!(move_of("sluice_eel", "Thrash"), [Interferes(Chaos, 1)]);
    assert_eq!(attack_of("sluice_eel"), [Hit(20), Hit(20)]);
}

#[test]
fn siren_heals_allies_and_hexes() {
    assert_eq!(move_of("siren", "Soothe"), [HealsAlly(400)]);
    assert_eq!(move_of("siren", "Beckon"), [Interferes(Hex, 2)]);
    assert_eq!(attack_of("siren"), [Hit(20)]);
}

#[test]
fn gloom_angler_douses_exposes_and_jams() {
    assert_eq!(move_of("gloom_angler", "Dim the Lure"), [Interferes(Douse, 1)]);
    assert_eq!(move_of("gloom_angler", "Gape"), [Inflicts(Exposed, 1), Interferes(Jam, 1)]);
    assert_eq!(attack_of("gloom_angler"), [Hit(20)]);
}

#[test]
fn bloat_leech_hexes_and_heals() {
    assert_eq!(move_of("bloat_leech", "Latch On"), [Interferes(Hex, 2)]);
    assert_eq!(attack_of("bloat_leech"), [Hit(20), Heals(200)]);
}

#[test]
fn vault_mimic_blocks_and_robs() {
    assert_eq!(move_of("vault_mimic", "Slam Shut"), [Blocks(150)]);
    assert_eq!(attack_of("vault_mimic"), [Hit(20), Robs(12)]);
}

#[test]
fn brass_diver_gains_might_locks_and_jams() {
    assert_eq!(move_of("brass_diver", "Take Ballast"), [Gains(Might, 5)]);
    assert_eq!(move_of("brass_diver", "Foul the Line"), [Interferes(Lock, 1), Interferes(Jam, 1)]);
    assert_eq!(attack_of("brass_diver"), [Hit(20)]);
}

#[test]
fn bilge_piranha_cracks() {
    assert_eq!(move_of("bilge_piranha", "Churn"), [Interferes(Crack, 1)]);
    assert_eq!(attack_of("bilge_piranha"), [Hit(20)]);
}

#[test]
fn drowned_captain_summons_and_steals() {
    assert_eq!(move_of("drowned_captain", "All Hands"), [Summons(id("bilge_piranha"))]);
    assert_eq!(move_of("drowned_captain", "Press-Gang"), [Interferes(Steal, 1)]);
    assert_eq!(attack_of("drowned_captain"), [Hit(20), Hit(20)]);
}

#[test]
fn mother_of_pearl_cracks_and_locks() {
    assert_eq!(move_of("mother_of_pearl", "Spit Grit"), [Interferes(Crack, 3)]);
    assert_eq!(move_of("mother_of_pearl", "Clamp"), [Interferes(Lock, 2)]);
    assert_eq!(attack_of("mother_of_pearl"), [Hit(20), Hit(20)]);
}

#[test]
fn tide_serpent_sows_chaos_blocks_and_locks() {
    assert_eq!(move_of("tide_serpent", "Undertow"), [Interferes(Chaos, 1)]);
    assert_eq!(move_of("tide_serpent", "Coil"), [Blocks(150), Interferes(Lock, 1)]);
    assert_eq!(attack_of("tide_serpent"), [Hit(20), Hit(20), Hit(20)]);
}

#[test]
fn kraken_douses_jams_and_cracks() {
    assert_eq!(move_of("kraken", "Ink"), [Interferes(Douse, 1)]);
    assert_eq!(move_of("kraken", "Drag Under"), [Interferes(Jam, 1), Interferes(Crack, 1)]);
    assert_eq!(attack_of("kraken"), [Hit(20), Hit(20), Hit(20)]);
}

#[test]
fn drowned_queen_hexes_blocks_and_douses() {
    assert_eq!(move_of("drowned_queen", "Cold Kiss"), [Interferes(Hex, 2)]);
    assert_eq!(move_of("drowned_queen", "Veil of Foam"), [Blocks(150), Interferes(Douse, 1)]);
    assert_eq!(attack_of("drowned_queen"), [Hit(20), Hit(20)]);
}

#[test]
fn kraken_arm_locks_and_steals() {
    assert_eq!(move_of("kraken_arm", "Grip"), [Interferes(Lock, 1)]);
    assert_eq!(move_of("kraken_arm", "Snatch"), [Interferes(Steal, 1)]);
    assert_eq!(attack_of("kraken_arm"), [Hit(20), Hit(20)]);
}
