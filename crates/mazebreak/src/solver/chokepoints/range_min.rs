//! A segment tree that lowers a range of values at a time, and is read once at the end.

use std::ops::Range;

use crate::model::{Error, memory};

/// The values are the second half. Node `n` above them covers nodes `2n` and `2n + 1`.
pub struct RangeMin(Vec<f64>);

impl RangeMin {
    /// All infinite.
    pub fn new(len: usize) -> Result<Self, Error> {
        memory::filled(2 * len, f64::INFINITY).map(RangeMin)
    }

    #[inline]
    pub fn lower(&mut self, range: Range<u32>, value: f64) {
        let [mut first, mut end] = [range.start, range.end].map(|index| index as usize + self.0.len() / 2);
        while first < end {
            if first % 2 == 1 {
                self.0[first] = self.0[first].min(value);
            }
            if end % 2 == 1 {
                self.0[end - 1] = self.0[end - 1].min(value);
            }
            (first, end) = (first.div_ceil(2), end / 2);
        }
    }

    pub fn values(&mut self) -> &mut [f64] {
        let len = self.0.len() / 2;
        (2..2 * len).for_each(|node| self.0[node] = self.0[node].min(self.0[node / 2]));
        &mut self.0[len..]
    }
}
