//! Every choice of engine, as a table for each question. Label setting can answer any question, and the others are
//! faster where they apply. Queries have been checked.

use super::engines::Engines;
use super::shortcuts;
use crate::engine::bfs::Bfs;
use crate::engine::common::{Want, Watch};
use crate::engine::flood_fill::FloodFill;
use crate::engine::hadlock;
use crate::engine::jump_point::JumpPointSearch;
use crate::engine::sweep::{self, Aim};
use crate::model::{Corners, Error, Grid, Minimize, Moves, Pos, Query, Route, Shortcuts, memory};

/// Up to this many pairs of a start and a goal, a search for each beats one label-setting search for all.
const FEW_PAIRS: usize = 8;
/// Up to this many, finding the fewest breaks first and then the route beats finding both at once.
const FEW_BREAKS: usize = 32;
/// Up to this many goals, the nearest cell is found by measuring from each.
const FEW_GOALS: usize = 64;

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
pub mod pairs;

impl Engines {
    pub fn cost(&mut self, grid: &Grid, query: &Query) -> Result<Option<f64>, Error> {
        let by_pairs = has_few_unit_pairs(grid, query);
        first_answer! {
            by_pairs && query.minimize() == Minimize::Cost => Some(self.least_of_pairs(grid, query)?),
            by_pairs => Some(self.route(grid, query)?.map(|route| route.cost())),
            can_jump(grid, query) => Some(self.jump_point.cost(grid, query)?),
            can_sweep(query) => self.sweep.routes(grid, query, Aim::LeastCost, &mut Watch::none())?.map(|mut r| r.pop().map(|r| r.cost())),
            else self.layers.cost(grid, query, &mut Watch::none())
        }
    }

    pub fn route(&mut self, grid: &Grid, query: &Query) -> Result<Option<Route>, Error> {
        let (by_pairs, budget) = (has_few_unit_pairs(grid, query), query.breaks());
        first_answer! {
            by_pairs && query.minimize() == Minimize::Cost
                => Some(self.best_of_pairs(grid, query, budget, Want::BestRoute)?),
            // Looking for a route without breaks stays near the ends, where a flood covers all that it can reach.
            by_pairs => self.best_of_pairs(grid, query, 0, Want::AnyRoute)?.map(Some),
            by_pairs => match FloodFill::fewest_breaks(grid, query)? {
                None => Some(None),
                Some(breaks @ ..=FEW_BREAKS) => Some(self.best_of_pairs(grid, query, breaks, Want::AnyRoute)?),
                Some(_) => None,
            },
            can_jump(grid, query) => Some(self.jump_point.solve(grid, query)?),
            can_sweep(query) => self.sweep.routes(grid, query, Aim::BestRoute, &mut Watch::none())?.map(|mut r| r.pop()),
            else self.layers.solve(grid, query, &mut Watch::none())
        }
    }

    /// The query minimises cost.
    pub fn tradeoff(&mut self, grid: &Grid, query: &Query) -> Result<Vec<Route>, Error> {
        let is_unit_pair = query.counts_steps(grid) && (query.starts().len(), query.goals().len()) == (1, 1);
        let budget = query.breaks();
        first_answer! {
            budget == 0 => Some(memory::collected(self.route(grid, query)?.into_iter())?),
            is_unit_pair && budget <= hadlock::MAX_BUDGET => Some(self.tradeoff_of_pair(grid, query, budget)?),
            // No budget above what the best route spends adds a point.
            is_unit_pair => Some(match self.route(grid, query)? {
                Some(best) => self.tradeoff_of_pair(grid, query, best.breaks())?,
                None => Vec::new(),
            }),
            can_sweep(query) => self.sweep.routes(grid, query, Aim::Tradeoff, &mut Watch::none())?,
            else self.layers.tradeoff(grid, query, &mut Watch::none())
        }
    }

    pub fn nearest(&mut self, grid: &Grid, query: &Query) -> Result<Option<Pos>, Error> {
        // Costs do not change what can be reached, and nor does a diagonal beside an open cell.
        let squeezes = query.moves() == Moves::Eight && query.corners() == Corners::Squeeze;
        first_answer! {
            !squeezes && query.goals().len() <= FEW_GOALS => Some(FloodFill::nearest(grid, query)?),
            else self.label_setting.nearest(grid, query)
        }
    }

    pub fn field(&mut self, grid: &Grid, query: &Query) -> Result<Vec<f64>, Error> {
        first_answer! {
            suits_bfs(grid, query) => self.bfs.field(grid, query)?,
            true => self.sweep.field(grid, query)?,
            else self.layers.field(grid, query)
        }
    }

    /// The query's budget is 0.
    pub fn shortcuts(&mut self, grid: &Grid, query: &Query) -> Result<Shortcuts, Error> {
        first_answer! {
            suits_bfs(grid, query) => shortcuts::by_bfs(&mut self.bfs, grid, query)?,
            else shortcuts::by_dijkstra(grid, query)
        }
    }
}

fn has_few_unit_pairs(grid: &Grid, query: &Query) -> bool {
    query.counts_steps(grid) && query.starts().len().saturating_mul(query.goals().len()) <= FEW_PAIRS
}

fn can_jump(grid: &Grid, query: &Query) -> bool {
    (query.moves(), query.breaks(), query.goals().len()) == (Moves::Eight, 0, 1)
        && !grid.has_costs()
        && JumpPointSearch::allows_diagonal_cost(query.diagonal_cost())
}

fn suits_bfs(grid: &Grid, query: &Query) -> bool {
    query.counts_steps(grid) && Bfs::fits(grid)
}

fn can_sweep(query: &Query) -> bool {
    query.breaks() <= sweep::MAX_BUDGET && query.minimize() == Minimize::Cost
}
