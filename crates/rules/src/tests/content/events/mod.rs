//! What each option of each event does, and how likely each of its outcomes is.

mod anywhere;
mod by_act;

use crate::tests::scene::{Scene, id, rules};
use crate::*;

/// Enough for every outcome to turn up, and for a relic of any rarity to show more than one.
const SEEDS: u32 = 40;

/// One thing that an answer did to the player.
#[derive(Debug, PartialEq)]
enum Got {
    Gold(i64),
    Hurt(u64),
    Healed(u64),
    MaxHp(i64),
    Parries(i64),
    Consumables(usize),
    Tempers(usize),
    RelicsLost(usize),
    /// How many are on offer, and their rarity if it is always the same.
    Relics(usize, Option<Rarity>),
    Fight(Rank),
}

/// The player has 30 of 85 HP, 100 gold, two Parry charges and three relics.
fn visiting(event: &str, seed: u32) -> Scene {
    let scene = Scene::seeded(seed).relic("twin_dice").relic("lucky_streak").relic("adaptable");
    scene.hp(30).gold(100).event(event)
}

fn choice(event: &str, label: &str) -> usize {
    rules().events[id(event)].options.iter().position(|option| option.label == label).unwrap()
}

/// What an option with one outcome does.
fn sure(event: &str, label: &str) -> Vec<Got> {
    let [(_, got)] = chances(event, label).try_into().unwrap();
    got
}

/// Each outcome's chance as it is shown, in percent, and all that the option then does.
fn chances(event: &str, label: &str) -> Vec<(u8, Vec<Got>)> {
    let option = choice(event, label);
    let mut scenes: Vec<_> = (0..SEEDS).map(|seed| visiting(event, seed)).collect();
    for scene in &mut scenes {
        scene.send(Command::Choose { option });
    }

    let rules = rules();
    let def = &rules.events[id(event)].options[option];
    let chance_and_result = |(index, outcome)| {
        let stage = Stage::Event(Visit { event: id(event), answer: Some((option, index)) });
        let alike: Vec<_> = scenes.iter().filter(|scene| *scene.run.stage() == stage).collect();
        ((def.chance_of(outcome) * 100.0).round() as u8, result(&alike))
    };
    def.outcomes.iter().enumerate().map(chance_and_result).collect()
}

/// Of scenes that all came to the same outcome.
fn result(scenes: &[&Scene]) -> Vec<Got> {
    let scene = scenes[0];
    let hero = scene.run.hero();
    let count = |test: fn(&Event) -> bool| scene.events.iter().filter(|it| test(it)).count();
    let healing = |event: &Event| match *event {
        Event::Healed { amount, .. } => Some(amount.get()),
        _ => None,
    };
    let changes = [
        Got::Gold(hero.gold.get().cast_signed() - 100),
        Got::Hurt(scene.lost(Side::Hero).get()),
        Got::Healed(scene.events.iter().filter_map(healing).sum()),
        Got::MaxHp(hero.body.max_hp.get().cast_signed() - 85),
        Got::Parries(i64::from(hero.parries) - 2),
        Got::Consumables(hero.consumables.len()),
        Got::Tempers(count(|it| matches!(it, Event::RelicTempered { .. }))),
        Got::RelicsLost(count(|it| matches!(it, Event::RelicLost { .. }))),
    ];
    let offer = scene.run.loot().offers.first().map(|it| Got::Relics(it.len(), rarity(scenes)));
    let fight = scene.run.state.ambush.map(Got::Fight);
    changes.into_iter().filter(|got| !got.is_nothing()).chain(offer).chain(fight).collect()
}

fn rarity(scenes: &[&Scene]) -> Option<Rarity> {
    let rules = rules();
    let offered = scenes.iter().flat_map(|scene| &scene.run.loot().offers[0]);
    let mut rarities = offered.map(|&relic| rules.relics[relic].rarity);
    rarities.next().filter(|&first| rarities.all(|rarity| rarity == first))
}

impl Got {
    fn is_nothing(&self) -> bool {
        matches!(
            self,
            Self::Gold(0)
                | Self::Hurt(0)
                | Self::Healed(0)
                | Self::MaxHp(0)
                | Self::Parries(0)
                | Self::Consumables(0)
                | Self::Tempers(0)
                | Self::RelicsLost(0)
        )
    }
}

#[test]
fn an_offering_is_closed_to_a_player_with_too_little_to_offer() {
    let offerings = [
        ("witchs_pot", "Dip a relic"),
        ("beggar_king", "Give half your gold"),
        ("altar_of_less", "Lay down a relic"),
    ];
    for (event, label) in offerings {
        let scene = Scene::new().relic("adaptable").gold(59).event(event);
        let option = choice(event, label);
        assert_eq!(scene.refusal(Command::Choose { option }), Refusal::Unmet, "{event}");
    }
}
