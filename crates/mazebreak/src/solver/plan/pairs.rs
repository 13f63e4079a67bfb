//! The choice of engine for one pair of cells, where every move is straight and costs 1.

use crate::engine::bidirectional_bfs::{self, LARGE_GRID};
use crate::engine::common::{Aim, PairAnswer, PairQuery, Runs, Want};
use crate::engine::hadlock::{GiveUp, MAX_BUDGET, MAX_BYTE_BUDGET};
use crate::engine::one_turn;
use crate::engine::tree::Tree;
use crate::model::{Error, Grid, Query};
use crate::solver::engines::Engines;
use crate::solver::preprocessed::Preprocessed;

impl Engines {
    /// The fewest steps between two cells, which may be more than the most allowed. Only here is preprocessing used, since which of several tied routes is
    /// returned must not depend on what was asked before.
    ///
    /// A grid is preprocessed once searches of it have taken as much work, in tile expansions, as that will.
    pub fn length(&mut self, grid: &Grid, query: &Query, pair: PairQuery) -> Result<Option<usize>, Error> {
        let (cells, shared) = (grid.rows() * grid.cols(), || Preprocessed::of(grid));
        let may_preprocess = pair.budget <= 1 && !grid.blocked().get(pair.start);
        // It takes a few fields, which is more than a ration is meant to risk.
        let caution = if self.ration.is_some() && !shared().has_begun() { 8 } else { 1 };
        let has_paid = |work: usize| may_preprocess && shared().work() / caution > work;
        // Between near ends, a search has less to do than ruling out the walls of a tree would take.
        let is_far = |steps: usize| steps.saturating_mul(steps) >= cells / 16;
        let is_worth_peeling = |runs: usize| runs <= Runs::MOST && has_paid(cells / 64 + runs);
        first_answer! {
            one_turn::is_affordable(grid, pair) => Some(Some(pair.start.manhattan(pair.goal))),
            cells <= Tree::MOST_CELLS && has_paid(cells / 16) && !grid.blocked().get(pair.goal)
                => shared().length_in_tree(grid, pair, is_far)?.map(Some),
            pair.budget == 0 && cells <= LARGE_GRID && has_paid(cells / 64) && is_worth_peeling(shared().runs(grid))
                => self.length_past_dead_ends(grid, query, pair)?,
            may_preprocess => Some(self.length_counting_work(grid, query, pair)?),
            else Ok(self.search(grid, query, pair)?.length)
        }
    }

    /// One start and one goal, where every move is straight and costs 1.
    pub fn search(&mut self, grid: &Grid, query: &Query, pair: PairQuery) -> Result<PairAnswer, Error> {
        let is_one_route = pair.want != Want::Tradeoff;
        let aim = if is_one_route { Aim::BestRoute } else { Aim::Tradeoff };
        self.watched(grid, query, &pair, |engines, watch| {
            first_answer! {
                true => pair.trivial_answer(grid),
                is_one_route && pair.budget > MAX_BYTE_BUDGET
                    => engines.hadlock_without_detour(grid, pair, MAX_BYTE_BUDGET, watch)?,
                is_one_route && pair.budget > MAX_BUDGET
                    => engines.hadlock_without_detour(grid, pair, MAX_BUDGET, watch)?,
                pair.budget <= MAX_BUDGET => engines.hadlock(grid, pair, leave_to_bfs(grid, pair), watch)?,
                bidirectional_bfs::fits(grid, pair.budget) => Some(bidirectional_bfs::search(grid, pair, watch)?),
                else PairAnswer::of(engines.weighted(grid, &pair.query(query), aim, watch)?.into_iter().rev())
            }
        })
    }
}

/// When tiles should give way to the search a cell at a time.
#[inline]
fn leave_to_bfs(grid: &Grid, pair: PairQuery) -> GiveUp {
    match (pair.budget, pair.want) {
        _ if !bidirectional_bfs::fits(grid, pair.budget) => GiveUp::Never,
        // For a length alone, tiles take the least memory.
        (_, Want::Length) if grid.rows() * grid.cols() > LARGE_GRID => GiveUp::Never,
        (0 | 1, _) => GiveUp::OnCrawl,
        // Tiles carry many credits at once, and lose only where reading the route takes longer than finding it.
        (_, Want::Length) => GiveUp::Never,
        _ => GiveUp::InOnePassage,
    }
}
