//! Rolls of a turn's dice for an estimate. The seed is fixed, so the same turn gives the same odds
//! and tells nothing of the run's own dice.

use rustc_hash::FxHashMap;

use super::TurnDice;
use crate::value::{DiceSet, Die, Face, FaceCounts, Pool, Rng, Seed, Stream};

/// A die can show a face that it never rolls, if an effect has turned it.
const CHANCE_OF_ANY_FACE: f64 = 0.002;

pub(super) struct Sampler<'a> {
    turn: &'a TurnDice,
    rng: Rng,
    /// The chance that the first loose dice, as many as there are faces, show those faces.
    chances: FxHashMap<FaceCounts, f64>,
}

pub(super) fn sampling_rng() -> Rng {
    Rng::new(Seed::from_number(0), Stream::Dice, [])
}

pub(super) fn shuffle(faces: &mut [Face], rng: &mut Rng) {
    for last in (1..faces.len()).rev() {
        faces.swap(last, rng.below(last as u32 + 1) as usize);
    }
}

impl<'a> Sampler<'a> {
    pub(super) fn new(turn: &'a TurnDice) -> Self {
        let chances = [(FaceCounts::default(), 1.0)].into_iter().collect();
        Self { turn, rng: sampling_rng(), chances }
    }

    /// At most `most` ways for each loose die but the `same` to fall on another face than it shows.
    /// As many dice as that allows go through all those faces together. Each of the others takes its
    /// faces equally often, in a shuffled order.
    pub(super) fn changing_all_but(&mut self, same: DiceSet, most: usize) -> Vec<Pool> {
        let turn = self.turn;
        let other_faces = |die: usize| {
            let showing = turn.pool.get(die).map(|die| die.face);
            turn.outcomes[die].faces().filter(move |&face| Some(face) != showing)
        };
        let turned = |mut pool: Pool, die, face| {
            pool.set(die, Some(Die::plain(face)));
            pool
        };
        let (mut pools, mut shuffled) = (vec![turn.pool], Vec::new());
        for die in (turn.loose - same).iter() {
            if pools.len() * other_faces(die).count() > most {
                shuffled.push(die);
                continue;
            }
            let each_face = |&pool| other_faces(die).map(move |face| turned(pool, die, face));
            pools = pools.iter().flat_map(each_face).collect();
        }
        if !shuffled.is_empty() {
            pools = pools.repeat(most / pools.len().max(1));
        }
        for die in shuffled {
            let mut faces: Vec<_> = other_faces(die).collect();
            for round in pools.chunks_mut(faces.len()) {
                shuffle(&mut faces, &mut self.rng);
                for (pool, &face) in round.iter_mut().zip(&faces) {
                    pool.set(die, Some(Die::plain(face)));
                }
            }
        }
        pools
    }

    /// The pool after a reroll with these loose dice held.
    pub(super) fn rerolled(&mut self, mut pool: Pool, mut held: DiceSet) -> Pool {
        if self.turn.chaos && !held.is_empty() {
            let shaken = held.iter().nth(self.rng.below(held.len() as u32) as usize);
            held = held - shaken.into_iter().collect();
        }
        for die in (self.turn.loose - held).iter() {
            let outcomes = self.turn.outcomes[die];
            let face = outcomes.faces().nth(self.rng.below(outcomes.total().into()) as usize);
            pool.set(die, face.map(Die::plain));
        }
        pool
    }

    /// One of the ways for the loose dice to show these faces, each as often as it would come.
    pub(super) fn showing(&mut self, mut faces: FaceCounts) -> Pool {
        let mut pool = self.turn.pool;
        for die in self.turn.loose.iter().rev() {
            let mut ticket = f64::from(self.rng.fraction()) * self.chance_of(faces);
            let mut drawn = Face::ONE;
            for (face, _) in faces.present() {
                if ticket >= 0.0 {
                    drawn = face;
                    ticket -= self.chance_ending_in(faces, die, face);
                }
            }
            pool.set(die, Some(Die::plain(drawn)));
            faces = faces.less_one(drawn);
        }
        pool
    }

    fn chance_of(&mut self, faces: FaceCounts) -> f64 {
        if let Some(&chance) = self.chances.get(&faces) {
            return chance;
        }
        let last = self.turn.loose.iter().nth(usize::from(faces.total()) - 1).unwrap_or_default();
        let chance =
            faces.present().map(|(face, _)| self.chance_ending_in(faces, last, face)).sum();
        self.chances.insert(faces, chance);
        chance
    }

    fn chance_ending_in(&mut self, faces: FaceCounts, last: usize, face: Face) -> f64 {
        let outcomes = self.turn.outcomes[last];
        let rolled = f64::from(outcomes.of(face)) / f64::from(outcomes.total());
        (rolled + CHANCE_OF_ANY_FACE) * self.chance_of(faces.less_one(face))
    }
}
