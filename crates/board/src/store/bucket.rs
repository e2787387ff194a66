//! Measures fall into buckets, like numbers rounded down to a few digits. A rank is then the sum
//! of the tallies of the buckets above, and a count within one bucket: thousands of rows among a
//! million, wherever the player stands.

/// Measures under 2^9 have a bucket each, and each doubling after that has 256.
const SIGNIFICANT_BITS: u32 = 9;

/// The lowest measure in this one's bucket, which names it.
pub(crate) fn bottom(measure: i64) -> i64 {
    measure & !rounded_off(measure)
}

pub(crate) fn top(measure: i64) -> i64 {
    measure | rounded_off(measure)
}

fn rounded_off(measure: i64) -> i64 {
    let bits = i64::BITS - measure.leading_zeros();
    (1 << bits.saturating_sub(SIGNIFICANT_BITS)) - 1
}

#[cfg(test)]
mod tests {
    #[test]
    fn buckets_follow_each_other_without_gap_or_overlap_up_to_the_largest_score() {
        let (mut measure, mut buckets) = (0, 0);
        while measure < 1 << 53 {
            let top = super::top(measure);
            assert_eq!((super::bottom(measure), super::bottom(top)), (measure, measure));
            (measure, buckets) = (top + 1, buckets + 1);
        }
        assert_eq!(buckets, 512 + 44 * 256);
    }
}
