//! Routes without breaks, read downhill from a field.

use super::costs::Costs;
use crate::engine::common::Watch;
use crate::model::{Error, Grid, PathTree, Pos, Query, Route, Step, memory};

/// As a step, in place of its number plus one.
const UNKNOWN: u8 = 0;
const ROOT: u8 = u8::MAX;

/// Each cell's cost, and its step toward the roots, which is worked out when it is first wanted.
pub struct Slope<'a> {
    pub costs: Costs<'a>,
    steps: Vec<u8>,
}

impl<'a> Slope<'a> {
    /// No move is free, or too cheap to show in a sum.
    pub fn of_field(costs: Costs<'a>) -> Result<Self, Error> {
        let (grid, mut steps) = (costs.grid, memory::zeroed(costs.values.len())?);
        costs
            .query
            .roots(costs.is_backward)
            .iter()
            .for_each(|root| steps[root.row * grid.cols() + root.col] = ROOT);
        Ok(Slope { costs, steps })
    }

    pub fn of_tree(
        grid: &'a Grid,
        query: &'a Query,
        is_backward: bool,
        tree: &PathTree,
    ) -> Result<Self, Error> {
        let (cells, mut watch) = (grid.rows() * grid.cols(), Watch::new(query));
        let (mut values, mut steps) = (memory::room_for(cells)?, memory::room_for(cells)?);
        for row in 0..grid.rows() {
            for found in (0..grid.cols()).map(|col| tree.within(Pos::new(row, col), 0)) {
                values.push(found.map_or(f64::INFINITY, |(branch, _)| branch.cost));
                steps.push(found.and_then(|(_, step)| step).map_or(ROOT, |step| step as u8 + 1));
            }
            watch.pass_over(grid.cols())?;
        }
        Ok(Slope { costs: Costs::exact(grid, query, is_backward, values), steps })
    }

    /// `None` at a root. The cell has a route.
    #[inline]
    pub fn step(&mut self, at: Pos) -> Option<Step> {
        let index = at.row * self.costs.grid.cols() + at.col;
        if self.steps[index] == UNKNOWN {
            self.steps[index] = self.costs.cheapest_step(at).1 as u8 + 1;
        }
        Step::ALL.get(usize::from(self.steps[index] - 1)).copied()
    }

    /// Each cell on the way to a root, with the step that leaves it.
    #[inline]
    pub fn walk(&mut self, mut at: Pos) -> impl Iterator<Item = (Pos, Step)> {
        std::iter::from_fn(move || {
            let step = self.step(at)?;
            let next = at.step(step);
            Some((std::mem::replace(&mut at, next), step))
        })
    }

    pub fn route(&mut self, end: Pos) -> Result<Option<Route>, Error> {
        let Costs { grid, query, is_backward, .. } = self.costs;
        let has_route = self.costs.at(end).is_finite();
        has_route
            .then(|| Route::toward_root(grid, query, end, is_backward, self.walk(end).map(|(_, step)| step)))
            .transpose()
    }
}
