use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{Face, FaceCounts, FaceSet, MAX_DICE};

/// Every distinct roll of up to eight dice, numbered with the smaller rolls first.
#[derive(Clone, Debug)]
pub(crate) struct Rolls {
    counts: Vec<FaceCounts>,
    /// For each roll short of eight dice, what it becomes with one more die of each face.
    grown: Vec<[u16; 6]>,
    /// Where the rolls of each size begin.
    starts: Vec<usize>,
}

impl Rolls {
    pub(crate) const EMPTY: usize = 0;

    pub(crate) fn new() -> Self {
        Self::of(FaceSet::ALL, MAX_DICE)
    }

    /// Only the rolls of up to `dice` dice that show nothing but `faces`.
    pub(crate) fn of(faces: FaceSet, dice: usize) -> Self {
        let mut counts = vec![FaceCounts::default()];
        let mut grown = Vec::new();
        let mut starts = vec![0, 1];
        let mut numbers = FxHashMap::default();
        for size in 0..dice {
            for roll in starts[size]..starts[size + 1] {
                grown.push(Face::ALL.map(|face| {
                    if !faces.contains(face) {
                        return u16::MAX;
                    }
                    let larger = counts[roll].with(face, 1);
                    *numbers.entry(larger).or_insert_with(|| {
                        counts.push(larger);
                        counts.len() as u16 - 1
                    })
                }));
            }
            starts.push(counts.len());
        }
        Self { counts, grown, starts }
    }

    pub(crate) fn of_size(&self, size: usize) -> Range<usize> {
        self.starts[size]..self.starts[size + 1]
    }

    pub(crate) fn counts(&self, roll: usize) -> FaceCounts {
        self.counts[roll]
    }

    pub(crate) fn with(&self, roll: usize, face: Face) -> usize {
        self.grown[roll][face.index()].into()
    }

    /// The number of `roll` with these dice added.
    pub(crate) fn with_all(&self, roll: usize, dice: FaceCounts) -> usize {
        dice.faces().fold(roll, |roll, face| self.with(roll, face))
    }

    /// Among the rolls of as many dice.
    pub(crate) fn place_of(&self, dice: FaceCounts) -> usize {
        self.with_all(Self::EMPTY, dice) - self.starts[usize::from(dice.total())]
    }

    /// Rolls the missing dice of each partial roll, moving its chance to the rolls of `size`.
    pub(crate) fn roll_out(&self, chances: &mut [f64], size: usize) {
        for roll in 0..self.starts[size] {
            let share = std::mem::take(&mut chances[roll]) / 6.0;
            for face in Face::ALL {
                chances[self.with(roll, face)] += share;
            }
        }
    }
}
