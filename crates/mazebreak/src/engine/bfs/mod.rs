//! Breadth-first search of a whole grid, where every move costs 1.

mod distance_map;
mod level;
mod word;

use std::mem;

use distance_map::States;
pub use distance_map::{DistanceMap, UNREACHED, fewest_steps};
use level::{Offsets, Views};
pub use word::CellWord;
use word::{WideWord, Word};

use crate::model::{Error, Grid, PackedPos, Query, memory, usable_ends};

/// Above this budget it pays to try first whether it ever runs out.
const SMALL_BUDGET: usize = 16;

/// Lower in tests, so that a small grid can exceed it.
const MOST_LEVELS: u32 = if cfg!(test) { 5000 } else { 1 << 31 };

/// A frontier that has kept its size for this many levels is taken to be in straight corridors.
const STEADY_LEVELS: u32 = 8;

/// Scratch memory.
///
/// A search gives up, and answers `None`, on what its words cannot hold: a route of [`Word::TOO_FAR`] steps, or a budget
/// that binds and is above [`most_breaks`].
#[derive(Default)]
pub struct Bfs {
    frontiers: Frontiers,
    maps: [DistanceMap; 2],
    wide_map: DistanceMap<WideWord>,
}

impl Bfs {
    /// Whether the grid's cells can be numbered in 32 bits.
    pub fn fits(grid: &Grid) -> bool {
        distance_map::len_for(grid) <= u32::MAX.into()
    }

    /// The steps to each cell, row by row.
    pub fn field(&mut self, grid: &Grid, query: &Query) -> Result<Option<Vec<f64>>, Error> {
        let (starts, budget) = (&usable_ends(grid, query.starts())?, query.breaks());
        let (frontiers, map) = (&mut self.frontiers, &mut self.maps[0]);
        let longest_route =
            if grid.solid().is_some() { grid.rows() * grid.cols() } else { grid.rows() + grid.cols() };
        if budget == 0 || budget >= longest_route {
            frontiers.without_tolls(grid, starts, budget == 0, map)?.then(|| map.to_costs(grid)).transpose()
        } else if budget <= most_breaks::<CellWord>() {
            frontiers.field_with_tolls(grid, starts, budget, map)
        } else {
            frontiers.field_with_tolls(grid, starts, budget, &mut self.wide_map)
        }
    }

    /// The steps without breaks from the starts, and from the goals.
    pub fn both_ways(
        &mut self,
        grid: &Grid,
        starts: &[PackedPos],
        goals: &[PackedPos],
    ) -> Result<Option<&[DistanceMap; 2]>, Error> {
        let is_done = self.frontiers.without_tolls(grid, starts, true, &mut self.maps[0])?
            && self.frontiers.without_tolls(grid, goals, true, &mut self.maps[1])?;
        Ok(is_done.then_some(&self.maps))
    }
}

/// The largest budget whose credit fits a word, with the toll of a start on a wall.
fn most_breaks<W: Word>() -> usize {
    W::CLOSED as usize - 2
}

/// Whether a cell is visited again by a longer route that has more breaks left.
#[derive(Clone, Copy, PartialEq)]
enum Visits {
    Again,
    /// That is exact until some route spends its last break, and then the search gives up.
    Once,
}

/// The cells of this level and of the next, as indices of [`Views`]. Each search returns whether it finished.
#[derive(Default)]
struct Frontiers([Vec<u32>; 2]);

impl Frontiers {
    /// A search that walls either stop or do not hinder.
    fn without_tolls(
        &mut self,
        grid: &Grid,
        starts: &[PackedPos],
        walls_stop: bool,
        map: &mut DistanceMap,
    ) -> Result<bool, Error> {
        map.reset(grid, States { wall: walls_stop.into(), solid: 1 }, false)?;
        self.spread::<_, false>(starts.iter(), 0, Visits::Again, map)
    }

    fn field_with_tolls<W: Word>(
        &mut self,
        grid: &Grid,
        starts: &[PackedPos],
        budget: usize,
        map: &mut DistanceMap<W>,
    ) -> Result<Option<Vec<f64>>, Error> {
        let breaks = budget.min(most_breaks::<W>());
        let mut search = |visits| self.with_tolls(grid, starts, breaks as u32, visits, map);
        let is_done =
            breaks > SMALL_BUDGET && search(Visits::Once)? || breaks == budget && search(Visits::Again)?;
        is_done.then(|| map.to_costs(grid)).transpose()
    }

    fn with_tolls<W: Word>(
        &mut self,
        grid: &Grid,
        starts: &[PackedPos],
        breaks: u32,
        visits: Visits,
        map: &mut DistanceMap<W>,
    ) -> Result<bool, Error> {
        // The grid is bipartite, like a chessboard. Searching from the starts of each colour separately means that
        // no two cells of a level are neighbours, so a cell's credit is final by the time it is expanded.
        let colour = |start: &PackedPos| (start.row + start.col) % 2;
        for (pass, wanted) in [0, 1].map(|pass| (pass, starts.first().map_or(0, colour) ^ pass)) {
            let mut starts = starts.iter().filter(|start| colour(start) == wanted).peekable();
            if pass == 0 || starts.peek().is_some() {
                map.reset(grid, States { wall: W::TOLL | 1, solid: W::CLOSED }, pass > 0)?;
                if !self.spread::<_, true>(starts, breaks, visits, map)? {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    #[inline(never)]
    fn spread<'a, W: Word, const BREAKS: bool>(
        &mut self,
        starts: impl Iterator<Item = &'a PackedPos>,
        breaks: u32,
        visits: Visits,
        map: &mut DistanceMap<W>,
    ) -> Result<bool, Error> {
        let (stride, [mut now, mut next]) = (map.stride, self.0.each_mut());
        let (offsets, views) = (Offsets::new(stride as u32), Views::<W, BREAKS>::new(map));
        now.clear();
        for cell in starts.map(|start| start.row as usize * stride + start.col as usize + 1) {
            views.start(cell, breaks);
            memory::push(now, cell as u32)?;
        }
        let (mut count, mut steady) = (now.len(), 0);
        for level in 0..MOST_LEVELS.min(W::TOO_FAR) {
            if next.len() < 4 * count {
                *next = memory::zeroed(8 * count)?;
            }
            let cells = &now[..count];
            let found = if count == 1 || steady >= STEADY_LEVELS {
                views.advance_by_branches(&offsets, level, cells, next)
            } else {
                views.advance(&offsets, level, cells, next)
            };
            if BREAKS && visits == Visits::Once && !views.close(cells) {
                return Ok(false);
            }
            if found == 0 {
                return Ok(true);
            }
            (steady, count) = (if found == count { steady + 1 } else { 0 }, found);
            mem::swap(&mut now, &mut next);
        }
        Ok(false)
    }
}
