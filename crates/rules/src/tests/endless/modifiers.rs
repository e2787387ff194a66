//! What each modifier does. Echo Chamber is with the echoes, and Interference Plus with
//! interference.

use serde_json::json;

use super::*;

/// Act 1 of a Cycle that scales nothing, so that each figure is the modifier's own.
fn under(modifier: &str) -> Scene {
    in_cycle(0).modifier(modifier)
}

fn house(scene: Scene) -> Score {
    scene.spar().dice("3 3 3 5 5").preview(Hand::FullHouse)
}

fn hit_taken(scene: Scene) -> Amount {
    scene.spar().provoke(0).pass().lost(Side::Hero)
}

/// Holds Loaded Dice, which here has these effects.
fn with_relic_that(effects: serde_json::Value) -> Scene {
    let rules = rules_with("relics.json", |relics| {
        let mut entries = relics["entries"].as_array_mut().unwrap().iter_mut();
        let relic = entries.find(|relic| relic["id"] == "loaded_dice").unwrap();
        relic["effects"] = effects;
        relic["echo_category"] = json!("untranslatable");
    });
    Scene::of(rules, "wanderer", 0).relic("loaded_dice")
}

#[test]
fn short_memory_sets_the_hold_limit_to_1_and_adds_a_reroll() {
    let scene = under("short_memory").spar();
    let hold = [0, 1].into_iter().collect();
    assert_eq!(scene.refusal(Command::Reroll { hold }), Refusal::HoldLimit(1));
    assert_eq!(scene.rerolls(), 3);
}

#[test]
fn relics_add_to_short_memorys_base_and_never_take_it_below_1() {
    for (change, limit) in [(1, 2), (-1, 1)] {
        let effect = json!({ "when": "always", "do": { "stat": "hold_limit" }, "amount": change });
        let scene = with_relic_that(json!([effect])).modifier("short_memory");
        assert_eq!(scene.run.hero().stats().hold_limit, limit);
    }
}

#[test]
fn greedy_dungeon_raises_prices_by_half_each_time() {
    let price = |scene: Scene| scene.run.price(WareKind::Heal).get();
    let usual = price(in_cycle(0));
    assert_eq!(price(under("greedy_dungeon")), (usual * 3).div_ceil(2));
    assert_eq!(price(under("greedy_dungeon").modifier("greedy_dungeon")), usual * 2);
}

#[test]
fn thick_skulls_adds_a_tenth_to_enemy_hp_each_time() {
    assert_eq!(under("thick_skulls").spar().enemy(0).body.hp, 1100);
    assert_eq!(under("thick_skulls").modifier("thick_skulls").spar().enemy(0).body.hp, 1200);
    assert_eq!(at_the_throne(in_cycle(1).modifier("thick_skulls")).enemy(0).body.hp, 264);
}

#[test]
fn sharp_claws_adds_2_to_each_hit_each_time() {
    assert_eq!(hit_taken(under("sharp_claws")), 12);
    assert_eq!(hit_taken(under("sharp_claws").modifier("sharp_claws")), 14);
}

#[test]
fn thin_air_halves_what_resting_heals() {
    let healed =
        |scene: Scene| scene.hp(1).enter(Room::Rest).send(Command::Rest).hero().hp.get() - 1;
    assert_eq!(healed(under("thin_air")) * 2, healed(in_cycle(0)));
}

#[test]
fn iron_gauntlet_empties_shops_and_elites_drop_a_second_relic() {
    let mut shop = under("iron_gauntlet").enter(Room::Shop);
    assert!(wares(&shop).is_empty());
    assert_eq!(*shop.send(Command::Leave).run.stage(), Stage::Map);
    assert_eq!(under("iron_gauntlet").enter(Room::Elite).win().run.loot().offers.len(), 2);
}

#[test]
fn burning_world_makes_enemies_immune_to_burn_and_fire_dice_add_chips() {
    let mut scene = under("burning_world").spar();
    scene.status(Side::Enemy(0), Status::Burn, 5).status(Side::Hero, Status::Burn, 5);
    assert_eq!(scene.enemy(0).body.statuses.get(Status::Burn), 0);
    assert_eq!(scene.hero().statuses.get(Status::Burn), 5);
    assert_eq!(scene.dice("3i 3 3 5 5").preview(Hand::FullHouse).chips, 33);
    assert!(scene.dice("3f 3 3 5 5").preview(Hand::FullHouse).chips.get() > 33);
}

#[test]
fn blood_pact_takes_15_percent_of_max_hp_for_more_mult() {
    let scene = under("blood_pact");
    assert_eq!((scene.hero().hp.get(), scene.hero().max_hp.get()), (850, 850));
    assert!(house(scene).mult > house(in_cycle(0)).mult);
}

#[test]
fn blood_pact_neither_heals_nor_kills() {
    assert_eq!(in_cycle(1).hp(1).modifier("blood_pact").hero().hp, 1);
}

#[test]
fn hasty_fate_takes_a_reroll_for_more_chips() {
    assert_eq!(under("hasty_fate").spar().rerolls(), 1);
    assert!(house(under("hasty_fate")).chips.get() > 33);
}

