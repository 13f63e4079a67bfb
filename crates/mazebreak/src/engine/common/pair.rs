//! A query between one pair of cells where every move is straight and costs 1, and its answer.

use crate::model::{Cell, Error, Grid, Minimize, Pos, Query, Route, Step, memory};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Want {
    /// The least number of steps.
    Length,
    /// A shortest route, whatever it breaks.
    AnyRoute,
    /// The shortest route that breaks the fewest walls.
    BestRoute,
    /// The best route, then each longer one that breaks fewer walls than all before it.
    Tradeoff,
}

/// An engine gets only those without a [trivial answer](PairQuery::trivial_answer).
#[derive(Clone, Copy, Debug)]
pub struct PairQuery {
    pub start: Pos,
    pub goal: Pos,
    pub budget: usize,
    /// No longer route counts.
    pub most_steps: usize,
    pub want: Want,
}

impl PairQuery {
    /// With no limit on the steps.
    pub fn new(start: Pos, goal: Pos, budget: usize, want: Want) -> Self {
        PairQuery { start, goal, budget, most_steps: usize::MAX, want }
    }

    /// The same question under the rest of some `rules`.
    pub fn query(&self, rules: &Query) -> Query {
        let query = rules.clone().with_starts([self.start]).with_goals([self.goal]);
        query.with_breaks(self.budget).with_minimize(Minimize::Cost)
    }

    /// The answer, if it needs no search.
    pub fn trivial_answer(&self, grid: &Grid) -> Option<PairAnswer> {
        match (grid.cell(self.start), grid.cell(self.goal)) {
            (Cell::Solid, _) | (_, Cell::Solid) => Some(PairAnswer::default()),
            _ if self.start == self.goal => {
                Some(PairAnswer { routes: vec![Vec::new()], ..PairAnswer::of_length(Some(0)) })
            }
            (_, Cell::Wall) if self.budget < grid.hardness_at(self.goal).into() => {
                Some(PairAnswer::default())
            }
            _ if self.start.manhattan(self.goal) > self.most_steps => Some(PairAnswer::default()),
            _ => None,
        }
    }

    /// The search can stop once the goal has this credit, after the goal's own toll.
    pub fn enough(&self, grid: &Grid) -> usize {
        match self.want {
            Want::Length | Want::AnyRoute => 1,
            Want::BestRoute | Want::Tradeoff => {
                self.budget.saturating_sub(grid.hardness_at(self.goal).into()) + 1
            }
        }
    }
}

#[derive(Debug, Default)]
pub struct PairAnswer {
    /// The least number of steps, or `None` for no route.
    pub length: Option<usize>,
    /// The routes that were wanted, shortest first.
    pub routes: Vec<Vec<Step>>,
}

impl PairAnswer {
    /// The routes come shortest first.
    pub fn of(routes: impl ExactSizeIterator<Item = Route>) -> Result<PairAnswer, Error> {
        let routes = memory::collected(routes.map(Route::into_steps))?;
        Ok(PairAnswer { length: routes.first().map(Vec::len), routes })
    }

    pub fn of_length(length: Option<usize>) -> PairAnswer {
        PairAnswer { length, ..PairAnswer::default() }
    }
}
