//! A Dijkstra search for each number of breaks, for any movement and any costs. `docs/weighted.md` describes it.

mod dijkstra;
mod dive;
mod estimate;
mod fields;
mod lagrangian;
mod pages;
mod queue;
mod routes;
mod search;
mod trail;

#[cfg(test)]
pub use routes::MODEST_BUDGET;
use search::{Scratch, Search, Walls};

use crate::engine::common::{Aim, Prices, Watch, fixed_scale};
use crate::model::{Error, Grid, PathTree, Pos, Query, Route, Sum};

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

/// How to search from one side alone.
#[derive(Clone, Copy)]
pub struct Cover {
    /// From each cell to the goals, and not from the starts to each cell.
    pub is_backward: bool,
    /// In one layer, giving up once the budget may bind.
    pub ignores_budget: bool,
    pub numbers: Numbers,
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

    /// The least cost from the starts to each cell, row by row. `None` if it gives up.
    pub fn field(
        &mut self,
        grid: &Grid,
        query: &Query,
        Cover { is_backward, ignores_budget, numbers }: Cover,
    ) -> Result<Option<Vec<f64>>, Error> {
        let (query, watch) = (&one_sided(query, is_backward), &mut Watch::new(query));
        in_either_number!(self, grid, query, numbers, watch, |search| search
            .field(walls(ignores_budget), is_backward)
            .map(Some))
    }

    /// The finite costs of a [field](Layers::field) from the starts, in time that follows their number.
    pub fn reach(
        &mut self,
        grid: &Grid,
        query: &Query,
        Cover { ignores_budget, numbers, .. }: Cover,
    ) -> Result<Option<Vec<(Pos, f64)>>, Error> {
        let (query, watch) = (&one_sided(query, false), &mut Watch::new(query));
        in_either_number!(self, grid, query, numbers, watch, |search| search
            .reach(walls(ignores_budget))
            .map(Some))
    }

    /// Every best route of a [field](Layers::field), under every budget up to the query's.
    pub fn tree(
        &mut self,
        grid: &Grid,
        query: &Query,
        Cover { is_backward, numbers, .. }: Cover,
    ) -> Result<PathTree, Error> {
        let (query, watch) = (&one_sided(query, is_backward), &mut Watch::new(query));
        in_either_number!(self, grid, query, numbers, watch, |search| search.tree(is_backward))
    }
}

fn one_sided(query: &Query, is_backward: bool) -> Query {
    if is_backward { query.clone().with_starts([]) } else { query.clone().with_goals([]) }
}

fn walls(ignores_budget: bool) -> Walls {
    if ignores_budget { Walls::Priced } else { Walls::Layered }
}
