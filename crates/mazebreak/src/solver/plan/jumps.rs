//! Whether jump point search scans the grid or reads a table. It finds the same route either way.

use std::sync::atomic::Ordering::Relaxed;

use crate::engine::common::Watch;
use crate::engine::jump_point::{Found, JumpTable};
use crate::model::{Cell, Corners, Error, Grid, Query, Route};
use crate::solver::engines::Engines;
use crate::solver::preprocessed::Preprocessed;

/// No larger grid gets a table, which takes ten bytes a cell.
const MOST_CELLS: usize = 1 << 24;

impl Engines {
    pub fn cost_by_jumps(&mut self, grid: &Grid, query: &Query) -> Result<Option<f64>, Error> {
        // Only for a cost, since the 4-way engines may return another of several tied routes.
        if has_paid(grid, query) && has_no_diagonal(grid, query)? {
            return self.least_of_pairs(grid, query);
        }
        self.watched(grid, query, query, |engines, watch| {
            Ok(engines.jump(grid, query, watch)?.map(|found| found.cost(query)))
        })
    }

    pub fn route_by_jumps(&mut self, grid: &Grid, query: &Query) -> Result<Option<Route>, Error> {
        self.watched(grid, query, query, |engines, watch| {
            engines.jump(grid, query, watch)?.map(|found| found.route(grid, query)).transpose()
        })
    }

    fn jump(&mut self, grid: &Grid, query: &Query, watch: &mut Watch) -> Result<Option<Found<'_>>, Error> {
        let shared = Preprocessed::of(grid).jumps(query.corners());
        if has_paid(grid, query)
            && let Some(table) = shared.table.get(|| JumpTable::new(grid, query.corners()))?
        {
            return self.jump_point.by_table(grid, query, table, watch);
        }
        let (found, work) = self.jump_point.by_scanning(grid, query, watch)?;
        shared.work.fetch_add(work, Relaxed);
        Ok(found)
    }
}

/// Whether scans of the grid have taken about as long as building a table will.
fn has_paid(grid: &Grid, query: &Query) -> bool {
    let (cells, shared) = (grid.rows() * grid.cols(), Preprocessed::of(grid).jumps(query.corners()));
    cells <= MOST_CELLS && shared.work.load(Relaxed) > cells / 4 + 64
}

/// A diagonal that avoids corners crosses a 2x2 square of open cells, and corridors one cell wide have none.
fn has_no_diagonal(grid: &Grid, query: &Query) -> Result<bool, Error> {
    let has_open_start = matches!(query.starts(), &[start] if grid.cell(start) == Cell::Open);
    Ok(has_open_start && query.corners() == Corners::Avoid && Preprocessed::of(grid).is_thin(grid)?)
}
