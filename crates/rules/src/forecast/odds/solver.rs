//! The exact value of every hold, over any number of rerolls, when each later hold is the best one.
//!
//! A state has a partial roll on each `Axis`. Each reroll takes two sweeps along every axis: one
//! averages over the next die, and one finds the best hold in a roll.

use std::borrow::Cow;

use super::{Axis, TurnDice};
use crate::value::{DiceSet, Face, FaceCounts, Kinds, Rolls};

pub(super) struct Solver<'a> {
    /// Each with its stride.
    axes: Vec<(Axis<'a>, usize)>,
    rerolls: u8,
    /// Each state in which every die is rolled, with its number in the table of payoffs.
    finals: Vec<(usize, usize)>,
    /// The states that may not be held.
    barred: Vec<bool>,
    /// Under Chaos, how many dice each state has.
    chaos: Option<Vec<u8>>,
    /// The state of each of the turn's holds.
    pub(super) held: Vec<usize>,
}

impl<'a> Solver<'a> {
    /// Payoffs are numbered as by `kinds`, and no axis may have dice of two of them.
    pub(super) fn new(rolls: &Rolls, turn: &TurnDice, axes: Vec<Axis<'a>>, kinds: &Kinds) -> Self {
        let mut states = 1;
        let with_stride = |axis: Axis<'a>| {
            let stride = states;
            states *= axis.len();
            (axis, stride)
        };
        let mut solver = Self {
            axes: axes.into_iter().map(with_stride).collect(),
            rerolls: turn.rerolls,
            finals: vec![(0, 0)],
            barred: Vec::new(),
            chaos: None,
            held: Vec::new(),
        };
        for kind in kinds.iter() {
            solver.add_finals(rolls, kind, turn.pool.counts(kind - turn.loose));
        }
        solver.bar_holds(turn);
        solver.chaos = turn.chaos.then(|| solver.sum_over_axes(|_, held| held.total()));
        solver.held = turn.holds.iter().map(|&hold| solver.state(turn, hold)).collect();
        solver
    }

    /// Combines the finals so far with every roll of one more kind, whose `fixed` dice stay.
    fn add_finals(&mut self, rolls: &Rolls, kind: DiceSet, fixed: FaceCounts) {
        let mut of_kind = vec![(0, Rolls::EMPTY)];
        for (axis, stride) in self.axes.iter().filter(|(it, _)| !(it.dice & kind).is_empty()) {
            let grown = |(state, roll), place| match (roll, &axis.rolls) {
                (Rolls::EMPTY, Cow::Borrowed(_)) => (state + place * stride, place),
                _ => (state + place * stride, rolls.with_all(roll, axis.rolls.counts(place))),
            };
            of_kind = product(&of_kind, axis.whole(), grown);
        }
        let numbers = rolls.of_size(kind.len());
        let joined = |(state, number), (offset, roll)| {
            let place = rolls.with_all(roll, fixed) - numbers.start;
            (state + offset, number * numbers.len() + place)
        };
        self.finals = product(&self.finals, of_kind.iter().copied(), joined);
    }

    fn bar_holds(&mut self, turn: &TurnDice) {
        let free_faces: Vec<Face> = turn.free_faces.iter().collect();
        let holds_taken = self.sum_over_axes(|axis, held| {
            let free: u8 = free_faces.iter().map(|&face| held.of(face)).sum();
            if (axis.dice - turn.free_dice).is_empty() { 0 } else { held.total() - free }
        });
        self.barred = holds_taken.iter().map(|&it| usize::from(it) > turn.hold_limit).collect();
        for &(rolls_nothing, _) in &self.finals {
            self.barred[rolls_nothing] = true;
        }
    }

    /// For each state, the sum of a count of its partial rolls.
    fn sum_over_axes(&self, count: impl Fn(&Axis, FaceCounts) -> u8) -> Vec<u8> {
        self.axes.iter().rev().fold(vec![0], |sums, (axis, _)| {
            let counts = (0..axis.len()).map(|place| count(axis, axis.rolls.counts(place)));
            product(&sums, counts, |sum, count| sum + count)
        })
    }

    fn state(&self, turn: &TurnDice, hold: DiceSet) -> usize {
        let offset = |(axis, stride): &(Axis, usize)| {
            stride * axis.rolls.with_all(Rolls::EMPTY, turn.pool.counts(hold & axis.dice))
        };
        self.axes.iter().map(offset).sum()
    }

    /// What holding each state is worth, with the turn's rerolls to come. `payoff` takes the number
    /// of a whole roll and the rerolls left on stopping there.
    pub(super) fn solve(&self, payoff: impl Fn(usize, u8) -> f64) -> Vec<f64> {
        let mut values = vec![f64::NEG_INFINITY; self.barred.len()];
        for left in 0..self.rerolls {
            if left > 0 {
                self.keep_best_holds(&mut values);
            }
            for &(state, roll) in &self.finals {
                values[state] = values[state].max(payoff(roll, left));
            }
            for (axis, stride) in &self.axes {
                axis.average(&mut values, *stride);
            }
            if let Some(sizes) = &self.chaos {
                values = self.average_over_chaos(&values, sizes);
            }
        }
        values
    }

    /// From the values of holds to the value of the best hold within each state.
    fn keep_best_holds(&self, values: &mut [f64]) {
        for (value, _) in values.iter_mut().zip(&self.barred).filter(|(_, barred)| **barred) {
            *value = f64::NEG_INFINITY;
        }
        for (axis, stride) in &self.axes {
            axis.keep_best(values, *stride);
        }
    }

    /// Under Chaos a hold is worth the mean of itself less each of its dice.
    fn average_over_chaos(&self, values: &[f64], sizes: &[u8]) -> Vec<f64> {
        let mut shaken = vec![0.0; values.len()];
        shaken[0] = values[0];
        for (axis, stride) in &self.axes {
            axis.add_one_die_less(values, &mut shaken, *stride);
        }
        for (sum, &size) in shaken.iter_mut().zip(sizes) {
            *sum /= f64::from(size.max(1));
        }
        shaken
    }
}

/// Each of `outer` joined with each of `inner`, in that order.
fn product<A: Copy, B>(
    outer: &[A],
    inner: impl ExactSizeIterator<Item = B> + Clone,
    join: impl Fn(A, B) -> A,
) -> Vec<A> {
    let mut joined = Vec::with_capacity(outer.len() * inner.len());
    for &first in outer {
        joined.extend(inner.clone().map(|second| join(first, second)));
    }
    joined
}
