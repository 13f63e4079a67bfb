//! The heuristic of A*: the octile or Manhattan distance to the goals.

use crate::model::{Grid, Moves, PackedPos, Query, Sum};

/// What it would cost to reach the box round the goals if every cell were open and as cheap as the cheapest.
/// That takes constant time, however many goals there are.
#[derive(Clone, Copy, Default)]
pub(super) struct Heuristic {
    first: PackedPos,
    last: PackedPos,
    /// The least cost of a straight move, and how much more it takes to move diagonally.
    straight: f64,
    sideways: f64,
}

impl Heuristic {
    /// Always 0.
    pub fn none() -> Heuristic {
        Heuristic::default()
    }

    pub fn new(grid: &Grid, query: &Query, goals: &[PackedPos]) -> Heuristic {
        let corner = |pick: fn(u32, u32) -> u32| {
            let merge =
                |a: PackedPos, b: PackedPos| PackedPos { row: pick(a.row, b.row), col: pick(a.col, b.col) };
            goals.iter().copied().reduce(merge).unwrap_or_default()
        };
        let straight = grid.least_cost();
        let diagonal = straight * if query.moves() == Moves::Four { 2.0 } else { query.diagonal_cost() };
        Heuristic { first: corner(u32::min), last: corner(u32::max), straight, sideways: diagonal - straight }
    }

    #[inline]
    pub fn steers(&self) -> bool {
        self.straight > 0.0
    }

    /// See [`PackedPos::gaps`].
    #[inline]
    pub fn gaps(&self, at: PackedPos) -> (u32, u32) {
        let (row, col) = (at.row.max(self.first.row), at.col.max(self.first.col));
        at.gaps(PackedPos { row: row.min(self.last.row), col: col.min(self.last.col) })
    }

    pub fn at(&self, at: PackedPos) -> Sum {
        let (lesser, greater) = self.gaps(at);
        Sum::repeated(self.straight, greater).plus(Sum::repeated(self.sideways, lesser))
    }

    /// How much the heuristic rises over one move, from a cell with these `gaps`. No rounding occurs: each gap
    /// changes by at most one, and floats within a factor of two of each other subtract exactly.
    #[inline]
    pub fn rise(&self, gaps: (u32, u32), to: PackedPos) -> f64 {
        let (lesser, greater) = self.gaps(to);
        let change = |new: u32, old: u32| f64::from(new as i32 - old as i32);
        self.straight * change(greater, gaps.1) + self.sideways * change(lesser, gaps.0)
    }
}
