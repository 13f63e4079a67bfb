//! The wavefront from one end: its memory, and how it is begun and read.

use bytemuck::Zeroable;

use super::backtrack::{self, Arrival};
use super::buffers::{Aligned, List};
use super::layout::{Credit, Layout, corner_of, tile_count, tile_of};
use super::log::Log;
use super::mark::{Mark, QUEUED};
use super::step_set::{leads, steps_toward};
use crate::engine::common::Watch;
use crate::model::{Error, Grid, Pos, Step, clear_squares, memory};

/// The most expansions between two checks that the lists have room.
pub const CHUNK: usize = 64;
/// An expansion hands over to its own tile and four neighbours.
const HANDOVERS: usize = 5;

/// The bytes of log above which it is thinned, unless the grid is large. Tests lower it, so that a small grid does that.
const LOG_ALLOWANCE: usize = if cfg!(test) { 4000 } else { 12 << 20 };

/// What a search is for.
#[derive(Clone, Copy, Default)]
pub struct WaveQuery {
    pub start: Pos,
    pub goal: Pos,
    /// The budget plus one.
    pub credit: Credit,
    /// The credit at the goal, after paying for it, that ends the search at once.
    pub enough: Credit,
    /// Whether to keep the log that a route is read from.
    pub logged: bool,
}

/// The arrays by tile are all zero but for the tiles in `touched` and `now`, whatever the grid was.
#[derive(Default)]
pub struct Wave<L: Layout> {
    pub(super) query: WaveQuery,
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
    pub(super) at_goal: Credit,
    pub(super) reported: Credit,
}

impl<L: Layout> Wave<L> {
    /// Forgets the last search, in time proportional to its size, and begins another.
    /// The start and the goal differ, and neither is solid.
    pub fn begin(&mut self, grid: &Grid, query: WaveQuery) -> Result<(), Error> {
        self.clear();
        let count = tile_count::<L>(grid);
        if self.marks.len() < count {
            *self = Wave::default();
            (self.credits, self.terrain, self.marks) =
                (Aligned::zeroed(count)?, memory::zeroed(count)?, memory::zeroed(count)?);
        }
        if query.logged && self.log.latest.len() < count {
            self.log.latest = memory::zeroed(count)?;
        }
        self.query = query;
        self.make_room()?;
        // Beginning at the start's neighbours makes the start free.
        for step in Step::STRAIGHT.into_iter().filter(|&step| grid.contains(query.start.step(step))) {
            let at = query.start.step(step);
            let tile = tile_of::<L>(grid, at);
            if leads(steps_toward(query.start, query.goal), step) {
                L::raise(&mut self.credits.first(count)[tile], at, query.credit);
                if std::mem::replace(&mut self.marks[tile], QUEUED) == 0 {
                    self.now.push(tile as u32);
                }
            } else {
                self.arrivals[self.next.len] = Zeroable::zeroed();
                L::raise(&mut self.arrivals[self.next.len], at, query.credit);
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
    pub fn make_room(&mut self) -> Result<(), Error> {
        let most = HANDOVERS * CHUNK + 1;
        self.touched.make_room(self.touched.len + CHUNK)?;
        self.now.make_room(self.now.len.max(self.next.len) + most)?;
        self.next.make_room(self.next.len + most)?;
        if self.arrivals.len() < self.next.slots.len() {
            self.arrivals.try_reserve(self.next.slots.len() - self.arrivals.len())?;
            self.arrivals.resize(self.next.slots.len(), Zeroable::zeroed());
        }
        if self.query.logged { self.log.make_room(CHUNK) } else { Ok(()) }
    }

    /// The route that has just arrived or improved.
    pub fn arrival(&self) -> Arrival {
        Arrival { level: self.level, credit: self.at_goal }
    }

    /// Completes the log, after which routes can be read and the wave cannot go on.
    pub fn finish_log(&mut self) {
        self.log.record(self.level, self.credits.first(self.marks.len()), &mut self.marks);
    }

    pub fn route(&self, grid: &Grid, arrival: Arrival, watch: &mut Watch) -> Result<Vec<Step>, Error> {
        backtrack::route(&self.log, grid, [self.query.start, self.query.goal], arrival, watch)
    }

    /// Thins a log that has grown large. That begins sooner in corridors, where a gap takes little to cross.
    pub fn thin_log(&mut self, grid: &Grid) {
        let allowance =
            LOG_ALLOWANCE.max(grid.rows() * grid.cols() / (L::ROWS * L::COLS) * size_of::<L::Stored>());
        let in_corridors = allowance / 8;
        if self.log.bytes() > in_corridors {
            self.log.thin(self.level, if self.is_in_corridors(grid) { in_corridors } else { allowance });
        }
    }

    /// Whether it has expanded the average tile `often` times, in corridors. Each expansion then gains only a cell or two.
    pub fn is_crawling(&self, grid: &Grid, often: usize) -> bool {
        self.work >= often * self.touched.len && self.is_in_corridors(grid)
    }

    /// Whether it follows one long passage, with only a few tiles in a level for each credit. Reading the route would
    /// then go over all that ground again, a cell at a time. The numbers keep mazes that branch on tiles.
    pub fn is_in_one_passage(&self, grid: &Grid) -> bool {
        let credits = usize::from(self.query.credit);
        match self.work / (self.level + 1) / credits {
            0..2 if self.is_crawling(grid, 4 * credits.min(12)) => true,
            0..8 => !self.log.gaps.is_empty() && !self.is_in_corridors(grid),
            _ => false,
        }
    }

    /// Whether the tiles that it reached last hold only corridors one cell wide.
    fn is_in_corridors(&self, grid: &Grid) -> bool {
        const SAMPLE: usize = 16;
        let open_squares =
            |corner: Pos| clear_squares(&grid.blocked().tiles()[grid.blocked().tile_of(corner)]);
        let recent =
            self.touched.items().iter().rev().filter_map(|&tile| corner_of::<L>(grid, tile as usize));
        recent.take(SAMPLE).all(|tile| open_squares(tile) <= 2)
    }
}
