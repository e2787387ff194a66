use super::*;

#[test]
fn resting_heals_a_share_of_max_hp_and_ends_the_floor() {
    let mut scene = plain().hp(10).enter(Room::Rest);
    scene.send(Command::Rest);
    assert_eq!((scene.hero().hp.get(), scene.run.stage()), (44, &Stage::Map));
}

#[test]
fn tempering_takes_the_place_of_healing() {
    let mut scene = plain().hp(10).relic("heirloom").relic("pebble").enter(Room::Rest);
    assert_eq!(scene.refusal(Command::Temper { slot: 0 }), Refusal::CannotTemper);
    scene.send(Command::Temper { slot: 1 });
    assert_eq!((levels(&scene)[1], scene.hero().hp.get()), (("pebble", 2), 10));
    assert_eq!(scene.refusal(Command::Rest).to_string(), "There is no rest site here.");
}

#[test]
fn one_spent_parry_is_regained() {
    let mut scene = plain().enter(Room::Rest);
    assert_eq!(scene.refusal(Command::RegainParry), Refusal::ParriesFull);
    scene.run.state.hero.parries = 0;
    assert_eq!(scene.send(Command::RegainParry).run.hero().parries, 1);
}

#[test]
fn a_player_who_needs_nothing_can_still_go_on() {
    assert_eq!(plain().enter(Room::Rest).run.legal(), [Command::Rest]);
}
