//! Payoffs by faces alone, for dice of too many materials to count every way that they can fall.
//!
//! The faces of each roll are dealt to the dice a few times, and a model is fitted to the hands: a
//! roll deals its own payoff, times 1 + the edge of each die that scores.

use enumset::EnumSet;

use super::{Edges, Payoff, sampling_rng, shuffle};
use crate::scoring::{OwnRolls, Scorer, Strongest};
use crate::value::{DiceSet, Die, Face, FaceCounts, Hand, Kinds, MAX_DICE, Pool, Rng, Rolls};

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
    deals: Vec<Deal>,

    block: f64,
    scoring: [f32; 6],
}

/// One way that a roll was dealt.
struct Deal {
    /// By position, as indexes. A die that sits out is given a 1.
    faces: [u8; MAX_DICE],
    damage: f32,
    /// What the edges so far add, as a share of the roll's own payoff.
    gain: f32,
}

/// The model, and each roll's payoff in the order of `Rolls`. About `budget` hands are counted, on
/// the dice of `pool`.
pub(super) fn sample_every_roll(
    scorer: &Scorer,
    kinds: &Kinds,
    rolls: &Rolls,
    pool: Pool,
    budget: usize,
) -> (Model, Vec<Payoff>) {
    let (mut rng, numbers) = (sampling_rng(), rolls.of_size(pool.in_play().len()));
    let deals = (budget / numbers.len()).max(2);
    let dealt = numbers.flat_map(|roll| deal(pool, rolls.counts(roll), deals, &mut rng));
    let pools: Vec<_> = dealt.collect();

    let plain_hands = scorer.for_dice_alike(None, |alike| alike.strongest_of_every_roll());
    let tried = |pool: &Pool, allowed| {
        likely_hands(allowed, plain_hands[rolls.place_of(pool.counts(pool.in_play()))].hand)
    };
    let hands = OwnRolls::new(scorer, kinds, &pools, tried).strongest(scorer);
    let by_roll = pools.chunks(deals).zip(hands.chunks(deals));
    let mut samples: Vec<_> = by_roll.map(|(pools, hands)| Samples::new(pools, hands)).collect();

    let mut edges = Edges::default();
    for _ in 0..ROUNDS {
        refit_edges(&mut edges, &samples, pool.in_play());
        samples.iter_mut().for_each(|roll| roll.take_edges(&edges));
    }
    let payoff = |it: &Samples| Payoff { damage: it.damage().into(), block: it.block };
    let model = Model { edges, scoring: samples.iter().map(|it| it.scoring).collect() };
    (model, samples.iter().map(payoff).collect())
}

/// `plain`, which is the strongest with plain dice, and the two highest, which let most dice score.
fn likely_hands(allowed: EnumSet<Hand>, plain: Hand) -> EnumSet<Hand> {
    allowed.iter().rev().take(2).chain(allowed.contains(plain).then_some(plain)).collect()
}

/// The faces go round the dice, so that each die gets each as evenly as can be.
fn deal(mut pool: Pool, counts: FaceCounts, times: usize, rng: &mut Rng) -> Vec<Pool> {
    let mut faces: Vec<_> = counts.faces().collect();
    let next = |deal: usize| {
        if deal.is_multiple_of(faces.len()) {
            shuffle(&mut faces, rng);
        }
        faces.rotate_left(1);
        for (position, &face) in pool.in_play().iter().zip(&faces) {
            pool.set(position, pool.get(position).map(|die| Die { face, ..die }));
        }
        pool
    };
    (0..times).map(next).collect()
}

fn refit_edges(edges: &mut Edges, samples: &[Samples], in_play: DiceSet) {
    // For each die and face: the damage that is unexplained, and how much of it its edge explains.
    let mut sums = [[(0.0, 0.0); 6]; MAX_DICE];
    for roll in samples {
        let usual = roll.damage().max(1.0);
        for deal in &roll.deals {
            let unexplained = deal.damage - usual * (1.0 + deal.gain);
            for (sums, face) in sums.iter_mut().zip(deal.faces.map(usize::from)) {
                let (sum, scoring) = (&mut sums[face], roll.scoring[face]);
                *sum = (sum.0 + unexplained * scoring, sum.1 + usual * scoring * scoring);
            }
        }
    }
    for die in in_play.iter() {
        for (edge, (unexplained, scoring)) in edges[die].iter_mut().zip(sums[die]) {
            *edge += OVERSHOOT * unexplained / f32::max(scoring, 1.0);
        }
    }
}

impl Samples {
    fn new(pools: &[Pool], hands: &[(Strongest, DiceSet)]) -> Self {
        let share = 1.0 / pools.len() as f32;
        let mut samples = Self { deals: Vec::new(), block: 0.0, scoring: [0.0; 6] };
        for (pool, &(score, dice)) in pools.iter().zip(hands) {
            let faces = pool.faces().map(|face| face.index() as u8);
            samples.deals.push(Deal { faces, damage: score.damage.as_f64() as f32, gain: 0.0 });
            samples.block += f64::from(share) * score.block.as_f64();
            for (face, count) in pool.counts(dice).present() {
                samples.scoring[face.index()] += share * f32::from(count) / showing(pool, face);
            }
        }
        samples
    }

    fn take_edges(&mut self, edges: &Edges) {
        for deal in &mut self.deals {
            let by_die = edges.iter().zip(deal.faces.map(usize::from));
            deal.gain = by_die.map(|(edges, face)| edges[face] * self.scoring[face]).sum();
        }
    }

    /// With what the dice's edges explain taken out.
    fn damage(&self) -> f32 {
        let total: f32 = self.deals.iter().map(|deal| deal.damage).sum();
        let factors: f32 = self.deals.iter().map(|deal| 1.0 + deal.gain).sum();
        total / factors.max(1.0)
    }
}

fn showing(pool: &Pool, face: Face) -> f32 {
    pool.showing(face).len() as f32
}
