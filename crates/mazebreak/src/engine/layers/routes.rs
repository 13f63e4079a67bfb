//! The passes that find best routes.

use super::Stop;
use super::estimate::Estimate;
use super::search::{Pass, Search, Walls};
use crate::engine::common::{Aim, Number, Octile, power_of_two};
use crate::model::{Bounds, Minimize, Route, memory};

/// Up to this budget, running every layer takes no longer than fitting a Lagrangian bound would.
pub const MODEST_BUDGET: usize = 3;

/// The most ceilings that are tried before none. Each allows three times the detour of the last.
const CEILINGS: usize = 12;

impl<N: Number> Search<'_, '_, N> {
    /// Fewest breaks first.
    pub fn routes(&mut self, aim: Aim) -> Result<Vec<Route>, Stop> {
        if self.starts.is_empty() || self.goals.is_empty() {
            return Ok(Vec::new());
        }
        let (budget, minimize) = (self.query.breaks(), self.query.minimize());
        let is_any_enough = aim == Aim::LeastCost && minimize == Minimize::Cost;
        let best = match self.direct()? {
            Some(direct) if direct.breaks() == 0 || is_any_enough => Some(direct),
            _ if aim == Aim::Tradeoff => {
                self.run(Pass::new(Walls::Layered))?;
                return self.arrived(aim);
            }
            _ if minimize == Minimize::Breaks && budget > 0 => self.fewest_breaks()?,
            _ if budget > MODEST_BUDGET => self.best_on_large_budget(aim)?,
            _ => self.best_by_layers()?,
        };
        Ok(memory::collected(best.into_iter())?)
    }

    pub fn best_by_layers(&mut self) -> Result<Option<Route>, Stop> {
        self.rise(Pass::new(Walls::Layered))?;
        self.best_arrival()
    }

    pub fn fewest_breaks(&mut self) -> Result<Option<Route>, Stop> {
        self.steer(false)?;
        self.run(Pass::new(Walls::Fewest))?;
        self.best_arrival()
    }

    pub fn best_arrival(&self) -> Result<Option<Route>, Stop> {
        Ok(self.arrived(Aim::BestRoute)?.pop())
    }

    /// The routes of the last pass, which ran forward.
    fn arrived(&self, aim: Aim) -> Result<Vec<Route>, Stop> {
        let mut routes = Vec::new();
        for &(_, label) in aim.pick(&self.scratch.arrivals, |(_, label)| label.cost.units()) {
            memory::push(&mut routes, self.route(label, false)?)?;
        }
        routes.reverse();
        Ok(routes)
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
        Ok(pages.steer(Estimate::Octile(Octile::new(ends, pages.prices.cheapest)))?)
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
        let step = power_of_two(pages.prices.low_exponent);
        let mut detour = least.units() / 8.0 + 4.0 * step;
        for round in 0.. {
            let covers_much = self.scratch.pages.kinds.len() > self.grid.rows() * self.grid.cols() / 4;
            // A ceiling saves little once a pass covers much of the grid, or where costs differ hugely.
            let is_last = round == CEILINGS || round > 0 && covers_much;
            let ceiling = if is_last { N::MOST } else { N::of(least.units() + detour) };
            self.run(Pass { ceiling: ceiling.past_ties().least(N::MOST), ..pass })?;
            let has_arrived = self.scratch.arrivals.last().is_some_and(|(_, label)| label.cost <= ceiling);
            if is_last
                || ceiling >= self.limit
                || has_arrived
                || !self.was_cut && self.scratch.arrivals.is_empty()
            {
                break;
            }
            detour *= 3.0;
        }
        Ok(())
    }
}
