//! What is worth working out once when one grid gets many queries for lengths with at most one break.
//!
//! Routes never come this way, since which of several ties is returned would then depend on history.

mod crossings;
mod dead_ends;
mod depths;
mod runs;
mod tree;

use dead_ends::DeadEnds;
use runs::Runs;
use tree::Tree;

use super::request::{Request, Want};
use super::scalar::LARGE_GRID;
use super::tiled::Tiled;
use super::tiles_first;
use crate::{Error, Grid};

#[derive(Default)]
pub struct Memo {
    /// The grid that the last query was on, and the work that searches of it have taken.
    revision: u64,
    work: usize,
    /// `Some(None)` once the grid is known not to be a tree.
    tree: Option<Option<Tree>>,
    /// How many runs the grid has along both axes, once they have been counted.
    runs: Option<usize>,
    dead_ends: Option<DeadEnds>,
}

impl Memo {
    pub fn takes(grid: &Grid, request: Request) -> bool {
        request.want == Want::Length && request.budget <= 1 && !grid.blocked().get(request.start)
    }

    /// One that studies `grid` at its first query.
    #[cfg(test)]
    pub fn eager(grid: &Grid) -> Memo {
        Memo { revision: grid.revision(), work: usize::MAX / 2, ..Memo::default() }
    }

    pub fn length(
        &mut self,
        tiled: &mut Tiled,
        grid: &Grid,
        request: Request,
    ) -> Result<Option<usize>, Error> {
        if self.revision != grid.revision() {
            *self = Memo { revision: grid.revision(), ..Memo::default() };
        }
        // Each study is made once the searches have cost about as much as it will.
        let cells = grid.rows() * grid.cols();
        if self.work > cells / 16
            && let Some(length) = self.length_in_tree(grid, request)?
        {
            return Ok(Some(length));
        }
        if request.budget == 0 && self.is_worth_peeling(grid) {
            return self.length_past_dead_ends(tiled, grid, request);
        }
        tiled.work = 0;
        let length = tiles_first(tiled, grid, request)?.length;
        let detour = length.map_or(0, |length| length - request.start.manhattan(request.goal));
        self.work = self.work.saturating_add(tiled.work.max(detour));
        Ok(length)
    }

    /// Peeling costs about a tile expansion for each run, and one for every 64 cells.
    fn is_worth_peeling(&mut self, grid: &Grid) -> bool {
        let cells = grid.rows() * grid.cols();
        if self.work <= cells / 64 || cells > LARGE_GRID {
            return false;
        }
        let runs = *self.runs.get_or_insert_with(|| Runs::count(grid).iter().sum());
        runs <= Runs::MOST && self.work > cells / 64 + runs
    }

    /// `None` if the query is better searched.
    fn length_in_tree(&mut self, grid: &Grid, request: Request) -> Result<Option<usize>, Error> {
        let (Request { start, goal, budget, .. }, cells) = (request, grid.rows() * grid.cols());
        if self.tree.is_none() && cells <= Tree::MOST_CELLS {
            self.tree = Some(Tree::new(grid, start)?);
        }
        let Some(Some(tree)) = &mut self.tree else { return Ok(None) };
        let (Some(start), Some(goal)) = (tree.node(start), tree.node(goal)) else { return Ok(None) };
        match tree.length(start, goal) {
            length if budget == 0 => Ok(Some(length)),
            // Between near ends a search has less to do than ruling out walls would take.
            length if length.saturating_mul(length) < cells / 16 => Ok(None),
            _ => tree.length_with_a_break(grid, start, goal).map(Some),
        }
    }

    fn length_past_dead_ends(
        &mut self,
        tiled: &mut Tiled,
        grid: &Grid,
        request: Request,
    ) -> Result<Option<usize>, Error> {
        let dead_ends = match &mut self.dead_ends {
            Some(dead_ends) => dead_ends,
            none => none.insert(DeadEnds::new(grid)?),
        };
        let climb = dead_ends.climb([request.start, request.goal]);
        let between = Request { start: climb.ends[0], goal: climb.ends[1], ..request };
        let length = if between.start == between.goal {
            Some(0)
        } else {
            tiles_first(tiled, &dead_ends.core, between)?.length
        };
        Ok(length.map(|length| length + climb.steps))
    }
}
