//! Choosing, and running, the label searches that find a best route.

use super::goals::{Estimate, usable};
use super::labels::{Keep, Label, Labels, Plan, Search};
use super::penalty::{Penalty, Point};
use super::spot::Spot;
use super::{SMALL_BUDGET, UNLIMITED, budget};
use crate::cost::TOLERANCE;
use crate::{Error, Grid, Minimize, Query, Route};

/// Up to this budget, following every label takes no longer than fitting a [`Penalty`] would.
const MODEST_BUDGET: u32 = 10;

/// A search between the ends of a query.
pub(super) struct Task<'a> {
    grid: &'a Grid,
    query: &'a Query,
    pub starts: Vec<Spot>,
    pub goals: Vec<Spot>,
    traced: bool,
    /// The labels that a search follows before it is worth fitting a [`Penalty`].
    pub patience: usize,
}

pub(super) struct Found {
    pub cost: f64,
    breaks: u32,
    /// Present if the task is traced.
    pub route: Option<Route>,
}

impl Found {
    fn point(&self) -> Point {
        Point { cost: self.cost, breaks: self.breaks }
    }
}

impl<'a> Task<'a> {
    pub fn new(grid: &'a Grid, query: &'a Query, traced: bool) -> Result<Self, Error> {
        let (starts, goals) = (usable(grid, query.starts())?, usable(grid, query.goals())?);
        let patience = if budget(query) > MODEST_BUDGET { grid.rows() * grid.cols() } else { usize::MAX };
        Ok(Task { grid, query, starts, goals, traced, patience })
    }

    pub fn best(&self, labels: &mut Labels) -> Result<Option<Found>, Error> {
        let budget = budget(self.query);
        if self.query.minimize() == Minimize::Breaks {
            return self.first(&mut self.search(labels, Keep::FewestBreaks, budget)?, f64::INFINITY);
        }
        if budget <= SMALL_BUDGET {
            let mut search = self.search(labels, Keep::Undominated, budget)?;
            return Ok(self.cheapest(&mut search, f64::INFINITY)?.map(|(found, _)| found));
        }
        let unbound = match self.best_without_budget(labels)? {
            Some(found) if found.breaks > budget => found.point(),
            found => return Ok(found),
        };
        let mut search = self.search(labels, Keep::Undominated, budget)?;
        search.allowance = self.patience;
        let found = self.cheapest(&mut search, f64::INFINITY)?;
        if search.allowance > 0 {
            return Ok(found.map(|(found, _)| found));
        }
        self.best_under_penalty(labels, unbound)
    }

    /// For a budget that binds, which takes up to a label a cell for each break unless most are ruled out.
    fn best_under_penalty(&self, labels: &mut Labels, over: Point) -> Result<Option<Found>, Error> {
        let budget = budget(self.query);
        let fewest = self.first(&mut self.search(labels, Keep::FewestBreaks, budget)?, f64::INFINITY)?;
        let Some(within) = fewest.map(|found| found.point()) else { return Ok(None) };
        let penalty = Penalty::fit(self.grid, self.query, [&self.starts, &self.goals], [over, within])?;
        for ceiling in penalty.ceilings() {
            let mut search = self.search(labels, Keep::Undominated, budget)?;
            search.ceiling = Some((ceiling, &penalty));
            if let Some((found, _)) = self.cheapest(&mut search, ceiling)? {
                return Ok(Some(found));
            }
        }
        unreachable!("a route is within the budget, and the last ceiling is infinite")
    }

    /// How near two costs must be to tie depends on the answer. So search as if only equal costs did, and
    /// again only if that dropped a label which might have tied.
    fn best_without_budget(&self, labels: &mut Labels) -> Result<Option<Found>, Error> {
        let mut search = self.search(labels, Keep::Cheapest { slack: 0.0 }, UNLIMITED)?;
        let Some((found, slack)) = self.cheapest(&mut search, f64::INFINITY)? else { return Ok(None) };
        if !self.traced || found.breaks == 0 || search.narrowest_miss() > slack {
            return Ok(Some(found));
        }
        let mut search = self.search(labels, Keep::Cheapest { slack }, UNLIMITED)?;
        Ok(self.cheapest(&mut search, f64::INFINITY)?.map(|(found, _)| found))
    }

    /// Of the arrivals that tie with the first, the one with the fewest breaks; and how much more a tie may cost.
    fn cheapest(&self, search: &mut Search, ceiling: f64) -> Result<Option<(Found, f64)>, Error> {
        let Some(mut found) = self.first(search, ceiling)? else { return Ok(None) };
        let slack = TOLERANCE * found.cost;
        let ceiling = found.cost + slack;
        while self.traced && found.breaks > 0 {
            search.lower_budget(found.breaks - 1);
            let Some(tie) = self.first(search, ceiling)? else { break };
            found = tie;
        }
        Ok(Some((found, slack)))
    }

    pub fn search<'s>(
        &'s self,
        labels: &'s mut Labels,
        keep: Keep,
        budget: u32,
    ) -> Result<Search<'s>, Error> {
        let estimate = Estimate::new(self.grid, self.query, &self.goals);
        let plan = Plan { estimate, traced: self.traced, ..Plan::new(keep, budget) };
        labels.search(self.grid, self.query, &self.starts, plan)
    }

    fn first(&self, search: &mut Search, ceiling: f64) -> Result<Option<Found>, Error> {
        let Some(label) = self.next_arrival(search, ceiling)? else { return Ok(None) };
        Ok(Some(Found { cost: label.cost.value(), breaks: label.breaks, route: search.route(label)? }))
    }

    /// The next label at a goal, unless it costs more than `ceiling`.
    pub fn next_arrival(&self, search: &mut Search, ceiling: f64) -> Result<Option<Label>, Error> {
        while let Some(label) = search.next()?.filter(|label| label.cost.value() <= ceiling) {
            if self.goals.binary_search(&label.at).is_ok() {
                return Ok(Some(label));
            }
        }
        Ok(None)
    }
}
