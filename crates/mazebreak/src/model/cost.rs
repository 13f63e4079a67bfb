//! Adding and comparing costs so that rounding decides nothing.

/// Costs that differ by at most this part of the lesser are equal.
pub(crate) const TOLERANCE: f64 = 1e-12;

/// Whether `cost` is less than `other` by more than the tolerance.
#[inline]
pub(crate) fn is_cheaper(cost: f64, other: f64) -> bool {
    other - cost > TOLERANCE * cost
}

/// Cuts items that are sorted by cost, up or down, into groups whose costs tie with the first's.
pub(crate) fn ties<T>(mut items: &mut [T], cost: impl Fn(&T) -> f64) -> impl Iterator<Item = &mut [T]> {
    std::iter::from_fn(move || {
        let first = cost(items.first()?);
        let is_tie = |item: &&T| !is_cheaper(first, cost(item)) && !is_cheaper(cost(item), first);
        let count = items.iter().take_while(is_tie).count();
        items.split_off_mut(..count)
    })
}

/// A sum that keeps what rounding loses. A plain `f64` drifts past the tolerance within 100,000 steps; this
/// is exact, whatever the order of its terms, until they span 106 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub(crate) struct Sum {
    rounded: f64,
    lost: f64,
}

impl Sum {
    pub const INFINITY: Sum = Sum { rounded: f64::INFINITY, lost: 0.0 };

    #[inline]
    pub const fn exactly(rounded: f64) -> Sum {
        Sum { rounded, lost: 0.0 }
    }

    /// `a + b`, by Knuth's two-sum.
    #[inline]
    pub fn of(a: f64, b: f64) -> Sum {
        let rounded = a + b;
        let from_b = rounded - a;
        Sum { rounded, lost: (a - (rounded - from_b)) + (b - from_b) }
    }

    /// `count` times `term`, exact below 2²⁶ terms: each half of `term` then leaves room for the count's bits.
    pub fn repeated(term: f64, count: u32) -> Sum {
        let upper = f64::from_bits(term.to_bits() & u64::MAX << 27);
        Sum::of(upper * f64::from(count), (term - upper) * f64::from(count))
    }

    /// Neither sum is negative.
    #[inline]
    pub fn plus(self, other: Sum) -> Sum {
        let upper = Sum::of(self.rounded, other.rounded);
        let lower = upper.lost + (self.lost + other.lost);
        let rounded = upper.rounded + lower;
        Sum { rounded, lost: lower - (rounded - upper.rounded) }
    }

    #[inline]
    pub fn minus(self, other: Sum) -> f64 {
        (self.rounded - other.rounded) + (self.lost - other.lost)
    }

    /// The nearest `f64`.
    #[inline]
    pub fn value(self) -> f64 {
        self.rounded
    }
}

impl From<f64> for Sum {
    #[inline]
    fn from(rounded: f64) -> Sum {
        Sum { rounded, lost: 0.0 }
    }
}

/// The same value as a chain of [`Sum::plus`], sooner, where only the end is wanted.
#[derive(Default)]
pub(crate) struct Total {
    rough: f64,
    lost: f64,
}

impl Total {
    #[inline]
    pub fn add(&mut self, term: f64) {
        let Sum { rounded, lost } = Sum::of(self.rough, term);
        *self = Total { rough: rounded, lost: self.lost + lost };
    }

    pub fn value(&self) -> f64 {
        self.rough + self.lost
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_million_tenths_do_not_drift() {
        let sum = (0..1_000_000).fold(Sum::from(0.0), |sum, _| sum.plus(0.1.into()));
        assert_eq!(sum, Sum::repeated(0.1, 1_000_000));
        assert_eq!(sum.value(), 100_000.0);
    }
}
