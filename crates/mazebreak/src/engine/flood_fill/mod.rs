//! Flood fill on bit tiles, with one round for each break: what a budget can reach, however far the walk.
//!
//! It goes a tile at a time, so it can be put down and taken up again. Time and memory follow what it reaches.

mod nearest;

use std::array::from_fn;
use std::collections::VecDeque;
use std::mem::{replace, take};

use super::common::{Sparse, Trip, Watch};
use crate::model::{Bitmap, Bits, Cell, Direction, Error, FULL, Grid, PackedPos, Pos, Query, SIDE, memory};

const EMPTY: Bits = [0; SIDE];

/// The work of visiting a tile, beside one unit for each step across it. A unit takes about 5 ns.
const VISIT: usize = 12;

#[derive(Clone, Copy, Default)]
struct Tile {
    /// The cells that have been entered and paid for.
    reached: Bits,
    /// Those, and the cells one move from them.
    touched: Bits,
    /// The hard walls that have been touched, and so are in `digging` or were.
    dug: Bits,
    /// The far ends of the routes.
    sought: Bits,
    is_queued: bool,
    is_changed: bool,
}

/// The cells that a budget reaches.
pub struct FloodFill<'a> {
    grid: &'a Grid,
    squeezes: bool,
    /// Whether it began at the goals. A start is never paid for, so it is met as soon as it is touched.
    is_backward: bool,
    has_met: bool,
    budget: usize,
    /// The breaks allowed so far.
    breaks: usize,
    /// By their row and column among tiles, as in the lists below.
    tiles: Sparse<Tile>,
    /// The tiles that have more to spread in this round.
    queued: VecDeque<PackedPos>,
    /// The tiles that may have touched a wall in this round.
    changed: Vec<PackedPos>,
    /// For this round and each later one, the hard walls that give way in it.
    digging: VecDeque<Vec<PackedPos>>,
    /// The corners of a box round the tiles that have been visited.
    extent: Option<[PackedPos; 2]>,
}

impl<'a> FloodFill<'a> {
    /// All that the query's starts reach within its budget. Its depth is 1, and it has no maximum cost.
    pub(crate) fn complete(grid: &'a Grid, query: &Query) -> Result<Self, Error> {
        let mut fill = FloodFill::forward(grid, query.into())?;
        let mut watch = Watch::new(query);
        while let Some(work) = fill.advance()? {
            watch.spend(work)?;
        }
        Ok(fill)
    }

    /// A region that another search has found.
    pub(crate) fn of(grid: &'a Grid, query: &Query, cells: impl Iterator<Item = Pos>) -> Result<Self, Error> {
        let (mut fill, mut watch) = (FloodFill::empty(grid, query.into())?, Watch::new(query));
        for at in cells {
            fill.tiles.entry(tile_of(at))?.reached[at.row % SIDE] |= 1 << (at.col % SIDE);
            fill.extend_to(tile_of(at));
            watch.pass_over(1)?;
        }
        Ok(fill)
    }

    /// Whether a cell of the grid has been reached.
    pub fn contains(&self, at: Pos) -> bool {
        self.tiles.get(tile_of(at)).is_some_and(|tile| has(&tile.reached, at))
    }

    /// `None` if no budget up to the query's has a route.
    pub(crate) fn fewest_breaks(
        grid: &'a Grid,
        query: &Query,
        watch: &mut Watch,
    ) -> Result<Option<usize>, Error> {
        let mut fill = FloodFill::forward(grid, query.into())?;
        fill.seek(query.goals())?;
        while !fill.has_met {
            match fill.advance()? {
                Some(work) if watch.spend(work / 2)? => {}
                _ => return Ok(None),
            }
        }
        Ok(Some(fill.breaks))
    }

    /// Begins at the goals, which are paid for like any other cell, and seeks the starts.
    pub(crate) fn backward(grid: &'a Grid, trip: Trip) -> Result<Self, Error> {
        let mut fill = FloodFill { is_backward: true, ..FloodFill::empty(grid, trip)? };
        fill.seek(trip.starts)?;
        for &goal in trip.goals {
            fill.touch(tile_of(goal), only(goal))?;
        }
        Ok(fill)
    }

    /// Whether it has come to an end that it seeks, so that there is a route.
    pub(crate) fn has_met(&self) -> bool {
        self.has_met
    }

