//! Every choice of engine, as a table for each question. Label setting can answer any question, and the others are
//! faster where they apply. Queries have been checked.

use super::engines::Engines;
use super::preprocessed::Preprocessed;
use super::shortcuts;
use crate::engine::bfs::Bfs;
use crate::engine::bidirectional_bfs::{self, LARGE_GRID};
use crate::engine::common::{PairAnswer, PairQuery, Want};
use crate::engine::dead_ends::Runs;
use crate::engine::flood_fill::FloodFill;
use crate::engine::hadlock::{self, GiveUp};
use crate::engine::jump_point::JumpPointSearch;
use crate::engine::label_setting::{SMALL_BUDGET, dijkstra};
use crate::engine::one_turn;
use crate::engine::tree::Tree;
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

impl Engines {
    pub fn cost(&mut self, grid: &Grid, query: &Query) -> Result<Option<f64>, Error> {
        let by_pairs = has_few_unit_pairs(grid, query);
        first_answer! {
            by_pairs && query.minimize() == Minimize::Cost => Some(self.least_of_pairs(grid, query)?),
            by_pairs => Some(self.route(grid, query)?.map(|route| route.cost())),
            can_jump(grid, query) => Some(self.jump_point.cost(grid, query)?),
            else self.label_setting.cost(grid, query)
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
            else self.label_setting.solve(grid, query)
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
            else self.label_setting.tradeoff(grid, query)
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
            query.breaks() == 0 || query.budget_u32() > SMALL_BUDGET => dijkstra::from_starts(grid, query)?,
            else self.label_setting.field(grid, query)
        }
    }

    /// The query's budget is 0.
    pub fn shortcuts(&mut self, grid: &Grid, query: &Query) -> Result<Shortcuts, Error> {
        first_answer! {
            suits_bfs(grid, query) => shortcuts::by_bfs(&mut self.bfs, grid, query)?,
            else shortcuts::by_dijkstra(grid, query)
        }
    }

    /// The fewest steps between two cells. Only here is preprocessing used, since which of several tied routes is
    /// returned must not depend on what was asked before.
    ///
    /// A grid is preprocessed once searches of it have taken as much work, in tile expansions, as that will.
    pub fn length(&mut self, grid: &Grid, pair: PairQuery) -> Result<Option<usize>, Error> {
        let (cells, shared) = (grid.rows() * grid.cols(), || Preprocessed::of(grid));
        let may_preprocess = pair.budget <= 1 && !grid.blocked().get(pair.start);
        let has_paid = |work: usize| may_preprocess && shared().work() > work;
        // Between near ends, a search has less to do than ruling out the walls of a tree would take.
        let is_far = |steps: usize| steps.saturating_mul(steps) >= cells / 16;
        let is_worth_peeling = |runs: usize| runs <= Runs::MOST && has_paid(cells / 64 + runs);
        first_answer! {
            one_turn::is_affordable(grid, pair) => Some(Some(pair.start.manhattan(pair.goal))),
            cells <= Tree::MOST_CELLS && has_paid(cells / 16) => shared().length_in_tree(grid, pair, is_far)?.map(Some),
            pair.budget == 0 && cells <= LARGE_GRID && has_paid(cells / 64) && is_worth_peeling(shared().runs(grid))
                => self.length_past_dead_ends(grid, pair)?,
            may_preprocess => Some(self.length_counting_work(grid, pair)?),
            else Ok(self.search(grid, pair)?.length)
        }
    }

    /// One start and one goal, where every move is straight and costs 1.
    pub fn search(&mut self, grid: &Grid, pair: PairQuery) -> Result<PairAnswer, Error> {
        let fits_tiles = pair.budget <= hadlock::MAX_BUDGET;
        let fits_bfs = pair.budget <= bidirectional_bfs::MAX_BUDGET && bidirectional_bfs::fits(grid);
        let is_one_route = pair.want != Want::Tradeoff;
        first_answer! {
            true => pair.trivial_answer(grid),
            fits_tiles => self.hadlock(grid, pair, if fits_bfs { leave_to_bfs(grid, pair) } else { GiveUp::Never })?,
            // A route that never steps away from the goal is best on any budget.
            !fits_tiles && is_one_route => self.hadlock_without_detour(grid, pair)?,
            // So large a budget seldom binds, and without one label setting keeps a single label a cell.
            !fits_tiles && is_one_route => self.ignoring_budget(grid, pair)?,
            fits_bfs => Some(bidirectional_bfs::search(grid, pair)?),
            is_one_route => Some(PairAnswer::of(self.label_setting.solve(grid, &pair.query())?.into_iter())?),
            else PairAnswer::of(self.label_setting.tradeoff(grid, &pair.query())?.into_iter().rev())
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

/// When tiles should give way to the search a cell at a time.
#[inline]
pub fn leave_to_bfs(grid: &Grid, PairQuery { budget, want, .. }: PairQuery) -> GiveUp {
    // Tests lower this, so that a small grid can outgrow it.
    const LEAST_LOG_BYTES: usize = if cfg!(test) { 18_000 } else { 24 << 20 };
    let cells = grid.rows() * grid.cols();
    // For a length alone, tiles take the least memory.
    if cells > LARGE_GRID && want == Want::Length {
        return GiveUp::Never;
    }
    // The expansions of the average tile at which the two searches were measured to cross.
    let crawl = match (budget, want) {
        (0 | 1, _) => Some(12),
        // Tiles carry many credits at once, and lose only when they have to log them.
        (_, Want::Length) => None,
        _ => Some(48),
    };
    let least = if want == Want::Tradeoff { LEAST_LOG_BYTES / 3 * 5 } else { LEAST_LOG_BYTES };
    let by_size = if budget <= 1 { cells / 4 * 3 } else { cells.saturating_mul(8) };
    GiveUp::OnCrawlOrLog { crawl, log_bytes: by_size.max(least) }
}
