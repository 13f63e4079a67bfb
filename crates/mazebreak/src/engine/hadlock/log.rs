//! The history of a search, from which a route is read backward.

use super::layout::{Layout, tile_of};
use super::step_set::{leads, steps_toward};
use crate::model::{Cell, Error, Grid, Pos, Step, memory};

struct LogEntry<L: Layout> {
    level: u32,
    /// The same tile's entry before this one.
    earlier: LogIndex,
    credits: L::Stored,
}

/// The index of an entry plus one, or 0 for none.
pub type LogIndex = u32;

/// Each tile's credits after each time that it was expanded.
#[derive(Default)]
pub struct Log<L: Layout> {
    entries: Vec<LogEntry<L>>,
    /// The last entry of each tile.
    pub latest: Vec<LogIndex>,
}

impl<L: Layout> Log<L> {
    pub fn bytes(&self) -> usize {
        size_of_val(self.entries.as_slice())
    }

    pub fn clear(&mut self, touched: &[u32]) {
        if !self.entries.is_empty() {
            touched.iter().for_each(|&tile| self.latest[tile as usize] = 0);
            self.entries.clear();
        }
    }

    pub fn make_room(&mut self, entries: usize) -> Result<(), Error> {
        Ok(self.entries.try_reserve(entries)?)
    }

    #[inline(always)]
    pub fn record(&mut self, tile: usize, level: usize, credits: L::Stored) {
        self.entries.push(LogEntry { level: level as u32, earlier: self.latest[tile], credits });
        self.latest[tile] = self.entries.len() as LogIndex;
    }

    /// The steps of a route that has `credit` left at `goal`, which was first so reached in `level`.
    pub fn steps(
        &self,
        grid: &Grid,
        start: Pos,
        goal: Pos,
        mut level: usize,
        credit: u8,
    ) -> Result<Vec<Step>, Error> {
        let mut steps = memory::filled(start.manhattan(goal) + 2 * level, Step::East)?;
        let (mut at, mut credit) = (goal, credit);
        let mut reader = Backtrack { log: self, grid, cursors: [(usize::MAX, 0); 4] };
        for slot in steps.iter_mut().skip(1).rev() {
            credit += u8::from(grid.blocked().get(at));
            (*slot, level) = reader.step_into(at, goal, level, credit);
            at = at.step(slot.reversed());
        }
        steps[0] = Step::STRAIGHT.into_iter().find(|&step| start.step(step) == at).expect("one step is left");
        Ok(steps)
    }
}

/// Reads the log at levels that only fall.
struct Backtrack<'a, L: Layout> {
    log: &'a Log<L>,
    grid: &'a Grid,
    /// A tile and how far its entries have been skipped, for each tile of any 2x2 block.
    cursors: [(usize, LogIndex); 4],
}

impl<L: Layout> Backtrack<'_, L> {
    /// A step by which `at` is reached with `credit` in `level`, and the level of the cell before.
    #[inline]
    fn step_into(&mut self, at: Pos, goal: Pos, level: usize, credit: u8) -> (Step, usize) {
        for step in Step::STRAIGHT {
            let from = at.step(step.reversed());
            let away = !leads(steps_toward(from, goal), step);
            if self.grid.contains(from) && level >= usize::from(away) {
                let held = self.credit(from, level, level - usize::from(away));
                let leaves = |cell| match cell {
                    Cell::Open => true,
                    Cell::Wall => held > credit,
                    Cell::Solid => false,
                };
                if held >= credit && leaves(self.grid.cell(from)) {
                    return (step, level - usize::from(away));
                }
            }
        }
        unreachable!("every credit in the log came from a neighbour")
    }

    /// A cell's credit when `level` ended. No level above `top` will be asked for again.
    #[inline]
    fn credit(&mut self, at: Pos, top: usize, level: usize) -> u8 {
        let tile = tile_of::<L>(self.grid, at);
        let cursor = &mut self.cursors[at.row / L::SIDE % 2 * 2 + at.col / L::SIDE % 2];
        if cursor.0 != tile {
            *cursor = (tile, self.log.latest[tile]);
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
