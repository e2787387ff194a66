//! Nothing is paid or used up for no effect.

use crate::tests::scene::*;
use crate::*;

fn drink(die: Option<usize>) -> Command {
    Command::UseConsumable { slot: 0, die, target: None }
}

#[track_caller]
fn assert_futile(scene: &Scene, command: Command, reason: &str) {
    assert_eq!(scene.refusal(command).to_string(), format!("That would do nothing: {reason}."));
    assert!(!scene.run.legal().contains(&command));
}

#[test]
fn the_cold_forge_takes_neither_gold_nor_blood_with_nothing_to_temper() {
    let scene = Scene::new().relic("rabbits_foot").gold(100).event("cold_forge");
    for option in [0, 1] {
        assert_futile(&scene, Command::Choose { option }, "none of your relics can be tempered");
    }
    let scene = Scene::new().relic("dice_cup").gold(100).event("cold_forge");
    assert_eq!(scene.run.check(Command::Choose { option: 0 }), Ok(()));
}

#[test]
fn the_unhurt_cannot_pay_for_healing_but_may_take_what_is_free() {
    let paid = Scene::new().gold(100).event("ferryman");
    assert_futile(&paid, Command::Choose { option: 0 }, "there is nothing to heal");
    let free = Scene::new().event("abandoned_camp");
    assert_eq!(free.run.check(Command::Choose { option: 0 }), Ok(()));
}

#[test]
fn a_consumable_that_would_change_nothing_is_kept() {
    let carrying = |consumable| Scene::new().consumable(consumable);
    assert_futile(&carrying("healing_draught"), drink(None), "there is nothing to heal");
    assert_futile(&carrying("smiths_oil"), drink(None), "none of your relics can be tempered");

    let mut full_pool = carrying("ghost_die").spar();
    assert_futile(
        full_pool.dice("1 1 2 2 3 3 4 4"),
        drink(None),
        "there is no room for another die",
    );
    let curse = carrying("poppy_dust").at(0, 45, Room::Curse).enter(Room::Curse);
    assert_futile(&curse, drink(None), "no countdown can be delayed");
    let mut twice = carrying("fools_wine").consumable("fools_wine").spar();
    assert_futile(twice.send(drink(None)), drink(None), "it is already so");
}

#[test]
fn a_die_that_would_stay_as_it_is_cannot_be_chosen() {
    let mut scene = Scene::new().consumable("ivory_pip").relic("war_table").spar();
    scene.dice("6 1 2 3 4");
    let raise = |die| Command::UseRelic { slot: 0, die: Some(die), target: None };
    for command in [drink(Some(0)), raise(0)] {
        assert_futile(&scene, command, "the dice would stay as they are");
    }
    assert_eq!([drink(Some(1)), raise(1)].map(|it| scene.run.check(it)), [Ok(()); 2]);
}

#[test]
fn the_first_revision_allows_it_as_it_did() {
    let scene = Scene::of(first_release(), "wanderer", 0).consumable("healing_draught");
    assert_eq!(scene.run.check(drink(None)), Ok(()));
}
