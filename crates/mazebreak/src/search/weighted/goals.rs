//! The goals of a search, and the estimate that steers it toward them.

use super::spot::Spot;
use crate::cost::Sum;
use crate::{Cell, Error, Grid, Moves, Pos, Query};

/// The cells among `ends` that are not solid, in order and once each.
pub(crate) fn usable(grid: &Grid, ends: &[Pos]) -> Result<Vec<Spot>, Error> {
    let mut spots = Vec::new();
    spots.try_reserve_exact(ends.len())?;
    spots.extend(ends.iter().filter(|&&end| grid.cell(end) != Cell::Solid).map(|&end| Spot::from(end)));
    spots.sort_unstable();
    spots.dedup();
    Ok(spots)
}

/// What it would cost to reach the box round the goals if every cell were open and as cheap as the cheapest.
/// That takes constant time, however many goals there are.
#[derive(Clone, Copy, Default)]
pub(super) struct Estimate {
    first: Spot,
    last: Spot,
    /// The least cost of a straight move, and how much more it takes to move diagonally.
    straight: f64,
    sideways: f64,
}

impl Estimate {
    /// Always 0.
    pub fn none() -> Estimate {
        Estimate::default()
    }

    pub fn new(grid: &Grid, query: &Query, goals: &[Spot]) -> Estimate {
        let corner = |pick: fn(u32, u32) -> u32| {
            let merge = |a: Spot, b: Spot| Spot { row: pick(a.row, b.row), col: pick(a.col, b.col) };
            goals.iter().copied().reduce(merge).unwrap_or_default()
        };
        let straight = grid.least_cost();
        let diagonal = straight * if query.moves() == Moves::Four { 2.0 } else { query.diagonal_cost() };
        Estimate { first: corner(u32::min), last: corner(u32::max), straight, sideways: diagonal - straight }
    }

    #[inline]
    pub fn steers(&self) -> bool {
        self.straight > 0.0
    }

    /// See [`Spot::gaps`].
    #[inline]
    pub fn gaps(&self, at: Spot) -> (u32, u32) {
        let (row, col) = (at.row.max(self.first.row), at.col.max(self.first.col));
        at.gaps(Spot { row: row.min(self.last.row), col: col.min(self.last.col) })
    }

    pub fn at(&self, at: Spot) -> Sum {
        let (lesser, greater) = self.gaps(at);
        Sum::repeated(self.straight, greater).plus(Sum::repeated(self.sideways, lesser))
    }

    /// How much the estimate rises over one move, from a cell with these `gaps`. No rounding occurs: each gap
    /// changes by at most one, and floats within a factor of two of each other subtract exactly.
    #[inline]
    pub fn rise(&self, gaps: (u32, u32), to: Spot) -> f64 {
        let (lesser, greater) = self.gaps(to);
        let change = |new: u32, old: u32| f64::from(new as i32 - old as i32);
        self.straight * change(greater, gaps.1) + self.sideways * change(lesser, gaps.0)
    }
}
