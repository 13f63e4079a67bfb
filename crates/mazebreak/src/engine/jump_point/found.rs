//! The route that a search's labels spell.

use super::pruning::step_by;
use super::queue::{Label, Link, NO_LABEL};
use crate::model::{Error, Grid, PackedPos, Query, Route, Step, Sum, memory};

/// A best route, while it is still in the search's memory.
pub struct Found<'a> {
    pub(super) labels: &'a [Label],
    /// The parent of the goal.
    pub(super) last: Link,
    pub(super) goal: PackedPos,
}

impl Found<'_> {
    pub fn cost(&self, query: &Query) -> f64 {
        let (diagonals, steps) = self.counts();
        Sum::repeated(query.diagonal_cost(), diagonals).plus(f64::from(steps - diagonals).into()).value()
    }

    pub fn route(&self, grid: &Grid, query: &Query) -> Result<Route, Error> {
        let (mut steps, mut start) = (memory::room_for(self.counts().1 as usize)?, self.goal);
        for (from, to) in self.legs() {
            for (step, count) in diagonal_first(from, to).into_iter().rev() {
                steps.resize(steps.len() + count as usize, step);
            }
            start = from;
        }
        steps.reverse();
        Route::trace(grid, query, start.pos(), steps)
    }

    /// The diagonal steps, and all the steps.
    fn counts(&self) -> (u32, u32) {
        self.legs().map(|(from, to)| from.gaps(to)).fold((0, 0), |sum, leg| (sum.0 + leg.0, sum.1 + leg.1))
    }

    /// The ends of each leg, the last leg first.
    fn legs(&self) -> impl Iterator<Item = (PackedPos, PackedPos)> {
        let (mut parent, mut to) = (self.last, self.goal);
        std::iter::from_fn(move || {
            let label = (parent != NO_LABEL).then(|| &self.labels[parent as usize])?;
            parent = label.parent;
            Some((label.at, std::mem::replace(&mut to, label.at)))
        })
    }
}

/// The diagonal steps between two cells and then the straight ones, with how many there are of each.
#[inline]
pub fn diagonal_first(from: PackedPos, to: PackedPos) -> [(Step, u32); 2] {
    let (rows, cols) = (to.row as isize - from.row as isize, to.col as isize - from.col as isize);
    let straight = if rows.abs() > cols.abs() { step_by(rows, 0) } else { step_by(0, cols) };
    let (lesser, greater) = from.gaps(to);
    [(step_by(rows, cols), lesser), (straight, greater - lesser)]
}
