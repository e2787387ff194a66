//! Gold and relic rarity, Cycle by Cycle.

use serde_json::json;

use super::*;

const BRACKETS: [([u32; 2], f64, f64); 5] = [
    ([0, 0], 0.60, 0.10),
    ([1, 2], 0.50, 0.15),
    ([3, 5], 0.35, 0.25),
    ([6, 9], 0.20, 0.40),
    ([10, 10_000], 0.10, 0.55),
];

fn rewards(scene: &Scene, fights: u32) -> Vec<Rarity> {
    let offer = |mut scene: Scene| {
        scene.act(|engine| engine.drop_loot(Rank::Elite, Amount::ZERO));
        scene.run.loot().offers.concat()
    };
    under_seeds(scene, fights).flat_map(offer).map(|relic| rarity(&relic)).collect()
}

fn stock(scene: &Scene, shops: u32) -> Vec<Rarity> {
    let wares = |mut scene: Scene| wares(scene.act(|engine| engine.open_room(Room::Shop)));
    let of_relic = |ware| match ware {
        WareKind::Relic(relic) => Some(rarity(&relic)),
        _ => None,
    };
    under_seeds(scene, shops).flat_map(wares).filter_map(of_relic).collect()
}

#[track_caller]
fn assert_brackets(draw: fn(&Scene, u32) -> Vec<Rarity>) {
    for (cycles, common, rare) in BRACKETS {
        for cycle in cycles {
            let drawn = draw(&in_cycle(cycle), 400);
            assert_share(&drawn, |it| *it == Rarity::Common, common);
            assert_share(&drawn, |it| *it == Rarity::Rare, rare);
        }
    }
}

#[test]
fn fights_pay_15_percent_more_each_cycle_rounded_up() {
    assert_eq!([0, 1, 3, 6].map(|cycle| gold_for_a_fight(in_cycle(cycle))), [10, 12, 15, 19]);
}

#[test]
fn skipping_a_relic_pays_by_the_same_scale() {
    let paid = |cycle| {
        let mut scene = in_cycle(cycle).enter(Room::Treasure).gold(0);
        scene.send(Command::SkipRelics).run.hero().gold.get()
    };
    assert_eq!(paid(20), 4 * paid(0));
}

#[test]
fn shop_prices_do_not_follow_the_cycle() {
    let scene = in_cycle(9).enter(Room::Shop);
    for ware in wares(&scene) {
        assert_eq!(scene.run.price(ware), in_cycle(0).run.price(ware));
    }
}

#[test]
fn reward_relics_grow_rarer_by_bracket() {
    assert_brackets(rewards);
}

#[test]
fn shop_relics_grow_rarer_by_the_same_brackets() {
    assert_brackets(stock);
}

#[test]
fn rewards_and_shops_have_their_own_weights() {
    let rules = rules_with("endless_mode_config.json", |config| {
        config["reward_rarity"][1]["weights"] = json!({ "common": 1, "uncommon": 0, "rare": 0 });
        config["shop_rarity"][1]["weights"] = json!({ "common": 0, "uncommon": 0, "rare": 1 });
    });
    let scene = Scene::of(rules, "wanderer", 0).at(1, 5, Room::Fight);
    assert_share(&rewards(&scene, 20), |it| *it == Rarity::Common, 1.0);
    assert_share(&stock(&scene, 20), |it| *it == Rarity::Rare, 1.0);
}

#[test]
fn each_modifier_adds_1_2_or_3_points_to_the_chance_of_a_rare() {
    for (modifier, rare) in [("thick_skulls", 0.35), ("blood_pact", 0.55), ("the_purge", 0.75)] {
        let scene = (0..20).fold(in_cycle(1), |scene, _| scene.modifier(modifier));
        assert_share(&rewards(&scene, 200), |it| *it == Rarity::Rare, rare);
    }
}

#[test]
fn with_every_relic_owned_rewards_and_shops_offer_only_what_can_be_tempered() {
    let mut scene = in_cycle(50);
    scene.run.state.hero.relics = rules().relics.iter().map(|it| OwnedRelic::new(it.id)).collect();
    assert_eq!(stock(&scene, 10).len(), stock(&in_cycle(50), 10).len());
    for (rank, mut scene) in [Rank::Elite, Rank::Boss].into_iter().zip(under_seeds(&scene, 2)) {
        scene.act(|engine| engine.drop_loot(rank, Amount::ZERO)).run.state.stage = Stage::Reward;
        for choice in 0..3 {
            assert_eq!(scene.run.check(Command::TakeRelic { choice, replace: None }), Ok(()));
        }
    }
}
