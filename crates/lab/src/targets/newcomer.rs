//! The targets for the expert with no Skill Points.

use bonecrown_rules::{ACTS, FLOORS_PER_ACT, FLOORS_PER_CYCLE};

use super::verdict::{Verdict, none_of, number, outside, percent, under};
use crate::summary::FightKind;
use crate::watch::{EARLY_FLOORS, LATE_FLOORS};
use crate::{Rate, Summary};

pub(super) fn verdicts(summary: &Summary) -> Vec<Verdict> {
    let wins = percent("standard wins", summary.wins().share(), 25.0..=45.0);
    let shops = (1..=ACTS).map(|act| {
        let measure = format!("shops of Act {act} with a lasting gain that it can pay for");
        percent(&measure, summary.affordable_shops.get(&act).share(), 80.0..=100.0)
    });
    [vec![wins], growth(summary), deaths(summary), fights(summary), shops.collect()].concat()
}

fn growth(summary: &Summary) -> Vec<Verdict> {
    let at = |share| summary.growth_in_tenths.quantile(share).map(|it| f64::from(it) / 10.0);
    let [early, late] =
        [EARLY_FLOORS, LATE_FLOORS].map(|it| format!("{}–{}", it.start(), it.end()));
    let measure = format!("mean hand on floors {late} ÷ floors {early}");
    vec![
        number(&format!("{measure}, median run"), at(0.5), 4.0..=6.0),
        number(&format!("{measure}, top tenth"), at(0.9), 7.0..=f64::INFINITY),
    ]
}

fn deaths(summary: &Summary) -> Vec<Verdict> {
    let early = summary.deaths_on(0..=2 * FLOORS_PER_ACT);
    let curse = summary.deaths_on(FLOORS_PER_CYCLE..=FLOORS_PER_CYCLE);
    let demon = Rate::new(summary.arch_demon_deaths, curse.trials);
    vec![
        percent("deaths before floor 31", early.share(), 20.0..=100.0),
        under("deaths to The Curse", curse.share(), 55.0),
        Verdict {
            target: "fewer than to The Curse".into(),
            met: demon.hits < curse.hits,
            ..percent("deaths to the Arch Demon", demon.share(), 0.0..=100.0)
        },
    ]
}

fn fights(summary: &Summary) -> Vec<Verdict> {
    let length = |name: &str, kind, range| {
        let turns = summary.fight_turns.0.get(&kind).map(|turns| turns.share());
        number(&format!("turns of {name}"), turns, range)
    };
    let cost = |name: &str, kind, range| {
        percent(&format!("max HP that {name} costs"), summary.harm_share(kind), range)
    };
    let fallen_hero = Some(summary.curse_damage).filter(|it| it.trials > 0).map(|it| it.share());
    let own_echo = summary.echo_turns.quantile(0.5).map(|turn| turn as f64);
    let idle = outside(&summary.enemy_attacks, 25.0..=100.0);
    vec![
        cost("a common fight", FightKind::Common, 3.0..=8.0),
        cost("an elite", FightKind::Elite, 12.0..=25.0),
        percent("fights in which The Curse scores", summary.curse_scored.share(), 70.0..=100.0),
        length("a common fight", FightKind::Common, 2.0..=3.0),
        length("an elite", FightKind::Elite, 3.0..=5.0),
        length("a boss", FightKind::Boss, 4.0..=7.0),
        length("The Curse", FightKind::Curse, 3.0..=6.0),
        number("the Fallen Hero's mean scoring turn", fallen_hero, 50.0..=100.0),
        number("the mean scoring turn of the median echo of its wins", own_echo, 50.0..=100.0),
        none_of("enemies that attack in under a quarter of their fights", idle),
    ]
}
