//! Payoffs by faces alone, for dice of too many materials to count every way that they can fall.

use enumset::EnumSet;

use super::{Edges, Payoff, sampling_rng};
use crate::scoring::{Leanings, Scorer, Strongest};
use crate::value::{DiceSet, Die, Face, FaceCounts, Hand, Pool, Rng, Rolls};

/// A roll's payoff if each of its faces were on an average die.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct SampledRoll {
    pub(super) payoff: Payoff,
    /// For each face, the share of the dice showing it that score.
    pub(super) scoring: [f32; 6],
}

/// How each die's leaning differs from the mean of the dice in play.
pub(super) fn edges_of(leanings: &Leanings, in_play: DiceSet) -> Edges {
    let mean = |face: usize| {
        in_play.iter().map(|die| leanings.scoring[die][face]).sum::<f32>() / in_play.len() as f32
    };
    leanings.scoring.map(|by_face| std::array::from_fn(|face| by_face[face] - mean(face)))
}

/// In the order of `Rolls`. The faces of each are dealt to the dice of `pool` `samples` times.
pub(super) fn sample_every_roll(
    scorer: &Scorer,
    rolls: &Rolls,
    pool: Pool,
    edges: &Edges,
    samples: usize,
) -> Vec<SampledRoll> {
    let (mut rng, size) = (sampling_rng(), pool.in_play().len());
    let plain_hands = scorer.for_dice_alike(None, |alike| alike.strongest_of_every_roll());
    let sample = |(roll, plain): (usize, Strongest)| {
        let counts = rolls.counts(roll);
        let mut faces = shuffled(counts, &mut rng);
        let (mut sum, mut pools) = (SampledRoll::default(), Vec::with_capacity(samples));
        for _ in 0..samples {
            faces.rotate_left((size / samples).max(1));
            let pool = dealt(pool, &faces);
            let score = scorer.strongest_in(pool, |allowed| likely_hands(allowed, plain.hand));
            score.inspect(|score| sum.add((*score).into(), pool.counts(score.dice)));
            pools.push(pool);
        }
        sum.into_mean(counts, &pools, edges)
    };
    rolls.of_size(size).zip(plain_hands).map(sample).collect()
}

/// The strongest with plain dice, and the two highest, which let most dice score.
fn likely_hands(allowed: EnumSet<Hand>, plain: Hand) -> EnumSet<Hand> {
    allowed.iter().rev().take(2).chain(allowed.contains(plain).then_some(plain)).collect()
}

fn shuffled(counts: FaceCounts, rng: &mut Rng) -> Vec<Face> {
    let mut faces: Vec<_> = counts.faces().collect();
    for last in (1..faces.len()).rev() {
        faces.swap(last, rng.below(last as u32 + 1) as usize);
    }
    faces
}

fn dealt(mut pool: Pool, faces: &[Face]) -> Pool {
    for (position, &face) in pool.in_play().iter().zip(faces) {
        pool.set(position, pool.get(position).map(|die| Die { face, ..die }));
    }
    pool
}

impl SampledRoll {
    fn add(&mut self, payoff: Payoff, scoring: FaceCounts) {
        self.payoff.damage += payoff.damage;
        self.payoff.block += payoff.block;
        for (face, count) in scoring.present() {
            self.scoring[face.index()] += f32::from(count);
        }
    }

    /// From the sums over `pools`. What their dice's edges explain is taken out of the damage.
    fn into_mean(self, counts: FaceCounts, pools: &[Pool], edges: &Edges) -> Self {
        let samples = pools.len() as f32;
        let share = |face: Face| self.scoring[face.index()] / f32::from(counts.of(face).max(1));
        let scoring = Face::ALL.map(|face| share(face) / samples);
        let edge =
            |(at, die): (usize, Die)| edges[at][die.face.index()] * scoring[die.face.index()];
        let weight = samples + pools.iter().flat_map(Pool::iter).map(edge).sum::<f32>();
        let damage = self.payoff.damage / f64::from(weight.max(samples / 2.0));
        Self { payoff: Payoff { damage, block: self.payoff.block / f64::from(samples) }, scoring }
    }
}
