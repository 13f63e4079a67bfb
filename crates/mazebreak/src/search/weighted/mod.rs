//! The engine for any movement and any costs. `docs/weighted.md` describes it.

mod around;
mod fields;
mod goals;
mod jumps;
mod labels;
mod nearest;
mod penalty;
mod queue;
mod scan;
mod sparse;
mod spot;
mod task;
#[cfg(test)]
pub(crate) mod tests;
mod trail;

pub(crate) use around::Around;
pub(crate) use fields::to_goals;
pub(crate) use goals::usable;
use jumps::Jumps;
use labels::{Keep, Labels, Plan};
pub(crate) use spot::Spot;
use task::Task;

use crate::cost::is_cheaper;
use crate::{Error, Grid, Pos, Query, Route, memory};

/// Above this budget it pays to try first without one, which takes a single label a cell.
const SMALL_BUDGET: u32 = 3;

/// A label can spend more than this only on a route through all of the largest grid.
const UNLIMITED: u32 = u32::MAX - 1;

/// Scratch memory of the searches. Queries have been checked.
#[derive(Default)]
pub(crate) struct Weighted {
    labels: Labels,
    jumps: Jumps,
}

impl Weighted {
    pub fn cost(&mut self, grid: &Grid, query: &Query) -> Result<Option<f64>, Error> {
        let task = Task::new(grid, query, false)?;
        if task.goals.is_empty() {
            return Ok(None);
        }
        if Jumps::can_answer(grid, query) {
            return Ok(self.jumps.search(grid, query, &task.starts)?.map(|arrival| arrival.cost(query)));
        }
        Ok(task.best(&mut self.labels)?.map(|found| found.cost))
    }

    pub fn solve(&mut self, grid: &Grid, query: &Query) -> Result<Option<Route>, Error> {
        let task = Task::new(grid, query, true)?;
        if task.goals.is_empty() {
            return Ok(None);
        }
        if Jumps::can_answer(grid, query) {
            return self
                .jumps
                .search(grid, query, &task.starts)?
                .map(|end| end.route(grid, query))
                .transpose();
        }
        Ok(task.best(&mut self.labels)?.and_then(|found| found.route))
    }

    /// The best route of each budget that improves on every smaller one, fewest breaks first.
    pub fn tradeoff(&mut self, grid: &Grid, query: &Query) -> Result<Vec<Route>, Error> {
        let task = Task::new(grid, query, true)?;
        let mut routes: Vec<Route> = Vec::new();
        if query.breaks() == 0 || task.goals.is_empty() {
            self.solve(grid, query)?.into_iter().try_for_each(|route| memory::push(&mut routes, route))?;
            return Ok(routes);
        }
        let mut search = task.search(&mut self.labels, Keep::Undominated, budget(query))?;
        // Each arrival costs more than the last, and has fewer breaks.
        while let Some(label) = task.next_arrival(&mut search, f64::INFINITY)? {
            routes.pop_if(|last| !is_cheaper(last.cost(), label.cost.value()));
            search.route(label)?.into_iter().try_for_each(|route| memory::push(&mut routes, route))?;
            let Some(fewer) = label.breaks.checked_sub(1) else { break };
            search.lower_budget(fewer);
        }
        routes.reverse();
        Ok(routes)
    }

    /// See [`NoRoute::nearest`](crate::NoRoute::nearest).
    pub fn nearest(&mut self, grid: &Grid, query: &Query) -> Result<Option<Pos>, Error> {
        let plan = Plan::new(Keep::FewestBreaks, budget(query));
        let mut search = self.labels.search(grid, query, &usable(grid, query.starts())?, plan)?;
        let mut reached = Vec::new();
        while let Some(label) = search.next()? {
            memory::push(&mut reached, label.at)?;
        }
        nearest::nearest(reached, query.goals())
    }

    /// The least cost from the starts to each cell within the budget, row by row.
    pub fn field(&mut self, grid: &Grid, query: &Query) -> Result<Vec<f64>, Error> {
        fields::from_starts(&mut self.labels, grid, query, &usable(grid, query.starts())?)
    }
}

fn budget(query: &Query) -> u32 {
    query.breaks().min(UNLIMITED as usize) as u32
}
