//! The nine cells round a position as nine bits, and the moves that they allow.

use std::ops::{BitAnd, BitOr, Not};

use super::spot::{Heading, Spot};
use crate::grid::bitmap::{Bitmap, Bits, FULL, SIDE};
use crate::{Corners, Grid, Moves, Query};

/// A set of neighbours, or of the moves to them. The bits are the 3x3 square, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Around(u32);

impl Around {
    pub const NONE: Around = Around(0);
    pub const ALL: Around = Around(0b111_101_111);
    pub const STRAIGHT: Around = Around(0b010_101_010);

    #[inline]
    pub fn only(rows: i32, cols: i32) -> Around {
        Around(1 << (3 * rows + cols + 4))
    }

    /// The neighbours that are open.
    #[inline]
    pub fn open(grid: &Grid, at: Spot) -> Around {
        Around::clear_in(grid.blocked(), at)
    }

    /// The neighbours that are open or walls.
    #[inline]
    pub fn not_solid(grid: &Grid, at: Spot) -> Around {
        if let Some(solid) = grid.solid() {
            return Around::clear_in(solid, at);
        }
        let within = |at: u32, len: usize, before: u32, after: u32| {
            !(if at == 0 { before } else { 0 } | if at as usize + 1 == len { after } else { 0 })
        };
        let rows = within(at.row, grid.rows(), 0b000_000_111, 0b111_000_000);
        Around(Around::ALL.0 & rows & within(at.col, grid.cols(), 0b001_001_001, 0b100_100_100))
    }

    #[inline]
    fn clear_in(bitmap: &Bitmap, at: Spot) -> Around {
        let (top, left) = (at.row as usize + SIDE - 1, at.col as usize + SIDE - 1);
        let is_inside_tile = top % SIDE < SIDE - 2 && left % SIDE < SIDE - 2;
        let word = |row: usize, col: usize| u32::from(tile(bitmap, row, col)[row % SIDE]);
        let three = |down: usize| {
            let cells = if is_inside_tile {
                u32::from(tile(bitmap, top, left)[top % SIDE + down])
            } else {
                word(top + down, left) | word(top + down, left + 2) << SIDE
            };
            cells >> (left % SIDE) & 0b111
        };
        !Around(three(0) | three(1) << 3 | three(2) << 6)
    }

    /// The moves that the query allows from a cell with these open neighbours, whatever they lead into.
    #[inline]
    pub fn moves(self, query: &Query) -> Around {
        let (north_south, west_east) = (self.0 & 0b010_000_010, self.0 & 0b000_101_000);
        let (one_side, other_side) = (north_south << 1 | north_south >> 1, west_east << 3 | west_east >> 3);
        match (query.moves(), query.corners()) {
            (Moves::Four, _) => Around::STRAIGHT,
            (Moves::Eight, Corners::Avoid) => Around::STRAIGHT | Around(one_side & other_side),
            (Moves::Eight, Corners::Cut) => Around::STRAIGHT | Around(one_side | other_side),
            (Moves::Eight, Corners::Squeeze) => Around::ALL,
        }
    }

    #[inline]
    pub fn has(self, heading: Heading) -> bool {
        self & Around::only(heading.rows, heading.cols) != Around::NONE
    }

    #[inline]
    pub fn headings(mut self) -> impl Iterator<Item = Heading> {
        const ROWS: [i32; 9] = [-1, -1, -1, 0, 0, 0, 1, 1, 1];
        const COLS: [i32; 9] = [-1, 0, 1, -1, 0, 1, -1, 0, 1];
        std::iter::from_fn(move || {
            let bit = self.0.trailing_zeros() as usize;
            self.0 &= self.0.wrapping_sub(1);
            Some(Heading::new(*ROWS.get(bit)?, COLS[bit]))
        })
    }
}

/// The tile that holds a cell, whose row and column count from the rim and so are [`SIDE`] more than the grid's.
#[inline]
pub(super) fn tile(bitmap: &Bitmap, row: usize, col: usize) -> &Bits {
    // The rim lacks only its bottom right corner.
    bitmap.tiles().get(row / SIDE * bitmap.stride() + col / SIDE).unwrap_or(&FULL)
}

impl BitAnd for Around {
    type Output = Around;

    #[inline]
    fn bitand(self, other: Around) -> Around {
        Around(self.0 & other.0)
    }
}

impl BitOr for Around {
    type Output = Around;

    #[inline]
    fn bitor(self, other: Around) -> Around {
        Around(self.0 | other.0)
    }
}

impl Not for Around {
    type Output = Around;

    #[inline]
    fn not(self) -> Around {
        Around(!self.0 & Around::ALL.0)
    }
}
