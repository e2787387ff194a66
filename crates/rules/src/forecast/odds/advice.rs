//! Every hold of the player's turn, ranked. Nothing here draws chance.

use super::{Layout, Materials, Payoff, Payoffs, Sampling, Solver, TurnDice, estimate};
use crate::forecast::Forecaster;
use crate::scoring::OwnRolls;
use crate::value::{DiceSet, Kinds, Pool};

#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Advice {
    /// The worth of the strongest hand as the dice lie.
    pub standing: f64,
    /// Every legal hold with its expected worth, best first; of equals, the larger first.
    pub holds: Vec<HoldOdds<f64>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct HoldOdds<T> {
    pub hold: DiceSet,
    pub value: T,
}

/// By rank, lowest first: the chance of each hand if every later hold is chosen for it.
pub type HandChances = [f64; 19];

impl Advice {
    /// `None` when it is best to score now.
    pub fn best_hold(&self) -> Option<DiceSet> {
        /// Sums of sixths are not exact, and a reroll should not be advised for rounding's sake.
        const TOLERANCE: f64 = 1e-9;
        let best = self.holds.first()?;
        (best.value > self.standing + TOLERANCE * self.standing.abs()).then_some(best.hold)
    }
}

impl<'a> Forecaster<'a> {
    pub(crate) fn advise(
        self,
        payoffs: &Payoffs,
        target: usize,
        worth: impl Fn(Payoff) -> f64,
    ) -> Advice {
        let Some(standing) = self.strongest(target) else {
            return Advice::default();
        };
        let standing = worth(standing.into());
        let turn = self.turn_dice();
        let mut holds = by_hold(&turn, self.hold_values(&turn, payoffs, target, worth));
        holds.sort_by(|one, other| {
            other.value.total_cmp(&one.value).then(other.hold.len().cmp(&one.hold.len()))
        });
        Advice { standing, holds }
    }

    pub(crate) fn hand_chances(self) -> Vec<HoldOdds<HandChances>> {
        let turn = self.turn_dice();
        by_hold(&turn, self.chances_in(&turn))
    }

    /// For each of the turn's holds.
    pub(super) fn chances_in(self, turn: &TurnDice) -> Vec<HandChances> {
        let (rolls, element) = (&self.rules.rolls, self.element_odds().certain());
        let on_offer = |roll| self.hands_in(&Pool::alike(rolls.counts(roll), element)).1;
        let offered: Vec<_> = rolls.of_size(turn.pool.in_play().len()).map(on_offer).collect();
        turn.chances(rolls, &offered)
    }

    /// For each of the turn's holds, by the method that the payoffs were counted for.
    pub(super) fn hold_values(
        self,
        turn: &TurnDice,
        payoffs: &Payoffs,
        target: usize,
        worth: impl Fn(Payoff) -> f64,
    ) -> Vec<f64> {
        let (rolls, worths) = (&self.rules.rolls, payoffs.worths(&worth));
        let payoff = |roll, left| worths.of(roll, left);
        let solved = |solver: Solver| {
            let values = solver.solve(payoff);
            solver.held.iter().map(|&state| values[state]).collect()
        };
        let stop = |roll, left| [payoff(roll, left) as f32];
        let estimated = || firsts(estimate(rolls, turn, None, Sampling::FOR_DAMAGE, stop));
        let by_kind = |kinds: &Kinds| Solver::new(rolls, turn, turn.axes(rolls, kinds), kinds);
        match &payoffs.layout {
            _ if turn.holds.is_empty() => Vec::new(),
            Layout::ByFace => turn.solver(rolls, &turn.alike()).map_or_else(estimated, solved),
            Layout::ByKind(kinds) => solved(by_kind(&kinds.within(turn.pool.in_play()))),
            Layout::Sampled(kinds) => {
                self.estimate_from_samples(turn, kinds, payoffs, target, &worth)
            }
            Layout::Rough { leanings, .. } => {
                turn.rough_values(rolls, leanings, payoff, worths.most())
            }
        }
    }

    fn estimate_from_samples(
        self,
        turn: &TurnDice,
        kinds: &Kinds,
        payoffs: &Payoffs,
        target: usize,
        worth: impl Fn(Payoff) -> f64,
    ) -> Vec<f64> {
        /// What an edge is worth is found by trying a hand that is this much stronger.
        const STEP: f64 = 0.1;
        let Some(model) = payoffs.model() else {
            return Vec::new();
        };
        let usual = payoffs.worths(&worth);
        let stronger =
            payoffs.worths(|it| worth(Payoff { damage: (1.0 + STEP) * it.damage, ..it }));
        let stop = |roll, left| -> [f32; 7] {
            let (value, shares) =
                (usual.of(roll, left), model.scoring.get(roll).copied().unwrap_or_default());
            let slope = ((stronger.of(roll, left) - value) / STEP) as f32;
            std::array::from_fn(|at| if at == 0 { value as f32 } else { slope * shares[at - 1] })
        };
        let throw = self.sure_throw(0);
        let scorer = self.odds_scorer(target, &throw);
        let worths = |faces: &[Pool]| {
            let pools: Vec<_> = faces.iter().map(|faces| throw.pool.turned_as(faces)).collect();
            let hands = OwnRolls::new(&scorer, kinds, &pools, |_, all| all).strongest(&scorer);
            hands.into_iter().map(|(hand, _)| worth(Payoff::of(hand)) as f32).collect()
        };
        let materials = Materials { edges: &model.edges, worths: &worths };
        firsts(estimate(&self.rules.rolls, turn, Some(materials), Sampling::FOR_DAMAGE, stop))
    }
}

fn firsts<const N: usize>(estimates: Vec<[f32; N]>) -> Vec<f64> {
    estimates.iter().map(|values| values[0].into()).collect()
}

fn by_hold<T>(turn: &TurnDice, values: Vec<T>) -> Vec<HoldOdds<T>> {
    turn.holds.iter().zip(values).map(|(&hold, value)| HoldOdds { hold, value }).collect()
}
