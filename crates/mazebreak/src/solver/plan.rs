//! Every choice of engine. Label setting can answer any question, and the others are faster where they apply.
//!
//! Each question has a table. The first row that holds is tried, and if that engine gives up, the next.

use crate::engine::bfs::Bfs;
use crate::engine::bidirectional_bfs::{self, LARGE_GRID};
use crate::engine::common::{PairQuery, Want};
use crate::engine::dead_ends::Runs;
use crate::engine::hadlock::{self, GiveUp};
use crate::engine::jump_point::JumpPointSearch;
use crate::engine::label_setting::SMALL_BUDGET;
use crate::engine::tree::Tree;
use crate::model::{Corners, Grid, Minimize, Moves, Query};

/// Up to this many pairs of a start and a goal, a search for each beats one label-setting search for all.
const FEW_PAIRS: usize = 8;
/// Up to this many, finding the fewest breaks first and then the route beats finding both at once.
pub const FEW_BREAKS: usize = 32;
/// Up to this many goals, the nearest cell is found by measuring from each.
const FEW_GOALS: usize = 64;

/// Why the last row of a table needs no successor.
pub const LAST_ROW_ANSWERS: &str = "label setting never gives up";

fn those_that_hold<E, const N: usize>(table: [(E, bool); N]) -> impl Iterator<Item = E> {
    table.into_iter().filter_map(|(engine, holds)| holds.then_some(engine))
}

pub enum ForRoute {
    /// [`for_pair`] for each start with each goal.
    Pairs,
    /// Flood fill finds the fewest breaks, which are then the budget of each pair. Gives up above [`FEW_BREAKS`].
    FloodFillThenPairs,
    JumpPoint,
    LabelSetting,
}

/// For the best route, or its cost.
#[inline]
pub fn for_route(grid: &Grid, query: &Query) -> impl Iterator<Item = ForRoute> + use<> {
    let pairs = query.starts().len().saturating_mul(query.goals().len());
    let has_few_unit_pairs = query.counts_steps(grid) && pairs <= FEW_PAIRS;
    let can_jump = (query.moves(), query.breaks(), query.goals().len()) == (Moves::Eight, 0, 1)
        && !grid.has_costs()
        && JumpPointSearch::allows_diagonal_cost(query.diagonal_cost());
    those_that_hold([
        (ForRoute::Pairs, has_few_unit_pairs && query.minimize() == Minimize::Cost),
        (ForRoute::FloodFillThenPairs, has_few_unit_pairs),
        (ForRoute::JumpPoint, can_jump),
        (ForRoute::LabelSetting, true),
    ])
}

pub enum ForLength {
    /// Counts the walls on the two routes that turn only once.
    OneTurn,
    /// Gives up unless the grid is a perfect maze.
    Tree,
    DeadEnds,
    /// [`for_pair`].
    Search,
}

/// For the length alone between two cells. Only here is preprocessing used, since which of several tied routes
/// is returned must not depend on what was asked before.
#[inline]
pub fn for_length(grid: &Grid, pair: PairQuery) -> impl Iterator<Item = ForLength> + use<> {
    let (cells, may_preprocess) = (grid.rows() * grid.cols(), may_preprocess(grid, pair));
    those_that_hold([
        (ForLength::OneTurn, true),
        (ForLength::Tree, may_preprocess && cells <= Tree::MOST_CELLS),
        (ForLength::DeadEnds, may_preprocess && pair.budget == 0 && cells <= LARGE_GRID),
        (ForLength::Search, true),
    ])
}

pub fn may_preprocess(grid: &Grid, pair: PairQuery) -> bool {
    pair.budget <= 1 && !grid.blocked().get(pair.start)
}

/// A grid is preprocessed once searches of it have taken as much `work`, in tile expansions, as that will.
pub fn tree_is_due(grid: &Grid, work: usize) -> bool {
    work > grid.rows() * grid.cols() / 16
}

