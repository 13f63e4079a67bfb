//! What is worth working out once when one grid gets many queries. The grid holds it, so threads share it.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use crate::engine::common::PairQuery;
use crate::engine::dead_ends::{DeadEnds, Runs};
use crate::engine::tree::{Crossings, Tree};
use crate::model::{Error, Grid};

#[derive(Default)]
pub struct Preprocessed {
    /// The tile expansions of all the searches that preprocessing might have spared.
    work: AtomicUsize,
    /// `None` inside if the grid is not a tree.
    tree: BuiltOnce<Option<Tree>>,
    crossings: BuiltOnce<Crossings>,
    runs: BuiltOnce<usize>,
    dead_ends: BuiltOnce<DeadEnds>,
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

    /// How many runs the grid has along both axes, or more than any while they are being counted.
    pub fn runs(&self, grid: &Grid) -> usize {
        *self.runs.get(|| Ok(Runs::count(grid).iter().sum())).ok().flatten().unwrap_or(&usize::MAX)
    }

    pub fn dead_ends(&self, grid: &Grid) -> Result<Option<&DeadEnds>, Error> {
        self.dead_ends.get(|| DeadEnds::new(grid))
    }

    /// Gives up unless the ends are in a perfect maze, and with a break unless the way between them `is_far`.
    pub fn length_in_tree(
        &self,
        grid: &Grid,
        pair: PairQuery,
        is_far: impl Fn(usize) -> bool,
    ) -> Result<Option<usize>, Error> {
        let Some(Some(tree)) = self.tree.get(|| Tree::new(grid, pair.start))? else { return Ok(None) };
        let Some((start, goal)) = tree.node(pair.start).zip(tree.node(pair.goal)) else { return Ok(None) };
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
struct BuiltOnce<T> {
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
    fn get(&self, build: impl FnOnce() -> Result<T, Error>) -> Result<Option<&T>, Error> {
        if !self.is_claimed.load(Relaxed) && !self.is_claimed.swap(true, Relaxed) {
            _ = self.value.set(build().inspect_err(|_| self.is_claimed.store(false, Relaxed))?);
        }
        Ok(self.value.get())
    }
}
