//! The best routes between some roots and every cell, under every budget.

use super::{Depth, Error, Grid, Pos, Query, Route, Step, is_cheaper, memory};

/// A way between a cell and the roots that is cheaper than any with a lower count, leaving break costs aside.
#[derive(Clone, Copy)]
pub(crate) struct Branch {
    /// Break costs included.
    pub cost: f64,
    count: u32,
    /// The same cell's branch before this one, as its index plus one, or 0 for none.
    earlier: u32,
}

/// A shortest-path tree over cells and [counts](Depth).
///
/// A branch names only the cell that comes next on the way to the roots. There it goes on by the cheapest branch that
/// its count allows, which is either older or strictly cheaper. So a walk never cycles, even where cells are free.
#[derive(Clone, Default)]
pub(crate) struct PathTree {
    /// Whether the roots are goals, and not starts.
    is_backward: bool,
    cols: usize,
    /// For each cell, its branch of the highest count, as [`Branch::earlier`] gives one.
    latest: Vec<u32>,
    blocks: Vec<Block>,
    len: usize,
}

/// One list of all the branches would keep a cancellation waiting while it moved to grow.
#[derive(Clone, Default)]
struct Block {
    branches: Vec<Branch>,
    /// For each branch, its step toward the roots. A root has none.
    steps: Vec<Option<Step>>,
}

const BRANCHES_PER_BLOCK: usize = if cfg!(test) { 16 } else { 1 << 20 };

impl PathTree {
    pub fn new(grid: &Grid, is_backward: bool) -> Result<Self, Error> {
        let latest = memory::zeroed(grid.rows() * grid.cols())?;
        Ok(PathTree { is_backward, cols: grid.cols(), latest, ..PathTree::default() })
    }

    /// A cell's branches must come in order of count.
    #[inline]
    pub fn add(&mut self, at: Pos, count: usize, cost: f64, step: Option<Step>) -> Result<(), Error> {
        let narrow = |number: usize| u32::try_from(number).map_err(|_| Error::OutOfMemory);
        let (count, link) = (narrow(count)?, narrow(self.len + 1)?);
        if self.len.is_multiple_of(BRANCHES_PER_BLOCK) {
            let room = self.latest.len().min(BRANCHES_PER_BLOCK);
            let block = Block { branches: memory::room_for(room)?, steps: memory::room_for(room)? };
            memory::push(&mut self.blocks, block)?;
        }
        let block = &mut self.blocks[self.len / BRANCHES_PER_BLOCK];
        let earlier = std::mem::replace(&mut self.latest[at.row * self.cols + at.col], link);
        self.len += 1;
        memory::push(&mut block.branches, Branch { cost, count, earlier })?;
        memory::push(&mut block.steps, step)
    }

    /// A cell's branch of the highest count up to `most`, and its step.
    #[inline]
    pub fn within(&self, at: Pos, most: usize) -> Option<(Branch, Option<Step>)> {
        self.branches(at).find(|(branch, _)| branch.count as usize <= most)
    }

    /// The best route between a cell and the roots: the cheapest, and of those the one with the fewest breaks.
    pub fn route(&self, grid: &Grid, query: &Query, end: Pos) -> Result<Option<Route>, Error> {
        let least = self.branches(end).map(|(branch, _)| branch.cost).fold(f64::INFINITY, f64::min);
        let best = self.branches(end).filter(|(branch, _)| !is_cheaper(least, branch.cost)).last();
        let Some((best, _)) = best else { return Ok(None) };
        let steps = self.walk(grid, query.depth(), end, best.count as usize);
        Route::toward_root(grid, query, end, self.is_backward, steps).map(Some)
    }

    /// The steps from a cell to the roots within a count, or none if it has no such branch.
    pub fn walk(
        &self,
        grid: &Grid,
        depth: Depth,
        mut at: Pos,
        mut most: usize,
    ) -> impl Iterator<Item = Step> {
        std::iter::from_fn(move || {
            let (branch, step) = self.within(at, most)?;
            let next = at.step(step?);
            let entered = if self.is_backward { next } else { at };
            (at, most) = (next, depth.before(branch.count as usize, grid.hardness_at(entered))?);
            step
        })
    }

    /// The highest count first.
    #[inline]
    fn branches(&self, at: Pos) -> impl Iterator<Item = (Branch, Option<Step>)> {
        let mut link = self.latest[at.row * self.cols + at.col];
        std::iter::from_fn(move || {
            let index = (link as usize).checked_sub(1)?;
            let (block, place) = (&self.blocks[index / BRANCHES_PER_BLOCK], index % BRANCHES_PER_BLOCK);
            link = block.branches[place].earlier;
            Some((block.branches[place], block.steps[place]))
        })
    }
}
