//! What stands between a query and a route.

use super::engines::Engines;
use crate::engine::flood_fill::FloodFill;
use crate::model::{Depth, Error, Grid, Minimize, NoRoute, Pos, Query, Route};

impl Engines {
    pub fn why_no_route(
        &mut self,
        grid: &Grid,
        query: &Query,
        wants_partial: bool,
    ) -> Result<NoRoute, Error> {
        let region = self.region(grid, query)?;
        let nearest = region.nearest(query.goals())?;
        let ends =
            nearest.filter(|_| wants_partial).map(|at| region.as_near_as(at, query.goals())).transpose()?;
        drop(region);
        let partial = ends.map(|ends| self.partial(grid, query, &ends)).transpose()?.flatten();
        let fewest = query.clone().with_minimize(Minimize::Breaks).with_breaks(Query::UNLIMITED);
        Ok(NoRoute { needed: self.route(grid, &fewest)?, nearest, partial })
    }

    /// The cells that the starts reach.
    pub fn region<'a>(&mut self, grid: &'a Grid, query: &Query) -> Result<FloodFill<'a>, Error> {
        if query.cost_limit().is_none() && (query.depth() == Depth::ONE || query.breaks() == Query::UNLIMITED)
        {
            return FloodFill::complete(grid, query);
        }
        FloodFill::of(grid, query, self.reach(grid, query)?.into_iter().map(|(at, _)| at))
    }

    /// To the first of the cheapest of some cells that are reached.
    fn partial(&mut self, grid: &Grid, query: &Query, mut ends: &[Pos]) -> Result<Option<Route>, Error> {
        let by_cost = query.clone().with_breaks(query.breaks()).with_minimize(Minimize::Cost);
        let to = |ends: &[Pos]| by_cost.clone().with_goals(ends.iter().copied());
        let least = if ends.len() > 1 { self.cost(grid, &to(ends))? } else { None };
        while let (Some(least), 2..) = (least, ends.len()) {
            let (first, rest) = ends.split_at(ends.len() / 2);
            let has_cheapest =
                self.cost(grid, &to(first).with_max_cost(least.min(query.max_cost())))?.is_some();
            ends = if has_cheapest { first } else { rest };
        }
        self.route(grid, &to(ends).with_minimize(query.minimize()))
    }
}
