//! How walls use up a budget.
//!
//! One number says what a route has spent: its *count*. That is the hardness that it has entered, rounded up to whole
//! breaks each time it enters an open cell. A lower count is never worse.

/// How much hardness one break gets through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    Of(usize),
    /// A break counts 2, and the count is odd inside a run of walls.
    Any,
}

impl Depth {
    pub const ONE: Depth = Depth::Of(1);

    /// The count after entering a cell. An open one has a hardness of 0.
    #[inline]
    pub fn after(self, count: usize, hardness: u8) -> usize {
        match (self, hardness) {
            (_, 0) => self.count_of(self.breaks_of(count)),
            (Depth::Any, _) => count | 1,
            (Depth::Of(_), _) => count.saturating_add(hardness.into()),
        }
    }

    /// The highest count from which entering a cell gives no more than `count`, if there is one.
    #[inline]
    pub fn before(self, count: usize, hardness: u8) -> Option<usize> {
        match (self, hardness) {
            (_, 0) => Some(count - count % self.count_of(1)),
            (Depth::Any, _) => count.checked_sub(1).map(|below| below | 1),
            (Depth::Of(_), _) => count.checked_sub(hardness.into()),
        }
    }

    /// The breaks that a count has spent, the last perhaps only in part.
    #[inline]
    pub fn breaks_of(self, count: usize) -> usize {
        if self == Depth::ONE { count } else { count.div_ceil(self.count_of(1)) }
    }

    /// The highest count that some breaks allow.
    #[inline]
    pub fn count_of(self, breaks: usize) -> usize {
        breaks.saturating_mul(if let Depth::Of(depth) = self { depth } else { 2 })
    }
}
