//! What is worth working out once when one grid gets many queries. The grid holds it, so threads share it.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use super::plan;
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
    /// How many runs the grid has along both axes.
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

    /// `None` if the query is better searched.
    pub fn length_in_tree(&self, grid: &Grid, pair: PairQuery) -> Result<Option<usize>, Error> {
        if !plan::tree_is_due(grid, self.work.load(Relaxed)) {
            return Ok(None);
        }
        let Some(Some(tree)) = self.tree.get(|| Tree::new(grid, pair.start))? else { return Ok(None) };
        let (Some(start), Some(goal)) = (tree.node(pair.start), tree.node(pair.goal)) else {
            return Ok(None);
        };
        match tree.length(start, goal) {
            length if pair.budget == 0 => Ok(Some(length)),
            length if plan::is_near_in_tree(grid, length) => Ok(None),
            _ => {
                let crossings = self.crossings.get(|| tree.find_crossings(grid))?;
                crossings.map(|crossings| tree.length_with_a_break(crossings, start, goal)).transpose()
            }
        }
    }

    /// `None` until they are worth peeling.
    pub fn dead_ends(&self, grid: &Grid) -> Result<Option<&DeadEnds>, Error> {
        let runs = || self.runs.get(|| Ok(Runs::count(grid).iter().sum())).ok()?.copied();
        if plan::dead_ends_are_due(grid, self.work.load(Relaxed), runs) {
            self.dead_ends.get(|| DeadEnds::new(grid))
        } else {
            Ok(None)
        }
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

#[test]
fn what_one_solver_has_paid_for_serves_another_until_the_grid_changes() {
    use crate::{Cell, Pos, Query, Solver};

    let mut grid: Grid = "..... ####. ..... .#### .....".parse().unwrap();
    let query = Query::new(Pos::new(0, 0), Pos::new(4, 4));
    let has_tree = |grid: &Grid| matches!(Preprocessed::of(grid).tree.value.get(), Some(Some(_)));
    for is_due in [false, true] {
        let cost = std::thread::scope(|scope| scope.spawn(|| Solver::new().cost(&grid, &query)).join());
        assert_eq!((cost.unwrap(), has_tree(&grid)), (Ok(Some(16.0)), is_due));
    }
    grid.set(Pos::new(1, 1), Cell::Open).unwrap();
    assert!(!has_tree(&grid));
    assert_eq!(Solver::new().cost(&grid, &query), Ok(Some(10.0)));
}
