//! The passes that find best routes.

use super::Stop;
use super::dijkstra::{Pass, Search, Walls};
use super::estimate::Estimate;
use crate::engine::common::Number;
use crate::model::{Bounds, Minimize, Route, is_cheaper, memory};

/// Up to this budget, running every layer takes no longer than fitting a Lagrangian bound would.
pub const MODEST_BUDGET: u32 = if cfg!(test) { 3 } else { 12 };

/// Whether the route must have the fewest breaks of those that tie, or only its cost is wanted.
#[derive(Clone, Copy, PartialEq)]
pub enum Ties {
    FewestBreaks,
    Any,
}

impl<N: Number> Search<'_, '_, N> {
    pub fn best(&mut self, ties: Ties) -> Result<Option<Route>, Stop> {
        if self.starts.is_empty() || self.goals.is_empty() {
            return Ok(None);
        }
        let direct = self.direct()?;
        let is_any_enough = ties == Ties::Any && self.query.minimize() == Minimize::Cost;
        if direct.as_ref().is_some_and(|route| route.breaks() == 0 || is_any_enough) {
            return Ok(direct);
        }
        match self.query.budget_u32() {
            budget if self.query.minimize() == Minimize::Breaks && budget > 0 => self.fewest_breaks(),
            budget @ ..=MODEST_BUDGET => {
                self.rise(Pass::new(Walls::Layered(budget)))?;
                self.best_arrival()
            }
            _ => self.best_on_large_budget(ties),
        }
    }

    /// The best route of each budget that improves on every smaller one, fewest breaks first.
    pub fn tradeoff(&mut self) -> Result<Vec<Route>, Stop> {
        let mut routes = Vec::new();
        if self.starts.is_empty() || self.goals.is_empty() {
            return Ok(routes);
        }
        if let Some(direct) = self.direct()?.filter(|route| route.breaks() == 0) {
            memory::push(&mut routes, direct)?;
            return Ok(routes);
        }
        self.run(Pass::new(Walls::Layered(self.query.budget_u32())))?;
        let mut count = self.scratch.arrivals.len();
        while let Some(best) = self.best_of_first(count) {
            memory::push(&mut routes, self.route(self.scratch.arrivals[best].1, false)?)?;
            count = best;
        }
        routes.reverse();
        Ok(routes)
    }

    pub fn fewest_breaks(&mut self) -> Result<Option<Route>, Stop> {
        self.steer(false)?;
        self.run(Pass::new(Walls::Fewest(self.query.budget_u32())))?;
        self.best_arrival()
    }

    /// Of the last pass, which ran forward.
    pub fn best_arrival(&self) -> Result<Option<Route>, Stop> {
        let best = self.best_of_first(self.scratch.arrivals.len());
        Ok(best.map(|best| self.route(self.scratch.arrivals[best].1, false)).transpose()?)
    }

    /// Each arrival is cheaper than the one before, so the best is the first that ties with the last.
    fn best_of_first(&self, count: usize) -> Option<usize> {
        let arrivals = &self.scratch.arrivals[..count];
        let least = arrivals.last()?.1.cost.units();
        Some(arrivals.partition_point(|(_, label)| is_cheaper(least, label.cost.units())))
    }

    /// A route that is as cheap as any could be on open ground, if one is soon found.
    fn direct(&mut self) -> Result<Option<Route>, Stop> {
        self.steer(false)?;
        let (start, goals) = (self.starts[0], Bounds::of(&self.goals));
        let distance = goals.rows_from(start.row) + goals.cols_from(start.col);
        self.dive(N::default(), 2 * distance as usize + 2)
    }

    pub fn steer(&mut self, is_backward: bool) -> Result<(), Stop> {
        let (pages, ends) = (&mut self.scratch.pages, if is_backward { &self.starts } else { &self.goals });
        Ok(pages.steer(Estimate::Octile(crate::engine::common::Octile::new(ends, pages.prices.cheapest)))?)
    }

    /// Runs a pass under rising ceilings until one lets it arrive. That keeps it to an ellipse round its ends, as
    /// A* would, while its buckets need no order.
    pub fn rise(&mut self, pass: Pass<N>) -> Result<(), Stop> {
        self.steer(pass.is_backward)?;
        let (pages, mut least) = (&mut self.scratch.pages, N::MOST);
        for &at in if pass.is_backward { &self.goals } else { &self.starts } {
            let cell = pages.cell(self.grid, at)?;
            least = least.least(pages.ahead[cell]);
        }
        let step = crate::engine::common::power_of_two(pages.prices.low_exponent);
        let mut detour = least.units() / 8.0 + 4.0 * step;
        for round in 0.. {
            // A ceiling saves little once a pass covers much of the grid, or where costs differ hugely.
            let is_last = round == 12 || round > 0 && self.scratch.pages.kinds.len() > self.grid.rows() * self.grid.cols() / 2;
            let ceiling = if is_last { N::MOST } else { N::of(least.units() + detour) };
            self.run(Pass { ceiling: ceiling.past_ties().least(N::MOST), ..pass })?;
            let has_arrived = self.scratch.arrivals.last().is_some_and(|(_, label)| label.cost <= ceiling);
            if is_last || has_arrived || !self.was_cut && self.scratch.arrivals.is_empty() {
                break;
            }
            detour *= 3.0;
        }
        Ok(())
    }
}
