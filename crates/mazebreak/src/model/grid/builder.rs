use fearless_simd::{Level, dispatch, prelude::*, u8x16};

use super::bitmap::{Bitmap, SIDE};
use super::{Grid, check_length, check_size};
use crate::model::{Cell, Error, Pos, memory};

/// Builds a grid a row at a time. Memory grows with the rows given, whatever a file's header claims.
#[derive(Debug)]
pub struct GridBuilder {
    rows: usize,
    cols: usize,
    blocked: Bitmap,
    solid_cells: Option<Bitmap>,
}

impl GridBuilder {
    /// A builder of rows of `cols` cells.
    pub fn new(cols: usize) -> Result<Self, Error> {
        check_size(1, cols)?;
        Ok(GridBuilder { rows: 0, cols, blocked: Bitmap::new(cols), solid_cells: None })
    }

    /// The number of rows so far.
    #[cfg(feature = "formats")]
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// Prepares for `rows` rows in all, which saves moving them as they come.
    pub fn reserve(&mut self, rows: usize) -> Result<(), Error> {
        self.blocked.reserve(rows)
    }

    /// Adds a row from bits, 16 cells to a word and the first in the lowest bit. A set bit is a wall.
    /// Bits and words past the end of the row are ignored.
    #[inline]
    pub fn push_bits(&mut self, walls: &[u16]) -> Result<(), Error> {
        check_size(self.rows + 1, self.cols)?;
        if self.rows.is_multiple_of(SIDE) {
            self.blocked.grow(self.rows + 1)?;
        }
        self.blocked.set_row(self.rows, self.cols, walls);
        if let Some(solid) = &mut self.solid_cells {
            solid.grow(self.rows + 1)?;
            (0..self.cols).for_each(|col| solid.set(Pos::new(self.rows, col), false));
        }
        self.rows += 1;
        Ok(())
    }

    /// Adds a row of any cells.
    pub fn push_cells(&mut self, row: &[Cell]) -> Result<(), Error> {
        if row.len() != self.cols {
            return Err(Error::Length { expected: self.cols, found: row.len() });
        }
        let word =
            |cells: &[Cell]| cells.iter().rfold(0, |word, &cell| word << 1 | u16::from(cell != Cell::Open));
        self.push_bits(&memory::collected(row.chunks(SIDE).map(word))?)?;
        for col in (0..self.cols).filter(|&col| row[col] == Cell::Solid) {
            let solid = match &mut self.solid_cells {
                Some(solid) => solid,
                none => none.insert(Bitmap::clear(self.rows, self.cols)?),
            };
            solid.set(Pos::new(self.rows - 1, col), true);
        }
        Ok(())
    }

    /// The grid, which needs at least one row.
    pub fn finish(self) -> Result<Grid, Error> {
        check_size(self.rows, self.cols)?;
        Ok(Grid::from_bitmaps(self.rows, self.cols, self.blocked, self.solid_cells))
    }
}

/// A grid from whole rows of one byte a cell. Any byte but 0 is a wall, or if `is_passable` an open cell.
pub fn grid_from_mask(cols: usize, mask: &[u8], is_passable: bool) -> Result<Grid, Error> {
    let mut builder = GridBuilder::new(cols)?;
    builder.reserve(mask.len() / cols)?;
    let (mut words, flip) = (memory::zeroed(cols.div_ceil(SIDE))?, if is_passable { 0 } else { u16::MAX });
    for row in mask.chunks_exact(cols) {
        dispatch!(Level::new(), simd => pack_zeros(simd, row, flip, &mut words));
        builder.push_bits(&words)?;
    }
    builder.finish()
}

/// Makes each cell solid whose byte in `mask`, row by row, is not 0.
pub fn make_solid(grid: &mut Grid, mask: &[u8]) -> Result<(), Error> {
    check_length(grid.rows, grid.cols, mask.len())?;
    // A grid with no solid cell needs no bits for them.
    if mask.iter().fold(0, |any, byte| any | byte) != 0 {
        let mut solid = grid_from_mask(grid.cols, mask, false)?.blocked;
        grid.blocked.include(&solid);
        if let Some(earlier) = &grid.solid {
            solid.include(earlier);
        }
        grid.solid = Some(solid);
        if let Some(hardness) = &mut grid.hardness {
            for index in (0..mask.len()).filter(|&index| mask[index] != 0) {
                hardness.set(Pos::new(index / grid.cols, index % grid.cols), Cell::Solid, 0);
            }
        }
        grid.least_costs.take();
        grid.preprocessed.take();
    }
    Ok(())
}

/// Sets a bit for each byte that is 0, and then flips the bits of `flip`.
#[inline(always)]
fn pack_zeros<S: Simd>(simd: S, row: &[u8], flip: u16, words: &mut [u16]) {
    let (chunks, rest) = row.as_chunks::<SIDE>();
    for (word, chunk) in words.iter_mut().zip(chunks) {
        *word = u8x16::load_array_ref(simd, chunk).simd_eq(0).to_bitmask() as u16 ^ flip;
    }
    if let Some(word) = words.get_mut(chunks.len()) {
        *word = rest.iter().rfold(0, |word, &byte| word << 1 | u16::from(byte == 0)) ^ flip;
    }
}
