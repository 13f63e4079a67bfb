//! The choice of engine for any movement and any costs.

use crate::engine::common::{Aim, Watch};
use crate::engine::layers::Numbers;
use crate::engine::sweep::MAX_BUDGET;
use crate::model::{Error, Grid, Minimize, Query, Route};
use crate::solver::engines::Engines;
use crate::solver::pocket::watching_pocket;

/// Sweeps take time and memory for each break, and layers need not. Sweeps win on any grid up to this budget.
const SMALL_BUDGET: usize = 15;
/// Above that budget, they win up to this many cells times breaks.
const MOST_STATES: usize = 1 << 25;

/// Up to this many cells, people read a field number by number.
const SMALL_GRID: usize = 64 * 64;

impl Engines {
    /// Fewest breaks first.
    pub fn weighted_routes(&mut self, grid: &Grid, query: &Query, aim: Aim) -> Result<Vec<Route>, Error> {
        watching_pocket(grid, query, |watch| self.weighted(grid, query, aim, watch))
    }

    pub fn weighted(
        &mut self,
        grid: &Grid,
        query: &Query,
        aim: Aim,
        watch: &mut Watch,
    ) -> Result<Vec<Route>, Error> {
        let needs_fewest = query.minimize() == Minimize::Breaks && query.breaks() > 0;
        first_answer! {
            suits_sweeps(grid, query) && !needs_fewest => self.sweep.routes(grid, query, aim, watch)?,
            else self.layers.routes(grid, query, aim, Numbers::Fastest, watch)
        }
    }

    pub fn weighted_field(&mut self, grid: &Grid, query: &Query) -> Result<Vec<f64>, Error> {
        let numbers = numbers_for(grid);
        first_answer! {
            query.breaks() > SMALL_BUDGET => self.layers.field_ignoring_budget(grid, query, numbers)?,
            numbers == Numbers::Fastest => self.sweep.field(grid, query)?,
            else self.layers.field(grid, query, numbers)
        }
    }
}

fn suits_sweeps(grid: &Grid, query: &Query) -> bool {
    query.breaks() <= (MOST_STATES / (grid.rows() * grid.cols())).clamp(SMALL_BUDGET, MAX_BUDGET)
}

/// A route is priced again in floats, but a field is not. In fixed point 0.1 comes out as 0.10000000000002.
pub fn numbers_for(grid: &Grid) -> Numbers {
    if grid.rows() * grid.cols() <= SMALL_GRID { Numbers::Floating } else { Numbers::Fastest }
}
