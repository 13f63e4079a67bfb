//! Breadth-first search of a whole grid, where every move costs 1.
//!
//! A cell's *credit* is the breaks left plus one, so that 0 means "not reached".

mod level;
mod sheet;

use std::mem;

use level::{Moves, Views};
pub(super) use sheet::{Sheet, UNREACHED, Word, fewest_steps};
use sheet::{States, TOLL, TOO_FAR};

use crate::search::weighted::Spot;
use crate::{Error, Grid, Query, memory};

/// The credit of a cell that can never be improved on.
const CLOSED: u8 = u8::MAX;

/// The largest budget whose credit fits a byte, with the toll of a start on a wall.
const MOST_BREAKS: u8 = CLOSED - 2;

/// Above this budget it pays to try first whether it ever runs out.
const SMALL_BUDGET: u8 = 16;

/// Lower in tests, so that a small grid can exceed it.
const MOST_LEVELS: u32 = if cfg!(test) { 5000 } else { TOO_FAR };

/// A frontier that has kept its size for this many levels is taken to be in straight corridors.
const STEADY_LEVELS: u32 = 8;

/// Scratch memory.
///
/// A flood gives up, and answers `None`, on what its words cannot hold: a route of [`TOO_FAR`] steps, or a budget
/// that binds and is above [`MOST_BREAKS`].
#[derive(Default)]
pub(crate) struct Floods {
    frontiers: Frontiers,
    sheets: [Sheet; 2],
}

impl Floods {
    pub(super) fn suit(grid: &Grid, query: &Query) -> bool {
        query.counts_steps(grid) && Sheet::len_for(grid) <= u32::MAX.into()
    }

    /// The steps to each cell, row by row.
    pub(super) fn field(
        &mut self,
        grid: &Grid,
        starts: &[Spot],
        budget: usize,
    ) -> Result<Option<Vec<f64>>, Error> {
        let (frontiers, sheet) = (&mut self.frontiers, &mut self.sheets[0]);
        let longest_route =
            if grid.solid().is_some() { grid.rows() * grid.cols() } else { grid.rows() + grid.cols() };
        let is_done = if budget == 0 || budget >= longest_route {
            frontiers.without_tolls(grid, starts, budget == 0, sheet)?
        } else {
            let breaks = budget.min(MOST_BREAKS.into()) as u8;
            let mut flood = |visits| frontiers.with_tolls(grid, starts, breaks, visits, sheet);
            breaks > SMALL_BUDGET && flood(Visits::Once)?
                || usize::from(breaks) == budget && flood(Visits::Again)?
        };
        is_done.then(|| sheet.to_costs(grid)).transpose()
    }

    /// The steps without breaks from the starts, and from the goals.
    pub(super) fn both_ways(
        &mut self,
        grid: &Grid,
        starts: &[Spot],
        goals: &[Spot],
    ) -> Result<Option<&[Sheet; 2]>, Error> {
        let is_done = self.frontiers.without_tolls(grid, starts, true, &mut self.sheets[0])?
            && self.frontiers.without_tolls(grid, goals, true, &mut self.sheets[1])?;
        Ok(is_done.then_some(&self.sheets))
    }
}

/// Whether a cell is visited again by a longer route that has more breaks left.
#[derive(Clone, Copy, PartialEq)]
enum Visits {
    Again,
    /// That is exact until some route spends its last break, and then the flood gives up.
    Once,
}

/// The cells of this level and of the next, as indices of [`Views`]. Each flood returns whether it finished.
#[derive(Default)]
struct Frontiers([Vec<u32>; 2]);

impl Frontiers {
    /// A flood that walls either stop or do not hinder.
    fn without_tolls(
        &mut self,
        grid: &Grid,
        starts: &[Spot],
        walls_stop: bool,
        sheet: &mut Sheet,
    ) -> Result<bool, Error> {
        sheet.lay(grid, States { wall: walls_stop.into(), solid: 1 }, false)?;
        self.spread::<false>(starts.iter(), 0, Visits::Again, sheet)
    }

    fn with_tolls(
        &mut self,
        grid: &Grid,
        starts: &[Spot],
        breaks: u8,
        visits: Visits,
        sheet: &mut Sheet,
    ) -> Result<bool, Error> {
        // With the two colours of a chessboard taken apart, a level never changes the credits of its own cells.
        // So a cell that several routes reach at once goes on with the best of them alone.
        let colour = |start: &Spot| (start.row + start.col) % 2;
        for (pass, wanted) in [0, 1].map(|pass| (pass, starts.first().map_or(0, colour) ^ pass)) {
            let mut starts = starts.iter().filter(|start| colour(start) == wanted).peekable();
            if pass == 0 || starts.peek().is_some() {
                sheet.lay(grid, States { wall: TOLL | 1, solid: CLOSED.into() }, pass > 0)?;
                if !self.spread::<true>(starts, breaks, visits, sheet)? {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    #[inline(never)]
    fn spread<'a, const BREAKS: bool>(
        &mut self,
        starts: impl Iterator<Item = &'a Spot>,
        breaks: u8,
        visits: Visits,
        sheet: &mut Sheet,
    ) -> Result<bool, Error> {
        let (stride, [mut now, mut next]) = (sheet.stride, self.0.each_mut());
        let (moves, views) = (Moves::new(stride as u32), Views::<BREAKS>::new(sheet));
        now.clear();
        for cell in starts.map(|start| start.row as usize * stride + start.col as usize + 1) {
            views.start(cell, breaks);
            memory::push(now, cell as u32)?;
        }
        let (mut count, mut steady) = (now.len(), 0);
        for level in 0..MOST_LEVELS {
            if next.len() < 4 * count {
                *next = memory::zeroed(8 * count)?;
            }
            let cells = &now[..count];
            let found = if count == 1 || steady >= STEADY_LEVELS {
                views.advance_by_branches(&moves, level, cells, next)
            } else {
                views.advance(&moves, level, cells, next)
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
