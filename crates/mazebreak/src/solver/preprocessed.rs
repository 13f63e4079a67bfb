//! What is worth working out once when one grid gets many queries. The grid holds it, so threads share it.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use crate::engine::common::{PairQuery, Runs};
use crate::engine::dead_ends::DeadEnds;
use crate::engine::jump_point::JumpTable;
use crate::engine::tree::{Crossings, Tree};
use crate::model::{Corners, Error, Grid};

#[derive(Default)]
pub struct Preprocessed {
    /// The tile expansions of all the searches that preprocessing might have spared.
    work: AtomicUsize,
    /// `None` inside if the grid is not a tree.
    tree: BuiltOnce<Option<Tree>>,
    crossings: BuiltOnce<Crossings>,
    runs: BuiltOnce<usize>,
    dead_ends: BuiltOnce<DeadEnds>,
    /// For each rule about corners.
    jumps: [Jumps; 3],
    is_thin: BuiltOnce<bool>,
}

#[derive(Default)]
pub struct Jumps {
    /// The work of all the searches that had no table.
    pub work: AtomicUsize,
    pub table: BuiltOnce<JumpTable>,
}

impl Preprocessed {
    pub fn of(grid: &Grid) -> &Preprocessed {
        grid.preprocessed()
    }

    pub fn add_work(&self, work: usize) {
        // Past this everything is due, and threads need not keep writing to one cache line.
        if self.work.load(Relaxed) < 1 << 25 {
            self.work.fetch_add(work, Relaxed);
        }
    }

    pub fn work(&self) -> usize {
        self.work.load(Relaxed)
    }

    /// Whether the first of the steps for lengths has been taken.
    pub fn has_begun(&self) -> bool {
        self.tree.is_claimed.load(Relaxed)
    }

    /// How many runs the grid has along both axes, or more than any while they are being counted.
    pub fn runs(&self, grid: &Grid) -> usize {
        *self.runs.get(|| Ok(Runs::count(grid).iter().sum())).ok().flatten().unwrap_or(&usize::MAX)
    }

    pub fn dead_ends(&self, grid: &Grid) -> Result<Option<&DeadEnds>, Error> {
        self.dead_ends.get(|| DeadEnds::new(grid))
    }

    pub fn jumps(&self, corners: Corners) -> &Jumps {
        &self.jumps[corners as usize]
    }

    /// Whether the grid is known to have no 2x2 square of open cells.
    pub fn is_thin(&self, grid: &Grid) -> Result<bool, Error> {
        let has_square = || (1..grid.rows()).any(|row| grid.blocked().has_clear_square_above(row));
        Ok(self.is_thin.get(|| Ok(!has_square()))? == Some(&true))
    }

    /// Gives up unless the ends, which are open, are in a perfect maze, and with a break unless the way between them
    /// `is_far`.
    pub fn length_in_tree(
        &self,
        grid: &Grid,
        pair: PairQuery,
        is_far: impl Fn(usize) -> bool,
    ) -> Result<Option<usize>, Error> {
        let Some(Some(tree)) = self.tree.get(|| Tree::new(grid, pair.start))? else { return Ok(None) };
        let Some((start, goal)) = tree.nodes(pair.start).zip(tree.nodes(pair.goal)) else { return Ok(None) };
        let length = tree.length(start, goal);
        if pair.budget == 0 || !is_far(length) {
            return Ok((pair.budget == 0).then_some(length));
        }
        let crossings = self.crossings.get(|| tree.find_crossings(grid))?;
        crossings.map(|crossings| tree.length_with_a_break(crossings, start, goal)).transpose()
    }
}

/// A value that the first thread to want it builds. The others go on searching and never wait, so a process that
/// forks meanwhile cannot hang on a thread that it lacks.
pub struct BuiltOnce<T> {
    is_claimed: AtomicBool,
    value: OnceLock<T>,
}

impl<T> Default for BuiltOnce<T> {
    fn default() -> Self {
        BuiltOnce { is_claimed: AtomicBool::new(false), value: OnceLock::new() }
    }
}

impl<T> BuiltOnce<T> {
    /// `None` while another thread builds it.
    pub fn get(&self, build: impl FnOnce() -> Result<T, Error>) -> Result<Option<&T>, Error> {
        if !self.is_claimed.load(Relaxed) && !self.is_claimed.swap(true, Relaxed) {
            _ = self.value.set(build().inspect_err(|_| self.is_claimed.store(false, Relaxed))?);
        }
        Ok(self.value.get())
    }
}
