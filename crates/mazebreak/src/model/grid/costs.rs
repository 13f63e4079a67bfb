//! Taking a cost for every cell at once, in little more time than copying them.

use std::iter::zip;

use fearless_simd::{Level, dispatch};

use super::builder::make_solid;
use super::{Grid, check_cost, check_length};
use crate::model::{Cell, Error, MAX_COST, Pos, is_cell_cost, memory};

/// So many costs stay in the fastest cache from one loop to the next.
const BLOCK: usize = 1024;

/// The extremes of some costs. They are kept as bits, which sort as valid costs do and put all else above them.
#[derive(Clone, Copy)]
struct Extremes {
    least: u64,
    /// Less one, so that 0 wraps round and never counts.
    least_positive: u64,
    most: u64,
}

impl Extremes {
    const NONE: Extremes =
        Extremes { least: MAX_COST.to_bits(), least_positive: MAX_COST.to_bits() - 1, most: 0 };

    fn with(self, costs: &[f64]) -> Extremes {
        dispatch!(Level::new(), _ => costs.iter().copied().fold(self, Extremes::with_one))
    }

    #[inline(always)]
    fn with_one(self, cost: f64) -> Extremes {
        let size = cost.abs().to_bits();
        Extremes {
            least: self.least.min(size),
            least_positive: self.least_positive.min(size.wrapping_sub(1)),
            most: self.most.max(cost.to_bits()),
        }
    }

    fn least_costs(self) -> [f64; 2] {
        [self.least, self.least_positive + 1].map(f64::from_bits)
    }
}

/// [`Grid::set_costs`] from floats of any width, which are copied and checked in one pass.
pub fn copy_costs<T: Copy + Into<f64>>(grid: &mut Grid, given: &[T]) -> Result<(), Error> {
    check_length(grid.rows, grid.cols, given.len())?;
    let (mut costs, mut extremes) = (memory::room_for(given.len())?, Extremes::NONE);
    for block in given.chunks(BLOCK) {
        costs.extend(block.iter().map(|&cost| cost.into()));
        extremes = extremes.with(&costs[costs.len() - block.len()..]);
    }
    install(grid, costs, extremes)
}

pub(super) fn move_costs(grid: &mut Grid, costs: Vec<f64>) -> Result<(), Error> {
    check_length(grid.rows, grid.cols, costs.len())?;
    let extremes = Extremes::NONE.with(&costs);
    install(grid, costs, extremes)
}

fn install(grid: &mut Grid, mut costs: Vec<f64>, extremes: Extremes) -> Result<(), Error> {
    // The extremes may be those of cells that were solid already.
    let is_least_known = grid.solid.is_none();
    if extremes.most > MAX_COST.to_bits() {
        let mut is_infinite = memory::zeroed_densely(costs.len())?;
        if !dispatch!(Level::new(), _ => make_finite(&mut costs, &mut is_infinite)) {
            for (index, cost) in costs.iter_mut().enumerate().filter(|(_, cost)| !is_cell_cost(**cost)) {
                // Rasters often have no data where nothing can go.
                if cost.is_nan() && grid.cell(position(grid, index)) == Cell::Solid {
                    *cost = 1.0;
                }
                check_cost(position(grid, index), *cost)?;
            }
        }
        make_solid(grid, &is_infinite)?;
    }
    let differs = |block: &[f64]| block.iter().fold(false, |differs, &cost| differs | (cost != 1.0));
    grid.costs = costs.chunks(BLOCK).any(differs).then_some(costs);
    grid.least_costs = if is_least_known { extremes.least_costs().into() } else { Default::default() };
    grid.preprocessed.take();
    Ok(())
}

/// Turns infinity into 1, noting where, and -0 into 0. Returns whether every cost is valid.
#[inline(always)]
fn make_finite(costs: &mut [f64], is_infinite: &mut [u8]) -> bool {
    let mut are_valid = true;
    for (cost, is_infinite) in zip(costs, is_infinite) {
        are_valid &= is_cell_cost(*cost);
        *is_infinite = u8::from(*cost == f64::INFINITY);
        *cost = if *cost == f64::INFINITY { 1.0 } else { *cost + 0.0 };
    }
    are_valid
}

/// The least cost of a cell that is not solid, and the least positive one.
pub(super) fn find_least(grid: &Grid, costs: &[f64]) -> [f64; 2] {
    let mut found = Extremes::NONE;
    for (first, block) in zip((0..).step_by(BLOCK), costs.chunks(BLOCK)) {
        // Few blocks hold a new least, and only in those does it matter which cells are solid.
        if found.with(block).least_costs() == found.least_costs() {
            continue;
        }
        for (index, &cost) in zip(first.., block) {
            let lower = found.with_one(cost);
            if lower.least_costs() != found.least_costs() && grid.cell(position(grid, index)) != Cell::Solid {
                found = lower;
            }
        }
    }
    found.least_costs()
}

fn position(grid: &Grid, index: usize) -> Pos {
    Pos::new(index / grid.cols, index % grid.cols)
}
