//! The nine cells round a position as nine bits, and the moves that they allow.

use std::ops::{BitAnd, BitOr, Not};

use crate::model::{Bitmap, Bits, Corners, Direction, FULL, Grid, Moves, PackedPos, Query, SIDE};

/// A set of neighbours, or of the moves to them. The bits are the 3x3 square, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Neighbours(u32);

impl Neighbours {
    pub const NONE: Neighbours = Neighbours(0);
    pub const ALL: Neighbours = Neighbours(0b111_101_111);
    pub const STRAIGHT: Neighbours = Neighbours(0b010_101_010);

    #[inline]
    pub fn only(rows: i32, cols: i32) -> Neighbours {
        Neighbours(1 << (3 * rows + cols + 4))
    }

    /// The neighbours that are open.
    #[inline]
    pub fn open(grid: &Grid, at: PackedPos) -> Neighbours {
        Neighbours::clear_in(grid.blocked(), at)
    }

    /// The neighbours that are open or walls.
    #[inline]
    pub fn not_solid(grid: &Grid, at: PackedPos) -> Neighbours {
        if let Some(solid) = grid.solid() {
            return Neighbours::clear_in(solid, at);
        }
        let within = |at: u32, len: usize, before: u32, after: u32| {
            !(if at == 0 { before } else { 0 } | if at as usize + 1 == len { after } else { 0 })
        };
        let rows = within(at.row, grid.rows(), 0b000_000_111, 0b111_000_000);
        Neighbours(Neighbours::ALL.0 & rows & within(at.col, grid.cols(), 0b001_001_001, 0b100_100_100))
    }

    #[inline]
    fn clear_in(bitmap: &Bitmap, at: PackedPos) -> Neighbours {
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
        !Neighbours(three(0) | three(1) << 3 | three(2) << 6)
    }

    /// The moves that the query allows from a cell with these open neighbours, whatever they lead into.
    #[inline]
    pub fn moves(self, query: &Query) -> Neighbours {
        let (north_south, west_east) = (self.0 & 0b010_000_010, self.0 & 0b000_101_000);
        let (one_side, other_side) = (north_south << 1 | north_south >> 1, west_east << 3 | west_east >> 3);
        match (query.moves(), query.corners()) {
            (Moves::Four, _) => Neighbours::STRAIGHT,
            (Moves::Eight, Corners::Avoid) => Neighbours::STRAIGHT | Neighbours(one_side & other_side),
            (Moves::Eight, Corners::Cut) => Neighbours::STRAIGHT | Neighbours(one_side | other_side),
            (Moves::Eight, Corners::Squeeze) => Neighbours::ALL,
        }
    }

    #[inline]
    pub fn has(self, direction: Direction) -> bool {
        self & Neighbours::only(direction.rows, direction.cols) != Neighbours::NONE
    }
}

/// The tile that holds a cell, whose row and column count from the rim and so are [`SIDE`] more than the grid's.
#[inline]
pub fn tile(bitmap: &Bitmap, row: usize, col: usize) -> &Bits {
    // The rim lacks only its bottom right corner.
    bitmap.tiles().get(row / SIDE * bitmap.stride() + col / SIDE).unwrap_or(&FULL)
}

impl BitAnd for Neighbours {
    type Output = Neighbours;

    #[inline]
    fn bitand(self, other: Neighbours) -> Neighbours {
        Neighbours(self.0 & other.0)
    }
}

impl BitOr for Neighbours {
    type Output = Neighbours;

    #[inline]
    fn bitor(self, other: Neighbours) -> Neighbours {
        Neighbours(self.0 | other.0)
    }
}

impl Not for Neighbours {
    type Output = Neighbours;

    #[inline]
    fn not(self) -> Neighbours {
        Neighbours(!self.0 & Neighbours::ALL.0)
    }
}
