//! Which engine answers which query. The weighted one can answer any; the unit one is much faster.

use super::Solver;
use super::unit::{Answer, QUICK_BUDGET, Reach, Request, Unit, Want};
use crate::grid::bitmap::Bitmap;
use crate::{Corners, Error, Grid, Minimize, Moves, Pos, Query, Route};

/// Up to this many pairs of a start and a goal, a unit search for each beats one weighted search for all.
const FEW_PAIRS: usize = 8;
/// Up to this many, finding the fewest breaks first and then the route beats finding both at once.
const FEW_BREAKS: usize = 32;
/// Up to this many goals, the nearest cell is found by measuring from each.
const FEW_GOALS: usize = 64;

impl Solver {
    pub(super) fn least_cost(&mut self, grid: &Grid, query: &Query) -> Result<Option<f64>, Error> {
        if !suits_unit(grid, query) {
            return self.weighted.cost(grid, query);
        }
        if query.minimize() == Minimize::Breaks {
            return Ok(self.best_route(grid, query)?.map(|route| route.cost()));
        }
        let mut least = None;
        for request in requests(query, query.breaks(), Want::Length) {
            let length = if affords_one_turn(grid, request) {
                Some(request.start.manhattan(request.goal))
            } else if request.budget <= QUICK_BUDGET {
                self.unit.search(grid, request)?.length
            } else {
                self.route_between(grid, Request { want: Want::AnyRoute, ..request })?
                    .map(|route| route.steps())
            };
            least = least.into_iter().chain(length).min();
        }
        Ok(least.map(|steps| steps as f64))
    }

    pub(super) fn best_route(&mut self, grid: &Grid, query: &Query) -> Result<Option<Route>, Error> {
        if !suits_unit(grid, query) {
            return self.weighted.solve(grid, query);
        }
        if query.minimize() == Minimize::Cost {
            return self.best_of_pairs(grid, query, query.breaks(), Want::BestRoute);
        }
        // Looking for a route stays near the ends, where a flood would cover all that it can reach.
        if let Some(route) = self.best_of_pairs(grid, query, 0, Want::AnyRoute)? {
            return Ok(Some(route));
        }
        let mut reach = Reach::new(grid, query.starts())?;
        while !query.goals().iter().any(|&goal| reach.contains(goal)) {
            if reach.breaks == query.breaks() || !reach.widen()? {
                return Ok(None);
            }
        }
        let breaks = reach.breaks;
        drop(reach);
        if breaks > FEW_BREAKS {
            return self.weighted.solve(grid, query);
        }
        self.best_of_pairs(grid, query, breaks, Want::AnyRoute)
    }

    pub(super) fn curve(&mut self, grid: &Grid, query: &Query) -> Result<Vec<Route>, Error> {
        let (&[start], &[goal], true) = (query.starts(), query.goals(), query.counts_steps(grid)) else {
            return self.weighted.tradeoff(grid, query);
        };
        let mut budget = query.breaks();
        if budget > QUICK_BUDGET {
            let Some(best) = self.best_route(grid, query)? else { return Ok(Vec::new()) };
            budget = best.breaks();
        }
        if !Unit::takes(grid, budget) {
            return self.weighted.tradeoff(grid, query);
        }
        let answer = self.unit.search(grid, Request { start, goal, budget, want: Want::Curve })?;
        answer.routes.into_iter().rev().map(|steps| Route::trace(grid, query, start, steps)).collect()
    }

    pub(super) fn nearest(&mut self, grid: &Grid, query: &Query) -> Result<Option<Pos>, Error> {
        // Costs do not change what can be reached, and nor does a diagonal beside an open cell.
        let squeezes = query.moves() == Moves::Eight && query.corners() == Corners::Squeeze;
        if squeezes || query.goals().len() > FEW_GOALS {
            return self.weighted.nearest(grid, query);
        }
        let mut reach = Reach::new(grid, query.starts())?;
        while reach.breaks < query.breaks() && reach.widen()? {}
        Ok(reach.nearest(query.goals()))
    }

    fn best_of_pairs(
        &mut self,
        grid: &Grid,
        query: &Query,
        budget: usize,
        want: Want,
    ) -> Result<Option<Route>, Error> {
        let mut best: Option<Route> = None;
        for request in requests(query, budget, want) {
            let route = self.route_between(grid, request)?;
            best = best.into_iter().chain(route).min_by_key(|route| (route.steps(), route.breaks()));
        }
        Ok(best)
    }

    fn route_between(&mut self, grid: &Grid, request: Request) -> Result<Option<Route>, Error> {
        let query = Query::new(request.start, request.goal).with_breaks(request.budget);
        let traced = |mut answer: Answer| {
            answer.routes.pop().map(|steps| Route::trace(grid, &query, request.start, steps)).transpose()
        };
        if request.budget > QUICK_BUDGET {
            if let Some(answer) = self.unit.direct(grid, request)? {
                return traced(answer);
            }
            // So large a budget seldom binds, and without one a search keeps a single label for each cell.
            let unbound = self.weighted.solve(grid, &query.clone().with_breaks(Query::UNLIMITED))?;
            if unbound.as_ref().is_none_or(|route| route.breaks() <= request.budget) {
                return Ok(unbound);
            }
            if !Unit::takes(grid, request.budget) {
                return self.weighted.solve(grid, &query);
            }
        }
        traced(self.unit.search(grid, request)?)
    }
}

/// Whether the budget covers the walls of a route that turns only once. No route is shorter than that.
fn affords_one_turn(grid: &Grid, Request { start, goal, budget, .. }: Request) -> bool {
    if grid.solid().is_none() && budget >= start.manhattan(goal) {
        return true;
    }
    [Pos::new(start.row, goal.col), Pos::new(goal.row, start.col)].into_iter().any(|turn| {
        // The start is free, and the turn lies on both lines.
        let most =
            budget.saturating_add([start, turn].into_iter().filter(|&at| grid.blocked().get(at)).count());
        let first = grid.blocked().count_line(start, turn, most);
        let is_clear =
            |solid: &Bitmap| solid.count_line(start, turn, 0) + solid.count_line(turn, goal, 0) == 0;
        first <= most
            && grid.blocked().count_line(turn, goal, most - first) <= most - first
            && grid.solid().is_none_or(is_clear)
    })
}

fn suits_unit(grid: &Grid, query: &Query) -> bool {
    query.counts_steps(grid) && query.starts().len().saturating_mul(query.goals().len()) <= FEW_PAIRS
}

fn requests(query: &Query, budget: usize, want: Want) -> impl Iterator<Item = Request> {
    let to_each_goal =
        move |&start| query.goals().iter().map(move |&goal| Request { start, goal, budget, want });
    query.starts().iter().flat_map(to_each_goal)
}
