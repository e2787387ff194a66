//! A guess at every hold for about the cost of plain dice. It solves the turn for dice that are all
//! the pool's average, and then corrects each hold for the dice that it keeps and rolls.

use super::{Axis, Solver, TurnDice};
use crate::scoring::Leanings;
use crate::value::{DiceSet, Face, MAX_DICE, Rolls};

/// About how often a die ends in the hand, and how much holding it adds to that.
const SCORING_SHARE: f64 = 0.75;
const SHARE_GAINED_BY_HOLDING: f64 = 0.35;
/// About how many times a die is rolled in a turn.
const ROLLS_A_DIE: f64 = 2.0;

impl TurnDice {
    /// What the pool's materials multiply a hand by, on average.
    pub(super) fn material_factor(&self, leanings: &Leanings) -> f64 {
        let of_die = |die: usize| -> f64 {
            let chances = self.chances_of_die(die).into_iter();
            chances.zip(leanings.scoring[die]).map(|(chance, it)| chance * f64::from(it)).sum()
        };
        let scoring: f64 = self.pool.in_play().iter().map(of_die).sum();
        (f64::from(leanings.spare) + SCORING_SHARE * scoring).exp()
    }

    /// For each of `holds`. None is raised more than halfway to `ceiling`, the best payoff.
    pub(super) fn rough_values(
        &self,
        rolls: &Rolls,
        leanings: &Leanings,
        payoff: impl Fn(usize, u8) -> f64,
        ceiling: f64,
    ) -> Vec<f64> {
        let (solver, mean) = self.average_solver(rolls);
        let values = solver.solve(payoff);
        let chances: [_; MAX_DICE] = std::array::from_fn(|die| self.chances_of_die(die));
        let advantages = self.advantages(leanings);
        let corrected = |(&hold, &state): (&DiceSet, &usize)| {
            let mut value = values[state];
            for face in Face::ALL.into_iter().filter(|_| !(self.loose - hold).is_empty()) {
                let excess = |die: usize| chances[die][face.index()] - mean[face.index()];
                let excess: f64 = (self.loose - hold).iter().map(excess).sum();
                value += excess * values[rolls.with(state, face)];
            }
            let advantage: f64 = hold.iter().map(|die| advantages[die]).sum();
            let gain = SHARE_GAINED_BY_HOLDING * advantage * value.abs();
            (value + gain).min(f64::midpoint(values[state], ceiling))
        };
        self.holds.iter().zip(&solver.held).map(corrected).collect()
    }

    /// By position and value: the logarithm of the mean hand that one face of that die with that
    /// value brings. Only differences on one die mean anything.
    pub(super) fn face_worths(
        &self,
        rolls: &Rolls,
        leanings: &Leanings,
        payoff: impl Fn(usize, u8) -> f64,
    ) -> [[f64; 6]; MAX_DICE] {
        let values = self.average_solver(rolls).0.solve(payoff);
        let showing = Face::ALL.map(|face| values[rolls.with(Rolls::EMPTY, face)]);
        leanings.scoring.map(|by_face| {
            std::array::from_fn(|face| {
                let as_any_die = ROLLS_A_DIE * showing[face] / values[Rolls::EMPTY].max(1.0);
                (as_any_die + SCORING_SHARE * f64::from(by_face[face])) / 6.0
            })
        })
    }

    /// Its one axis is numbered as `rolls`. It comes with the average die's chances.
    fn average_solver<'a>(&self, rolls: &'a Rolls) -> (Solver<'a>, [f64; 6]) {
        let mut mean = [0.0; 6];
        for chances in self.loose.iter().map(|die| self.chances_of_die(die)) {
            for (mean, chance) in mean.iter_mut().zip(chances) {
                *mean += chance / self.loose.len() as f64;
            }
        }
        let axis = Axis::new(rolls, self.loose, mean, Face::ALL.into_iter().collect());
        let hold_limit = self.hold_limit + (self.free_dice & self.loose).len();
        let average = Self { hold_limit, ..self.clone() };
        (Solver::new(rolls, &average, vec![axis], &self.alike()), mean)
    }

    /// By position: how much more than the average die each adds, scoring as it lies.
    fn advantages(&self, leanings: &Leanings) -> [f64; MAX_DICE] {
        let leaning = |die: usize| {
            self.pool.get(die).map_or(0.0, |it| f64::from(leanings.scoring[die][it.face.index()]))
        };
        let mean = self.loose.iter().map(leaning).sum::<f64>() / self.loose.len().max(1) as f64;
        std::array::from_fn(|die| leaning(die) - mean)
    }
}
