//! What bindings to other languages need in order to build, copy and save a grid.

use super::Grid;
pub use super::builder::{grid_from_mask, make_solid};
pub use super::costs::copy_costs;
use crate::model::{Error, memory};

/// A copy that fails, where `clone` would abort, if its memory is refused.
pub fn copy_grid(grid: &Grid) -> Result<Grid, Error> {
    Ok(Grid {
        blocked: grid.blocked.try_clone()?,
        solid: grid.solid.as_ref().map(|solid| solid.try_clone()).transpose()?,
        hardness: grid.hardness.as_ref().map(|hardness| hardness.try_clone()).transpose()?,
        costs: grid.costs.as_deref().map(memory::copied).transpose()?,
        least_costs: grid.least_costs.clone(),
        preprocessed: grid.preprocessed.clone(),
        ..*grid
    })
}

/// The finite cost of each cell, row by row, which a solid cell keeps for when it opens again.
pub fn finite_costs(grid: &Grid) -> Option<&[f64]> {
    grid.costs.as_deref()
}
