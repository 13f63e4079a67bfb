//! The choice of engine for a search from one side, which covers all that it can reach.

use crate::engine::bfs::Bfs;
use crate::engine::common::Watch;
use crate::engine::layers::{Cover, Numbers};
use crate::model::{Depth, Error, Grid, PathTree, Pos, Query, Route, memory};
use crate::solver::chokepoints::Slope;
use crate::solver::costs::Costs;
use crate::solver::descent;
use crate::solver::engines::Engines;
use crate::solver::side::Side;

/// Above this budget it pays to try first whether it ever runs out.
const SMALL_BUDGET: usize = 15;

/// Up to this many cells, people read a field number by number.
const SMALL_GRID: usize = 64 * 64;

/// Above this many cells, a field takes too much memory to be run unasked.
const MOST_CELLS_TO_SHARE: usize = 1 << 26;

impl Engines {
    /// From the starts to each cell, or if it `is_backward` from each cell to the goals.
    pub fn field<'a>(
        &mut self,
        grid: &'a Grid,
        query: &'a Query,
        is_backward: bool,
    ) -> Result<Costs<'a>, Error> {
        let cover = Cover { ignores_budget: true, ..cover(grid, is_backward) };
        first_answer! {
            suits_bfs(grid, query) => self.field_by_bfs(grid, query, is_backward)?,
            query.breaks() > SMALL_BUDGET
                => self.layers.field(grid, query, cover)?.map(|values| Costs::exact(grid, query, is_backward, values)),
            suits_sweeps(grid, query) => self.field_by_sweeps(grid, query, is_backward)?,
            else self.field_by_layers(grid, query, is_backward)
        }
    }

    pub fn field_by_layers<'a>(
        &mut self,
        grid: &'a Grid,
        query: &'a Query,
        is_backward: bool,
    ) -> Result<Costs<'a>, Error> {
        let values = self.layers.field(grid, query, cover(grid, is_backward))?;
        Ok(Costs::exact(
            grid,
            query,
            is_backward,
            values.expect("layers give up only on a budget that they ignore"),
        ))
    }

    pub fn reach(&mut self, grid: &Grid, query: &Query) -> Result<Vec<(Pos, f64)>, Error> {
        // The numbers must not depend on the size of the grid, or the time would.
        let is_near = query.max_cost() * query.max_cost() <= SMALL_GRID as f64 * grid.least_cost().powi(2);
        let cover = Cover {
            numbers: if is_near { Numbers::Floating } else { Numbers::Fastest },
            ..cover(grid, false)
        };
        first_answer! {
            query.breaks() > SMALL_BUDGET => self.layers.reach(grid, query, Cover { ignores_budget: true, ..cover })?,
            else Ok(self.layers.reach(grid, query, cover)?.unwrap_or_default())
        }
    }

    pub fn tree(&mut self, grid: &Grid, query: &Query, is_backward: bool) -> Result<PathTree, Error> {
        self.layers.tree(grid, query, cover(grid, is_backward))
    }

    /// A route between each of `ends` and the query's one start, or if it `is_backward` its one goal.
    pub fn routes_to_root(
        &mut self,
        grid: &Grid,
        query: &Query,
        is_backward: bool,
        ends: &[Pos],
    ) -> Result<Vec<Option<Route>>, Error> {
        let side = Side::new(grid, query, is_backward)?.filter(|_| keeps_budgets(grid, query));
        let Some(side) = &side else { return self.routes_by_tree(grid, query, is_backward, ends) };
        first_answer! {
            suits_bfs(grid, query)
                => self.bfs.fields(grid, side.forward())?.map(|value| descent::routes(side, ends, value)).transpose()?,
            suits_sweeps(grid, query)
                => self.sweep.fields(grid, side.forward(), is_backward)?.map(|value| descent::routes(side, ends, value)).transpose()?,
            else self.routes_by_tree(grid, query, is_backward, ends)
        }
    }

    /// The query's budget is 0.
    pub fn slope<'a>(
        &mut self,
        grid: &'a Grid,
        query: &'a Query,
        is_backward: bool,
    ) -> Result<Slope<'a>, Error> {
        first_answer! {
            suits_bfs(grid, query) => self.field_by_bfs(grid, query, is_backward)?.map(Slope::of_field).transpose()?,
            suits_sweeps(grid, query) => self.field_by_sweeps(grid, query, is_backward)?.map(Slope::of_field).transpose()?,
            else Slope::of_tree(grid, query, is_backward, &self.tree(grid, query, is_backward)?)
        }
    }

    fn field_by_bfs<'a>(
        &mut self,
        grid: &'a Grid,
        query: &'a Query,
        is_backward: bool,
    ) -> Result<Option<Costs<'a>>, Error> {
        let Some(side) = Side::new(grid, query, is_backward)? else { return Ok(None) };
        Ok(self.bfs.field(grid, side.forward())?.map(|values| Costs { side, values }))
    }

    fn field_by_sweeps<'a>(
        &mut self,
        grid: &'a Grid,
        query: &'a Query,
        is_backward: bool,
    ) -> Result<Option<Costs<'a>>, Error> {
        let Some(side) = Side::new(grid, query, is_backward)? else { return Ok(None) };
        Ok(self.sweep.field(grid, side.forward(), is_backward)?.map(|values| Costs { side, values }))
    }

    fn routes_by_tree(
        &mut self,
        grid: &Grid,
        query: &Query,
        is_backward: bool,
        ends: &[Pos],
    ) -> Result<Vec<Option<Route>>, Error> {
        let (tree, mut watch) = (self.tree(grid, query, is_backward)?, Watch::new(query));
        let mut routes = memory::room_for(ends.len())?;
        for &end in ends {
            let route = tree.route(grid, query, end)?;
            watch.spend(route.as_ref().map_or(0, Route::steps))?;
            routes.push(route);
        }
        Ok(routes)
    }
}