#[test]
fn swarm_adds_an_enemy_to_common_fights_only_and_half_again_the_gold() {
    let enemies = |scene: Scene, room| scene.enter(room).run.combat().enemies.len();
    assert_eq!(enemies(under("swarm"), Room::Fight), enemies(in_cycle(0), Room::Fight) + 1);
    assert_eq!(enemies(under("swarm"), Room::Elite), enemies(in_cycle(0), Room::Elite));
    assert_eq!(gold_for_a_fight(under("swarm")), 15);
}

#[test]
fn mirror_run_scores_high_die_as_eight_of_a_kind() {
    let score = under("mirror_run").spar().dice("1 2 3 5 6").preview(Hand::HighDie);
    assert_eq!(score.damage, 120);
}

#[test]
fn mirror_run_scores_six_of_a_kind_as_two_pair_and_allows_no_lower_hand() {
    let mut scene = under("mirror_run").spar();
    assert_eq!(scene.dice("4 4 4 4 4 4").hands(), [Hand::SixOfAKind]);
    assert_eq!(scene.preview(Hand::SixOfAKind).damage, 32);
}

#[test]
fn under_mirror_run_a_forbidden_hand_gives_way_to_the_next_highest() {
    let mut scene = under("mirror_run").modifier("no_encores").spar();
    scene.dice("3 3 3 5 5").score(Hand::FullHouse);
    assert_eq!(scene.dice("3 3 3 5 5").hands(), [Hand::ThreeOfAKind]);
}

#[test]
fn mirror_run_mirrors_the_curse_too() {
    let mut scene = at_the_throne(in_cycle(1).modifier("mirror_run"));
    assert_eq!(plays(&mut scene, "1 2 3 5 6").damage, 102 + 6);
}

#[test]
fn the_purge_takes_half_the_relics_and_leaves_the_larger_half() {
    let relics = ["twin_dice", "loaded_dice", "prism", "adaptable", "lucky_streak"];
    for (held, left) in [(0, 0), (2, 1), (4, 2), (5, 3)] {
        let scene = relics[..held].iter().fold(in_cycle(1), |scene, relic| scene.relic(relic));
        assert_eq!(scene.modifier("the_purge").run.hero().relics.len(), left);
    }
}

#[test]
fn what_the_purge_leaves_gains_30_percent_but_not_in_whole_number_effects() {
    let scene = with_relic_that(json!([
        { "when": "scoring", "do": "chips", "amount": 10 },
        { "when": "always", "do": { "stat": "rerolls" }, "amount": 4 },
    ]));
    let scene = scene.modifier("the_purge");
    assert_eq!(scene.run.hero().stats().rerolls, 6);
    assert_eq!(house(scene).chips, 33 + 13);
}

#[test]
fn the_purge_leaves_a_player_without_relics_at_their_base_stats() {
    assert_eq!(house(under("the_purge")).damage, 66);
}

#[test]
fn dice_famine_leaves_four_dice_and_the_strategist_five() {
    assert_eq!(under("dice_famine").spar().faces().len(), 4);
    assert_eq!(Scene::of(rules(), "strategist", 0).modifier("dice_famine").spar().faces().len(), 5);
    assert_eq!(under("dice_famine").relic("sixth_finger").spar().faces().len(), 5);
}

#[test]
fn under_dice_famine_every_fight_drops_a_relic() {
    for scene in under_seeds(&under("dice_famine"), 20) {
        assert_eq!(scene.spar().win().run.loot().offers.len(), 1);
    }
}

#[test]
fn dice_famine_ends_with_its_cycle_and_other_modifiers_last_the_run() {
    let scene = onward(cleared(in_cycle(1).modifier("short_memory")), "dice_famine");
    assert_eq!(reloaded(&scene).run.hero().stats().dice, 4);
    let scene = onward(cleared(scene), "dice_famine");
    assert_eq!(scene.run.hero().stats().dice, 4);
    let stats = reloaded(&onward(cleared(scene), "thin_air")).run.hero().stats();
    assert_eq!((stats.dice, stats.hold_limit), (5, 1));
}

#[test]
fn glass_world_adds_a_fifth_to_hands_and_doubles_harm() {
    assert_eq!(house(under("glass_world")).damage, 79);
    assert_eq!(hit_taken(under("glass_world")), 20);
    assert_eq!(plays(&mut at_the_throne(under("glass_world")), "4 4 4 1 2").damage, 72);
}

#[test]
fn no_encores_forbids_the_last_hand_and_pays_a_quarter_more() {
    let mut scene = under("no_encores").spar();
    scene.dice("4 4").score(Hand::Pair);
    assert_eq!(scene.dice("4 4").hands(), [Hand::HighDie]);
    assert_eq!(gold_for_a_fight(under("no_encores")), 13);
}

#[test]
fn no_encores_still_allows_high_die_when_there_is_nothing_else() {
    assert_eq!(under("no_encores").spar().pass().dice("1 2 3 5 6").hands(), [Hand::HighDie]);
}

#[test]
fn legion_pairs_elites_and_they_drop_rares() {
    let mut scene = under("legion").enter(Room::Elite);
    assert_eq!(scene.run.combat().enemies.iter().filter(|it| it.rank == Rank::Elite).count(), 2);
    assert!(scene.win().run.loot().offers[0].iter().all(|it| rarity(it) == Rarity::Rare));
}
