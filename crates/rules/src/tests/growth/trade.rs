//! Levels for sale, restocking and selling.

use super::*;

const TEMPER: usize = 6;
const HEAL: usize = 7;
const LEVEL: usize = 8;
const SELL_FIRST: Command = Command::SellRelic { slot: 0 };

fn shopping(scene: Scene, gold: u64) -> Scene {
    scene.gold(gold).enter(Room::Shop)
}

fn with_base(stat: &str, value: impl Into<Value>) -> Scene {
    growing_with(|config| config["base_stats"][stat] = value.into())
}

/// What each of four restocks takes from the purse.
fn restock_costs(scene: Scene) -> [u64; 4] {
    let mut scene = shopping(scene, 1000);
    [(); 4].map(|()| {
        let (gold, shown) = (scene.run.hero().gold, scene.run.restock_price());
        let paid = gold - scene.send(Command::Restock).run.hero().gold;
        assert_eq!(Some(paid), shown);
        paid.get()
    })
}

#[test]
fn a_shop_sells_one_level_once() {
    let mut scene = shopping(growing(), 150);
    let [Ware { kind: WareKind::Level(family), .. }] = wares(&scene)[LEVEL..] else {
        panic!("the last ware is no level");
    };
    let hero = scene.send(buy(LEVEL)).run.hero();
    assert_eq!((hero.gold.get(), Vec::from_iter(hero.levels.iter())), (80, vec![(family, 1)]));
    assert_eq!(scene.refusal(buy(LEVEL)), Refusal::Sold);
}

#[test]
fn at_the_cap_no_level_is_stocked_or_sold() {
    assert_eq!(wares(&shopping(levelled(growing(), Family::Set, 4), 99)).len(), LEVEL);
    let filled_in_the_shop = levelled(shopping(growing(), 99), Family::Set, 4);
    assert_eq!(filled_in_the_shop.refusal(buy(LEVEL)), Refusal::LevelsFull(4));
}

#[test]
fn each_restock_costs_twice_the_last() {
    assert_eq!(restock_costs(growing()), [20, 40, 80, 160]);
    assert_eq!(restock_costs(with_base("shop_prices", 1.5)), [30, 60, 120, 240]);
}

#[test]
fn free_restocks_come_first() {
    assert_eq!(restock_costs(with_base("free_restocks", 2)), [0, 0, 20, 40]);
}

#[test]
fn restocking_is_not_free_for_ever_where_all_else_is() {
    assert_eq!(restock_costs(with_base("shop_prices", 0)), [1, 2, 4, 8]);
}

#[test]
fn the_exact_price_of_a_restock_is_enough_and_one_less_is_not() {
    assert_eq!(shopping(growing(), 20).send(Command::Restock).run.hero().gold, 0);
    let refusal = shopping(growing(), 19).refusal(Command::Restock);
    assert_eq!(refusal, Refusal::TooDear(Amount::new(20)));
}

#[test]
fn the_next_shop_begins_at_the_first_price() {
    let mut scene = shopping(growing(), 100);
    scene.send(Command::Restock).send(Command::Leave);
    let state = &mut scene.run.state;
    state.map = Map::single(1, Room::Shop);
    Arc::make_mut(&mut state.map).path.clear();
    scene.send(Command::Enter { node: 0 });
    assert_eq!(scene.run.restock_price(), Some(Amount::new(20)));
}

#[test]
fn a_restock_brings_new_goods_but_no_second_tempering_or_healing() {
    let mut scene = shopping(growing().relic("pebble").hp(10), 1000);
    let before = wares(&scene);
    scene.send(buy(3)).send(buy(LEVEL)).send(buy(HEAL));
    scene.send(Command::Buy { item: TEMPER, slot: Some(0) });

    let after = wares(scene.send(Command::Restock));
    assert_ne!(after[..3], before[..3]);
    let sold: Vec<_> = after.iter().filter(|ware| ware.sold).map(|ware| ware.kind).collect();
    assert_eq!((after.len(), sold), (LEVEL + 1, vec![WareKind::Temper, WareKind::Heal]));
}

#[test]
fn a_relic_sells_for_a_share_of_its_price_for_each_level() {
    let mut scene = shopping(growing().relic("heirloom").relic("pebble").relic("pebble"), 0);
    let prices = [0, 1, 2].map(|slot| scene.run.sale_price(slot).map(Amount::get));
    assert_eq!(prices, [Some(25), Some(50), None]);
    scene.send(Command::SellRelic { slot: 1 });
    assert_eq!((scene.run.hero().gold.get(), relic_levels(&scene)), (50, vec![("heirloom", 1)]));
    assert_eq!(scene.run.legal().last(), Some(&SELL_FIRST));
}

#[test]
fn low_prices_lower_a_sale_and_high_ones_do_not_raise_it() {
    for (prices, paid) in [(0.5, 12), (2.0, 25)] {
        let mut scene = shopping(with_base("shop_prices", prices).relic("pebble"), 0);
        assert_eq!(scene.send(SELL_FIRST).run.hero().gold, paid, "{prices}");
    }
}

#[test]
fn trade_needs_a_shop_with_a_keeper_and_rules_that_allow_it() {
    let refusals = |scene: Scene| [SELL_FIRST, Command::Restock].map(|it| scene.refusal(it));
    let seller = || growing().relic("pebble").gold(99);
    assert_eq!(refusals(seller()), [Refusal::NotNow("shop here"); 2]);
    let empty = shopping(seller().modifier("iron_gauntlet"), 99);
    assert_eq!(refusals(empty), [Refusal::NotNow("shopkeeper here"); 2]);
    let old = shopping(plain().relic("pebble"), 99);
    assert_eq!(refusals(old), ["selling of relics", "restocking"].map(Refusal::NotInRules));
    assert_eq!(shopping(growing(), 0).refusal(SELL_FIRST), Refusal::NoSuch("relic", 0));
}
