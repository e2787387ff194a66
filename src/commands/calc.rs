//! `bonecrown calc`: the game's formulas, by the same code that the game runs.

use std::path::Path;

use bonecrown_game::GameData;
use bonecrown_rules::{
    Amount, EnemyStats, Face, Hand, Language, MAX_DICE, Rules, RunScore, Score, Start, Text, text,
};
use serde_json::{Map, json};

use super::echo::load_file;
use super::report::{print, print_table};
use crate::cli::{Calc, CalcEnemy, CalcOdds};

pub(crate) fn run(data: &GameData, calc: Calc, json: bool) -> anyhow::Result<()> {
    let (rules, language) = (data.rules(), &data.language());
    match calc {
        Calc::Enemy(options) => enemy(rules, language, &options, json),
        Calc::Score { cycles, floor, damage } => {
            print_score(language, rules.run_score(cycles, floor, damage), json)
        }
        Calc::Hand { dice, mirror, echo } => {
            let scores = hands(rules, &dice, mirror, echo.as_deref())?;
            print_hands(rules, language, &scores, json)
        }
        Calc::Odds(options) => odds(rules, language, &options, json),
    }
}

fn enemy(
    rules: &Rules,
    language: &Language,
    options: &CalcEnemy,
    json: bool,
) -> anyhow::Result<()> {
    let CalcEnemy { hp, damage, turn_limit, gold, act, cycle } = *options;
    let base = EnemyStats { hp: hp.into(), damage, turn_limit, gold };
    let scaled = rules.scale_enemy(base, act, cycle);
    if json {
        return print(json!(scaled));
    }
    let row = |name: Text, read: fn(&EnemyStats) -> Amount| {
        vec![language.write(&name), read(&base).to_string(), read(&scaled).to_string()]
    };
    print_table([
        [Text::EMPTY, text!("cli-base"), text!("cli-scaled", act, cycle)]
            .map(|it| language.write(&it))
            .into(),
        row(text!("cli-hp"), |stats| stats.hp),
        row(text!("cli-damage"), |stats| stats.damage),
        row(text!("cli-turn-limit"), |stats| stats.turn_limit.into()),
        row(text!("cli-gold"), |stats| stats.gold),
    ])
}

fn print_score(language: &Language, score: RunScore, json: bool) -> anyhow::Result<()> {
    let RunScore { cycles_cleared: cycles, floor, damage, .. } = score;
    if json {
        return print(json!({ "score": score.total }));
    }
    let row = |name: Text, sum: String, points: Amount| {
        vec![language.write(&name), sum, points.to_string()]
    };
    print_table([
        row(text!("site-cycles"), format!("{cycles} × {}", score.per_cycle), score.cycle_points),
        row(text!("cli-floor"), format!("{floor} × {}", score.per_floor), score.floor_points),
        row(
            text!("cli-damage"),
            format!("{damage} ÷ {}", score.damage_divisor),
            score.damage_points,
        ),
        row(text!("site-score"), String::new(), score.total),
    ])
}

fn hands(
    rules: &Rules,
    dice: &[Face],
    mirror: bool,
    echo: Option<&Path>,
) -> anyhow::Result<Vec<Score>> {
    anyhow::ensure!(dice.len() <= MAX_DICE, "a pool has at most {MAX_DICE} dice");
    let Some(path) = echo else {
        return Ok(rules.plain_hands(dice, mirror));
    };
    let loaded = load_file(rules, path)?;
    for warning in &loaded.warnings {
        eprintln!("warning: {warning}");
    }
    Ok(rules.echo_hands(&loaded.echo(rules), dice, mirror))
}

/// `chips` leaves the pips out, so that (chips + pips) × mult reads as in the table of hands.
fn print_hands(
    rules: &Rules,
    language: &Language,
    scores: &[Score],
    json: bool,
) -> anyhow::Result<()> {
    if json {
        let entry = |score: &Score| {
            json!({
                "hand": score.hand,
                "pips": score.pips,
                "chips": score.chips - score.pips,
                "mult": score.mult,
                "damage": score.damage,
                "block": score.block,
            })
        };
        return print(json!({ "hands": scores.iter().map(entry).collect::<Vec<_>>() }));
    }
    let row = |score: &Score| {
        vec![
            language.write(&Text::named(&rules.hand(score.hand).name)),
            (score.chips - score.pips).to_string(),
            score.pips.to_string(),
            score.mult.to_string(),
            score.damage.to_string(),
            score.block.to_string(),
        ]
    };
    let header = ["term-hand", "term-chips", "term-pips", "term-mult", "cli-damage", "term-block"];
    let header = header.map(|id| language.write(&text!(id))).to_vec();
    print_table(std::iter::once(header).chain(scores.iter().map(row)))
}

fn odds(rules: &Rules, language: &Language, options: &CalcOdds, json: bool) -> anyhow::Result<()> {
    let (showing, carved) = (options.dice.len(), options.die.len());
    anyhow::ensure!(showing.max(carved) <= MAX_DICE, "a pool has at most {MAX_DICE} dice");
    anyhow::ensure!(
        showing == carved || showing == 0 || carved == 0,
        "--dice shows {showing} dice, but --die gives the faces of {carved}"
    );
    let start = match showing {
        0 => Start::ToCome(options.pool.map_or(carved, usize::from)),
        _ => Start::Showing(&options.dice),
    };
    let hold_limit = options.hold_limit.map_or(MAX_DICE, |limit| limit as usize);
    let odds = rules.chances_with(&options.die, start, options.rerolls, hold_limit);
    let chances = Hand::ALL.iter().copied().zip(odds.chances);
    if json {
        let chances: Map<_, _> =
            chances.map(|(hand, chance)| (hand.to_string(), json!(chance))).collect();
        return print(json!({ "chances": chances, "exact": odds.is_exact }));
    }
    if !odds.is_exact {
        print(language.write(&text!("cli-estimate")))?;
    }
    let row = |(hand, chance): (Hand, f64)| {
        vec![
            language.write(&Text::named(&rules.hand(hand).name)),
            format!("{:8.4}%", 100.0 * chance),
        ]
    };
    print_table(chances.filter(|&(_, chance)| chance > 0.0).map(row))
}
