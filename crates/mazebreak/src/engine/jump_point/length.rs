//! Lengths in fixed point, so that sums and ties are exact.

use crate::model::PackedPos;

/// Takes at most 86 bits.
pub type Length = u128;

/// As many as an `f64` from 1 to 2 has, so every diagonal cost is held exactly.
pub const FRACTION_BITS: u32 = f64::MANTISSA_DIGITS - 1;
const STRAIGHT: u64 = 1 << FRACTION_BITS;

#[derive(Clone, Copy)]
pub struct Metric {
    diagonal: u64,
}

impl Metric {
    /// Pruning is safe only if a diagonal is longer than one straight step and shorter than two. A cost at either
    /// limit is moved inward by so little that it only settles ties.
    pub fn new(diagonal_cost: f64) -> Metric {
        Metric { diagonal: ((diagonal_cost * STRAIGHT as f64) as u64).clamp(STRAIGHT + 1, 2 * STRAIGHT - 1) }
    }

    #[inline]
    pub fn length(self, straight: u32, diagonal: u32) -> Length {
        Length::from(straight) * Length::from(STRAIGHT) + Length::from(diagonal) * Length::from(self.diagonal)
    }

    /// The length of a best route over open ground.
    #[inline]
    pub fn octile(self, from: PackedPos, to: PackedPos) -> Length {
        let (lesser, greater) = from.gaps(to);
        self.length(greater - lesser, lesser)
    }
}
