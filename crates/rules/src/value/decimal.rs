use std::fmt;
use std::ops::{Add, AddAssign, Mul, Neg, Sub};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Amount;

/// A number with at most four decimal places, held exactly.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, JsonSchema, TS)]
#[serde(try_from = "f64", into = "f64")]
#[ts(type = "number")]
pub struct Decimal(i64);

impl Decimal {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(Self::SCALE);
    pub(crate) const SCALE: i64 = 10_000;
    /// Keeps every accepted value exact in an `f64`.
    const LARGEST_WRITTEN: f64 = 1e11;

    pub(crate) const fn whole(value: i64) -> Self {
        Self(value.saturating_mul(Self::SCALE))
    }

    pub(crate) const fn from_raw(ten_thousandths: i64) -> Self {
        Self(ten_thousandths)
    }

    pub(crate) const fn raw(self) -> i64 {
        self.0
    }

    pub(crate) const fn is_zero(self) -> bool {
        self.0 == 0
    }

    pub(crate) const fn is_negative(self) -> bool {
        self.0 < 0
    }

    pub(crate) const fn is_whole(self) -> bool {
        self.0 % Self::SCALE == 0
    }

    pub(crate) const fn abs(self) -> Self {
        Self(self.0.saturating_abs())
    }

    /// The whole part, toward zero.
    pub(crate) const fn trunc(self) -> i64 {
        self.0 / Self::SCALE
    }

    pub(crate) fn nearest_whole(self) -> Self {
        let half = Self(self.0.signum() * Self::SCALE / 2);
        Self::whole((self + half).trunc())
    }

    /// Rounded down, and zero if negative.
    pub(crate) fn floor(self) -> Amount {
        Amount::ZERO.offset(self.trunc())
    }

    pub(crate) fn times(self, count: Amount) -> Self {
        Self(self.0.saturating_mul(count.get().cast_signed()))
    }
}

impl From<Amount> for Decimal {
    fn from(amount: Amount) -> Self {
        Self::ONE.times(amount)
    }
}

impl From<Decimal> for f64 {
    fn from(decimal: Decimal) -> Self {
        decimal.0 as f64 / Decimal::SCALE as f64
    }
}

impl TryFrom<f64> for Decimal {
    type Error = String;

    fn try_from(value: f64) -> Result<Self, String> {
        if value.abs() > Self::LARGEST_WRITTEN {
            return Err(format!("{value} is too large"));
        }
        let decimal = Self((value * Self::SCALE as f64).round() as i64);
        if f64::from(decimal) == value {
            Ok(decimal)
        } else {
            Err(format!("{value} has more than four decimal places"))
        }
    }
}

impl Add for Decimal {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Decimal {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Decimal {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Neg for Decimal {
    type Output = Self;

    fn neg(self) -> Self {
        Self(self.0.saturating_neg())
    }
}

/// Cuts the result to four places. Damage goes through `Product`, which cuts nothing.
impl Mul for Decimal {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        if let Some(small) = self.0.checked_mul(other.0) {
            return Self(small / Self::SCALE);
        }
        let exact = i128::from(self.0) * i128::from(other.0) / i128::from(Self::SCALE);
        Self(exact.clamp(i64::MIN.into(), i64::MAX.into()) as i64)
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.is_negative() { "-" } else { "" };
        let size = self.abs();
        let digits = format!("{}.{:04}", size.trunc(), size.0 % Self::SCALE);
        write!(f, "{sign}{}", digits.trim_end_matches('0').trim_end_matches('.'))
    }
}

impl fmt::Debug for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_and_prints_what_a_designer_wrote() {
        for text in ["0", "0.15", "1.2", "-0.5", "100", "0.0001"] {
            let decimal: Decimal = serde_json::from_str(text).unwrap();
            assert_eq!(decimal.to_string(), text);
        }
    }

    #[test]
    fn refuses_a_number_that_it_would_have_to_round() {
        let error = serde_json::from_str::<Decimal>("0.12345").unwrap_err();
        assert!(error.to_string().contains("four decimal places"));
    }
}