    /// Visits a tile, or else allows one more break. The work that this took, or `None` if the flood is complete.
    pub(crate) fn advance(&mut self) -> Result<Option<usize>, Error> {
        match self.queued.pop_front() {
            Some(place) => self.visit(place).map(Some),
            None if self.breaks < self.budget && !(self.changed.is_empty() && self.digging.is_empty()) => {
                self.break_walls().map(Some)
            }
            None => Ok(None),
        }
    }

    fn forward(grid: &'a Grid, trip: Trip) -> Result<Self, Error> {
        let mut fill = FloodFill::empty(grid, trip)?;
        for &start in trip.starts.iter().filter(|&&start| grid.cell(start) != Cell::Solid) {
            fill.enter(tile_of(start), only(start))?;
        }
        Ok(fill)
    }

    fn empty(grid: &'a Grid, Trip { budget, squeezes, .. }: Trip) -> Result<Self, Error> {
        let tiles = Sparse::new(grid.rows().div_ceil(SIDE), grid.cols().div_ceil(SIDE))?;
        let (is_backward, has_met, breaks, queued, changed, digging, extent) = Default::default();
        Ok(FloodFill {
            grid,
            squeezes,
            is_backward,
            has_met,
            budget,
            breaks,
            tiles,
            queued,
            changed,
            digging,
            extent,
        })
    }

    fn seek(&mut self, ends: &[Pos]) -> Result<(), Error> {
        for &end in ends.iter().filter(|&&end| self.grid.cell(end) != Cell::Solid) {
            add(&mut self.tiles.entry(tile_of(end))?.sought, only(end));
        }
        Ok(())
    }

    fn break_walls(&mut self) -> Result<usize, Error> {
        let changed = take(&mut self.changed);
        for &place in &changed {
            let in_tile = |cells: &Bitmap| cells.tiles()[cells.tile_of(corner(place))];
            let [solid, too_hard] =
                [self.grid.solid(), self.grid.too_hard()].map(|cells| cells.map_or(EMPTY, in_tile));
            let tile = self.tiles.entry(place)?;
            tile.is_changed = false;
            let soft = without(&tile.touched, &too_hard);
            let hard = without(&without(&without(&tile.touched, &soft), &solid), &tile.dug);
            if add(&mut tile.dug, hard) {
                self.begin_digging(place, hard)?;
            }
            self.enter(place, soft)?;
        }
        let dug = self.digging.pop_front().unwrap_or_default();
        dug.iter().try_for_each(|at| self.enter(tile_of(at.pos()), only(at.pos())))?;
        self.breaks += 1;
        Ok(changed.len() + dug.len())
    }

    fn begin_digging(&mut self, place: PackedPos, walls: Bits) -> Result<(), Error> {
        for (row, mut cols) in (corner(place).row..).zip(walls) {
            while cols != 0 {
                let at = Pos::new(row, corner(place).col + cols.trailing_zeros() as usize);
                let rounds = usize::from(self.grid.hardness_of_wall(at));
                if rounds <= self.budget - self.breaks {
                    memory::lengthen(&mut self.digging, rounds)?;
                    memory::push(&mut self.digging[rounds - 1], at.into())?;
                }
                cols &= cols - 1;
            }
        }
        Ok(())
    }

    fn extend_to(&mut self, place: PackedPos) {
        let [first, last] = self.extent.get_or_insert([place; 2]);
        (first.row, first.col) = (first.row.min(place.row), first.col.min(place.col));
        (last.row, last.col) = (last.row.max(place.row), last.col.max(place.col));
    }

