//! Ending an effect gives back what it took, and each hit counts for what it was.

use serde_json::json;

use crate::tests::scene::*;
use crate::*;

fn cleansed_after(scene: Scene, kinds: &[Interference]) -> Scene {
    let mut scene = scene.consumable("holy_water").spar();
    for &kind in kinds {
        scene.afflict(kind);
    }
    for affliction in &mut scene.run.state.combat.afflictions {
        affliction.turns = 2;
    }
    scene.pass().use_consumable(None, None);
    scene
}

#[test]
fn two_jams_on_one_reroll_give_back_one() {
    let strategist = Scene::of(rules(), "strategist", 0);
    let rerolls = strategist.run.hero().stats().rerolls;
    assert_eq!(rerolls, 1);
    assert_eq!(cleansed_after(strategist, &[Interference::Jam; 2]).rerolls(), 1);
}

#[test]
fn a_jam_that_has_taken_nothing_yet_gives_back_nothing() {
    let mut scene = Scene::new().consumable("holy_water").spar();
    scene.act(|engine| engine.interfere(Side::Enemy(0), Interference::Jam, 1, <_>::default()));
    assert_eq!(scene.use_consumable(None, None).rerolls(), 2);
}

#[test]
fn ending_a_silence_gives_back_the_die_and_the_reroll_of_its_relic() {
    let rules = rules_with("relics.json", |data| {
        let more = |stat| json!({ "when": "always", "do": { "stat": stat } });
        data["entries"][0]["effects"] = json!([more("dice"), more("rerolls")]);
        data["entries"][0]["echo_category"] = json!("untranslatable");
        (data["entries"][0]["rarity"], data["entries"][0]["found"]) =
            ("rare".into(), "boss".into());
    });
    let relic = rules.relics.iter().next().unwrap().id;
    let scene = Scene::of(rules, "wanderer", 0).relic(relic.as_str());
    let scene = cleansed_after(scene, &[Interference::Silence]);
    assert_eq!((scene.faces().len(), scene.rerolls()), (6, 3));
}

#[test]
fn a_hit_survived_through_phoenix_feather_puts_out_vigil_candle() {
    let mut scene = Scene::new().relic("vigil_candle").relic("phoenix_feather").spar();
    let charges = |scene: &Scene| scene.run.hero().stacks(&scene.run.hero().relics[0]).get();
    scene.win();
    assert_eq!(charges(&scene), 1);

    let mut scene = scene.hp(1).spar();
    scene.provoke(0).dice("1 1 1 1 1").score(Hand::FiveOfAKind);
    assert!(scene.hero().is_alive() && !scene.lost(Side::Hero).is_zero());
    assert_eq!(charges(&scene), 0);
}

#[test]
fn the_curses_burn_on_itself_is_neither_the_players_damage_nor_multiplied_as_it() {
    let mut echo = Echo::bare(&rules(), id("wanderer")).unwrap();
    echo.relics.push(OwnedRelic::new(id("martyrs_pyre")));
    let mut scene = Scene::new().modifier("glass_world").at(0, 45, Room::Curse);
    scene.run.state.echoes.stored = Some(echo);
    let mut scene = scene.enter(Room::Curse);
    let curse = Side::Enemy(0);
    scene.act(|engine| engine.inflict(Side::Hero, curse, Status::Burn, Amount::new(10)));
    assert_eq!(scene.enemy(0).body.statuses.get(Status::Burn), 12);

    let hand = scene.dice("1 2 3 5 6").preview(Hand::HighDie).damage;
    scene.score(Hand::HighDie);
    // Glass World makes the player's 10 into 12, and leaves The Curse's own 2.
    assert_eq!(scene.lost(curse), hand.get() + 12 + 2);
    assert_eq!(scene.run.tally().run.damage, hand.get() + 12);
}
