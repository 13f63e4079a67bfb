//! Each cell's cost without breaks, and its first step toward the roots.

use std::iter::zip;

use fearless_simd::{Level, dispatch};

use crate::engine::common::Watch;
use crate::model::{Error, Grid, PathTree, Pos, Query, Step, memory};
use crate::solver::costs::Costs;
use crate::solver::side::Side;

/// As a step, in place of its number.
const UNKNOWN: u8 = 8;
const ROOT: u8 = 9;

pub struct Slope<'a> {
    pub costs: Costs<'a>,
    steps: Vec<u8>,
}

impl<'a> Slope<'a> {
    /// No move is free, or too cheap to show in a sum.
    pub fn of_field(costs: Costs<'a>) -> Result<Self, Error> {
        let Side { grid, query, is_backward, .. } = costs.side;
        let (cols, mut steps, mut watch) =
            (grid.cols(), memory::filled(costs.values.len(), UNKNOWN)?, Watch::new(query));
        // Where that can be done in vectors, it is quicker to find every step than those that are wanted.
        for row in (1..grid.rows() - 1).filter(|_| cols > 2 && query.counts_steps(grid)) {
            let beside =
                |offset: isize| &costs.values[(row * cols + 1).wrapping_add_signed(offset)..][..cols - 2];
            let sides = Step::STRAIGHT.map(|step| beside(step.rows() * cols as isize + step.cols()));
            dispatch!(Level::new(), _ => steepest(sides, &mut steps[row * cols + 1..][..cols - 2]));
            watch.pass_over(cols)?;
        }
        query.roots(is_backward).iter().for_each(|root| steps[root.row * cols + root.col] = ROOT);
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
                steps.push(found.and_then(|(_, step)| step).map_or(ROOT, |step| step as u8));
            }
            watch.pass_over(grid.cols())?;
        }
        Ok(Slope { costs: Costs::exact(grid, query, is_backward, values), steps })
    }

    /// `None` at a root. The cell has a route.
    #[inline(always)]
    pub fn step(&mut self, at: Pos) -> Option<Step> {
        let index = at.row * self.costs.side.grid.cols() + at.col;
        match self.steps[index] {
            UNKNOWN => Some(self.find_step(at, index)),
            known => Step::ALL.get(usize::from(known)).copied(),
        }
    }

    #[inline(never)]
    fn find_step(&mut self, at: Pos, index: usize) -> Step {
        let step = self.costs.cheapest_step(at).1;
        self.steps[index] = step as u8;
        step
    }
}

/// The first of the straight steps that leads to the least value.
#[inline(always)]
fn steepest([east, west, south, north]: [&[f64]; 4], steps: &mut [u8]) {
    for (step, ((&east, &west), (&south, &north))) in zip(steps, zip(zip(east, west), zip(south, north))) {
        let across = if west < east { (west, Step::West) } else { (east, Step::East) };
        let along = if north < south { (north, Step::North) } else { (south, Step::South) };
        *step = if along.0 < across.0 { along.1 } else { across.1 } as u8;
    }
}
