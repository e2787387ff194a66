use num_bigint::BigUint;
use num_integer::Integer;

use super::{Amount, Decimal};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Round {
    Down,
    /// Halves go up.
    Nearest,
    Up,
}

/// A chain of factors kept as an exact fraction, so that a formula rounds once, at its end.
#[derive(Clone, Debug)]
pub(crate) enum Product {
    Small(u64, u64),
    Big(Box<(BigUint, BigUint)>),
}

/// A power this far above `Amount::MAX` saturates whatever it multiplies.
const SATURATED_BITS: u64 = 100;

impl Default for Product {
    fn default() -> Self {
        Self::Small(1, 1)
    }
}

impl Product {
    pub(crate) fn of(amount: Amount) -> Self {
        Self::Small(amount.get(), 1)
    }

    /// `base` to the power `exponent`, for a base of at least 1.
    pub(crate) fn power(base: Decimal, exponent: u32) -> Self {
        let (base_top, base_bottom) = fraction(base);
        let common = base_top.gcd(&base_bottom);
        let mut top = BigUint::from(1u8);
        let mut bottom = BigUint::from(1u8);
        for bit in (0..u32::BITS).rev() {
            top = &top * &top;
            bottom = &bottom * &bottom;
            if (exponent >> bit) & 1 == 1 {
                top *= base_top / common;
                bottom *= base_bottom / common;
            }
            if top.bits() > bottom.bits() + SATURATED_BITS {
                return Self::Big(Box::new((BigUint::from(1u8) << SATURATED_BITS, 1u8.into())));
            }
        }
        match (u64::try_from(&top), u64::try_from(&bottom)) {
            (Ok(top), Ok(bottom)) => Self::Small(top, bottom),
            _ => Self::Big(Box::new((top, bottom))),
        }
    }

    /// A negative factor counts as zero.
    pub(crate) fn times(mut self, factor: Decimal) -> Self {
        self.scale(factor);
        self
    }

    /// `times`, in place.
    #[inline]
    pub(crate) fn scale(&mut self, factor: Decimal) {
        if factor != Decimal::ONE {
            let (top, bottom) = fraction(factor);
            self.scale_by_fraction(top, bottom);
        }
    }

    pub(crate) fn times_amount(mut self, amount: Amount) -> Self {
        self.scale_by_amount(amount);
        self
    }

    pub(crate) fn scale_by_amount(&mut self, amount: Amount) {
        self.scale_by_fraction(amount.get(), 1);
    }

    pub(crate) fn plus(self, amount: Amount) -> Self {
        if amount.is_zero() {
            return self;
        }
        if let Self::Small(top, bottom) = self
            && let Some(added) = bottom.checked_mul(amount.get())
            && let Some(sum) = top.checked_add(added)
        {
            return Self::Small(sum, bottom);
        }
        let (top, bottom) = self.into_big();
        Self::Big(Box::new((top + &bottom * amount.get(), bottom)))
    }

    #[inline]
    pub(crate) fn round(self, round: Round) -> Amount {
        match self {
            Self::Small(top, bottom) => Amount::new(divide(top, bottom, round)),
            Self::Big(big) => round_big(*big, round),
        }
    }

    #[inline]
    fn scale_by_fraction(&mut self, factor_top: u64, factor_bottom: u64) {
        if let Self::Small(top, bottom) = self
            && let Some(new_top) = top.checked_mul(factor_top)
            && let Some(new_bottom) = bottom.checked_mul(factor_bottom)
        {
            (*top, *bottom) = (new_top, new_bottom);
        } else {
            self.scale_big(factor_top, factor_bottom);
        }
    }

    #[cold]
    fn scale_big(&mut self, factor_top: u64, factor_bottom: u64) {
        let (top, bottom) = std::mem::take(self).into_big();
        *self = Self::Big(Box::new((top * factor_top, bottom * factor_bottom)));
    }

    fn into_big(self) -> (BigUint, BigUint) {
        match self {
            Self::Small(top, bottom) => (top.into(), bottom.into()),
            Self::Big(big) => *big,
        }
    }
}

#[cold]
fn round_big((top, bottom): (BigUint, BigUint), round: Round) -> Amount {
    u64::try_from(divide(top, bottom, round)).map_or(Amount::MAX, Amount::new)
}

fn fraction(decimal: Decimal) -> (u64, u64) {
    let top = u64::try_from(decimal.raw()).unwrap_or(0);
    let bottom = Decimal::SCALE.unsigned_abs();
    // Most factors have two decimal places, and smaller terms keep a product within 64 bits.
    if top.is_multiple_of(100) { (top / 100, bottom / 100) } else { (top, bottom) }
}

#[inline]
fn divide<N: Integer + Clone>(top: N, bottom: N, round: Round) -> N {
    let (quotient, remainder) = top.div_rem(&bottom);
    let goes_up = match round {
        Round::Down => false,
        Round::Nearest => remainder >= bottom - remainder.clone(),
        Round::Up => !remainder.is_zero(),
    };
    if goes_up { quotient + N::one() } else { quotient }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decimal(value: f64) -> Decimal {
        value.try_into().unwrap()
    }

    #[test]
    fn rounds_each_way() {
        let half = || Product::of(Amount::new(5)).times(decimal(0.5));
        assert_eq!(half().round(Round::Down), 2);
        assert_eq!(half().round(Round::Nearest), 3);
        assert_eq!(half().round(Round::Up), 3);
    }

    #[test]
    fn stays_exact_past_64_bits() {
        let mut product = Product::of(Amount::new(7));
        for _ in 0..30 {
            product = product.times(decimal(1.25)).times(decimal(0.8));
        }
        assert_eq!(product.clone().round(Round::Down), 7);
        assert_eq!(product.plus(Amount::ONE).round(Round::Up), 8);
    }

    #[test]
    fn a_huge_power_saturates() {
        let power = Product::power(decimal(1.2), u32::MAX);
        assert_eq!(power.round(Round::Down), Amount::MAX);
    }
}