/// Peeling takes about a tile expansion for each run, and one for every 64 cells. Counting the `runs` takes less.
pub fn dead_ends_are_due(grid: &Grid, work: usize, runs: impl FnOnce() -> Option<usize>) -> bool {
    let beyond_cells = work.saturating_sub(grid.rows() * grid.cols() / 64);
    beyond_cells > 0 && runs().is_some_and(|runs| runs <= Runs::MOST && beyond_cells > runs)
}

/// Between ends this few `steps` apart in a tree, a search has less to do than ruling out walls would take.
pub fn is_near_in_tree(grid: &Grid, steps: usize) -> bool {
    steps.saturating_mul(steps) < grid.rows() * grid.cols() / 16
}

pub enum ForPair {
    Hadlock(GiveUp),
    /// Hadlock's on its largest budget. A route that never steps away from the goal is best on any budget.
    HadlockWithoutDetour,
    /// Label setting with no budget, which keeps one label a cell. So large a budget seldom binds.
    Unbudgeted,
    BidirectionalBfs,
    LabelSetting,
}

/// For one start and one goal, where every move is straight and costs 1.
#[inline]
pub fn for_pair(grid: &Grid, pair: PairQuery) -> impl Iterator<Item = ForPair> + use<> {
    let fits_tiles = pair.budget <= hadlock::MAX_BUDGET;
    let is_route_beyond_tiles = !fits_tiles && pair.want != Want::Tradeoff;
    let fits_bfs = pair.budget <= bidirectional_bfs::MAX_BUDGET && bidirectional_bfs::fits(grid);
    those_that_hold([
        (ForPair::Hadlock(if fits_bfs { leave_to_bfs(grid, pair) } else { GiveUp::Never }), fits_tiles),
        (ForPair::HadlockWithoutDetour, is_route_beyond_tiles),
        (ForPair::Unbudgeted, is_route_beyond_tiles),
        (ForPair::BidirectionalBfs, fits_bfs),
        (ForPair::LabelSetting, true),
    ])
}

/// When tiles should give way to the search a cell at a time.
#[inline]
fn leave_to_bfs(grid: &Grid, PairQuery { budget, want, .. }: PairQuery) -> GiveUp {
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

pub enum ForTradeoff {
    /// [`for_route`], since there is one budget.
    Route,
    /// [`for_pair`].
    Pair,
    /// The same, after lowering a budget too large for tiles to what the best route spends.
    BestRouteThenPair,
    LabelSetting,
}

pub fn for_tradeoff(grid: &Grid, query: &Query) -> ForTradeoff {
    match (query.starts(), query.goals()) {
        _ if query.breaks() == 0 => ForTradeoff::Route,
        _ if !query.counts_steps(grid) => ForTradeoff::LabelSetting,
        ([_], [_]) if query.breaks() <= hadlock::MAX_BUDGET => ForTradeoff::Pair,
        ([_], [_]) => ForTradeoff::BestRouteThenPair,
        _ => ForTradeoff::LabelSetting,
    }
}

pub enum ForNearest {
    FloodFill,
    LabelSetting,
}

pub fn for_nearest(query: &Query) -> ForNearest {
    // Costs do not change what can be reached, and nor does a diagonal beside an open cell.
    let squeezes = query.moves() == Moves::Eight && query.corners() == Corners::Squeeze;
    if squeezes || query.goals().len() > FEW_GOALS { ForNearest::LabelSetting } else { ForNearest::FloodFill }
}

pub enum ForField {
    /// Gives up on a very long route, or a very large budget that binds.
    Bfs,
    /// Gives up if the budget binds.
    Dijkstra,
    LabelSetting,
}

pub fn for_field(grid: &Grid, query: &Query) -> impl Iterator<Item = ForField> + use<> {
    those_that_hold([
        (ForField::Bfs, query.counts_steps(grid) && Bfs::fits(grid)),
        (ForField::Dijkstra, query.breaks() == 0 || query.budget_u32() > SMALL_BUDGET),
        (ForField::LabelSetting, true),
    ])
}
