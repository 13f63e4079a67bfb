//! The tiles that a search has come to, unpacked from the grid, so that time and memory follow the search.
//!
//! A tile shares each edge with its neighbour. So every move lies wholly within some tile.

use std::array::from_fn;
use std::ops::Range;

use super::line::{Cells, LAST, Row, SIDE, reordered};
use super::moves::{Entrances, transposed};
use crate::engine::common::Octile;
use crate::model::{Error, Grid, PackedPos, Query, Step, memory};

/// From one tile to the next.
pub const PITCH: usize = LAST;

#[derive(Clone, Copy)]
pub struct Tile {
    pub first: PackedPos,
    /// Upright, and transposed.
    pub entrances: [Entrances; 2],
    /// Those that can be broken.
    pub walls: [Cells; SIDE],
    pub has_walls: bool,
    /// The estimates along the edges, in the order of [`Step::STRAIGHT`].
    pub ahead: [Row; 4],
    /// Its own, among the [`Tiles::ends`].
    ends: (u32, u32),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct End {
    square: usize,
    pub is_goal: bool,
    pub at: PackedPos,
}

#[derive(Default)]
pub struct Tiles {
    /// For each square of the grid, its tile's index plus one, or 0 if it has none yet.
    tile_of: Vec<u32>,
    down: usize,
    across: usize,
    pub list: Vec<Tile>,
    pub ends: Vec<End>,
    estimate: Option<Octile<u64>>,
}

impl Tiles {
    pub fn reset(
        &mut self,
        grid: &Grid,
        [starts, goals]: [&[PackedPos]; 2],
        estimate: Option<Octile<u64>>,
    ) -> Result<(), Error> {
        while let Some(tile) = self.list.pop() {
            let square = self.square(tile.first);
            self.tile_of[square] = 0;
        }
        [self.down, self.across] = [grid.rows(), grid.cols()].map(|len| (len - 1).div_ceil(PITCH).max(1));
        if self.tile_of.len() < self.down * self.across {
            self.tile_of = memory::zeroed(self.down * self.across)?;
        }
        self.ends.clear();
        for (ends, is_goal) in [(starts, false), (goals, true)] {
            for &at in ends {
                let end = End { square: self.square(at), is_goal, at };
                memory::push(&mut self.ends, end)?;
            }
        }
        self.ends.sort_unstable();
        self.estimate = estimate;
        Ok(())
    }

    /// The first cell of a cell's own tile: of those that share it, the last.
    #[inline]
    pub fn first_of(&self, at: PackedPos) -> PackedPos {
        let first = |index: u32, count: usize| ((index as usize / PITCH).min(count - 1) * PITCH) as u32;
        PackedPos { row: first(at.row, self.down), col: first(at.col, self.across) }
    }

    /// The first cell of the tile beside another, unless that is off the grid.
    #[inline]
    pub fn beside(&self, first: PackedPos, side: Step) -> Option<PackedPos> {
        let row = (first.row as usize).wrapping_add_signed(side.rows() * PITCH as isize);
        let col = (first.col as usize).wrapping_add_signed(side.cols() * PITCH as isize);
        (row < self.down * PITCH && col < self.across * PITCH)
            .then_some(PackedPos { row: row as u32, col: col as u32 })
    }

    /// A cell's own tile, if the search has come to it.
    #[inline]
    pub fn find(&self, at: PackedPos) -> Option<usize> {
        (self.tile_of[self.square(at)] as usize).checked_sub(1)
    }

    #[inline]
    pub fn ends_of(&self, tile: usize) -> &[End] {
        let (first, end) = self.list[tile].ends;
        &self.ends[first as usize..end as usize]
    }

    /// Unpacks a cell's own tile.
    #[inline(always)]
    pub fn add(&mut self, grid: &Grid, query: &Query, at: PackedPos) -> Result<usize, Error> {
        let (first, square) = (self.first_of(at), self.square(at));
        let (mut open, mut walls) = ([0; SIDE], [0; SIDE]);
        for row in 0..SIDE {
            let (blocked, solid) = grid.bits_from(first.row as isize + row as isize, first.col as isize);
            (open[row], walls[row]) = (!blocked as u16, (blocked & !solid) as u16);
        }
        let before = |square: usize| self.ends.partition_point(|end| end.square < square) as u32;
        let tile = Tile {
            first,
            entrances: [Entrances::new(&open, query), Entrances::new(&transposed(&open), query)],
            walls: walls.map(reordered),
            has_walls: walls != [0; SIDE],
            ahead: self.estimate.map_or([Row([0; SIDE]); 4], |estimate| ahead(&estimate, first)),
            ends: (before(square), before(square + 1)),
        };
        memory::reserve(&mut self.list, 1)?;
        self.list.push(tile);
        self.tile_of[square] = self.list.len() as u32;
        Ok(self.list.len() - 1)
    }

    #[inline]
    fn square(&self, at: PackedPos) -> usize {
        (at.row as usize / PITCH).min(self.down - 1) * self.across
            + (at.col as usize / PITCH).min(self.across - 1)
    }
}

impl Tile {
    /// The row and the column, within it, of one of its cells.
    #[inline(always)]
    pub fn place(&self, at: PackedPos) -> (usize, usize) {
        ((at.row - self.first.row) as usize, (at.col - self.first.col) as usize)
    }

    /// The rows and the columns of the grid that it covers.
    pub fn extent(&self, grid: &Grid) -> [Range<usize>; 2] {
        [(self.first.row as usize, grid.rows()), (self.first.col as usize, grid.cols())]
            .map(|(first, len)| first..len.min(first + SIDE))
    }
}

#[inline(always)]
fn ahead(estimate: &Octile<u64>, first: PackedPos) -> [Row; 4] {
    let rows: [_; SIDE] = from_fn(|row| estimate.of_row(first.row + row as u32));
    let cols: [_; SIDE] = from_fn(|col| estimate.of_col(first.col + col as u32));
    let at = |row: usize, col: usize| Octile::join(rows[row], cols[col]);
    [
        Row::from_fn(|row| at(row, LAST)),
        Row::from_fn(|row| at(row, 0)),
        Row::from_fn(|col| at(LAST, col)),
        Row::from_fn(|col| at(0, col)),
    ]
}
