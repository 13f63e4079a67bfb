//! The two kinds of number in which costs are added up without drift.

use crate::model::{Sum, TOLERANCE};

/// A cost, counted in some unit.
pub trait Number: Copy + Default + PartialOrd {
    const UNREACHED: Self;
    /// The greatest cost that a search follows. Four of these still add up to less than [`Number::UNREACHED`].
    const MOST: Self;

    /// The nearest number, or [`Number::MOST`].
    fn of(units: f64) -> Self;
    fn units(self) -> f64;
    fn plus(self, other: Self) -> Self;
    /// No more than [`Number::MOST`].
    fn times(self, count: u32) -> Self;
    /// A little more: past all that would be equal but for rounding in [`Number::plus`].
    fn next_up(self) -> Self;
    /// How many whole times 2 to the power of `width` fits between `base` and this, if this is the greater.
    fn widths_above(self, base: Self, width: i32) -> usize;

    /// Past all that tie with it.
    fn past_ties(self) -> Self {
        self.plus(Self::of(self.units() * TOLERANCE)).next_up()
    }

    #[inline(always)]
    fn least(self, other: Self) -> Self {
        if other < self { other } else { self }
    }

    #[inline(always)]
    fn greatest(self, other: Self) -> Self {
        if other > self { other } else { self }
    }
}

/// Fixed point. Each price is rounded once, and sums are exact.
impl Number for u64 {
    const UNREACHED: u64 = u64::MAX;
    const MOST: u64 = (1 << 62) - (1 << 54);

    #[inline(always)]
    fn of(units: f64) -> u64 {
        // Adding a large float leaves the upper or the lower half in its last bits. Unlike a cast, this vectorises.
        let (coarse, fine) = (power_of_two(84), 1.5 * power_of_two(52));
        let units = if units < Self::MOST as f64 { units } else { Self::MOST as f64 };
        let upper = units + coarse;
        let lower = units - (upper - coarse) + fine;
        (upper.to_bits() << 32).wrapping_add(lower.to_bits()).wrapping_sub(fine.to_bits())
    }

    #[inline(always)]
    fn units(self) -> f64 {
        self as f64
    }

    #[inline(always)]
    fn plus(self, other: u64) -> u64 {
        self + other
    }

    #[inline(always)]
    fn times(self, count: u32) -> u64 {
        self.saturating_mul(count.into()).min(Self::MOST)
    }

    fn next_up(self) -> u64 {
        self + 1
    }

    #[inline(always)]
    fn widths_above(self, base: u64, width: i32) -> usize {
        (self.saturating_sub(base) >> width).try_into().unwrap_or(usize::MAX)
    }
}

/// Floating point, for costs of any range.
impl Number for Sum {
    const UNREACHED: Sum = Sum::INFINITY;
    const MOST: Sum = Sum::exactly(1e306);

    #[inline(always)]
    fn of(units: f64) -> Sum {
        Sum::exactly(units.min(Self::MOST.value()))
    }

    #[inline(always)]
    fn units(self) -> f64 {
        self.value()
    }

    #[inline(always)]
    fn plus(self, other: Sum) -> Sum {
        Sum::plus(self, other)
    }

    fn times(self, count: u32) -> Sum {
        Self::MOST.least(Sum::repeated(self.value(), count))
    }

    fn next_up(self) -> Sum {
        Sum::exactly(self.value().next_up().next_up())
    }

    #[inline(always)]
    fn widths_above(self, base: Sum, width: i32) -> usize {
        (self.minus(base) * power_of_two(-width)) as usize
    }
}

/// The exponent is from -1022 to 1023.
#[inline(always)]
pub fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((exponent + 1023) as u64) << 52)
}

/// The exponent of the greatest power of two that is no more than a positive number, or else -1022.
pub fn exponent(number: f64) -> i32 {
    ((number.to_bits() >> 52) as i32).max(1) - 1023
}
