//! Positions and directions in the compact form that the searches store.

use super::{Cell, Error, Grid, Pos, Step};

/// A [`Pos`] in half the space.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PackedPos {
    pub row: u32,
    pub col: u32,
}

impl From<Pos> for PackedPos {
    #[inline]
    fn from(at: Pos) -> PackedPos {
        PackedPos { row: at.row as u32, col: at.col as u32 }
    }
}

impl PackedPos {
    #[inline]
    pub fn pos(self) -> Pos {
        Pos::new(self.row as usize, self.col as usize)
    }

    /// Its place among the grid's cells, row by row.
    #[inline]
    pub fn index(self, grid: &Grid) -> usize {
        self.row as usize * grid.cols() + self.col as usize
    }

    #[inline]
    pub fn moved(self, direction: Direction, count: u32) -> PackedPos {
        PackedPos {
            row: self.row.wrapping_add_signed(direction.rows * count as i32),
            col: self.col.wrapping_add_signed(direction.cols * count as i32),
        }
    }

    /// The differences of rows and of columns, the lesser first.
    #[inline]
    pub fn gaps(self, other: PackedPos) -> (u32, u32) {
        let (rows, cols) = (self.row.abs_diff(other.row), self.col.abs_diff(other.col));
        (rows.min(cols), rows.max(cols))
    }
}

/// One move, or none: each part is -1, 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Direction {
    pub rows: i32,
    pub cols: i32,
}

impl From<Step> for Direction {
    #[inline]
    fn from(step: Step) -> Direction {
        Direction::new(step.rows() as i32, step.cols() as i32)
    }
}

impl Direction {
    pub const fn new(rows: i32, cols: i32) -> Direction {
        Direction { rows, cols }
    }
}

/// The box round some cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bounds {
    first: PackedPos,
    last: PackedPos,
}

impl Bounds {
    pub fn of(cells: &[PackedPos]) -> Bounds {
        let corner = |pick: fn(u32, u32) -> u32| {
            let merge =
                |a: PackedPos, b: PackedPos| PackedPos { row: pick(a.row, b.row), col: pick(a.col, b.col) };
            cells.iter().copied().reduce(merge).unwrap_or_default()
        };
        Bounds { first: corner(u32::min), last: corner(u32::max) }
    }

    /// How many rows lie from this one to the box.
    #[inline]
    pub fn rows_from(self, row: u32) -> u32 {
        self.first.row.saturating_sub(row) + row.saturating_sub(self.last.row)
    }

    #[inline]
    pub fn cols_from(self, col: u32) -> u32 {
        self.first.col.saturating_sub(col) + col.saturating_sub(self.last.col)
    }
}

/// The cells among `ends` that are not solid, in order and once each.
pub fn usable_ends(grid: &Grid, ends: &[Pos]) -> Result<Vec<PackedPos>, Error> {
    let mut usable = Vec::new();
    usable.try_reserve_exact(ends.len())?;
    usable.extend(ends.iter().filter(|&&end| grid.cell(end) != Cell::Solid).map(|&end| PackedPos::from(end)));
    usable.sort_unstable();
    usable.dedup();
    Ok(usable)
}
