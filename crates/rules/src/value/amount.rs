use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Sub, SubAssign};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Decimal, Product, Round};

/// A whole quantity such as HP, gold or damage.
///
/// Arithmetic stops at zero and at 2^53 − 1, the largest integer that JavaScript holds exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize, JsonSchema, TS)]
#[serde(from = "u64")]
#[ts(type = "number")]
pub struct Amount(u64);

impl Amount {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(1);
    pub const MAX: Self = Self((1 << 53) - 1);

    pub const fn new(value: u64) -> Self {
        if value > Self::MAX.0 { Self::MAX } else { Self(value) }
    }

    pub const fn get(self) -> u64 {
        self.0
    }

    /// Exact, since no amount passes 2^53.
    pub const fn as_f64(self) -> f64 {
        self.0 as f64
    }

    pub const fn is_zero(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn count(count: usize) -> Self {
        Self::new(count as u64)
    }

    #[inline]
    pub(crate) fn scaled(self, factor: Decimal, round: Round) -> Self {
        if factor == Decimal::ONE || self.is_zero() {
            return self;
        }
        Product::of(self).times(factor).round(round)
    }

    pub(crate) fn offset(self, change: i64) -> Self {
        Self::new(self.0.saturating_add_signed(change))
    }

    /// Compares this amount with `share` of `whole`, without rounding either.
    pub(crate) fn cmp_share(self, share: Decimal, whole: Self) -> std::cmp::Ordering {
        let part = i128::from(self.0) * i128::from(Decimal::SCALE);
        part.cmp(&(i128::from(whole.0) * i128::from(share.raw())))
    }

    /// From 8 up, each doubling has two steps, and an amount goes to the middle of its step.
    pub(crate) fn roughly(self) -> Self {
        if self.0 < 8 {
            return self;
        }
        let step = 1 << (self.0.ilog2() - 1);
        Self(self.0 / step * step + step / 2)
    }

    pub(crate) fn as_u8(self) -> u8 {
        u8::try_from(self.0).unwrap_or(u8::MAX)
    }
}

impl From<u64> for Amount {
    fn from(value: u64) -> Self {
        Self::new(value)
    }
}

impl From<u32> for Amount {
    fn from(value: u32) -> Self {
        Self(value.into())
    }
}

impl From<u8> for Amount {
    fn from(value: u8) -> Self {
        Self(value.into())
    }
}

impl Add for Amount {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.0 + other.0)
    }
}

impl Sub for Amount {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Mul for Amount {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(self.0.saturating_mul(other.0))
    }
}

impl AddAssign for Amount {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Amount {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Sum for Amount {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

impl PartialEq<u64> for Amount {
    fn eq(&self, other: &u64) -> bool {
        self.0 == *other
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arithmetic_stops_at_both_ends() {
        assert_eq!(Amount::MAX + Amount::MAX, Amount::MAX);
        assert_eq!(Amount::MAX * Amount::MAX, Amount::MAX);
        assert_eq!(Amount::ONE - Amount::MAX, Amount::ZERO);
        assert_eq!(Amount::new(1 << 31) + Amount::new(1 << 31), 1 << 32);
    }
}
