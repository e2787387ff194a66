//! How The Curse rolls and holds, and what its intent says beforehand.

use super::*;

fn forecast(scene: &mut Scene) -> Forecast {
    scene.run.state.combat.enemies[0].intent = Intent::Hand;
    match scene.run.intent(0).1[..] {
        [Deed { kind: DeedKind::Hand { forecast }, .. }] => forecast,
        ref deeds => panic!("{deeds:?} is no forecast"),
    }
}

/// One scoring turn of The Curse under each of `count` seeds.
fn turns(mut scene: Scene, count: u32) -> Vec<Scene> {
    // Solving its holds once serves every copy.
    forecast(&mut scene);
    let play = |mut scene: Scene| {
        scene.act(|engine| engine.curse_scores(0));
        scene
    };
    under_seeds(&scene, count).map(play).collect()
}

fn first_elements(echo: Echo) -> Vec<Option<Element>> {
    let first_rolls: Vec<_> = turns(facing(echo), 300).iter().map(|it| rolls(it)[0]).collect();
    first_rolls.iter().flat_map(|roll| roll.iter().map(|(_, die)| die.element)).collect()
}

fn elements_with(keystones: &[&str]) -> Vec<Option<Element>> {
    first_elements(echo("wanderer", keystones))
}

fn held(scene: &Scene) -> DiceSet {
    let hold = |event: &Event| match *event {
        Event::Held { by: CURSE, dice } => Some(dice),
        _ => None,
    };
    scene.events.iter().find_map(hold).unwrap()
}

/// The mean damage after rolling every die that is not held, times 6^5, by trying each roll.
fn worth_of_hold(hold: Vec<Face>, known: &mut std::collections::BTreeMap<Vec<Face>, u64>) -> u64 {
    let mut hold = hold;
    hold.sort();
    if let Some(&worth) = known.get(&hold) {
        return worth;
    }
    let worth = if hold.len() == 5 {
        rules().echo_hands(&echo("wanderer", &[]), &hold, false)[0].damage.get() * 6u64.pow(5)
    } else {
        let with = |face| worth_of_hold([&hold[..], &[face]].concat(), known);
        Face::ALL.map(with).iter().sum::<u64>() / 6
    };
    known.insert(hold, worth);
    worth
}

#[test]
fn it_rolls_as_many_dice_as_were_stored() {
    let mut scene = facing(Echo { dice: 7, ..echo("wanderer", &[]) });
    assert_eq!(rolls(answer_with(&mut scene, Intent::Hand))[0].in_play().len(), 7);
}

#[test]
fn it_rerolls_once_whatever_its_budget_and_keeps_what_it_held() {
    for scene in turns(facing(echo("gambler", &["gambler"])), 50) {
        let (rolls, held) = (rolls(&scene), held(&scene));
        assert_eq!(rolls.len(), if held.len() == 5 { 1 } else { 2 });
        assert!(held.iter().all(|die| rolls[0].get(die) == rolls[rolls.len() - 1].get(die)));
    }
}

#[test]
fn it_holds_the_dice_with_the_most_expected_damage() {
    let mut known = Default::default();
    for scene in turns(facing(echo("wanderer", &[])), 100) {
        let roll = rolls(&scene)[0];
        let mut worth = |hold| worth_of_hold(roll.counts(hold).faces().collect(), &mut known);
        let best = roll.in_play().subsets().map(&mut worth).max().unwrap();
        assert_eq!(worth(held(&scene)), best, "{roll:?}");
    }
}

#[test]
fn one_die_in_twenty_is_elemental() {
    assert_eq!(
        rules().curse_sheet(&echo("alchemist", &[]), 0).elemental_chance.to_string(),
        "0.05"
    );
    assert_share(&elements_with(&[]), Option::is_some, 0.05);
}

#[test]
fn an_elemental_relic_adds_to_that_chance() {
    let lens = id("elemental_lens");
    let bonus = f64::from(rules().relics[lens].effects[0].amount);
    let elements = first_elements(carrying(&[lens], echo("wanderer", &[])));
    assert_share(&elements, Option::is_some, 0.05 + bonus);
}

#[test]
fn pyromaniac_makes_every_die_fire_and_permafrost_every_die_ice() {
    assert_share(
        &elements_with(&["pyromaniac", "permafrost"]),
        |it| *it == Some(Element::Fire),
        1.0,
    );
    assert_share(
        &elements_with(&["permafrost", "stormcaller"]),
        |it| *it == Some(Element::Ice),
        1.0,
    );
}

#[test]
fn elementalist_gives_each_element_a_quarter() {
    let elements = elements_with(&["elementalist"]);
    assert!(elements.iter().all(Option::is_some));
    for element in Element::ALL {
        assert_share(&elements, |it| *it == Some(element), 0.25);
    }
}

