//! The moves and attacks of The Cinder Court.

use super::Did::*;
use super::{attack_of, move_of};
use crate::Interference::*;
use crate::Status::*;

#[test]
fn cinder_imp_steals() {
    assert_eq!(move_of("cinder_imp", "Pilfer"), [Interferes(Steal, 1)]);
    assert_eq!(attack_of("cinder_imp"), [Hit(20)]);
}

#[test]
fn hellhound_jams_and_burns() {
    assert_eq!(move_of("hellhound", "Bay"), [Interferes(Jam, 1)]);
    assert_eq!(attack_of("hellhound"), [Hit(20), Hit(20), Inflicts(Burn, 5)]);
}

#[test]
fn court_jester_sows_chaos_and_cracks() {
    assert_eq!(move_of("court_jester", "Juggle"), [Interferes(Chaos, 1), Interferes(Crack, 1)]);
    assert_eq!(attack_of("court_jester"), [Hit(20)]);
}

#[test]
fn obsidian_guard_shields_allies_and_locks() {
    assert_eq!(move_of("obsidian_guard", "Close Ranks"), [ShieldsAlly(250)]);
    assert_eq!(move_of("obsidian_guard", "Pin Down"), [Interferes(Lock, 2)]);
    assert_eq!(attack_of("obsidian_guard"), [Hit(20)]);
}

#[test]
fn salamander_burns() {
    assert_eq!(move_of("salamander", "Smoulder"), [Inflicts(Burn, 8)]);
    assert_eq!(attack_of("salamander"), [Hit(20)]);
}

#[test]
fn tithe_collector_gains_might_and_steals() {
    assert_eq!(move_of("tithe_collector", "Audit"), [Gains(Might, 2)]);
    assert_eq!(move_of("tithe_collector", "Distrain"), [Interferes(Steal, 2)]);
    assert_eq!(attack_of("tithe_collector"), [Hit(20)]);
}

#[test]
fn headsman_gains_might_exposes_and_jams() {
    assert_eq!(move_of("headsman", "Whet the Axe"), [Gains(Might, 5)]);
    assert_eq!(move_of("headsman", "Pass Sentence"), [Inflicts(Exposed, 1), Interferes(Jam, 1)]);
    assert_eq!(attack_of("headsman"), [Hit(20)]);
}

#[test]
fn masked_courtier_weakens_and_hexes() {
    assert_eq!(move_of("masked_courtier", "Slander"), [Inflicts(Weak, 1), Interferes(Hex, 1)]);
    assert_eq!(attack_of("masked_courtier"), [Hit(20)]);
}

#[test]
fn living_furnace_blocks_burns_and_cracks() {
    assert_eq!(move_of("living_furnace", "Stoke"), [Blocks(150)]);
    assert_eq!(move_of("living_furnace", "Vent"), [Inflicts(Burn, 5)]);
    assert_eq!(move_of("living_furnace", "Melt"), [Interferes(Crack, 3)]);
    assert_eq!(attack_of("living_furnace"), [Hit(20)]);
}

#[test]
fn ash_bishop_rallies_allies_douses_and_hexes() {
    assert_eq!(move_of("ash_bishop", "Anoint"), [GivesAlly(Might, 5)]);
    assert_eq!(move_of("ash_bishop", "Anathema"), [Interferes(Douse, 1), Interferes(Hex, 2)]);
    assert_eq!(attack_of("ash_bishop"), [Hit(20)]);
}

#[test]
fn phoenix_cracks_sows_chaos_and_burns() {
    assert_eq!(move_of("phoenix", "Ashfall"), [Interferes(Crack, 2)]);
    assert_eq!(move_of("phoenix", "Updraught"), [Interferes(Chaos, 1)]);
    assert_eq!(attack_of("phoenix"), [Hit(20), Hit(20), Inflicts(Burn, 6)]);
}

#[test]
fn ember_duellist_steals_and_exposes() {
    assert_eq!(move_of("ember_duellist", "Disarm"), [Interferes(Steal, 1)]);
    assert_eq!(move_of("ember_duellist", "Feint"), [Inflicts(Exposed, 1)]);
    assert_eq!(attack_of("ember_duellist"), [Hit(20), Hit(20), Hit(20)]);
}

#[test]
fn brazen_bull_jams_and_locks() {
    assert_eq!(move_of("brazen_bull", "Bellow"), [Interferes(Jam, 1)]);
    assert_eq!(move_of("brazen_bull", "Lower Horns"), [Interferes(Lock, 2)]);
    assert_eq!(attack_of("brazen_bull"), [Hit(20), Hit(20)]);
}

#[test]
fn arch_demon_hexes_burns_and_steals() {
    assert_eq!(move_of("arch_demon", "Brand"), [Interferes(Hex, 1), Inflicts(Burn, 6)]);
    assert_eq!(move_of("arch_demon", "Dominate"), [Interferes(Steal, 1)]);
    assert_eq!(attack_of("arch_demon"), [Hit(20), Hit(20)]);
}

#[test]
fn flame_herald_rallies_allies_and_cracks() {
    assert_eq!(move_of("flame_herald", "Fanfare"), [GivesAlly(Might, 1)]);
    assert_eq!(move_of("flame_herald", "Proclaim"), [Interferes(Crack, 2)]);
    assert_eq!(attack_of("flame_herald"), [Hit(20)]);
}

#[test]
fn ash_herald_shields_allies_jams_douses_and_weakens() {
    assert_eq!(move_of("ash_herald", "Pall"), [ShieldsAlly(150)]);
    assert_eq!(move_of("ash_herald", "Hush"), [Interferes(Jam, 1)]);
    assert_eq!(move_of("ash_herald", "Smother"), [Interferes(Douse, 1), Inflicts(Weak, 1)]);
    assert_eq!(attack_of("ash_herald"), [Hit(20), Hit(20)]);
}
