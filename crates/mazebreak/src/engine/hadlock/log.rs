//! The history of a search, from which a route is read backward.
//!
//! At first it holds the end of every level. Once it is large it leaves out more and more of them, so that it grows
//! as about the fourth root of the work.

use std::ops::RangeInclusive;

use super::buffers::List;
use super::layout::{Credit, Layout, tile_of};
use super::mark::{Mark, UNLOGGED};
use crate::model::{Error, Grid, Pos};

struct LogEntry<L: Layout> {
    level: u32,
    /// The same tile's entry before this one.
    earlier: LogIndex,
    credits: L::Stored,
}

/// The index of an entry plus one, or 0 for none.
pub type LogIndex = u32;

/// Several levels, of which only the last is in the log.
pub type Gap = RangeInclusive<usize>;

/// At the end of a level, the credits of each tile that has been expanded since it was last logged.
#[derive(Default)]
pub struct Log<L: Layout> {
    entries: Vec<LogEntry<L>>,
    /// The last entry of each tile.
    pub latest: Vec<LogIndex>,
    pub gaps: Vec<Gap>,
    /// The tiles that are marked [`UNLOGGED`].
    unlogged: List<u32>,
    /// The level after the last that was logged.
    since: usize,
    /// How many levels to leave out each time.
    skip: usize,
}

impl<L: Layout> Log<L> {
    pub fn bytes(&self) -> usize {
        size_of_val(self.entries.as_slice())
    }

    pub fn clear(&mut self, touched: &[u32]) {
        if !self.entries.is_empty() {
            touched.iter().for_each(|&tile| self.latest[tile as usize] = 0);
            self.entries.clear();
            self.gaps.clear();
        }
        (self.unlogged.len, self.since, self.skip) = (0, 0, 0);
    }

    pub fn make_room(&mut self, expansions: usize) -> Result<(), Error> {
        self.unlogged.make_room(self.unlogged.len + expansions)?;
        self.gaps.try_reserve(expansions + 1)?;
        Ok(self.entries.try_reserve(self.unlogged.len + expansions)?)
    }

    /// Leaves levels out if the log is above `allowance` bytes. The two in which a route can begin are always kept.
    pub fn thin(&mut self, level: usize, allowance: usize) {
        self.skip = ((self.bytes() as f64 / allowance as f64).powi(3) as usize).min(level / 2);
    }

    #[inline(always)]
    pub fn note_expansion(&mut self, tile: usize, mark: &mut Mark) {
        self.unlogged.slots[self.unlogged.len] = tile as u32;
        self.unlogged.len += usize::from(*mark & UNLOGGED == 0);
        *mark |= UNLOGGED;
    }

    #[inline(always)]
    pub fn is_due(&self, level: usize) -> bool {
        level >= self.since + self.skip
    }

    #[inline(always)]
    pub fn record(&mut self, level: usize, credits: &[L::Stored], marks: &mut [Mark]) {
        for tile in self.unlogged.items().iter().map(|&tile| tile as usize) {
            self.entries.push(LogEntry {
                level: level as u32,
                earlier: self.latest[tile],
                credits: credits[tile],
            });
            self.latest[tile] = self.entries.len() as LogIndex;
            marks[tile] &= !UNLOGGED;
        }
        if self.since < level {
            self.gaps.push(self.since..=level);
        }
        (self.unlogged.len, self.since) = (0, level + 1);
    }
}

/// The side of the block of tiles for which a reader remembers its place.
const CURSORS: usize = 16;

/// Reads a log at levels that only fall.
pub struct LogReader<'a, L: Layout> {
    log: &'a Log<L>,
    grid: &'a Grid,
    /// A tile, and how far its entries have been skipped.
    cursors: [[(u32, LogIndex); CURSORS]; CURSORS],
}

impl<'a, L: Layout> LogReader<'a, L> {
    pub fn new(log: &'a Log<L>, grid: &'a Grid) -> Self {
        LogReader { log, grid, cursors: [[(0, 0); CURSORS]; CURSORS] }
    }

    /// A cell's credit when `level` ended. No level above `top` will be asked for again.
    #[inline]
    pub fn credit(&mut self, at: Pos, top: usize, level: usize) -> Credit {
        let tile = tile_of::<L>(self.grid, at);
        let cursor = &mut self.cursors[at.row / L::ROWS % CURSORS][at.col / L::COLS % CURSORS];
        if cursor.0 != tile as u32 {
            *cursor = (tile as u32, self.log.latest[tile]);
        }
        let mut link = cursor.1;
        while let Some(entry) = self.log.entries.get((link as usize).wrapping_sub(1)) {
            if entry.level as usize <= level {
                return L::credit(&entry.credits, at);
            }
            link = entry.earlier;
            if entry.level as usize > top {
                cursor.1 = link;
            }
        }
        0
    }
}
