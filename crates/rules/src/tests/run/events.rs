use super::*;

const PAY: Command = Command::Choose { option: 0 };
const BLEED: Command = Command::Choose { option: 1 };
const BET: Command = Command::Choose { option: 2 };
const FIGHT: Command = Command::Choose { option: 3 };

#[test]
fn an_event_takes_exactly_one_answer() {
    let mut scene = plain().event("fork");
    assert_eq!(scene.refusal(Command::Leave), Refusal::ChoiceWaiting);
    assert_eq!(scene.send(BLEED).run.legal(), [Command::Leave]);
    assert_eq!(*scene.send(Command::Leave).run.stage(), Stage::Map);
}

#[test]
fn an_option_is_closed_to_a_player_who_cannot_pay() {
    assert_eq!(plain().gold(29).event("fork").refusal(PAY), Refusal::CannotPay);
    assert_eq!(plain().hp(10).event("fork").refusal(BLEED), Refusal::CannotPay);
    assert_eq!(plain().hp(11).event("fork").send(BLEED).hero().hp, 1);
}

#[test]
fn a_relic_from_an_event_is_offered_on_leaving() {
    let mut scene = plain().gold(30).event("fork");
    scene.send(PAY).send(Command::Leave).send(Command::TakeRelic { choice: 0, replace: None });
    assert_eq!((scene.run.hero().gold.get(), levels(&scene)), (0, vec![("pebble", 1)]));
    assert_eq!(*scene.run.stage(), Stage::Map);
}

#[test]
fn a_gamble_comes_off_as_often_as_it_says() {
    let rules = fixture();
    let bet = &rules.events[id("fork")].options[2];
    assert_eq!(bet.chance_of(&bet.outcomes[0]), 0.25);
    let wins = |&seed: &u32| plain_seeded(seed).event("fork").send(BET).run.hero().gold == 9;
    let won = (0..400).filter(wins).count();
    assert!((70..=130).contains(&won), "{won} of 400");
}

#[test]
fn an_ambush_is_fought_and_paid_on_the_same_floor() {
    let mut scene = plain().event("fork");
    assert_eq!(scene.send(FIGHT).send(Command::Leave).run.combat().rank, Rank::Elite);
    while scene.win().run.loot().needs_choice() {
        scene.send(Command::SkipRelics);
    }
    assert_eq!((scene.run.stage(), scene.run.floor()), (&Stage::Map, 5));
}

#[test]
fn no_event_comes_again_until_all_of_the_act_are_seen() {
    let of_act = fixture().events.iter().filter(|event| event.is_in_act(1)).count();
    let (mut scene, mut seen) = (plain(), Vec::new());
    for _ in 0..of_act {
        scene = scene.enter(Room::Event);
        let Stage::Event(visit) = scene.run.stage() else { panic!("no event began") };
        assert!(!seen.contains(&visit.event) && fixture().events[visit.event].is_in_act(1));
        seen.push(visit.event);
    }
    assert!(matches!(scene.enter(Room::Event).run.stage(), Stage::Event(_)));
}
