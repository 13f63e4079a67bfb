//! The octile distance to the box round some ends: a lower bound on the cost of reaching one.

use super::number::Number;
use crate::model::{Bounds, PackedPos};

/// A diagonal costs `sideways` more than a `straight` move.
#[derive(Clone, Copy, PartialEq)]
pub struct Octile<N> {
    ends: Bounds,
    straight: N,
    sideways: N,
}

impl<N: Number> Octile<N> {
    /// The prices are those of the cheapest cell.
    pub fn new(ends: &[PackedPos], [straight, diagonal]: [N; 2]) -> Self {
        Octile {
            ends: Bounds::of(ends),
            straight,
            sideways: N::of(diagonal.units() - straight.units()).least(straight),
        }
    }

    pub fn of(&self, at: PackedPos) -> N {
        Self::join(self.of_row(at.row), self.of_col(at.col))
    }

    /// What a row adds if its gap from the box is the greater of the two, and if it is the lesser.
    #[inline(always)]
    pub fn of_row(&self, row: u32) -> [N; 2] {
        self.of_gap(self.ends.rows_from(row))
    }

    #[inline(always)]
    pub fn of_col(&self, col: u32) -> [N; 2] {
        self.of_gap(self.ends.cols_from(col))
    }

    #[inline(always)]
    pub fn join(row: [N; 2], col: [N; 2]) -> N {
        row[0].plus(col[1]).greatest(row[1].plus(col[0])).least(N::MOST)
    }

    #[inline(always)]
    fn of_gap(&self, gap: u32) -> [N; 2] {
        [self.straight.times(gap), self.sideways.times(gap)]
    }
}
