//! The value of every hold, over any number of rerolls, when each later hold is the best one.
//!
//! A state is a pair of partial rolls: the sound dice and the cracked ones. Each reroll takes two
//! sweeps over the states: one averages over the next die, and one finds the best hold in a roll.

use smallvec::SmallVec;

use crate::value::{Face, FaceCounts, FaceSet, Rolls};

/// What shapes a turn's rolls.
#[derive(Clone, Copy, Debug)]
pub(super) struct TurnDice {
    pub(super) sound: Group,
    pub(super) cracked: Group,
    /// Dice that no reroll changes, and that take no hold.
    pub(super) fixed: FaceCounts,
    pub(super) hold_limit: usize,
    pub(super) free_holds: FaceSet,
    pub(super) chaos: bool,
}

/// Dice that roll alike.
#[derive(Clone, Copy, Debug)]
pub(super) struct Group {
    pub(super) size: usize,
    pub(super) rolls: FaceSet,
    /// Also those that an effect has turned a die to.
    pub(super) shows: FaceSet,
}

pub(super) struct Solver<'a> {
    dice: TurnDice,
    sound: &'a Rolls,
    cracked: Rolls,
    /// How many partial rolls the sound dice have: the length of a row of states.
    width: usize,
    /// Each state in which every die is rolled, with its number among the rolls of all the dice.
    finals: Vec<(usize, usize)>,
    /// The states that may not be held.
    barred: Vec<bool>,
}

impl<'a> Solver<'a> {
    pub(super) fn new(rolls: &'a Rolls, dice: TurnDice) -> Self {
        let cracked = Rolls::of(dice.cracked.shows, dice.cracked.size);
        let width = rolls.of_size(dice.sound.size).end;
        let mut solver =
            Self { dice, sound: rolls, cracked, width, finals: Vec::new(), barred: Vec::new() };

        for row in solver.cracked.of_size(dice.cracked.size) {
            let others: Vec<Face> = solver.cracked.counts(row).plus(dice.fixed).faces().collect();
            let whole = |roll| others.iter().fold(roll, |roll, &face| rolls.with(roll, face));
            let states =
                rolls.of_size(dice.sound.size).map(|roll| (row * width + roll, whole(roll)));
            solver.finals.extend(states);
        }
        let free_faces: Vec<Face> = dice.free_holds.iter().collect();
        let is_barred = |held: FaceCounts| {
            let free: u8 = free_faces.iter().map(|&face| held.of(face)).sum();
            let rolls_nothing = usize::from(held.total()) == dice.sound.size + dice.cracked.size;
            rolls_nothing || usize::from(held.total() - free) > dice.hold_limit
        };
        for row in 0..solver.height() {
            let cracked = solver.cracked.counts(row);
            solver
                .barred
                .extend((0..width).map(|roll| is_barred(rolls.counts(roll).plus(cracked))));
        }
        solver
    }

    fn height(&self) -> usize {
        self.cracked.of_size(self.dice.cracked.size).end
    }

    /// The state of holding these sound and these cracked dice.
    pub(super) fn state(&self, sound: FaceCounts, cracked: FaceCounts) -> usize {
        self.cracked.with_all(Rolls::EMPTY, cracked) * self.width
            + self.sound.with_all(Rolls::EMPTY, sound)
    }

    /// What holding each state is worth with `rerolls` to come, this one included. `payoff` takes
    /// the number of a whole roll and the rerolls left on stopping there.
    pub(super) fn solve(&self, rerolls: u8, payoff: impl Fn(usize, u8) -> f64) -> Vec<f64> {
        let mut values = vec![f64::NEG_INFINITY; self.barred.len()];
        for left in 0..rerolls {
            if left > 0 {
                self.keep_best_holds(&mut values);
            }
            for &(state, roll) in &self.finals {
                values[state] = values[state].max(payoff(roll, left));
            }
            self.average_over_rolls(&mut values);
            if self.dice.chaos {
                values = self.average_over_chaos(&values);
            }
        }
        values
    }

    /// From the values of whole rolls to those of holds.
    fn average_over_rolls(&self, values: &mut [f64]) {
        let (sound, cracked) = (self.dice.sound, self.dice.cracked);
        let whole_rows = self.cracked.of_size(cracked.size);
        let faces: SmallVec<[Face; 6]> = sound.rolls.iter().collect();
        for row in values.chunks_exact_mut(self.width).skip(whole_rows.start) {
            for hold in (0..self.sound.of_size(sound.size).start).rev() {
                let next = |face| row[self.sound.with(hold, face)];
                // With every face, the loop is unrolled.
                let sum: f64 = match faces.len() {
                    6 => Face::ALL.map(next).iter().sum(),
                    _ => faces.iter().copied().map(next).sum(),
                };
                row[hold] = sum / faces.len() as f64;
            }
        }

        let share = 1.0 / cracked.rolls.len() as f64;
        for row in (0..whole_rows.start).rev() {
            values[row * self.width..][..self.width].fill(0.0);
            for face in cracked.rolls.iter() {
                let (smaller, larger) = self.rows(values, row, face);
                for (value, next) in smaller.iter_mut().zip(larger) {
                    *value += *next * share;
                }
            }
        }
    }

    /// From the values of holds to the value of the best hold within each state.
    fn keep_best_holds(&self, values: &mut [f64]) {
        for (value, _) in values.iter_mut().zip(&self.barred).filter(|(_, barred)| **barred) {
            *value = f64::NEG_INFINITY;
        }
        for row in values.chunks_exact_mut(self.width) {
            for hold in 0..self.sound.of_size(self.dice.sound.size).start {
                let value = row[hold];
                for face in Face::ALL {
                    raise(&mut row[self.sound.with(hold, face)], value);
                }
            }
        }
        for row in 0..self.cracked.of_size(self.dice.cracked.size).start {
            for face in self.dice.cracked.shows.iter() {
                let (smaller, larger) = self.rows(values, row, face);
                for (value, next) in smaller.iter().zip(larger) {
                    raise(next, *value);
                }
            }
        }
    }

    /// Under Chaos a hold is worth the mean of itself less each of its dice.
    fn average_over_chaos(&self, values: &[f64]) -> Vec<f64> {
        let mut shaken = vec![0.0; values.len()];
        shaken[0] = values[0];
        for (state, &value) in values.iter().enumerate() {
            let (row, hold) = (state / self.width, state % self.width);
            let (sound, cracked) = (self.sound.counts(hold), self.cracked.counts(row));
            let share = value / f64::from(sound.total() + cracked.total() + 1);
            if usize::from(sound.total()) < self.dice.sound.size {
                for face in Face::ALL {
                    shaken[row * self.width + self.sound.with(hold, face)] +=
                        share * f64::from(sound.of(face) + 1);
                }
            }
            if usize::from(cracked.total()) < self.dice.cracked.size {
                for face in self.dice.cracked.shows.iter() {
                    shaken[self.cracked.with(row, face) * self.width + hold] +=
                        share * f64::from(cracked.of(face) + 1);
                }
            }
        }
        shaken
    }

    /// A row of states, and the row with one more cracked die that shows `face`.
    fn rows<'v>(
        &self,
        values: &'v mut [f64],
        row: usize,
        face: Face,
    ) -> (&'v mut [f64], &'v mut [f64]) {
        let (before, after) = values.split_at_mut(self.cracked.with(row, face) * self.width);
        (&mut before[row * self.width..][..self.width], &mut after[..self.width])
    }
}

/// Unlike `f64::max` this has no case for NaN, and so is one instruction.
fn raise(value: &mut f64, to: f64) {
    *value = if to > *value { to } else { *value };
}
