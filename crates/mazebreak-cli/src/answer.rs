//! What a command has found. Text, JSON, tables and pictures are all written from this.

use mazebreak::internal::why_no_route;
use mazebreak::{Chokepoints, Error, Field, Grid, NoRoute, Query, Route, Shortcuts, Solver};

pub enum Answer {
    Route(Route),
    NoRoute {
        why: NoRoute,
        wants_partial: bool,
    },
    /// A route for each budget that improves on the smaller ones. There may be none.
    Tradeoff(Vec<Route>),
    /// The first `listed` walls are those that the user asked to see.
    Shortcuts {
        all: Shortcuts,
        listed: usize,
    },
    Chokepoints {
        all: Chokepoints,
        listed: usize,
    },
    /// To the goals, if the query has no start.
    Field(Field),
}

impl Answer {
    /// The best route, or what stands in its way.
    pub fn solve(
        solver: &mut Solver,
        grid: &Grid,
        query: &Query,
        wants_partial: bool,
    ) -> Result<Answer, Error> {
        match solver.solve(grid, query)? {
            Some(route) => Ok(Answer::Route(route)),
            None => {
                Ok(Answer::NoRoute { why: why_no_route(solver, grid, query, wants_partial)?, wants_partial })
            }
        }
    }

    /// Whether the goal can be reached, which decides the exit status.
    pub fn is_positive(&self) -> bool {
        match self {
            Answer::Route(_) | Answer::Field(_) => true,
            Answer::NoRoute { .. } => false,
            Answer::Chokepoints { all, .. } => all.base().is_some(),
            Answer::Tradeoff(points) => !points.is_empty(),
            Answer::Shortcuts { all, .. } => all.base().is_some() || !all.walls().is_empty(),
        }
    }
}
