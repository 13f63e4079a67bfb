//! A Dijkstra search for each number of breaks, for any movement and any costs. `docs/weighted.md` describes it.

mod dijkstra;
mod dive;
mod estimate;
mod lagrangian;
mod pages;
mod queue;
mod routes;
mod search;
mod trail;

#[cfg(test)]
pub use routes::MODEST_BUDGET;
use search::{Pass, Scratch, Search, Walls};

use crate::engine::common::{Aim, Number, Prices, Watch, fixed_scale};
use crate::model::{Error, Grid, Query, Route, Sum};

/// Why a search ended without its answer.
enum Stop {
    Failed(Error),
    /// The watch said so.
    NoRoute,
    /// A pass that ignored the budget went over it.
    OverBudget,
    /// Its numbers cannot hold the costs.
    Overflow,
}

impl From<Error> for Stop {
    fn from(error: Error) -> Stop {
        Stop::Failed(error)
    }
}

/// What a search adds costs up in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Numbers {
    /// Fixed point if that can hold the costs.
    Fastest,
    Floating,
}

/// Scratch memory of the searches. Queries have been checked.
#[derive(Default)]
pub struct Layers {
    fixed: Scratch<u64>,
    floating: Scratch<Sum>,
}

/// Does a job in fixed point if it may and can, or else in floating point. A job that is stopped gives nothing.
macro_rules! in_either_number {
    ($layers:ident, $grid:ident, $query:ident, $numbers:ident, $watch:expr, |$search:ident| $job:expr) => {{
        let mut outcome = Err(Stop::Overflow);
        if let Some(scale) = fixed_scale($grid, $query).filter(|_| $numbers == Numbers::Fastest) {
            let prices = Prices::new($grid, $query, scale);
            let mut $search = Search::new(&mut $layers.fixed, $grid, $query, prices, $watch)?;
            outcome = $job;
        }
        if let Err(Stop::Overflow) = outcome {
            let prices = Prices::new($grid, $query, 1.0);
            let mut $search = Search::new(&mut $layers.floating, $grid, $query, prices, $watch)?;
            outcome = $job;
        }
        match outcome {
            Ok(answer) => Ok(answer),
            Err(Stop::Failed(error)) => Err(error),
            Err(Stop::NoRoute | Stop::OverBudget) => Ok(Default::default()),
            Err(Stop::Overflow) => unreachable!("floating point holds every cost"),
        }
    }};
}

impl Layers {
    /// Fewest breaks first.
    pub fn routes(
        &mut self,
        grid: &Grid,
        query: &Query,
        aim: Aim,
        numbers: Numbers,
        watch: &mut Watch,
    ) -> Result<Vec<Route>, Error> {
        in_either_number!(self, grid, query, numbers, watch, |search| search.routes(aim))
    }

    /// The least cost from the starts to each cell within the budget, row by row.
    pub fn field(&mut self, grid: &Grid, query: &Query, numbers: Numbers) -> Result<Vec<f64>, Error> {
        let (query, watch) = (&query.clone().with_goals([]), &mut Watch::none());
        in_either_number!(self, grid, query, numbers, watch, |search| search
            .field(Walls::Layered(query.budget_u32()), false))
    }

    /// The same in one layer. It gives up once the budget may bind.
    pub fn field_ignoring_budget(
        &mut self,
        grid: &Grid,
        query: &Query,
        numbers: Numbers,
    ) -> Result<Option<Vec<f64>>, Error> {
        let (query, watch) = (&query.clone().with_goals([]), &mut Watch::none());
        in_either_number!(self, grid, query, numbers, watch, |search| search
            .field(Walls::Priced, false)
            .map(Some))
    }

    /// The least cost from each cell to any goal, row by row. The budget is 0, and the goals are open.
    pub fn field_to_goals(
        &mut self,
        grid: &Grid,
        query: &Query,
        numbers: Numbers,
    ) -> Result<Vec<f64>, Error> {
        let (query, watch) = (&query.clone().with_starts([]), &mut Watch::none());
        in_either_number!(self, grid, query, numbers, watch, |search| search.field(Walls::Layered(0), true))
    }
}

impl<N: Number> Search<'_, '_, N> {
    fn field(&mut self, walls: Walls, is_backward: bool) -> Result<Vec<f64>, Stop> {
        self.run(Pass { is_backward, ..Pass::new(walls) })?;
        Ok(self.scratch.pages.costs(self.grid)?)
    }
}
