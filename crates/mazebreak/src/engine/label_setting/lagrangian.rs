//! A bound for a search whose budget binds, by Lagrangian relaxation.
//!
//! Charge a penalty for each break and drop the budget, and one label a cell finds the cheapest way on from
//! everywhere. No route with `n` breaks left costs less than that way with `n` penalties refunded. This holds
//! for any penalty, so a poor one costs time but never exactness.

use super::dijkstra;
use crate::model::{Error, Grid, PackedPos, Query};

/// The most penalties that are tried. Each takes a search of the whole grid.
const TRIALS: usize = 12;

/// Far more than rounding and the tolerance of ties can add up to, as a part of the costs compared.
const MARGIN: f64 = 1e-9;

/// What some route costs, without penalties, and breaks.
#[derive(Clone, Copy)]
pub(super) struct CostAndBreaks {
    pub cost: f64,
    pub breaks: u32,
}

pub(super) struct LagrangianBound {
    per_break: f64,
    /// Row by row, the least cost of reaching a goal, penalties included.
    rest: Vec<f64>,
    /// The best route within the budget costs between these two.
    least: f64,
    most: f64,
}

impl LagrangianBound {
    /// Seeks the penalty under which the cheapest route just spends the budget, from a route that is `over` it
    /// and one `within` it. Each trial makes those two cost the same, and the route that it finds replaces one.
    pub fn fit(
        grid: &Grid,
        query: &Query,
        [starts, goals]: [&[PackedPos]; 2],
        [mut over, mut within]: [CostAndBreaks; 2],
    ) -> Result<LagrangianBound, Error> {
        let budget = query.budget_u32();
        let mut trials = 0;
        loop {
            let per_break = (within.cost - over.cost).max(0.0) / f64::from(over.breaks - within.breaks);
            let penalised = query.clone().with_break_cost(query.break_cost() + per_break);
            let (rest, breaks) = dijkstra::to_goals_through_walls(grid, &penalised, goals)?;
            let cells = starts.iter().map(|start| start.index(grid));
            let start = cells.min_by(|&a, &b| rest[a].total_cmp(&rest[b])).expect("a route has a start");
            let refunded = |breaks: u32| rest[start] - per_break * f64::from(breaks);
            let found = CostAndBreaks { cost: refunded(breaks[start]), breaks: breaks[start] };
            let is_new = within.breaks < found.breaks && found.breaks < over.breaks;
            if is_new {
                *(if found.breaks > budget { &mut over } else { &mut within }) = found;
            }
            trials += 1;
            if !is_new || found.breaks == budget || trials == TRIALS {
                let least = refunded(budget);
                return Ok(LagrangianBound { per_break, rest, least, most: within.cost.max(least) });
            }
        }
    }

    /// Rising guesses at the most that the best route costs. A low one prunes more, and the last cannot fail.
    pub fn ceilings(&self) -> [f64; 4] {
        let guess = |part: f64| (self.least + part * (self.most - self.least)) * (1.0 + MARGIN);
        [guess(1.0 / 16.0), guess(1.0 / 4.0), guess(1.0), f64::INFINITY]
    }

    /// Whether every way on from a cell takes a route that has `spent` so much clearly above the `ceiling`.
    #[inline]
    pub fn rules_out(&self, cell: usize, spent: f64, breaks_left: u32, ceiling: f64) -> bool {
        spent + self.rest[cell] > (ceiling + self.per_break * f64::from(breaks_left)) * (1.0 + MARGIN)
    }
}