#[test]
fn purist_has_no_elements_even_with_an_elemental_relic() {
    let echo = carrying(&ids(&["elemental_lens"]), echo("wanderer", &["purist"]));
    assert!(first_elements(echo).iter().all(Option::is_none));
}

#[test]
fn stormcaller_and_gale_force_choose_the_element_but_not_the_chance() {
    for (keystone, element) in [("stormcaller", Element::Lightning), ("gale_force", Element::Wind)]
    {
        let elements = elements_with(&[keystone]);
        assert_share(&elements, Option::is_some, 0.05);
        assert!(elements.iter().flatten().all(|&it| it == element));
    }
}

#[test]
fn nothing_that_the_player_does_changes_its_dice_for_a_turn() {
    let echo = carrying(&ids(&["lucky_streak", "berserkers_pelt"]), echo("wanderer", &[]));
    let start = facing(echo);
    for (mut idle, mut busy) in under_seeds(&start, 5).zip(under_seeds(&start, 5)) {
        answer_with(&mut idle, Intent::Wait);
        busy.reroll(&[0]).status(CURSE, Status::Weak, 3).enemy_hp(0, 120);
        answer_with(busy.dice("6f 6f 6 2 2"), Intent::Hand).reroll(&[]);

        let expected = rolls(answer_with(&mut idle, Intent::Hand));
        assert_eq!(rolls(answer_with(&mut busy, Intent::Hand)), expected);
    }
}

#[test]
fn its_dice_differ_by_seed_turn_cycle_and_phase() {
    let changes: [fn(&mut state::State); 5] = [
        |_| {},
        |state| state.seed = Seed::from_text("another"),
        |state| state.combat.turn = 2,
        |state| state.cycle = 1,
        |state| state.combat.enemies[0].curse.as_mut().unwrap().phase = 2,
    ];
    let mut seen = Vec::new();
    for change in changes {
        let mut scene = facing(echo("wanderer", &["elementalist"]));
        change(&mut scene.run.state);
        let roll = rolls(scene.act(|engine| engine.curse_scores(0)))[0];
        assert!(!seen.contains(&roll));
        seen.push(roll);
    }
}

#[track_caller]
fn assert_forecast_holds(mut scene: Scene) {
    let Forecast { least, most, mean, .. } = forecast(&mut scene);
    let hands: Vec<_> = turns(scene, 600).iter().map(|it| scored(it).unwrap().damage).collect();
    let outlier = hands.iter().find(|hand| !(least..=most).contains(hand));
    assert_eq!(outlier, None, "outside {least} to {most}");
    let real = hands.iter().copied().sum::<Amount>().get() as f64 / 600.0;
    assert!((real / mean.get() as f64 - 1.0).abs() < 0.08, "the mean is {real}, not {mean}");
}

#[test]
fn the_forecast_bounds_real_hands_and_matches_their_mean() {
    assert_forecast_holds(facing(rules().fallen_hero().clone()));
}

#[test]
fn the_forecast_counts_statuses_and_elements_that_are_certain() {
    let mut scene = facing(carrying(&ids(&["winter_crown"]), echo("bruiser", &["permafrost"])));
    scene.status(CURSE, Status::Weak, 1).status(Side::Hero, Status::Exposed, 1);
    assert_forecast_holds(scene);
}

#[test]
fn the_forecast_counts_relics_that_depend_on_chance_elements() {
    let builds: [(&[&str], &[&str]); 4] = [
        (&["philosophers_stone"], &["elementalist"]),
        (&["hollow_idol"], &["elementalist"]),
        (&["cold_iron", "elemental_lens"], &[]),
        (&["winter_crown", "prism", "thunder_drum"], &[]),
    ];
    for (relics, keystones) in builds {
        assert_forecast_holds(facing(carrying(&ids(relics), echo("bruiser", keystones))));
    }
}

#[test]
fn the_forecast_is_the_same_whatever_dice_are_coming() {
    let mut scene = facing(carrying(&ids(&["prism"]), echo("wanderer", &[])));
    let expected = forecast(&mut scene);
    assert!(under_seeds(&scene, 3).all(|mut other| forecast(&mut other) == expected));
}

#[test]
fn looking_at_the_forecast_changes_nothing() {
    let (mut watched, mut unwatched) = (facing(echo("gambler", &[])), facing(echo("gambler", &[])));
    forecast(&mut watched);
    answer_with(&mut watched, Intent::Hand);
    assert_eq!(watched.events, answer_with(&mut unwatched, Intent::Hand).events);
}

#[test]
fn the_fallen_heros_hands_average_50_to_100() {
    let mean = forecast(&mut facing(rules().fallen_hero().clone())).mean.get();
    assert!((50..=100).contains(&mean), "{mean}");
}
