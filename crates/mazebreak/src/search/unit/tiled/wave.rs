//! One search: its memory, and how it is begun, carried on and read.

use std::cmp::Reverse;

use bytemuck::Zeroable;

use super::buffers::{Aligned, List};
use super::burst::{self, Mark, Pause};
use super::cpu::Cpu;
use super::heading::{heading, leads};
use super::layout::{Layout, corner_of, stride, tile_count, tile_of};
use super::log::Log;
use crate::grid::bitmap::clear_squares;
use crate::pos::Step;
use crate::{Error, Grid, Pos, memory};

/// The most expansions between two checks that the lists have room.
const BURST: usize = 64;
/// An expansion hands over to its own tile and four neighbours.
const HANDOVERS: usize = 5;
/// How many dead ends a dive may meet.
const RETREATS: usize = 16;

/// What a search is for.
#[derive(Clone, Copy, Default)]
pub struct Task {
    pub start: Pos,
    pub goal: Pos,
    /// The budget plus one.
    pub credit: u8,
    /// The credit at the goal, after paying for it, that ends the search at once.
    pub enough: u8,
    /// Whether to keep the log that a route is read from.
    pub logged: bool,
}

/// The arrays by tile are all zero but for the tiles in `touched` and `now`, whatever the grid was.
pub struct Wave<L: Layout> {
    pub(super) task: Task,
    pub(super) credits: Aligned<L::Stored>,
    pub(super) terrain: Vec<L::Terrain>,
    pub(super) marks: Vec<Mark>,
    pub(super) touched: List<u32>,
    /// The tiles of this level, of which the first `done` have been expanded.
    pub(super) now: List<u32>,
    pub(super) done: usize,
    /// The tiles of the next level, and what arrives in each. A tile may appear several times.
    pub(super) next: List<u32>,
    pub(super) arrivals: Vec<L::Stored>,
    pub(super) log: Log<L>,
    pub(super) level: usize,
    /// The number of expansions so far.
    pub(super) work: usize,
    /// The goal's credit after paying for it: now, and when last reported.
    pub(super) at_goal: u8,
    pub(super) reported: u8,
}

impl<L: Layout> Default for Wave<L> {
    fn default() -> Self {
        let (task, credits, terrain, marks, touched, now, done) = Default::default();
        let (next, arrivals, log, level, work, at_goal, reported) = Default::default();
        Wave {
            task,
            credits,
            terrain,
            marks,
            touched,
            now,
            done,
            next,
            arrivals,
            log,
            level,
            work,
            at_goal,
            reported,
        }
    }
}

impl<L: Layout> Wave<L> {
    /// Forgets the last search, in time proportional to its size, and begins another.
    /// The start and the goal differ, and neither is solid.
    pub fn begin(&mut self, grid: &Grid, task: Task) -> Result<(), Error> {
        self.clear();
        let count = tile_count::<L>(grid);
        if self.marks.len() < count {
            *self = Wave::default();
            (self.credits, self.terrain, self.marks) =
                (Aligned::zeroed(count)?, memory::zeroed(count)?, memory::zeroed(count)?);
        }
        if task.logged && self.log.latest.len() < count {
            self.log.latest = memory::zeroed(count)?;
        }
        self.task = task;
        self.make_room()?;
        // Beginning at the start's neighbours makes the start free.
        for step in Step::STRAIGHT.into_iter().filter(|&step| grid.contains(task.start.step(step))) {
            let at = task.start.step(step);
            let tile = tile_of::<L>(grid, at);
            if leads(heading(task.start, task.goal), step) {
                L::raise(&mut self.credits.first(count)[tile], at, task.credit);
                if std::mem::replace(&mut self.marks[tile], burst::QUEUED) == 0 {
                    self.now.push(tile as u32);
                }
            } else {
                self.arrivals[self.next.len] = Zeroable::zeroed();
                L::raise(&mut self.arrivals[self.next.len], at, task.credit);
                self.next.push(tile as u32);
            }
        }
        Ok(())
    }

    fn clear(&mut self) {
        if !self.marks.is_empty() {
            let credits = self.credits.first(self.marks.len());
            for &tile in self.touched.items().iter().chain(self.now.items()) {
                (credits[tile as usize], self.marks[tile as usize]) = Zeroable::zeroed();
            }
        }
        self.log.clear(self.touched.items());
        (self.touched.len, self.now.len, self.next.len, self.done) = (0, 0, 0, 0);
        (self.level, self.work, self.at_goal, self.reported) = (0, 0, 0, 0);
    }

