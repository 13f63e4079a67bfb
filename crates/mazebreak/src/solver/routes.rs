//! The best route, its cost, the trade-off and the nearest cell, for any query.

use super::engines::Engines;
use super::plan::{self, FEW_BREAKS, ForNearest, ForRoute, ForTradeoff, LAST_ROW_ANSWERS};
use crate::engine::common::{PairQuery, Want};
use crate::engine::flood_fill::FloodFill;
use crate::model::{Error, Grid, Pos, Query, Route, memory};

impl Engines {
    pub fn cost(&mut self, grid: &Grid, query: &Query) -> Result<Option<f64>, Error> {
        match plan::for_route(grid, query).next().expect(LAST_ROW_ANSWERS) {
            ForRoute::Pairs => {
                let mut least = None;
                for pair in pairs(query, query.breaks(), Want::Length) {
                    least = least.into_iter().chain(self.length(grid, pair)?).min();
                }
                Ok(least.map(|steps| steps as f64))
            }
            ForRoute::FloodFillThenPairs => Ok(self.route(grid, query)?.map(|route| route.cost())),
            ForRoute::JumpPoint => Ok(self.jump_point.search(grid, query)?.map(|goal| goal.cost(query))),
            ForRoute::LabelSetting => self.label_setting.cost(grid, query),
        }
    }

    pub fn route(&mut self, grid: &Grid, query: &Query) -> Result<Option<Route>, Error> {
        for engine in plan::for_route(grid, query) {
            return match engine {
                ForRoute::Pairs => self.best_of_pairs(grid, query, query.breaks(), Want::BestRoute),
                ForRoute::FloodFillThenPairs => {
                    // Looking for a route stays near the ends, where a flood would cover all that it can reach.
                    if let Some(route) = self.best_of_pairs(grid, query, 0, Want::AnyRoute)? {
                        return Ok(Some(route));
                    }
                    match fewest_breaks(grid, query)? {
                        Some(breaks) if breaks > FEW_BREAKS => continue,
                        Some(breaks) => self.best_of_pairs(grid, query, breaks, Want::AnyRoute),
                        None => Ok(None),
                    }
                }
                ForRoute::JumpPoint => {
                    self.jump_point.search(grid, query)?.map(|goal| goal.route(grid, query)).transpose()
                }
                ForRoute::LabelSetting => self.label_setting.solve(grid, query),
            };
        }
        unreachable!("{LAST_ROW_ANSWERS}")
    }

    /// The query minimises cost.
    pub fn tradeoff(&mut self, grid: &Grid, query: &Query) -> Result<Vec<Route>, Error> {
        match plan::for_tradeoff(grid, query) {
            ForTradeoff::Route => memory::collected(self.route(grid, query)?.into_iter()),
            ForTradeoff::Pair => self.tradeoff_of_pair(grid, query, query.breaks()),
            ForTradeoff::BestRouteThenPair => match self.route(grid, query)? {
                Some(best) => self.tradeoff_of_pair(grid, query, best.breaks()),
                None => Ok(Vec::new()),
            },
            ForTradeoff::LabelSetting => self.label_setting.tradeoff(grid, query),
        }
    }

    pub fn nearest(&mut self, grid: &Grid, query: &Query) -> Result<Option<Pos>, Error> {
        match plan::for_nearest(query) {
            ForNearest::FloodFill => {
                let mut fill = FloodFill::new(grid, query.starts())?;
                while fill.breaks < query.breaks() && fill.widen()? {}
                Ok(fill.nearest(query.goals()))
            }
            ForNearest::LabelSetting => self.label_setting.nearest(grid, query),
        }
    }

    fn tradeoff_of_pair(&mut self, grid: &Grid, query: &Query, budget: usize) -> Result<Vec<Route>, Error> {
        let (start, goal) = (query.starts()[0], query.goals()[0]);
        let found = self.search(grid, PairQuery { start, goal, budget, want: Want::Tradeoff })?.routes;
        let mut routes = memory::room_for(found.len())?;
        for steps in found.into_iter().rev() {
            routes.push(Route::trace(grid, query, start, steps)?);
        }
        Ok(routes)
    }

    fn best_of_pairs(
        &mut self,
        grid: &Grid,
        query: &Query,
        budget: usize,
        want: Want,
    ) -> Result<Option<Route>, Error> {
        let mut best: Option<Route> = None;
        for pair in pairs(query, budget, want) {
            let steps = self.search(grid, pair)?.routes.pop();
            let route = steps.map(|steps| Route::trace(grid, query, pair.start, steps)).transpose()?;
            best = best.into_iter().chain(route).min_by_key(|route| (route.steps(), route.breaks()));
        }
        Ok(best)
    }
}

/// `None` if no budget up to the query's has a route.
fn fewest_breaks(grid: &Grid, query: &Query) -> Result<Option<usize>, Error> {
    let mut fill = FloodFill::new(grid, query.starts())?;
    while !query.goals().iter().any(|&goal| fill.contains(goal)) {
        if fill.breaks == query.breaks() || !fill.widen()? {
            return Ok(None);
        }
    }
    Ok(Some(fill.breaks))
}

fn pairs(query: &Query, budget: usize, want: Want) -> impl Iterator<Item = PairQuery> {
    let to_each_goal =
        move |&start| query.goals().iter().map(move |&goal| PairQuery { start, goal, budget, want });
    query.starts().iter().flat_map(to_each_goal)
}
