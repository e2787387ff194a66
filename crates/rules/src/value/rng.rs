//! All chance. Each draw comes from a PCG32 stream keyed by seed, purpose and place, so a save
//! holds no generator and one choice does not reshuffle unrelated draws.

use rand_core::Rng as _;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::Decimal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Seed(u64);

impl Seed {
    pub(crate) fn from_number(number: u64) -> Self {
        Self(absorb(0, number))
    }

    pub(crate) fn from_text(text: &str) -> Self {
        Self(text.bytes().fold(0, |key, byte| absorb(key, byte.into())))
    }
}

/// The numbers are part of every key: changing one changes what all seeds generate.
#[derive(Clone, Copy, Debug, strum::VariantArray)]
pub(crate) enum Stream {
    Map = 1,
    Encounter = 2,
    Dice = 3,
    Interference = 4,
    Effect = 5,
    Loot = 6,
    Shop = 7,
    Event = 8,
    CurseDice = 9,
    Governor = 10,
    Modifiers = 11,
    Escalation = 12,
    Upgrades = 13,
    Climb = 14,
    Boons = 15,
}

pub(crate) struct Rng(Pcg32);

impl Rng {
    #[inline]
    pub(crate) fn new(seed: Seed, stream: Stream, place: impl IntoIterator<Item = u32>) -> Self {
        let start = absorb(seed.0, stream as u64);
        let key = place.into_iter().map(u64::from).fold(start, absorb);
        Self(Pcg32::new(key, absorb(key, 0)))
    }

    /// A number in `0..bound`. Always one draw; the bias, under `bound` in 2^32, is too small to
    /// show in play.
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    pub(crate) fn skip(&mut self, draws: u32) {
        for _ in 0..draws {
            self.0.next_u32();
        }
    }

    /// A number from 0 up to, but not including, 1.
    pub(crate) fn fraction(&mut self) -> Decimal {
        Decimal::from_raw(self.below(Decimal::SCALE as u32).into())
    }

    pub(crate) fn chance(&mut self, chance: Decimal) -> bool {
        self.fraction() < chance
    }

    pub(crate) fn pick<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        let count = items.clone().count();
        items.nth(self.below(count as u32) as usize)
    }

    /// `None` when the weights sum to nothing.
    pub(crate) fn weighted<T>(
        &mut self,
        items: impl Iterator<Item = (T, u32)> + Clone,
    ) -> Option<T> {
        let weights = items.clone().map(|(_, weight)| weight);
        let mut ticket = self.below(weights.fold(0, u32::saturating_add));
        for (item, weight) in items {
            if ticket < weight {
                return Some(item);
            }
            ticket -= weight;
        }
        None
    }
}

/// One step of SplitMix64, which makes neighbouring keys unrelated.
fn absorb(key: u64, part: u64) -> u64 {
    let mut mixed = (key ^ part).wrapping_add(0x9E37_79B9_7F4A_7C15);
    mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    mixed ^ (mixed >> 31)
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn first_draws_of_different_streams_are_uncorrelated_across_seeds() {
        const SEEDS: u32 = 3600;
        // Chi-squared with 35 degrees of freedom passes this about once in 100,000 tries.
        const LIMIT: f64 = 82.6;
        let first_draw = |seed: u32, stream| {
            let seed = Seed::from_text(&seed.to_string());
            Rng::new(seed, stream, [0, 1]).below(6) as usize
        };

        for (index, &one) in Stream::VARIANTS.iter().enumerate() {
            for &other in &Stream::VARIANTS[index + 1..] {
                let mut seen = [0.0; 36];
                for seed in 0..SEEDS {
                    seen[first_draw(seed, one) * 6 + first_draw(seed, other)] += 1.0;
                }
                let expected = f64::from(SEEDS) / 36.0;
                let misses = seen.map(|count| (count - expected).powi(2) / expected);
                assert!(misses.iter().sum::<f64>() < LIMIT, "{one:?} and {other:?}");
            }
        }
    }

    #[test]
    fn an_item_with_no_weight_is_never_drawn() {
        let mut rng = Rng::new(Seed(1), Stream::Loot, []);
        for _ in 0..100 {
            assert_eq!(rng.weighted([('a', 0), ('b', 3)].into_iter()), Some('b'));
        }
        assert_eq!(rng.weighted([('a', 0)].into_iter()), None);
    }
}
