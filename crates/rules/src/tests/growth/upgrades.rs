//! The choice of upgrades after a common fight.

use std::collections::BTreeSet;

use super::*;
use crate::tests::curse::{assert_share, under_seeds};

const GOLD: Upgrade = Upgrade::Gold(Amount::new(15));
const HEAL: Upgrade = Upgrade::Heal(Amount::new(17));

fn after_beating(rank: Rank, mut scene: Scene) -> Scene {
    scene.act(|engine| engine.begin_fight_with(rank, &[id(DUMMY)])).win();
    scene
}

fn offered(scene: Scene) -> Vec<Upgrade> {
    after_beating(Rank::Common, scene).run.loot().upgrades.clone()
}

fn with_weights(weights: Value) -> Scene {
    growing_with(|config| config["upgrades"]["weights"] = weights)
}

/// On the reward screen of floor 5 with the dummy's 10 gold, and this as the second choice.
fn offering(scene: Scene, upgrade: Upgrade) -> Scene {
    let mut scene = after_beating(Rank::Common, scene.at(0, 5, Room::Fight));
    scene.run.state.loot.upgrades = vec![Upgrade::Level(Family::Pairs), upgrade];
    scene
}

fn taken(scene: Scene, upgrade: Upgrade) -> Scene {
    let mut scene = offering(scene, upgrade);
    scene.send(Command::take_upgrade(1));
    scene
}

#[test]
fn a_common_fight_ends_in_three_different_choices_that_can_each_be_taken() {
    let mut kinds = BTreeSet::new();
    for scene in under_seeds(&growing().relic("pebble").hp(10), 60) {
        let scene = after_beating(Rank::Common, scene);
        let upgrades = &scene.run.loot().upgrades;
        let different: BTreeSet<_> = upgrades.iter().map(|it| json!(it).to_string()).collect();
        assert_eq!((upgrades.len(), different.len()), (3, 3), "{upgrades:?}");
        let takes = [0, 1, 2].map(Command::take_upgrade);
        assert_eq!(scene.run.legal(), [&takes[..], &[Command::Leave]].concat());
        for upgrade in upgrades {
            kinds.extend(json!(upgrade).as_object().unwrap().keys().cloned());
        }
    }
    assert_eq!(Vec::from_iter(kinds), ["consumable", "gold", "heal", "level", "relic"]);
}

#[test]
fn elites_bosses_treasure_and_rules_without_upgrades_offer_none() {
    for rank in [Rank::Elite, Rank::Boss] {
        assert_eq!(after_beating(rank, growing()).run.loot().upgrades, [], "{rank}");
    }
    assert_eq!(growing().enter(Room::Treasure).run.loot().upgrades, []);
    assert_eq!(offered(plain()), []);
}

#[test]
fn a_stat_sets_the_number_of_choices() {
    for count in [0, 1, 5] {
        let scene = growing_with(|config| config["base_stats"]["upgrade_choices"] = json!(count));
        assert_eq!(offered(scene).len(), count);
    }
}

#[test]
fn only_levels_are_offered_more_than_once() {
    assert_eq!(offered(with_weights(json!({ "level": 1 }))).len(), 3);
    for kind in ["relic", "consumable", "gold"] {
        assert_eq!(offered(with_weights(json!({ kind: 1 }))).len(), 1, "{kind}");
    }
}

#[test]
fn a_family_is_likelier_for_each_level_that_it_has_up_to_twice() {
    let scene = growing_with(|config| {
        config["upgrades"]["weights"] = json!({ "level": 1 });
        config["base_stats"]["level_cap"] = json!(20);
    });
    let scene = levelled(scene, Family::Set, 12);
    let firsts: Vec<_> = under_seeds(&scene, 600).map(|scene| offered(scene)[0]).collect();
    assert_share(&firsts, |it| *it == Upgrade::Level(Family::Set), 6.0 / 18.0);
}

#[test]
fn nothing_is_offered_that_would_do_nothing() {
    let useless = json!({ "level": 9, "temper": 9, "heal": 9, "gold": 1 });
    let scene = levelled(with_weights(useless), Family::Set, 4).relic("heirloom");
    assert_eq!(offered(scene.relic("pebble").relic("pebble").relic("pebble")), [GOLD]);
}

#[test]
fn healing_waits_until_half_of_it_would_be_used() {
    let at_hp = |hp| offered(with_weights(json!({ "heal": 1 })).hp(hp));
    assert_eq!((at_hp(77), at_hp(76)), (vec![], vec![HEAL]));
}

#[test]
fn the_gold_grows_with_the_cycle() {
    let scene = with_weights(json!({ "gold": 1 })).at(2, 5, Room::Fight);
    // 15 × 1.3, rounded up.
    assert_eq!(offered(scene), [Upgrade::Gold(Amount::new(20))]);
}

