//! The player's own dice, which can be carved and given a material.

use serde::{Deserialize, Serialize};

use super::{Face, FaceCounts, FaceSet, MAX_DICE};
use crate::value::{Id, Rng};

/// No die has more faces alike than this, so that a roll is always a roll.
pub const MOST_FACES_ALIKE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct OwnDie {
    /// Each keeps its position when it is carved.
    pub faces: [Face; 6],
    pub material: Option<Id>,
}

/// One lasting change to a die.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DieChange {
    /// The face in this position takes the value.
    Carve { face: usize, value: Face },
    /// In place of any that the die has.
    Material(Id),
}

impl OwnDie {
    pub const PLAIN: Self = Self { faces: Face::ALL, material: None };

    pub fn count_of(&self, value: Face) -> usize {
        self.faces.iter().filter(|&&face| face == value).count()
    }

    /// Whether the face in this position differs from a plain die's.
    pub fn is_carved(&self, face: usize) -> bool {
        self.faces.get(face) != Face::ALL.get(face)
    }

    pub fn carved_faces(&self) -> usize {
        (0..self.faces.len()).filter(|&face| self.is_carved(face)).count()
    }

    pub fn pips(&self) -> u8 {
        self.faces.iter().map(|face| face.pips()).sum()
    }

    pub(crate) fn changed(mut self, change: DieChange) -> Self {
        match change {
            DieChange::Carve { face, value } => self.faces[face] = value,
            DieChange::Material(id) => self.material = Some(id),
        }
        self
    }

    /// One of its faces that are `allowed`, each as likely; 1 if there is none.
    pub(crate) fn draw(&self, allowed: FaceSet, rng: &mut Rng) -> Face {
        if allowed == FaceSet::ALL {
            return self.faces[rng.below(6) as usize];
        }
        rng.pick(self.faces_within(allowed)).unwrap_or(Face::ONE)
    }

    /// The faces that `draw` chooses from.
    pub(crate) fn outcomes(&self, allowed: FaceSet) -> FaceCounts {
        let counts: FaceCounts = self.faces_within(allowed).collect();
        if counts.total() == 0 { counts.with(Face::ONE, 1) } else { counts }
    }

    fn faces_within(&self, allowed: FaceSet) -> impl Iterator<Item = Face> + Clone {
        self.faces.into_iter().filter(move |&face| allowed.contains(face))
    }
}

/// By position, from the left. Dice past the last one that has been changed are plain.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnDice(Vec<OwnDie>);

impl OwnDice {
    pub fn get(&self, position: usize) -> OwnDie {
        self.0.get(position).copied().unwrap_or(OwnDie::PLAIN)
    }

    pub fn are_plain(&self) -> bool {
        self.0.is_empty()
    }

    pub fn carved_faces(&self) -> usize {
        self.0.iter().map(OwnDie::carved_faces).sum()
    }

    /// Up to the last one that has been changed.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (usize, &OwnDie)> {
        self.0.iter().enumerate()
    }

    pub(crate) fn set(&mut self, position: usize, die: OwnDie) {
        self.0.resize(self.0.len().max(position + 1), OwnDie::PLAIN);
        self.0[position] = die;
        while self.0.pop_if(|last| *last == OwnDie::PLAIN).is_some() {}
    }

    pub(crate) fn retain_materials(&mut self, mut is_kept: impl FnMut(Id) -> bool) {
        for position in 0..self.0.len() {
            let die = self.get(position);
            self.set(position, OwnDie { material: die.material.filter(|&id| is_kept(id)), ..die });
        }
    }

    pub(crate) fn are_possible(&self) -> bool {
        let is_die =
            |die: &OwnDie| Face::ALL.into_iter().all(|it| die.count_of(it) <= MOST_FACES_ALIKE);
        self.0.len() <= MAX_DICE && self.0.iter().all(is_die)
    }
}
