//! A segment tree that lowers a range of costs at a time, and is read only at the end.

use std::ops::Range;

use crate::model::{Error, memory};

/// The costs are the second half. Node `n` above them covers nodes `2n` and `2n + 1`.
///
/// A node holds how far its cost's bits are below infinity's, so that pages which nothing lowers are never written.
pub struct RangeMin(Vec<u64>);

const INFINITY: u64 = f64::INFINITY.to_bits();

impl RangeMin {
    /// All infinite.
    pub fn new(len: usize) -> Result<Self, Error> {
        memory::zeroed_densely(2 * len).map(RangeMin)
    }

    #[inline]
    pub fn lower(&mut self, range: Range<u32>, cost: f64) {
        let [mut first, mut end] = [range.start, range.end].map(|index| index as usize + self.0.len() / 2);
        let gain = INFINITY - cost.to_bits();
        while first < end {
            if first % 2 == 1 {
                self.0[first] = self.0[first].max(gain);
            }
            if end % 2 == 1 {
                self.0[end - 1] = self.0[end - 1].max(gain);
            }
            (first, end) = (first.div_ceil(2), end / 2);
        }
    }

    /// Hands every range down to its costs.
    pub fn settle(&mut self) {
        for node in 1..self.0.len() / 2 {
            if let gain @ 1.. = self.0[node] {
                self.0[2 * node..][..2].iter_mut().for_each(|child| *child = gain.max(*child));
            }
        }
    }

    /// Right once it has been settled, and after lowering single costs.
    #[inline]
    pub fn get(&self, index: u32) -> f64 {
        f64::from_bits(INFINITY - self.0[self.0.len() / 2 + index as usize])
    }
}
