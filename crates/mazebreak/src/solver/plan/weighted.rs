//! The choice of engine for any movement and any costs.

use crate::engine::common::{Aim, Watch};
use crate::engine::layers::Numbers;
use crate::engine::sweep::MAX_BUDGET;
use crate::model::{Error, Grid, Minimize, Query, Route};
use crate::solver::engines::Engines;

/// Sweeps take time and memory for each break, and layers need not. Sweeps win on any grid up to this budget.
const SMALL_BUDGET: usize = 15;
/// Above that budget, they win up to this many cells times breaks.
const MOST_STATES: usize = 1 << 25;

impl Engines {
    /// Fewest breaks first.
    pub fn weighted_routes(&mut self, grid: &Grid, query: &Query, aim: Aim) -> Result<Vec<Route>, Error> {
        self.watched(grid, query, query, |engines, watch| engines.weighted(grid, query, aim, watch))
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
}

fn suits_sweeps(grid: &Grid, query: &Query) -> bool {
    query.counts_walls(grid)
        && query.breaks() <= (MOST_STATES / (grid.rows() * grid.cols())).clamp(SMALL_BUDGET, MAX_BUDGET)
}
