//! One group of dice that roll alike, and the solver's sweeps along it.
//!
//! The states form a grid with one axis for each group. A place on an axis is a partial roll of its
//! dice. `stride` is how many states lie between one place and the next.

use std::borrow::Cow;
use std::ops::Range;

use smallvec::SmallVec;

use crate::value::{DiceSet, Face, FaceCounts, FaceSet, Rolls};

pub(super) struct Axis<'a> {
    pub(super) dice: DiceSet,
    pub(super) rolls: Cow<'a, Rolls>,
    /// The faces that `rolls` has, each with the chance of rolling it.
    faces: SmallVec<[(Face, f64); 6]>,
}

impl<'a> Axis<'a> {
    /// A die may be `showing` a face that it cannot roll, if an effect has turned it.
    pub(super) fn new(
        all: &'a Rolls,
        dice: DiceSet,
        chances: [f64; 6],
        showing: FaceCounts,
    ) -> Self {
        let is_possible = |face: &Face| chances[face.index()] > 0.0 || showing.of(*face) > 0;
        let possible: FaceSet = Face::ALL.into_iter().filter(is_possible).collect();
        // Listing the rolls of many dice with most of the faces takes longer than it saves.
        let is_worth_listing = possible.len() <= 3 || (possible.len() < 6 && dice.len() <= 4);
        let (rolls, faces) = if is_worth_listing {
            (Cow::Owned(Rolls::of(possible, dice.len())), possible)
        } else {
            (Cow::Borrowed(all), FaceSet::ALL)
        };
        Self { dice, rolls, faces: faces.iter().map(|it| (it, chances[it.index()])).collect() }
    }

    pub(super) fn len(&self) -> usize {
        self.whole().end
    }

    /// The places at which every die is rolled.
    pub(super) fn whole(&self) -> Range<usize> {
        self.rolls.of_size(self.dice.len())
    }

    /// Gives each partial roll the mean of what one more die makes of it.
    pub(super) fn average(&self, values: &mut [f64], stride: usize) {
        for line in values.chunks_exact_mut(self.len() * stride) {
            for hold in (0..self.whole().start).rev() {
                if let (1, Ok(faces)) = (stride, <&[_; 6]>::try_from(&self.faces[..])) {
                    // Most of the work for plain dice is here, where the loop can be unrolled.
                    let next = |(face, chance)| chance * line[self.rolls.with(hold, face)];
                    line[hold] = faces.map(next).iter().sum();
                    continue;
                }
                line[hold * stride..][..stride].fill(0.0);
                for &(face, chance) in &self.faces {
                    let (smaller, larger) = self.rows(line, stride, hold, face);
                    for (value, next) in smaller.iter_mut().zip(larger) {
                        *value += *next * chance;
                    }
                }
            }
        }
    }

    /// Gives each roll the best value of any part of it.
    pub(super) fn keep_best(&self, values: &mut [f64], stride: usize) {
        for line in values.chunks_exact_mut(self.len() * stride) {
            for hold in 0..self.whole().start {
                if stride == 1 && self.faces.len() == 6 {
                    let value = line[hold];
                    for face in Face::ALL {
                        raise(&mut line[self.rolls.with(hold, face)], value);
                    }
                    continue;
                }
                for &(face, _) in &self.faces {
                    let (smaller, larger) = self.rows(line, stride, hold, face);
                    for (value, next) in smaller.iter().zip(larger) {
                        raise(next, *value);
                    }
                }
            }
        }
    }

    /// Adds to each state of `sums` the value of that state less each of its dice on this axis.
    pub(super) fn add_one_die_less(&self, values: &[f64], sums: &mut [f64], stride: usize) {
        let length = self.len() * stride;
        for (line, sums) in values.chunks_exact(length).zip(sums.chunks_exact_mut(length)) {
            for hold in 0..self.whole().start {
                for &(face, _) in &self.faces {
                    let alike = f64::from(self.rolls.counts(hold).of(face) + 1);
                    let larger = &mut sums[self.rolls.with(hold, face) * stride..][..stride];
                    for (sum, value) in larger.iter_mut().zip(&line[hold * stride..]) {
                        *sum += alike * value;
                    }
                }
            }
        }
    }

    /// The states at one place, and those with one more die that shows `face`.
    fn rows<'v>(
        &self,
        line: &'v mut [f64],
        stride: usize,
        hold: usize,
        face: Face,
    ) -> (&'v mut [f64], &'v mut [f64]) {
        let (before, after) = line.split_at_mut(self.rolls.with(hold, face) * stride);
        (&mut before[hold * stride..][..stride], &mut after[..stride])
    }
}

/// Unlike `f64::max` this has no case for NaN, and so is one instruction.
fn raise(value: &mut f64, to: f64) {
    *value = if to > *value { to } else { *value };
}
