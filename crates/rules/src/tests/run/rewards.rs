use serde_json::json;

use super::*;

const TAKE_FIRST: Command = Command::TakeRelic { choice: 0, replace: None };

fn offered(relic: &str, scene: Scene) -> Scene {
    let mut scene = scene.enter(Room::Treasure);
    scene.run.state.loot.offers = vec![vec![id(relic)]];
    scene
}

fn adds_a_die(relic: Id) -> bool {
    plain().relic(relic.as_str()).run.hero().stats().dice > 5
}

#[test]
fn a_fight_pays_the_gold_of_all_its_enemies() {
    let mut scene = plain().fight(&[DUMMY, "sentry"]);
    scene.win();
    assert_eq!((scene.run.loot().gold.get(), scene.run.hero().gold.get()), (20, 20));
}

#[test]
fn a_common_fight_sometimes_offers_relics() {
    let offers = |seed| after_beating(Rank::Common, plain_seeded(seed)).run.loot().offers.len();
    let total: usize = (0..200).map(offers).sum();
    assert!((40..=80).contains(&total), "{total} of 200, at a chance of 30%");
}

#[test]
fn elites_bosses_and_treasure_offer_three_different_relics() {
    for seed in 0..30 {
        let [elite, boss] =
            [Rank::Elite, Rank::Boss].map(|it| after_beating(it, plain_seeded(seed)));
        for scene in [elite, boss, plain_seeded(seed).enter(Room::Treasure)] {
            let mut offer = scene.run.loot().offers.concat();
            offer.sort();
            offer.dedup();
            assert_eq!(offer.len(), 3);
        }
    }
}

#[test]
fn only_a_boss_offers_a_relic_that_adds_a_die() {
    let has_die = |rank, seed| {
        after_beating(rank, plain_seeded(seed)).run.loot().offers[0]
            .iter()
            .any(|&it| adds_a_die(it))
    };
    assert!((0..60).any(|seed| has_die(Rank::Boss, seed)));
    assert!(!(0..60).any(|seed| has_die(Rank::Elite, seed)));
}

#[test]
fn taking_one_relic_gives_up_the_others_and_ends_the_floor() {
    let mut scene = plain().enter(Room::Treasure);
    scene.run.state.loot.offers = vec![vec![id("pebble"), id("heirloom")]];
    scene.send(Command::TakeRelic { choice: 1, replace: None });
    assert_eq!((levels(&scene), scene.run.stage()), (vec![("heirloom", 1)], &Stage::Map));
}

#[test]
fn relics_are_skipped_for_gold_and_never_left_by_accident() {
    let mut scene = plain().enter(Room::Treasure);
    assert_eq!(scene.refusal(Command::Leave), Refusal::RelicsWaiting);
    assert_eq!((scene.run.hero().gold.get(), scene.run.skip_gold().get()), (25, 20));
    scene.send(Command::SkipRelics);
    assert_eq!((scene.run.hero().gold.get(), levels(&scene)), (45, vec![]));
}

#[test]
fn taking_an_owned_relic_tempers_it_with_no_upper_limit() {
    let mut scene = plain();
    for _ in 0..101 {
        scene = offered("pebble", scene);
        scene.send(TAKE_FIRST);
    }
    assert_eq!(levels(&scene), [("pebble", 101)]);
    assert_eq!(scene.spar().pass().lost(FOE), 5 + 4 * 3 + 96 * 3 / 2);
}

#[test]
fn a_level_past_the_full_ones_adds_a_share_and_chips_stay_whole() {
    let dealt =
        |level| (0..level).fold(plain(), |scene, _| scene.relic("pebble")).spar().pass().lost(FOE);
    assert_eq!([4, 5, 6, 7].map(|level| dealt(level).get()), [14, 17, 18, 20]);
}

#[test]
fn an_owned_relic_is_offered_again_only_if_it_can_be_tempered() {
    let offers = |seed| {
        let scene = plain_seeded(seed).relic("pebble").relic("heirloom").enter(Room::Treasure);
        scene.run.loot().offers.concat()
    };
    let seen: Vec<Id> = (0..150).flat_map(offers).collect();
    assert!(seen.contains(&id("pebble")) && !seen.contains(&id("heirloom")));
}

#[test]
fn with_full_slots_a_new_relic_replaces_an_old_one() {
    let mut scene = offered("pebble", laden());
    assert_eq!(scene.refusal(TAKE_FIRST), Refusal::RelicsFull("replace"));
    scene.send(Command::TakeRelic { choice: 0, replace: Some(1) });
    assert_eq!(levels(&scene).len(), 12);
    assert_eq!(levels(&scene)[..3], [("trinket_0", 1), ("pebble", 1), ("trinket_2", 1)]);
}

#[test]
fn with_full_slots_an_owned_relic_is_tempered_in_place() {
    let mut scene = offered("trinket_0", laden());
    let replacing = Command::TakeRelic { choice: 0, replace: Some(1) };
    assert_eq!(scene.refusal(replacing), Refusal::Unwanted("replace"));
    assert_eq!(levels(scene.send(TAKE_FIRST))[0], ("trinket_0", 2));
}

#[test]
fn max_hp_comes_and_goes_with_its_relic() {
    let mut scene = plain().hp(80).relic("girdle");
    assert_eq!((scene.hero().hp.get(), scene.hero().max_hp.get()), (95, 100));
    scene.act(|engine| engine.lose_relic(OwnedRelic::new(id("girdle")).source()));
    assert_eq!((scene.hero().hp.get(), scene.hero().max_hp.get()), (85, 85));
}

#[test]
fn a_reward_can_be_left_even_with_every_relic_owned() {
    let rules = fixture_with("game_config.json", |it| it["base_stats"]["relic_slots"] = json!(200));
    let mut scene = Scene::of(rules.clone(), "wanderer", 0);
    scene.run.state.hero.relics = rules.relics.iter().map(|it| OwnedRelic::new(it.id)).collect();
    let scene = after_beating(Rank::Boss, scene);
    assert!(scene.run.loot().offers[0].iter().all(|&it| rules.relics[it].can_be_tempered()));
    assert_eq!(scene.run.check(Command::SkipRelics), Ok(()));
}

#[test]
fn a_fourth_consumable_waits_until_one_is_given_up() {
    let mut scene = after_beating(Rank::Elite, stocked(with_stat("consumable_drop_chance", 1)));
    let waiting = scene.run.loot().waiting[0];
    assert_eq!(scene.refusal(Command::TakeConsumable), Refusal::ConsumablesFull);
    scene.send(Command::DiscardConsumable { slot: 0 }).send(Command::TakeConsumable);
    assert_eq!(scene.run.hero().consumables[2..], [waiting]);
}

#[test]
fn gold_is_exact_past_32_bits_and_stays_at_its_most() {
    let after_treasure = |gold| plain().gold(gold).enter(Room::Treasure).run.hero().gold.get();
    assert_eq!(after_treasure(2_147_483_647), 2_147_483_672);
    assert_eq!(after_treasure(9_007_199_254_740_990), 9_007_199_254_740_991);
}
