use std::fmt;
use std::ops::AddAssign;

use serde::Serialize;

/// So many hits in so many trials.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Rate {
    pub hits: u64,
    pub trials: u64,
}

impl Rate {
    pub(crate) fn new(hits: u64, trials: u64) -> Self {
        Self { hits, trials }
    }

    pub(crate) fn of(is_hit: bool) -> Self {
        Self::new(is_hit.into(), 1)
    }

    /// 0 with no trials.
    pub fn share(self) -> f64 {
        self.hits as f64 / self.trials.max(1) as f64
    }

    /// The 95% Wilson interval.
    pub fn interval(self) -> (f64, f64) {
        const Z: f64 = 1.96;
        if self.trials == 0 {
            return (0.0, 1.0);
        }
        let (share, trials) = (self.share(), self.trials as f64);
        let centre = share + Z * Z / (2.0 * trials);
        let spread = Z * (share * (1.0 - share) / trials + Z * Z / (4.0 * trials * trials)).sqrt();
        let scale = 1.0 + Z * Z / trials;
        (((centre - spread) / scale).max(0.0), ((centre + spread) / scale).min(1.0))
    }
}

impl AddAssign for Rate {
    fn add_assign(&mut self, other: Self) {
        self.hits += other.hits;
        self.trials += other.trials;
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (low, high) = self.interval();
        write!(f, "{:.1}% ({:.1}–{:.1})", 100.0 * self.share(), 100.0 * low, 100.0 * high)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_matches_a_worked_example() {
        assert_eq!(Rate::new(8, 10).to_string(), "80.0% (49.0–94.3)");
    }
}
