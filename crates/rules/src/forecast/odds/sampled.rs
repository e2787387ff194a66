//! Payoffs by faces alone, for dice of too many materials to count every way that they can fall.
//!
//! The faces of each roll are dealt to the dice a few times, and a model is fitted to the hands: a
//! roll deals its own payoff, times 1 + the edge of each die that scores.

use enumset::EnumSet;

use super::{Edges, Payoff, sampling_rng};
use crate::scoring::{Scorer, Strongest};
use crate::value::{Die, Face, FaceCounts, Hand, MAX_DICE, Pool, Rng, Rolls};

/// Rounds of fitting the edges, and how far each goes past its own best guess.
const ROUNDS: usize = 10;
const OVERSHOOT: f32 = 1.5;

#[derive(Debug)]
pub(super) struct Model {
    pub(super) edges: Edges,
    /// For each roll and face, the share of the dice showing it that score.
    pub(super) scoring: Vec<[f32; 6]>,
}

/// The hands of one roll.
struct Samples {
    /// Each way that it was dealt, with its damage.
    deals: Vec<(Pool, f32)>,
    block: f64,
    scoring: [f32; 6],
}

/// The model, and each roll's payoff in the order of `Rolls`. About `budget` hands are counted, on
/// the dice of `pool`.
pub(super) fn sample_every_roll(
    scorer: &Scorer,
    rolls: &Rolls,
    pool: Pool,
    budget: usize,
) -> (Model, Vec<Payoff>) {
    let (mut rng, numbers) = (sampling_rng(), rolls.of_size(pool.in_play().len()));
    let deals = (budget / numbers.len()).max(2);
    let plain_hands = scorer.for_dice_alike(None, |alike| alike.strongest_of_every_roll());
    let sample = |(roll, plain): (usize, Strongest)| {
        Samples::new(scorer, deal(pool, rolls.counts(roll), deals, &mut rng), plain.hand)
    };
    let samples: Vec<_> = numbers.zip(plain_hands).map(sample).collect();

    let edges = (0..ROUNDS).fold(Edges::default(), |edges, _| refitted(edges, &samples));
    let payoff = |it: &Samples| Payoff { damage: it.damage(&edges).into(), block: it.block };
    let model = Model { edges, scoring: samples.iter().map(|it| it.scoring).collect() };
    (model, samples.iter().map(payoff).collect())
}

/// The faces go round the dice, so that each die gets each as evenly as can be.
fn deal(mut pool: Pool, counts: FaceCounts, times: usize, rng: &mut Rng) -> Vec<Pool> {
    let mut faces: Vec<_> = counts.faces().collect();
    let next = |deal: usize| {
        if deal.is_multiple_of(faces.len()) {
            for last in (1..faces.len()).rev() {
                faces.swap(last, rng.below(last as u32 + 1) as usize);
            }
        }
        faces.rotate_left(1);
        for (position, &face) in pool.in_play().iter().zip(&faces) {
            pool.set(position, pool.get(position).map(|die| Die { face, ..die }));
        }
        pool
    };
    (0..times).map(next).collect()
}

fn refitted(mut edges: Edges, samples: &[Samples]) -> Edges {
    // For each die and face: the damage that is unexplained, and how much of it its edge explains.
    let mut sums = [[(0.0, 0.0); 6]; MAX_DICE];
    for roll in samples {
        let usual = roll.damage(&edges).max(1.0);
        for (pool, damage) in &roll.deals {
            let unexplained = damage - usual * roll.factor(pool, &edges);
            for (position, die) in pool.iter() {
                let (sum, reach) =
                    (&mut sums[position][die.face.index()], roll.scoring[die.face.index()]);
                *sum = (sum.0 + unexplained * reach, sum.1 + usual * reach * reach);
            }
        }
    }
    for (edge, &(unexplained, reach)) in
        edges.as_flattened_mut().iter_mut().zip(sums.as_flattened())
    {
        *edge += OVERSHOOT * unexplained / f32::max(reach, 1.0);
    }
    edges
}

impl Samples {
    /// `plain` is the strongest hand of the roll with plain dice. The two highest, which let most
    /// dice score, are tried as well.
    fn new(scorer: &Scorer, pools: Vec<Pool>, plain: Hand) -> Self {
        let likely = |allowed: EnumSet<Hand>| {
            allowed.iter().rev().take(2).chain(allowed.contains(plain).then_some(plain)).collect()
        };
        let share = 1.0 / pools.len() as f32;
        let mut samples = Self { deals: Vec::new(), block: 0.0, scoring: [0.0; 6] };
        for pool in pools {
            let Some(score) = scorer.strongest_in(pool, likely) else {
                continue;
            };
            samples.deals.push((pool, score.damage.as_f64() as f32));
            samples.block += f64::from(share) * score.block.as_f64();
            for (face, count) in pool.counts(score.dice).present() {
                samples.scoring[face.index()] += share * f32::from(count) / showing(&pool, face);
            }
        }
        samples
    }

    /// With what the dice's edges explain taken out.
    fn damage(&self, edges: &Edges) -> f32 {
        let total: f32 = self.deals.iter().map(|(_, damage)| damage).sum();
        let factors: f32 = self.deals.iter().map(|(pool, _)| self.factor(pool, edges)).sum();
        total / factors.max(1.0)
    }

    fn factor(&self, pool: &Pool, edges: &Edges) -> f32 {
        let edge =
            |(at, die): (usize, Die)| edges[at][die.face.index()] * self.scoring[die.face.index()];
        1.0 + pool.iter().map(edge).sum::<f32>()
    }
}

fn showing(pool: &Pool, face: Face) -> f32 {
    pool.showing(face).len() as f32
}
