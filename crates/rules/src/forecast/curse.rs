//! What The Curse's next hand can deal, told without looking at its coming dice.

use serde::Serialize;
use ts_rs::TS;

use super::Forecaster;
use crate::content::{Echo, Reads, Rules};
use crate::play::{bare_curse_scorer, damage_of, final_throw, imagined_throw};
use crate::scoring::{Cause, Facts, Score};
use crate::state::Fighter;
use crate::value::{
    Amount, Decimal, Die, Element, ElementOdds, Face, FaceCounts, FaceSet, MAX_DICE, Pool, Rng,
    Seed, Stream, Throw,
};

/// How often each roll is given elements at random, where they matter.
const SAMPLES: u8 = 2;
/// How many of the weakest and of the strongest rolls are tried with the rarest elements.
const EDGE_ROLLS: usize = 8;

/// What The Curse's next hand can deal, over every roll that it might make. Its combo comes on
/// top.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Forecast {
    pub least: Amount,
    pub most: Amount,
    pub mean: Amount,
    /// Whether a relic counts elements that are left to chance, which are too many to try them all.
    #[serde(skip)]
    pub(crate) is_estimate: bool,
}

impl<'a> Forecaster<'a> {
    /// Draws nothing from the run's seed, and so tells nothing of the coming dice.
    pub(crate) fn forecast(self, position: usize) -> Option<Forecast> {
        let enemy = self.combat.enemies.get(position)?;
        let body = &enemy.body;
        let damage = |throw: Throw| {
            let cause = Cause { throw: Some(throw), ..Cause::default() };
            damage_of(&self.curse_scorer(position, &cause))
        };
        let outcomes = self.hold_solver(enemy, enemy.curse.as_ref()?).outcomes(&self.rules.rolls);
        let odds = body.loadout.element_odds();
        let is_estimate = depends_on_chance_elements(body);

        let mut rng = Rng::new(Seed::from_text(""), Stream::CurseDice, []);
        let samples = if is_estimate { SAMPLES } else { 1 };
        let (mut hands, mut mean) = (Vec::new(), 0.0);
        for (counts, chance) in outcomes {
            for _ in 0..samples {
                let hand = damage(if is_estimate {
                    let elements =
                        std::iter::repeat_with(|| Die::roll(&mut rng, FaceSet::ALL, &odds).element);
                    final_throw(body, infused(counts, elements))
                } else {
                    imagined_throw(body, counts)
                });
                mean += chance * hand.as_f64() / f64::from(samples);
                hands.push((hand, counts));
            }
        }

        let mut range: Vec<_> = hands.iter().map(|&(hand, _)| hand).collect();
        if is_estimate {
            hands.sort_by_key(|&(hand, _)| hand);
            let edges = hands.iter().take(EDGE_ROLLS).chain(hands.iter().rev().take(EDGE_ROLLS));
            let pools = edges.flat_map(|&(_, counts)| extremes(counts, odds));
            range.extend(pools.map(|pool| damage(final_throw(body, pool))));
        }
        Some(Forecast {
            least: *range.iter().min()?,
            most: *range.iter().max()?,
            mean: Amount::new(mean.round() as u64),
            is_estimate,
        })
    }

    pub(crate) fn own_echo_hands(self, rolls: &[[Face; MAX_DICE]], seed: u64) -> Vec<Amount> {
        let (rules, hero) = (self.rules, &self.state.hero);
        let echo = hero.echo(rules);
        let body = Fighter::of_curse(&rules.curse_sheet(&echo, 0));
        let odds = body.loadout.element_odds();
        let mut rng = Rng::new(Seed::from_number(seed), Stream::CurseDice, []);
        let hand = |faces: &[Face; MAX_DICE]| {
            let die = |&face| Die { face, ..Die::roll(&mut rng, FaceSet::ALL, &odds) };
            let throw = final_throw(&body, faces.iter().take(echo.dice.into()).map(die).collect());
            let facts = Facts { foe: Some(&hero.body), ..Facts::alone(&body, &throw) };
            damage_of(&bare_curse_scorer(rules, facts, self.is_mirrored()))
        };
        rolls.iter().map(hand).collect()
    }
}

fn depends_on_chance_elements(body: &Fighter) -> bool {
    let (loadout, odds) = (&body.loadout, body.loadout.element_odds());
    let counts_elements = loadout.steps.scoring_reads.contains(Reads::Elements)
        || !loadout.hand_rules().wild_elements.is_empty();
    counts_elements && !odds.total().is_zero() && odds.certain().is_none()
}

fn infused(counts: FaceCounts, elements: impl Iterator<Item = Option<Element>>) -> Pool {
    counts.faces().zip(elements).map(|(face, element)| Die { face, element }).collect()
}

/// The roll with every die alike, in each way that can happen, and with every element at once.
fn extremes(counts: FaceCounts, odds: ElementOdds) -> Vec<Pool> {
    let possible = odds.weights().filter(|&(_, weight)| weight > 0).map(|(it, _)| Some(it));
    let plain = (odds.total() < Decimal::ONE).then_some(None);
    let alike = possible.clone().chain(plain).map(|it| infused(counts, std::iter::repeat(it)));
    alike.chain([infused(counts, possible.cycle())]).collect()
}

impl Rules {
    /// Every hand that `echo` may score from `faces` on its first turn of a standard run, most
    /// damage first. Combos are not counted.
    pub fn echo_hands(&self, echo: &Echo, faces: &[Face], mirrored: bool) -> Vec<Score> {
        let body = Fighter::of_curse(&self.curse_sheet(echo, 0));
        let element = body.loadout.element_odds().certain();
        let throw = final_throw(&body, faces.iter().map(|&face| Die { face, element }).collect());
        bare_curse_scorer(self, Facts::alone(&body, &throw), mirrored).offers()
    }
}