    #[inline]
    fn make_room(&mut self) -> Result<(), Error> {
        let most = HANDOVERS * BURST + 1;
        self.touched.make_room(self.touched.len + BURST)?;
        self.now.make_room(self.now.len.max(self.next.len) + most)?;
        self.next.make_room(self.next.len + most)?;
        if self.arrivals.len() < self.next.slots.len() {
            self.arrivals.try_reserve(self.next.slots.len() - self.arrivals.len())?;
            self.arrivals.resize(self.next.slots.len(), Zeroable::zeroed());
        }
        if self.task.logged { self.log.make_room(BURST) } else { Ok(()) }
    }

    /// Expands up to `allowance` tiles.
    pub fn advance(&mut self, cpu: Cpu, grid: &Grid, allowance: usize) -> Result<Pause, Error> {
        let limit = self.work + allowance;
        while self.work < limit {
            self.make_room()?;
            let granted = BURST.min(limit - self.work);
            let (pause, left) = cpu.burst(self, grid, granted);
            self.work += granted - left;
            if pause != Pause::Spent {
                return Ok(pause);
            }
        }
        Ok(Pause::Spent)
    }

    /// Tries level 0 depth first, which settles most queries on open ground. Whether it arrived.
    /// After a failure begin afresh: carrying on from a dive expands each tile many times.
    pub fn dive(&mut self, cpu: Cpu, grid: &Grid) -> Result<bool, Error> {
        let gap = gap_to::<L>(grid, self.task.goal);
        let mut retreats = 0;
        while self.done < self.now.len && retreats < RETREATS && self.at_goal == 0 {
            let (before, newest) = (self.now.len, self.now.len - 1);
            self.now.slots.swap(self.done, newest);
            if self.advance(cpu, grid, 1)? == Pause::Arrived {
                return Ok(true);
            }
            match &mut self.now.slots[before..self.now.len] {
                [] => retreats += 1,
                // Closing the longer gap first keeps both ways open for longest.
                [first, last] if gap(*first) < gap(*last) => std::mem::swap(first, last),
                _ => {}
            }
        }
        Ok(false)
    }

    /// Tries level 0 along a narrow front: of each rank of tiles, only the `width` with most credit go on.
    /// Where a dive would spend its breaks on the first walls that it met, this follows the ways round them.
    pub fn sweep(&mut self, cpu: Cpu, grid: &Grid, width: usize) -> Result<bool, Error> {
        let gap = gap_to::<L>(grid, self.task.goal);
        while self.done < self.now.len {
            let (credits, rank) =
                (self.credits.first(self.marks.len()), &mut self.now.slots[self.done..self.now.len]);
            let most_credit =
                |tile: u32| bytemuck::bytes_of(&credits[tile as usize]).iter().fold(0, |a, &b| b.max(a));
            rank.sort_by_cached_key(|&tile| (most_credit(tile), Reverse(gap(tile))));
            // The others count as done, and stay marked as queued so that nothing queues them again.
            let dropped = rank.len().saturating_sub(width);
            self.done += dropped;
            if self.advance(cpu, grid, self.now.len - self.done)? == Pause::Arrived {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The length of a route that reaches the goal in the current level.
    pub fn steps(&self) -> usize {
        self.task.start.manhattan(self.task.goal) + 2 * self.level
    }

    /// The steps of the route that has just arrived or improved.
    pub fn route(&self, grid: &Grid) -> Result<Vec<Step>, Error> {
        self.log.steps(grid, self.task.start, self.task.goal, self.level, self.at_goal)
    }

    /// Whether it has expanded the average tile `often` times, and in corridors one cell wide.
    /// Each expansion then gains only a cell or two.
    pub fn is_crawling(&self, grid: &Grid, often: usize) -> bool {
        const SAMPLE: usize = 16;
        let open_squares =
            |corner: Pos| clear_squares(&grid.blocked().tiles()[grid.blocked().tile_of(corner)]);
        let recent =
            self.touched.items().iter().rev().filter_map(|&tile| corner_of::<L>(grid, tile as usize));
        self.work >= often * self.touched.len && recent.take(SAMPLE).all(|tile| open_squares(tile) <= 2)
    }

    pub fn log_bytes(&self) -> usize {
        self.log.bytes()
    }
}

/// The longer of a tile's two distances to the goal's tile.
fn gap_to<L: Layout>(grid: &Grid, goal: Pos) -> impl Fn(u32) -> u32 + use<L> {
    let (stride, goal) = (stride::<L>(grid) as u32, tile_of::<L>(grid, goal) as u32);
    let (row, col) = (goal / stride, goal % stride);
    move |tile| (tile / stride).abs_diff(row).max((tile % stride).abs_diff(col))
}