#[test]
fn taking_one_gives_it_alone_and_ends_the_floor() {
    let scene = taken(growing(), Upgrade::Level(Family::House));
    assert!(scene.events.contains(&Event::LevelGained { family: Family::House, level: 1 }));
    assert_eq!(Vec::from_iter(scene.run.hero().levels.iter()), [(Family::House, 1)]);
    assert_eq!(*scene.run.stage(), Stage::Map);

    assert_eq!(taken(growing(), GOLD).run.hero().gold, 25);
    assert_eq!(taken(growing().hp(10), HEAL).hero().hp, 27);
    let potion = fixture().consumables.iter().next().unwrap().id;
    assert_eq!(taken(growing(), Upgrade::Consumable(potion)).run.hero().consumables, [potion]);
}

#[test]
fn a_relic_is_gained_or_tempered() {
    let pebble = Upgrade::Relic(id("pebble"));
    assert_eq!(relic_levels(&taken(growing(), pebble)), [("pebble", 1)]);
    assert_eq!(relic_levels(&taken(growing().relic("pebble"), pebble)), [("pebble", 2)]);
}

#[test]
fn a_relic_with_no_slot_waits_for_one_to_be_given_up() {
    let full = growing_with(|it| it["base_stats"]["relic_slots"] = json!(1)).relic("heirloom");
    let mut scene = taken(full, Upgrade::Relic(id("pebble")));
    let replace = Command::TakeRelic { choice: 0, replace: Some(0) };
    assert_eq!(scene.run.legal(), [replace, Command::SkipRelics]);
    assert_eq!(relic_levels(scene.send(replace)), [("pebble", 1)]);
    assert_eq!(*scene.run.stage(), Stage::Map);
}

#[test]
fn a_consumable_with_no_slot_waits_for_one_to_be_emptied() {
    let [held, new] = [0, 1].map(|position| fixture().consumables.at(position).id);
    let full = growing_with(|it| it["base_stats"]["consumable_slots"] = json!(1));
    let mut scene = taken(full.consumable(held.as_str()), Upgrade::Consumable(new));
    assert_eq!(scene.refusal(Command::TakeConsumable), Refusal::ConsumablesFull);
    scene.send(Command::DiscardConsumable { slot: 0 }).send(Command::TakeConsumable);
    assert_eq!(scene.run.hero().consumables, [new]);
}

#[test]
fn leaving_passes_them_by() {
    let mut scene = offering(growing(), GOLD);
    assert_eq!(*scene.send(Command::Leave).run.stage(), Stage::Map);
    assert_eq!((scene.run.hero().gold.get(), scene.run.hero().levels.total()), (10, 0));
    assert_eq!(scene.run.loot().upgrades, []);
}

#[test]
fn a_dropped_relic_and_an_upgrade_can_be_taken_in_either_order() {
    let (relic, upgrade) =
        (Command::TakeRelic { choice: 0, replace: None }, Command::take_upgrade(1));
    for [first, second] in [[relic, upgrade], [upgrade, relic]] {
        let mut scene = offering(growing(), GOLD);
        scene.run.state.loot.offers.push(vec![id("pebble")]);
        assert_eq!(*scene.send(first).run.stage(), Stage::Reward);
        assert_eq!(*scene.send(second).run.stage(), Stage::Map);
        assert_eq!((scene.run.hero().gold.get(), relic_levels(&scene)), (25, vec![("pebble", 1)]));
    }
}

#[test]
fn a_refusal_says_why() {
    let none = Refusal::NotNow("upgrade on offer");
    assert_eq!(growing().refusal(Command::take_upgrade(0)), none);
    assert_eq!(taken(growing(), GOLD).refusal(Command::take_upgrade(0)), none);

    let scene = offering(levelled(growing(), Family::Set, 4), HEAL);
    assert_eq!(scene.refusal(Command::take_upgrade(0)), Refusal::LevelsFull(4));
    assert_eq!(scene.refusal(Command::take_upgrade(1)), Refusal::Unhurt);
    assert_eq!(scene.refusal(Command::take_upgrade(2)), Refusal::NoSuch("choice", 2));

    let scene = offering(growing(), GOLD);
    let with = |die, face| scene.refusal(Command::TakeUpgrade { choice: 1, die, face });
    assert_eq!(with(Some(0), None), Refusal::Unwanted("die"));
    assert_eq!(with(None, Some(0)), Refusal::Unwanted("face"));
}

#[test]
fn under_rules_that_lack_its_relic_an_upgrade_is_dropped() {
    let scene = offering(growing(), Upgrade::Relic(id("pebble")));
    let (run, missing) = Run::resume(rules(), scene.run.save());
    assert_eq!(missing, ["pebble"]);
    assert_eq!(run.loot().upgrades, [Upgrade::Level(Family::Pairs)]);
}
