//! Every choice of engine, as a table for each question. Layers can answer any question, and the others are
//! faster where they apply. Queries have been checked.

use super::engines::Engines;
use super::shortcuts;
use crate::engine::common::{Aim, Want};
use crate::engine::flood_fill::FloodFill;
use crate::engine::hadlock;
use crate::model::{Depth, Error, Grid, Minimize, Moves, Query, Route, Shortcuts, memory};

/// Up to this many pairs of a start and a goal, a search for each beats one weighted search for all.
const FEW_PAIRS: usize = 8;
/// Up to this many, finding the fewest breaks first and then the route beats finding both at once.
const FEW_BREAKS: usize = 32;

/// Tries each row whose condition holds. A row gives `None` if its engine gives up.
macro_rules! first_answer {
    ($($holds:expr => $attempt:expr,)+ else $last:expr) => {{
        $(if $holds && let Some(answer) = $attempt {
            return Ok(answer);
        })+
        $last
    }};
}

// After the macro, which they use.
pub mod fields;
mod jumps;
pub mod pairs;
mod weighted;

impl Engines {
    pub fn cost(&mut self, grid: &Grid, query: &Query) -> Result<Option<f64>, Error> {
        let by_pairs = has_few_unit_pairs(grid, query);
        first_answer! {
            by_pairs && query.minimize() == Minimize::Cost => Some(self.least_of_pairs(grid, query)?),
            by_pairs => Some(self.route(grid, query)?.map(|route| route.cost())),
            can_jump(grid, query) => Some(self.cost_by_jumps(grid, query)?),
            else Ok(self.weighted_routes(grid, query, Aim::LeastCost)?.pop().map(|route| route.cost()))
        }
    }

    pub fn route(&mut self, grid: &Grid, query: &Query) -> Result<Option<Route>, Error> {
        let (by_pairs, budget) = (has_few_unit_pairs(grid, query), query.breaks());
        first_answer! {
            by_pairs && query.minimize() == Minimize::Cost
                => Some(self.best_of_pairs(grid, query, budget, Want::BestRoute)?),
            // Looking for a route without breaks stays near the ends, where a flood covers all that it can reach.
            by_pairs => self.best_of_pairs(grid, query, 0, Want::AnyRoute)?.map(Some),
            budget > 0 && query.minimize() == Minimize::Breaks && can_flood(query) => match self.fewest_breaks(grid, query)? {
                None => Some(None),
                Some(breaks) if breaks > FEW_BREAKS => None,
                Some(breaks) if by_pairs => Some(self.best_of_pairs(grid, query, breaks, Want::AnyRoute)?),
                Some(breaks) => Some(self.route(grid, &query.clone().with_minimize(Minimize::Cost).with_breaks(breaks))?),
            },
            can_jump(grid, query) => Some(self.route_by_jumps(grid, query)?),
            else Ok(self.weighted_routes(grid, query, Aim::BestRoute)?.pop())
        }
    }

    /// The query minimises cost.
    pub fn tradeoff(&mut self, grid: &Grid, query: &Query) -> Result<Vec<Route>, Error> {
        let is_unit_pair =
            has_few_unit_pairs(grid, query) && (query.starts().len(), query.goals().len()) == (1, 1);
        let budget = query.breaks();
        first_answer! {
            budget == 0 => Some(memory::collected(self.route(grid, query)?.into_iter())?),
            is_unit_pair && budget <= hadlock::MAX_BYTE_BUDGET => Some(self.tradeoff_of_pair(grid, query, budget)?),
            // No budget above what the best route spends adds a point.
            is_unit_pair => Some(match self.route(grid, query)? {
                Some(best) => self.tradeoff_of_pair(grid, query, best.breaks())?,
                None => Vec::new(),
            }),
            else self.weighted_routes(grid, query, Aim::Tradeoff)
        }
    }

    /// The query's budget is 0.
    pub fn shortcuts(&mut self, grid: &Grid, query: &Query) -> Result<Shortcuts, Error> {
        let (is_shallow, one_break) =
            (query.break_depth() == 1, &query.clone().with_breaks(1).with_break_cost(0.0));
        first_answer! {
            is_shallow && fields::suits_bfs(grid, query) => shortcuts::by_bfs(&mut self.bfs, grid, query)?,
            // Sweeps would gain a little on open ground, and take twice as long in mazes.
            is_shallow => Some(shortcuts::by_fields(
                &self.field_by_layers(grid, query, false)?,
                &self.field_by_layers(grid, query, true)?,
            )?),
            else shortcuts::by_tree(&self.field(grid, query, false)?, one_break, &self.tree(grid, one_break, true)?)
        }
    }

    /// `None` if the query has no route.
    fn fewest_breaks(&mut self, grid: &Grid, query: &Query) -> Result<Option<usize>, Error> {
        self.watched(grid, query, query, |_, watch| FloodFill::fewest_breaks(grid, query, watch))
    }
}

fn has_few_unit_pairs(grid: &Grid, query: &Query) -> bool {
    let pairs = query.starts().len().saturating_mul(query.goals().len());
    query.counts_steps(grid) && query.depth() == Depth::ONE && pairs <= FEW_PAIRS
}

/// A flood knows nothing of costs, or of where a run of walls ends.
fn can_flood(query: &Query) -> bool {
    query.cost_limit().is_none() && query.depth() == Depth::ONE
}

/// A scan does not stop at a maximum cost.
fn can_jump(grid: &Grid, query: &Query) -> bool {
    let is_unweighted = !grid.has_costs() && query.cost_limit().is_none();
    (query.moves(), query.breaks(), query.goals().len()) == (Moves::Eight, 0, 1) && is_unweighted
}