/// About how much work a watch would be told of by searches between pairs, in the time that one search from their
/// common end takes. `None` if that cannot answer them.
pub fn work_of_sharing(grid: &Grid, query: &Query, wants_routes: bool) -> Option<usize> {
    let (cells, budget) = (grid.rows() * grid.cols(), query.breaks());
    let needs_tree = wants_routes && !keeps_budgets(grid, query);
    // A budget that seldom binds costs a field little, but a tree keeps every budget.
    let never_binds = budget >= grid.rows() + grid.cols();
    let budgets = if never_binds && !needs_tree {
        1.0
    } else {
        1.0 + budget.min(grid.rows() + grid.cols()) as f64 / 2.0
    };
    let per_cell = match (suits_bfs(grid, query), needs_tree) {
        (true, false) => 0.4,
        (true, true) => 4.0,
        (false, false) if query.counts_walls(grid) => 0.25,
        (false, _) => 1.0,
    };
    (cells <= MOST_CELLS_TO_SHARE).then_some((cells as f64 * budgets * per_cell) as usize)
}

/// Whether a field for each budget fits in memory.
fn keeps_budgets(grid: &Grid, query: &Query) -> bool {
    query.depth() == Depth::ONE
        && query.breaks() <= SMALL_BUDGET.min(MOST_CELLS_TO_SHARE / (grid.rows() * grid.cols()))
}

pub fn suits_bfs(grid: &Grid, query: &Query) -> bool {
    query.counts_steps(grid) && query.depth() == Depth::ONE && Bfs::fits(grid)
}

fn suits_sweeps(grid: &Grid, query: &Query) -> bool {
    query.counts_walls(grid) && cover(grid, false).numbers == Numbers::Fastest
}

/// A route is priced again in floats, but a field is not. In fixed point 0.1 comes out as 0.10000000000002.
fn cover(grid: &Grid, is_backward: bool) -> Cover {
    let numbers = if grid.rows() * grid.cols() <= SMALL_GRID { Numbers::Floating } else { Numbers::Fastest };
    Cover { is_backward, ignores_budget: false, numbers }
}
