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

use crate::engine::common::{WORK_PER_LOOK, Watch};
use crate::model::{Error, Grid, PackedPos, Pos, Query, memory, usable_ends};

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
    frontiers: [Vec<u32>; 2],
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
        let (mut search, map) = (Search::new(&mut self.frontiers, grid, query), &mut self.maps[0]);
        let longest_route =
            if grid.solid().is_some() { grid.rows() * grid.cols() } else { grid.rows() + grid.cols() };
        if budget == 0 || budget / if grid.has_hardness() { u8::MAX.into() } else { 1 } >= longest_route {
            let is_done = search.without_tolls(starts, budget == 0, map)?;
            is_done.then(|| map.to_costs(grid, &mut search.watch)).transpose()
        } else if budget <= most_breaks::<CellWord>() {
            search.field_with_tolls(starts, budget, map)
        } else {
            search.field_with_tolls(starts, budget, &mut self.wide_map)
        }
    }

    /// The steps from one start to any cell within any budget up to the query's, which is small.
    pub fn fields(
        &mut self,
        grid: &Grid,
        query: &Query,
    ) -> Result<Option<impl Fn(Pos, usize) -> f64 + use<'_>>, Error> {
        let (starts, budgets) = (&usable_ends(grid, query.starts())?, query.breaks() + 1);
        let (mut search, map) = (Search::new(&mut self.frontiers, grid, query), &mut self.maps[0]);
        let is_done = if budgets == 1 {
            search.without_tolls(starts, true, map)?
        } else {
            search.by_budget = memory::zeroed_densely(distance_map::len_for(grid) as usize * budgets)?;
            search.with_tolls(starts, query.breaks() as u32, Visits::Again, map)?
        };
        let (map, by_budget) = (&*map, search.by_budget);
        Ok(is_done.then_some(move |at: Pos, breaks: usize| {
            let steps = match budgets {
                1 => map.steps(at.into()),
                _ => !by_budget[(at.row * map.stride + at.col + 1) * budgets..][..=breaks]
                    .iter()
                    .fold(0, |a, &b| b.max(a)),
            };
            std::hint::select_unpredictable(steps < UNREACHED, steps.into(), f64::INFINITY)
        }))
    }

    /// The steps without breaks from the starts, and from the goals.
    pub fn both_ways(
        &mut self,
        grid: &Grid,
        query: &Query,
        [starts, goals]: [&[PackedPos]; 2],
    ) -> Result<Option<&[DistanceMap; 2]>, Error> {
        let mut search = Search::new(&mut self.frontiers, grid, query);
        let is_done = search.without_tolls(starts, true, &mut self.maps[0])?
            && search.without_tolls(goals, true, &mut self.maps[1])?;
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
    /// That is exact until some route cannot pay for every wall, and then the search gives up.
    Once,
}

/// Each search returns whether it finished.
struct Search<'a> {
    /// The cells of this level and of the next, as indices of [`Views`].
    frontiers: &'a mut [Vec<u32>; 2],
    grid: &'a Grid,
    /// The first level that is past the maximum cost.
    too_dear: u32,
    hardest: u8,
    /// What [`Views::record`] keeps, unless this is empty.
    by_budget: Vec<u32>,
    watch: Watch<'a>,
}

impl<'a> Search<'a> {
    fn new(frontiers: &'a mut [Vec<u32>; 2], grid: &'a Grid, query: &'a Query) -> Self {
        let too_dear = query.cost_limit().map_or(u32::MAX, |limit| (limit + 1.0) as u32);
        Search { frontiers, grid, too_dear, hardest: 1, by_budget: Vec::new(), watch: Watch::new(query) }
    }

    /// A search that walls either stop or do not hinder.
    fn without_tolls(
        &mut self,
        starts: &[PackedPos],
        walls_stop: bool,
        map: &mut DistanceMap,
    ) -> Result<bool, Error> {
        map.reset(self.grid, States { wall: walls_stop.into(), solid: 1 }, false, &mut self.watch)?;
        self.spread::<_, false, false>(starts.iter(), 0, Visits::Again, map)
    }

    fn field_with_tolls<W: Word>(
        &mut self,
        starts: &[PackedPos],
        budget: usize,
        map: &mut DistanceMap<W>,
    ) -> Result<Option<Vec<f64>>, Error> {
        let breaks = budget.min(most_breaks::<W>());
        let mut search = |visits| self.with_tolls(starts, breaks as u32, visits, map);
        let is_done =
            breaks > SMALL_BUDGET && search(Visits::Once)? || breaks == budget && search(Visits::Again)?;
        is_done.then(|| map.to_costs(self.grid, &mut self.watch)).transpose()
    }

    fn with_tolls<W: Word>(
        &mut self,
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
                map.reset(
                    self.grid,
                    States { wall: W::TOLL | 1, solid: W::CLOSED },
                    pass > 0,
                    &mut self.watch,
                )?;
                let is_done = if self.grid.has_hardness() {
                    self.hardest = map.harden(self.grid, &mut self.watch)?;
                    self.spread::<_, true, true>(starts, breaks, visits, map)?
                } else {
                    self.spread::<_, true, false>(starts, breaks, visits, map)?
                };
                if !is_done {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    #[inline(never)]
    fn spread<'s, W: Word, const BREAKS: bool, const HARD: bool>(
        &mut self,
        starts: impl Iterator<Item = &'s PackedPos>,
        breaks: u32,
        visits: Visits,
        map: &mut DistanceMap<W>,
    ) -> Result<bool, Error> {
        let (stride, [mut now, mut next]) = (map.stride, self.frontiers.each_mut());
        let (offsets, views) = (Offsets::new(stride as u32), Views::<W, BREAKS, HARD>::new(map));
        now.clear();
        for cell in starts.map(|start| start.row as usize * stride + start.col as usize + 1) {
            views.start(cell, breaks);
            memory::push(now, cell as u32)?;
        }
        let (mut count, mut steady, mut unwatched) = (now.len(), 0, 0);
        let levels = self.too_dear.min(MOST_LEVELS).min(W::TOO_FAR);
        for level in 0..levels {
            unwatched += count;
            if unwatched > WORK_PER_LOOK {
                self.watch.spend(mem::take(&mut unwatched))?;
            }
            if next.len() < 4 * count {
                *next = memory::zeroed(8 * count)?;
            }
            let cells = &now[..count];
            let found = if count == 1 || steady >= STEADY_LEVELS {
                views.advance_by_branches(&offsets, level, cells, next)
            } else {
                views.advance(&offsets, level, cells, next)
            };
            if BREAKS && !self.by_budget.is_empty() {
                views.record(cells, level, breaks, &mut self.by_budget);
            }
            if BREAKS && visits == Visits::Once && !views.close(cells, self.hardest) {
                return Ok(false);
            }
            if found == 0 {
                return Ok(true);
            }
            (steady, count) = (if found == count { steady + 1 } else { 0 }, found);
            mem::swap(&mut now, &mut next);
        }
        Ok(levels == self.too_dear)
    }
}
