//! Label-setting search, for any movement and any costs. `docs/weighted.md` describes it.
//!
//! A *label* is one way of reaching a cell, with its cost and its breaks. A\* follows every label that no other
//! dominates; Dijkstra's algorithm is the case of one label a cell.

mod astar;
mod best_route;
pub mod dijkstra;
mod heuristic;
mod lagrangian;
mod nearest;

use astar::{AStarOptions, Keep, LabelStore};
use best_route::RouteSearch;
pub use best_route::SMALL_BUDGET;

use crate::model::{Error, Grid, Pos, Query, Route, is_cheaper, memory, usable_ends};

/// Scratch memory of the searches. Queries have been checked.
#[derive(Default)]
pub struct LabelSetting {
    labels: LabelStore,
    /// For tests: how many labels a search follows before it turns to a Lagrangian bound.
    pub patience: Option<usize>,
}

impl LabelSetting {
    pub fn cost(&mut self, grid: &Grid, query: &Query) -> Result<Option<f64>, Error> {
        let best = RouteSearch::new(grid, query, false)?.best(&mut self.labels, self.patience)?;
        Ok(best.map(|arrival| arrival.cost))
    }

    pub fn solve(&mut self, grid: &Grid, query: &Query) -> Result<Option<Route>, Error> {
        let best = RouteSearch::new(grid, query, true)?.best(&mut self.labels, self.patience)?;
        Ok(best.and_then(|arrival| arrival.route))
    }

    /// The best route of each budget that improves on every smaller one, fewest breaks first.
    pub fn tradeoff(&mut self, grid: &Grid, query: &Query) -> Result<Vec<Route>, Error> {
        let (search, mut routes) = (RouteSearch::new(grid, query, true)?, Vec::<Route>::new());
        let mut astar = search.astar(&mut self.labels, Keep::Undominated, query.budget_u32())?;
        // Each arrival costs more than the last, and has fewer breaks.
        while let Some(label) = search.next_arrival(&mut astar, f64::INFINITY)? {
            routes.pop_if(|last| !is_cheaper(last.cost(), label.cost.value()));
            astar.route(label)?.into_iter().try_for_each(|route| memory::push(&mut routes, route))?;
            let Some(fewer) = label.breaks.checked_sub(1) else { break };
            astar.lower_budget(fewer);
        }
        routes.reverse();
        Ok(routes)
    }

    /// See [`NoRoute::nearest`](crate::NoRoute::nearest).
    pub fn nearest(&mut self, grid: &Grid, query: &Query) -> Result<Option<Pos>, Error> {
        let options = AStarOptions::new(Keep::FewestBreaks, query.budget_u32());
        let mut astar = self.labels.astar(grid, query, &usable_ends(grid, query.starts())?, options)?;
        let mut reached = Vec::new();
        while let Some(label) = astar.next()? {
            memory::push(&mut reached, label.at)?;
        }
        nearest::nearest(reached, query.goals())
    }

    /// The least cost from the starts to each cell within the budget, row by row.
    pub fn field(&mut self, grid: &Grid, query: &Query) -> Result<Vec<f64>, Error> {
        let mut costs = memory::filled(grid.rows() * grid.cols(), f64::INFINITY)?;
        let options = AStarOptions::new(Keep::Undominated, query.budget_u32());
        let mut astar = self.labels.astar(grid, query, &usable_ends(grid, query.starts())?, options)?;
        while let Some(label) = astar.next()? {
            let least = &mut costs[label.at.index(grid)];
            *least = least.min(label.cost.value());
        }
        Ok(costs)
    }
}