    /// Spreads over a tile's open cells, and touches the cells round them.
    fn visit(&mut self, place: PackedPos) -> Result<usize, Error> {
        self.extend_to(place);
        let (blocked, mut work) = (self.blocked(place), VISIT);
        let tile = self.tiles.entry(place)?;
        let mut reached = if *blocked == EMPTY { FULL } else { tile.reached };
        let mut touched = one_move_from(&reached, self.squeezes);
        while add(&mut reached, without(&touched, blocked)) {
            (touched, work) = (one_move_from(&reached, self.squeezes), work + 1);
        }
        (tile.reached, tile.is_queued) = (reached, false);
        self.has_met |= overlap(&reached, &tile.sought);
        self.touch(place, touched)?;

        let (west, east) = (reached.map(|row| row << (SIDE - 1)), reached.map(|row| row >> (SIDE - 1)));
        if self.squeezes {
            for (cols, cells) in [(-1, west), (0, sideways(&reached)), (1, east)] {
                self.touch(place.moved(Direction::new(0, cols), 1), up_and_down(&cells))?;
                self.touch_above_and_below(place.moved(Direction::new(0, cols), 1), &cells)?;
            }
        } else {
            self.touch(place.moved(Direction::new(0, -1), 1), west)?;
            self.touch(place.moved(Direction::new(0, 1), 1), east)?;
            self.touch_above_and_below(place, &reached)?;
        }
        Ok(work)
    }

    #[inline]
    fn touch_above_and_below(&mut self, place: PackedPos, cells: &Bits) -> Result<(), Error> {
        let moved = |from: usize, to: usize| from_fn(|row| if row == to { cells[from] } else { 0 });
        self.touch(place.moved(Direction::new(-1, 0), 1), moved(0, SIDE - 1))?;
        self.touch(place.moved(Direction::new(1, 0), 1), moved(SIDE - 1, 0))
    }

    /// Notes cells as touched, and enters the open ones. The tile may be off the grid.
    #[inline]
    fn touch(&mut self, place: PackedPos, cells: Bits) -> Result<(), Error> {
        if cells == EMPTY || !self.grid.contains(corner(place)) {
            return Ok(());
        }
        let tile = self.tiles.entry(place)?;
        if !add(&mut tile.touched, cells) {
            return Ok(());
        }
        self.has_met |= self.is_backward && overlap(&cells, &tile.sought);
        if !replace(&mut tile.is_changed, true) {
            memory::push(&mut self.changed, place)?;
        }
        self.enter(place, without(&cells, self.blocked(place)))
    }

    #[inline]
    fn enter(&mut self, place: PackedPos, cells: Bits) -> Result<(), Error> {
        let tile = self.tiles.entry(place)?;
        if add(&mut tile.reached, cells) && !replace(&mut tile.is_queued, true) {
            self.queued.try_reserve(1)?;
            self.queued.push_back(place);
        }
        Ok(())
    }

    fn blocked(&self, place: PackedPos) -> &'a Bits {
        &self.grid.blocked().tiles()[self.grid.blocked().tile_of(corner(place))]
    }
}

fn tile_of(at: Pos) -> PackedPos {
    Pos::new(at.row / SIDE, at.col / SIDE).into()
}

/// A tile's top left cell.
fn corner(place: PackedPos) -> Pos {
    Pos::new((place.row as usize).wrapping_mul(SIDE), (place.col as usize).wrapping_mul(SIDE))
}

fn only(at: Pos) -> Bits {
    from_fn(|row| u16::from(row == at.row % SIDE) << (at.col % SIDE))
}

fn has(bits: &Bits, at: Pos) -> bool {
    bits[at.row % SIDE] >> (at.col % SIDE) & 1 != 0
}

/// This and the next two keep the cells that they are given.
#[inline]
fn one_move_from(bits: &Bits, squeezes: bool) -> Bits {
    let across = sideways(bits);
    let along = up_and_down(if squeezes { &across } else { bits });
    from_fn(|row| across[row] | along[row])
}

#[inline]
fn sideways(bits: &Bits) -> Bits {
    bits.map(|row| row | row << 1 | row >> 1)
}

#[inline]
fn up_and_down(bits: &Bits) -> Bits {
    let mut padded = [0; SIDE + 2];
    padded[1..=SIDE].copy_from_slice(bits);
    from_fn(|row| padded[row] | bits[row] | padded[row + 2])
}

#[inline]
fn without(bits: &Bits, others: &Bits) -> Bits {
    from_fn(|row| bits[row] & !others[row])
}

#[inline]
fn overlap(bits: &Bits, others: &Bits) -> bool {
    without(bits, others) != *bits
}

/// Whether any of `cells` was new.
#[inline]
fn add(bits: &mut Bits, cells: Bits) -> bool {
    let before = *bits;
    *bits = from_fn(|row| before[row] | cells[row]);
    before != *bits
}
