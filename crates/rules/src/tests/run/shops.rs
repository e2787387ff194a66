use super::*;

const RELIC: usize = 0;
const CONSUMABLE: usize = 3;
const TEMPER: usize = 6;
const HEAL: usize = 7;

fn buy(item: usize) -> Command {
    Command::Buy { item, slot: None }
}

/// A shop whose first ware is the pebble.
fn shopping(scene: Scene, gold: u64) -> Scene {
    let mut scene = scene.gold(gold).enter(Room::Shop);
    if let Stage::Shop(wares) = &mut scene.run.state.stage {
        wares[RELIC].kind = WareKind::Relic(id("pebble"));
    }
    scene
}

#[test]
fn a_shop_stocks_different_relics_and_consumables_tempering_and_healing() {
    use WareKind::{Consumable as C, Heal, Relic as R, Temper};
    for seed in 0..30 {
        let scene = plain_seeded(seed).enter(Room::Shop);
        let Stage::Shop(wares) = scene.run.stage() else { panic!("no shop opened") };
        let kinds: Vec<_> = wares.iter().map(|ware| ware.kind).collect();
        assert!(matches!(kinds[..], [R(_), R(_), R(_), C(_), C(_), C(_), Temper, Heal]));
        assert!((1..8).all(|item| !kinds[..item].contains(&kinds[item])), "{kinds:?}");
    }
}

#[test]
fn a_ware_is_paid_for_and_sold_once() {
    let mut scene = shopping(plain(), 250);
    scene.send(buy(RELIC)).send(buy(CONSUMABLE));
    assert_eq!((scene.run.hero().gold.get(), levels(&scene)), (120, vec![("pebble", 1)]));
    assert_eq!(scene.run.hero().consumables.len(), 1);
    assert_eq!(scene.refusal(buy(RELIC)), Refusal::Sold);
    assert_eq!(*scene.send(Command::Leave).run.stage(), Stage::Map);
}

#[test]
fn the_exact_price_is_enough_and_one_less_is_not() {
    assert_eq!(shopping(plain(), 100).send(buy(RELIC)).run.hero().gold, 0);
    assert_eq!(shopping(plain(), 99).refusal(buy(RELIC)).to_string(), "That costs 100 gold.");
}

#[test]
fn a_player_with_no_gold_can_only_leave() {
    assert_eq!(shopping(plain(), 0).run.legal(), [Command::Leave]);
}

#[test]
fn with_full_slots_a_bought_relic_replaces_an_old_one() {
    let mut scene = shopping(laden(), 100);
    assert_eq!(scene.refusal(buy(RELIC)), Refusal::RelicsFull("slot"));
    assert_eq!(levels(scene.send(Command::Buy { item: RELIC, slot: Some(0) }))[0], ("pebble", 1));
}

#[test]
fn a_consumable_needs_a_free_slot() {
    assert_eq!(shopping(stocked(plain()), 100).refusal(buy(CONSUMABLE)), Refusal::ConsumablesFull);
}

#[test]
fn tempering_is_sold_for_a_relic_that_can_take_it() {
    let temper = |slot| Command::Buy { item: TEMPER, slot: Some(slot) };
    let mut scene = shopping(plain().relic("heirloom").relic("pebble"), 80);
    assert_eq!(scene.refusal(buy(TEMPER)), Refusal::Missing("slot"));
    assert_eq!(scene.refusal(temper(0)), Refusal::CannotTemper);
    assert_eq!(levels(scene.send(temper(1))), [("heirloom", 1), ("pebble", 2)]);
    assert_eq!(scene.run.hero().gold, 5);
}

#[test]
fn healing_is_sold_only_to_the_hurt() {
    assert_eq!(shopping(plain(), 40).refusal(buy(HEAL)), Refusal::Unhurt);
    assert_eq!(shopping(plain().hp(10), 40).send(buy(HEAL)).hero().hp, 27);
}
