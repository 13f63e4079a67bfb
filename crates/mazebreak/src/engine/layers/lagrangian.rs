//! Large budgets, by Lagrangian relaxation.
//!
//! Charge a penalty for each break and drop the budget, and one layer finds the cheapest way on from everywhere. No
//! route with `n` breaks left costs less than that way with `n` penalties refunded, so the layers can leave out most
//! cells. This holds for any penalty, so a poor one costs time but never exactness.

use super::Stop;
use super::search::{Pass, Search, Walls};
use crate::engine::common::{Aim, Number, power_of_two};
use crate::model::{Depth, Route};

/// The most penalties that are tried.
const TRIALS: usize = 12;

/// Far more than rounding can add up to, as a part of a cost.
const MARGIN: f64 = 1e-10;

/// Beside penalties that add up to more times a cost than this, rounding may hide a cheaper route.
const DWARFS: f64 = 64.0;

/// The cheapest route under some penalty, and its cost with that.
struct Trial<N> {
    route: Route,
    penalised: N,
}

impl<N: Number> Search<'_, '_, N> {
    pub fn best_on_large_budget(&mut self, aim: Aim) -> Result<Option<Route>, Stop> {
        let Some(Trial { route: mut over, penalised: least }) = self.trial(N::default(), None)? else {
            return Ok(None);
        };
        let has_paid = self.depth == Depth::ONE || self.query.break_cost() == 0.0;
        if over.breaks() == 0 || has_paid && self.fits(&over) && aim == Aim::LeastCost {
            return Ok(Some(over));
        }
        self.scratch.pages.steer_by_costs()?;
        if let Some(tied) = self.best_under(least.past_ties(), N::default())? {
            return Ok(Some(tied));
        }
        // Under a depth a wall has no one penalty, and under a maximum cost the trials would stray beyond it.
        if self.depth != Depth::ONE || self.query.cost_limit().is_some() {
            return self.best_by_layers();
        }

        let move_cost = N::of(2.0 * power_of_two(self.scratch.pages.prices.low_exponent));
        let mut within = self.trial(move_cost, None)?.expect("a penalty closes no way").route;
        if !self.fits(&within) {
            over = within;
            let Some(fewest) = self.fewest_breaks()? else { return Ok(None) };
            within = fewest;
        }
        self.close_gap(over, within).map(Some)
    }

    /// Seeks the penalty under which the cheapest route just spends the budget, from a route that is `over` it and
    /// one `within` it. Each trial makes those two cost the same, and the route that it finds replaces one.
    fn close_gap(&mut self, mut over: Route, mut within: Route) -> Result<Route, Stop> {
        let (prices, budget) = (self.scratch.pages.prices, self.query.breaks());
        let past = |cost: f64| prices.number(cost * (1.0 + MARGIN)).next_up();
        let mut trials = 0;
        let (penalty, penalised) = loop {
            let saved = (within.cost() - over.cost()).max(0.0);
            let penalty = prices.number(saved / (over.breaks() - within.breaks()) as f64);
            let ceiling = past(within.cost() + prices.cost(penalty) * budget as f64);
            if ceiling >= N::MOST {
                return Err(Stop::Overflow);
            }
            let Trial { route, penalised } =
                self.trial(penalty, Some(ceiling))?.expect("a route is under the ceiling");
            let is_new = within.breaks() < route.breaks() && route.breaks() < over.breaks();
            if is_new {
                if self.fits(&route) { within = route } else { over = route }
            }
            trials += 1;
            if !is_new || within.breaks() == budget || trials == TRIALS {
                break (penalty, penalised);
            }
        };

        self.scratch.pages.steer_by_costs()?;
        let refund = prices.cost(penalty.times(budget.try_into().unwrap_or(u32::MAX)));
        let least = prices.cost(penalised) - refund;
        if let Some(tight) = self.dive(penalty, usize::MAX)? {
            // It is the cheapest under the penalty, so a route with fewer breaks costs at least a penalty more.
            let is_clear =
                prices.cost(penalty) > MARGIN * prices.cost(penalised) && refund <= DWARFS * tight.cost();
            if tight.breaks() == budget && is_clear {
                return Ok(tight);
            }
            within = if tight.cost() < within.cost() { tight } else { within };
        }
        for part in [1.0 / 16.0, 1.0 / 4.0] {
            let guess = within.cost().min(least + part * (within.cost() - least)).max(0.0);
            if let Some(route) =
                self.best_under(past(guess + MARGIN * refund), penalty)?.filter(|route| route.cost() <= guess)
            {
                return Ok(route);
            }
        }
        Ok(self
            .best_under(past(within.cost() + MARGIN * refund), penalty)?
            .expect("a route is under the ceiling"))
    }

    /// Searches from the goals without a budget: through all that is under the `ceiling`, or else until it arrives.
    fn trial(&mut self, penalty: N, ceiling: Option<N>) -> Result<Option<Trial<N>>, Stop> {
        let pass = Pass { is_backward: true, penalty, ..Pass::new(Walls::Priced) };
        match ceiling {
            Some(ceiling) => {
                self.steer(true).and_then(|()| self.run(Pass { ceiling, floor: ceiling, ..pass }))?
            }
            None => self.rise(pass)?,
        }
        let Some(&(_, label)) = self.scratch.arrivals.last() else { return Ok(None) };
        Ok(Some(Trial { route: self.route(label, true)?, penalised: label.cost }))
    }

    /// The estimates come from a trial with this penalty.
    fn best_under(&mut self, ceiling: N, penalty: N) -> Result<Option<Route>, Stop> {
        self.run(Pass { ceiling, penalty, ..Pass::new(Walls::Layered) })?;
        self.best_arrival()
    }

    fn fits(&self, route: &Route) -> bool {
        route.breaks() <= self.query.breaks()
    }
}
