//! A Dijkstra search for each number of breaks, for any movement and any costs. `docs/weighted.md` describes it.

mod dijkstra;
mod dive;
mod estimate;
mod lagrangian;
mod pages;
mod queue;
mod routes;
mod trail;

use dijkstra::{Pass, Scratch, Search, Walls};
use crate::engine::common::Number;
use crate::engine::common::{Prices, fixed_scale};
use routes::{MODEST_BUDGET, Ties};

use crate::engine::common::Watch;
use crate::model::{Error, Grid, Query, Route, Sum};

/// Up to this many cells, a field is added up in floating point, whose last digits are the ones people expect.
const SMALL_FIELD: usize = if cfg!(test) { 0 } else { 64 * 64 };

/// Why a search ended without its answer.
enum Stop {
    Failed(Error),
    /// The watch said so.
    NoRoute,
    /// Its numbers cannot hold the costs.
    Overflow,
}

impl From<Error> for Stop {
    fn from(error: Error) -> Stop {
        Stop::Failed(error)
    }
}

/// Scratch memory of the searches. Queries have been checked.
#[derive(Default)]
pub struct Layers {
    fixed: Scratch<u64>,
    floating: Scratch<Sum>,
    /// For tests.
    pub avoids_fixed_point: bool,
}

/// Does a job in fixed point if that is `wanted` and can hold it, and otherwise in floating point.
macro_rules! in_either_number {
    ($layers:ident, $grid:ident, $query:ident, $watch:expr, $wanted:expr, |$search:ident| $job:expr) => {{
        let mut outcome = Err(Stop::Overflow);
        if let Some(scale) = fixed_scale($grid, $query).filter(|_| $wanted && !$layers.avoids_fixed_point) {
            let mut $search = Search::new(&mut $layers.fixed, $grid, $query, Prices::new($grid, $query, scale), $watch)?;
            outcome = $job;
        }
        if let Err(Stop::Overflow) = outcome {
            let mut $search = Search::new(&mut $layers.floating, $grid, $query, Prices::new($grid, $query, 1.0), $watch)?;
            outcome = $job;
        }
        match outcome {
            Ok(answer) => Ok(answer),
            Err(Stop::Failed(error)) => Err(error),
            Err(Stop::NoRoute) => Ok(Default::default()),
            Err(Stop::Overflow) => unreachable!("floating point holds every cost"),
        }
    }};
}

impl Layers {
    pub fn cost(&mut self, grid: &Grid, query: &Query, watch: &mut Watch) -> Result<Option<f64>, Error> {
        Ok(self.best(grid, query, Ties::Any, watch)?.map(|route| route.cost()))
    }

    pub fn solve(&mut self, grid: &Grid, query: &Query, watch: &mut Watch) -> Result<Option<Route>, Error> {
        self.best(grid, query, Ties::FewestBreaks, watch)
    }

    fn best(&mut self, grid: &Grid, query: &Query, ties: Ties, watch: &mut Watch) -> Result<Option<Route>, Error> {
        in_either_number!(self, grid, query, watch, true, |search| search.best(ties))
    }

    /// The best route of each budget that improves on every smaller one, fewest breaks first.
    pub fn tradeoff(&mut self, grid: &Grid, query: &Query, watch: &mut Watch) -> Result<Vec<Route>, Error> {
        in_either_number!(self, grid, query, watch, true, |search| search.tradeoff())
    }

    /// The least cost from the starts to each cell within the budget, row by row.
    pub fn field(&mut self, grid: &Grid, query: &Query) -> Result<Vec<f64>, Error> {
        let (query, watch) = (&query.clone().with_goals([]), &mut Watch::none());
        let is_large = grid.rows() * grid.cols() > SMALL_FIELD;
        in_either_number!(self, grid, query, watch, is_large, |search| search.field(false))
    }

    /// The least cost from each cell to any goal, row by row. The budget is 0, and the goals are open.
    pub fn field_to_goals(&mut self, grid: &Grid, query: &Query) -> Result<Vec<f64>, Error> {
        let (query, watch) = (&query.clone().with_starts([]), &mut Watch::none());
        let is_large = grid.rows() * grid.cols() > SMALL_FIELD;
        in_either_number!(self, grid, query, watch, is_large, |search| search.field(true))
    }
}

impl<N: Number> Search<'_, '_, N> {
    fn field(&mut self, is_backward: bool) -> Result<Vec<f64>, Stop> {
        let budget = self.query.budget_u32();
        let _ = MODEST_BUDGET;
        self.run(Pass { is_backward, ..Pass::new(Walls::Layered(budget)) })?;
        Ok(self.scratch.pages.costs(self.grid)?)
    }
}
