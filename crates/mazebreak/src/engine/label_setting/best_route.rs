//! The passes of A* that find one best route.

use super::astar::{AStar, AStarOptions, Keep, Label, LabelStore};
use super::heuristic::Heuristic;
use super::lagrangian::{CostAndBreaks, LagrangianBound};
use crate::model::{Error, Grid, Minimize, PackedPos, Query, Route, TOLERANCE, usable_ends};

/// Above this budget it pays to try first without one, which takes a single label a cell.
pub const SMALL_BUDGET: u32 = 3;

const UNLIMITED: u32 = u32::MAX - 1;

/// Up to this budget, following every label takes no longer than fitting a [`LagrangianBound`] would.
const MODEST_BUDGET: u32 = 10;

/// A search between the ends of a query.
pub(super) struct RouteSearch<'a> {
    grid: &'a Grid,
    query: &'a Query,
    starts: Vec<PackedPos>,
    goals: Vec<PackedPos>,
    traced: bool,
}

pub(super) struct Arrival {
    pub cost: f64,
    breaks: u32,
    /// Present if the search is `traced`.
    pub route: Option<Route>,
}

impl Arrival {
    fn outcome(&self) -> CostAndBreaks {
        CostAndBreaks { cost: self.cost, breaks: self.breaks }
    }
}

impl<'a> RouteSearch<'a> {
    pub fn new(grid: &'a Grid, query: &'a Query, traced: bool) -> Result<Self, Error> {
        let (starts, goals) = (usable_ends(grid, query.starts())?, usable_ends(grid, query.goals())?);
        Ok(RouteSearch { grid, query, starts, goals, traced })
    }

    pub fn best(&self, labels: &mut LabelStore, patience: Option<usize>) -> Result<Option<Arrival>, Error> {
        let budget = self.query.budget_u32();
        if self.query.minimize() == Minimize::Breaks {
            return self.first(&mut self.astar(labels, Keep::FewestBreaks, budget)?, f64::INFINITY);
        }
        if budget <= SMALL_BUDGET {
            let mut astar = self.astar(labels, Keep::Undominated, budget)?;
            return Ok(self.cheapest(&mut astar, f64::INFINITY)?.map(|(found, _)| found));
        }
        let unbound = match self.best_without_budget(labels)? {
            Some(found) if found.breaks > budget => found.outcome(),
            found => return Ok(found),
        };
        let mut astar = self.astar(labels, Keep::Undominated, budget)?;
        let cells = self.grid.rows() * self.grid.cols();
        astar.allowance = patience.unwrap_or(if budget > MODEST_BUDGET { cells } else { usize::MAX });
        let found = self.cheapest(&mut astar, f64::INFINITY)?;
        if astar.allowance > 0 {
            return Ok(found.map(|(found, _)| found));
        }
        self.best_under_bound(labels, unbound)
    }

    /// For a budget that binds, which takes up to a label a cell for each break unless most are ruled out.
    fn best_under_bound(
        &self,
        labels: &mut LabelStore,
        over: CostAndBreaks,
    ) -> Result<Option<Arrival>, Error> {
        let budget = self.query.budget_u32();
        let fewest = self.first(&mut self.astar(labels, Keep::FewestBreaks, budget)?, f64::INFINITY)?;
        let Some(within) = fewest.map(|found| found.outcome()) else { return Ok(None) };
        let bound = LagrangianBound::fit(self.grid, self.query, [&self.starts, &self.goals], [over, within])?;
        for ceiling in bound.ceilings() {
            let mut astar = self.astar(labels, Keep::Undominated, budget)?;
            astar.ceiling = Some((ceiling, &bound));
            if let Some((found, _)) = self.cheapest(&mut astar, ceiling)? {
                return Ok(Some(found));
            }
        }
        unreachable!("a route is within the budget, and the last ceiling is infinite")
    }

    /// How near two costs must be to tie depends on the answer. So search as if only equal costs did, and
    /// again only if that dropped a label which might have tied.
    fn best_without_budget(&self, labels: &mut LabelStore) -> Result<Option<Arrival>, Error> {
        let mut astar = self.astar(labels, Keep::Cheapest { slack: 0.0 }, UNLIMITED)?;
        let Some((found, slack)) = self.cheapest(&mut astar, f64::INFINITY)? else { return Ok(None) };
        if !self.traced || found.breaks == 0 || astar.narrowest_miss() > slack {
            return Ok(Some(found));
        }
        let mut astar = self.astar(labels, Keep::Cheapest { slack }, UNLIMITED)?;
        Ok(self.cheapest(&mut astar, f64::INFINITY)?.map(|(found, _)| found))
    }

    /// Of the arrivals that tie with the first, the one with the fewest breaks; and how much more a tie may cost.
    fn cheapest(&self, astar: &mut AStar, ceiling: f64) -> Result<Option<(Arrival, f64)>, Error> {
        let Some(mut found) = self.first(astar, ceiling)? else { return Ok(None) };
        let slack = TOLERANCE * found.cost;
        let ceiling = found.cost + slack;
        while self.traced && found.breaks > 0 {
            astar.lower_budget(found.breaks - 1);
            let Some(tie) = self.first(astar, ceiling)? else { break };
            found = tie;
        }
        Ok(Some((found, slack)))
    }

    pub fn astar<'s>(
        &'s self,
        labels: &'s mut LabelStore,
        keep: Keep,
        budget: u32,
    ) -> Result<AStar<'s>, Error> {
        let heuristic = Heuristic::new(self.grid, self.query, &self.goals);
        let options = AStarOptions { heuristic, traced: self.traced, ..AStarOptions::new(keep, budget) };
        let starts = if self.goals.is_empty() { &[][..] } else { &self.starts };
        labels.astar(self.grid, self.query, starts, options)
    }

    fn first(&self, astar: &mut AStar, ceiling: f64) -> Result<Option<Arrival>, Error> {
        let Some(label) = self.next_arrival(astar, ceiling)? else { return Ok(None) };
        Ok(Some(Arrival { cost: label.cost.value(), breaks: label.breaks, route: astar.route(label)? }))
    }

    /// The next label at a goal, unless it costs more than `ceiling`.
    pub fn next_arrival(&self, astar: &mut AStar, ceiling: f64) -> Result<Option<Label>, Error> {
        while let Some(label) = astar.next()?.filter(|label| label.cost.value() <= ceiling) {
            if self.goals.binary_search(&label.at).is_ok() {
                return Ok(Some(label));
            }
        }
        Ok(None)
    }
}
