//! The order of the relics.

use super::*;

const GAINED: [&str; 3] = ["pebble", "heirloom", "girdle"];

fn with_three(scene: Scene) -> Scene {
    GAINED.into_iter().fold(scene, Scene::relic)
}

fn shift(from: usize, to: usize) -> Command {
    Command::MoveRelic { from, to }
}

fn echo_of(scene: &Scene) -> Echo {
    scene.run.hero().echo(scene.run.rules())
}

#[test]
fn the_relics_between_the_two_slots_shift_by_one() {
    let mut scene = with_three(growing()).hp(40);
    assert_eq!(names(&scene.send(shift(0, 2)).run.hero().relics), ["heirloom", "girdle", "pebble"]);
    assert_eq!(scene.events, [Event::RelicMoved { id: id("pebble"), from: 0, to: 2 }]);
    assert_eq!(names(&scene.send(shift(1, 0)).run.hero().relics), ["girdle", "heirloom", "pebble"]);
    assert_eq!((scene.hero().hp.get(), scene.hero().max_hp.get()), (40, 100));
}

#[test]
fn a_move_is_taken_in_any_room_outside_a_fight_and_is_never_listed() {
    for room in [Room::Shop, Room::Rest, Room::Treasure, Room::Event] {
        let mut scene = with_three(growing()).enter(room);
        assert!(!scene.run.legal().contains(&shift(0, 1)));
        let stage = scene.run.stage().clone();
        assert_eq!(*scene.send(shift(0, 1)).run.stage(), stage);
    }
}

#[test]
fn a_refusal_says_why() {
    let scene = with_three(growing());
    assert_eq!(scene.refusal(shift(3, 0)), Refusal::NoSuch("relic", 3));
    assert_eq!(scene.refusal(shift(0, 3)), Refusal::NoSuch("relic", 3));
    assert_eq!(scene.refusal(shift(1, 1)), Refusal::Futile("it is already there"));
    assert_eq!(scene.spar().refusal(shift(0, 1)), Refusal::InFight);
    assert_eq!(with_three(plain()).refusal(shift(0, 1)), Refusal::NotInRules("moving of relics"));
}

#[test]
fn the_echo_keeps_the_order_in_which_they_were_gained_even_over_a_reload() {
    let mut scene = with_three(growing());
    scene.send(shift(0, 2)).send(shift(1, 0));
    assert_eq!(names(&echo_of(&scene).relics), GAINED);

    let rules = Arc::new(Rules::load(&growth_files()).unwrap());
    let (run, _) = Run::resume(rules, serde_json::from_value(json!(scene.run.save())).unwrap());
    assert_eq!(names(&echo_of(&Scene { run, events: Vec::new() }).relics), GAINED);
}

#[test]
fn the_signature_relic_is_first_in_the_echo() {
    let rules = Arc::new(Rules::load(&growth_files()).unwrap());
    let run = Run::start(rules, Setup::new(id("wanderer"), "0"), None).unwrap();
    let mut scene = Scene { run, events: Vec::new() }.relic("pebble");
    assert_eq!(names(&echo_of(scene.send(shift(0, 1))).relics), ["adaptable", "pebble"]);
}

#[test]
fn a_relic_that_takes_anothers_slot_or_comes_back_is_last_in_the_echo() {
    let mut scene = with_three(growing());
    scene.act(|engine| engine.gain_relic(id("toll_box"), Some(0)));
    assert_eq!(names(&scene.run.hero().relics), ["toll_box", "heirloom", "girdle"]);
    let scene = scene.relic("pebble");
    assert_eq!(names(&echo_of(&scene).relics), ["heirloom", "girdle", "toll_box", "pebble"]);
}

#[test]
fn where_relics_cannot_move_the_echo_has_the_order_of_the_slots() {
    let mut scene = with_three(plain());
    scene.act(|engine| engine.gain_relic(id("toll_box"), Some(0)));
    assert_eq!(names(&echo_of(&scene).relics), ["toll_box", "heirloom", "girdle"]);
}
