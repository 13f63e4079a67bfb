//! Fast sweeping: tiles of the grid are relaxed in vector registers, a budget at a time, in the order of A*. It is for
//! any movement and costs, and gives up on what fixed point cannot hold. `docs/weighted.md` describes it.

mod agenda;
mod arena;
mod backtrack;
mod field;
mod kernel;
mod line;
mod moves;
mod search;
mod tiles;
mod visit;
mod workspace;

use line::ZERO;
use search::{Outcome, Purpose, Scratch, Search};

use crate::engine::common::{Aim, Cpu, Number, Prices, Watch, fixed_scale};
use crate::model::{Error, Grid, Pos, Query, Route, TOLERANCE, memory};

/// Each tile has a node for each budget.
pub const MAX_BUDGET: usize = 127;

/// Scratch memory of the searches. Queries have been checked, minimise cost, and spend a break on each wall.
#[derive(Default)]
pub struct Sweep {
    scratch: Scratch,
    pub cpu: Cpu,
}

impl Sweep {
    /// Fewest breaks first. `None` if it gives up.
    pub fn routes(
        &mut self,
        grid: &Grid,
        query: &Query,
        aim: Aim,
        watch: &mut Watch,
    ) -> Result<Option<Vec<Route>>, Error> {
        let Some(prices) = prices(grid, query) else { return Ok(None) };
        if let Some(routes) = self.routes_at(grid, query, (prices, aim), watch)? {
            return Ok(Some(routes));
        }
        Prices::coarse(grid, query)
            .map_or(Ok(None), |prices| self.routes_at(grid, query, (prices, aim), watch))
    }

    fn routes_at(
        &mut self,
        grid: &Grid,
        query: &Query,
        (prices, aim): (Prices<u64>, Aim),
        watch: &mut Watch,
    ) -> Result<Option<Vec<Route>>, Error> {
        let mut search = Search::new(&mut self.scratch, grid, query, (prices, Purpose::Routes(aim)), watch)?;
        match self.cpu.run(&mut search)? {
            Outcome::Done => {}
            Outcome::NoRoute => return Ok(Some(Vec::new())),
            Outcome::TooLarge => {
                self.scratch = Scratch::default();
                return Ok(None);
            }
        }
        let Scratch { arrivals, tables, .. } = &*search.scratch;
        let (missed, arrived) =
            arrivals.split_at(arrivals.partition_point(|arrival| arrival.cost == u64::UNREACHED));
        let misses_matter = arrived.is_empty() || aim == Aim::Tradeoff && !missed.is_empty();
        if misses_matter && tables.iter().any(|table| search.is_near_overflow(table)) {
            return Ok(None);
        }
        let mut routes = Vec::new();
        for arrival in aim.pick(arrived, |arrival| (arrival.cost - ZERO).units()) {
            let route = search.route(arrival)?;
            if route.cost() > prices.cost(arrival.cost - ZERO) * (1.0 + TOLERANCE / 4.0) {
                return Ok(None);
            }
            memory::push(&mut routes, route)?;
        }
        routes.reverse();
        Ok(Some(routes))
    }

    /// The least cost from the starts to each cell within any budget, row by row. `None` if it gives up.
    ///
    /// If it `is_backward`, each move is priced as if it were made the other way.
    pub fn field(
        &mut self,
        grid: &Grid,
        query: &Query,
        is_backward: bool,
    ) -> Result<Option<Vec<f64>>, Error> {
        let Some(prices) = prices(grid, query) else { return Ok(None) };
        let watch = &mut Watch::new(query);
        let mut search = Search::new(
            &mut self.scratch,
            grid,
            query,
            (prices, Purpose::Field { is_backward, keeps_budgets: false }),
            watch,
        )?;
        let is_done = self.cpu.run(&mut search)? == Outcome::Done;
        is_done.then(|| search.costs()).transpose()
    }

    /// The same as the cost of any cell within any budget up to the query's, which is small.
    pub fn fields(
        &mut self,
        grid: &Grid,
        query: &Query,
        is_backward: bool,
    ) -> Result<Option<impl Fn(Pos, usize) -> f64 + use<'_>>, Error> {
        let Some(prices) = prices(grid, query) else { return Ok(None) };
        let (watch, purpose) = (&mut Watch::new(query), Purpose::Field { is_backward, keeps_budgets: true });
        let mut search = Search::new(&mut self.scratch, grid, query, (prices, purpose), watch)?;
        let is_done = self.cpu.run(&mut search)? == Outcome::Done;
        let (depth, limit, scratch) = (search.depth, search.limit, &self.scratch);
        Ok(is_done.then_some(move |at: Pos, breaks| match scratch.cost(at.into(), depth, breaks) {
            cost if cost < limit => prices.cost(cost - ZERO),
            _ => f64::INFINITY,
        }))
    }
}

/// A route cannot be read back across free cells.
fn prices(grid: &Grid, query: &Query) -> Option<Prices<u64>> {
    fixed_scale(grid, query).filter(|_| grid.least_cost() > 0.0).map(|scale| Prices::new(grid, query, scale))
}
