//! The choice of engine for one pair of cells, where every move is straight and costs 1.

use crate::engine::bidirectional_bfs::{self, LARGE_GRID};
use crate::engine::common::{PairAnswer, PairQuery, Want};
use crate::engine::dead_ends::Runs;
use crate::engine::hadlock::{self, GiveUp};
use crate::engine::one_turn;
use crate::engine::tree::Tree;
use crate::model::{Error, Grid};
use crate::solver::engines::Engines;
use crate::solver::preprocessed::Preprocessed;

impl Engines {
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
