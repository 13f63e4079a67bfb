//! One bit per cell, stored in the square tiles that the search loads into vector registers.

use std::ops::Range;

use crate::model::{Error, Pos, memory};

/// Cells along the side of a tile.
pub(crate) const SIDE: usize = 16;

/// Bit `col` of word `row` is the cell at that place in the tile.
pub(crate) type Bits = [u16; SIDE];

pub(crate) const FULL: Bits = [u16::MAX; SIDE];

/// Tiles are numbered row by row. A rim of tiles surrounds the grid, so that each tile of the grid has four
/// neighbours; one column of rim serves as both the left and the right. All bits off the grid are set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bitmap {
    stride: usize,
    tiles: Vec<Bits>,
}

impl Bitmap {
    /// No rows yet.
    pub fn new(cols: usize) -> Self {
        Bitmap { stride: cols.div_ceil(SIDE) + 1, tiles: Vec::new() }
    }

    /// No bit set on the grid.
    pub fn clear(rows: usize, cols: usize) -> Result<Self, Error> {
        let mut bitmap = Bitmap::new(cols);
        bitmap.grow(rows)?;
        let zeros = memory::zeroed(cols.div_ceil(SIDE))?;
        (0..rows).for_each(|row| bitmap.set_row(row, cols, &zeros));
        Ok(bitmap)
    }

    pub fn try_clone(&self) -> Result<Self, Error> {
        Ok(Bitmap { stride: self.stride, tiles: memory::copied(&self.tiles)? })
    }

    fn tiles_for(&self, rows: usize) -> usize {
        (rows.div_ceil(SIDE) + 2) * self.stride
    }

    /// Allocates for `rows` rows in all, but touches nothing.
    pub fn reserve(&mut self, rows: usize) -> Result<(), Error> {
        Ok(self.tiles.try_reserve_exact(self.tiles_for(rows).saturating_sub(self.tiles.len()))?)
    }

    /// Makes room for `rows` rows in all.
    pub fn grow(&mut self, rows: usize) -> Result<(), Error> {
        let len = self.tiles_for(rows);
        self.tiles.try_reserve(len - self.tiles.len())?;
        self.tiles.resize(len, FULL);
        Ok(())
    }

    /// Replaces a row with `words`, 16 cells to each, the first in the lowest bit.
    #[inline]
    pub fn set_row(&mut self, row: usize, cols: usize, words: &[u16]) {
        let first = self.tile_of(Pos::new(row, 0));
        let tiles = &mut self.tiles[first..first + self.stride - 1];
        for (tile, &word) in tiles.iter_mut().zip(words) {
            tile[row % SIDE] = word;
        }
        if !cols.is_multiple_of(SIDE) {
            tiles[cols / SIDE][row % SIDE] |= u16::MAX << (cols % SIDE);
        }
    }

    /// Sets every bit that is set in a bitmap of the same size.
    pub fn include(&mut self, other: &Bitmap) {
        for (word, other) in self.tiles.as_flattened_mut().iter_mut().zip(other.tiles.as_flattened()) {
            *word |= other;
        }
    }

    /// The words of a row, as [`Bitmap::set_row`] takes them.
    #[inline]
    pub fn row(&self, row: usize) -> impl ExactSizeIterator<Item = u16> + '_ {
        let first = self.tile_of(Pos::new(row, 0));
        self.tiles[first..first + self.stride - 1].iter().map(move |tile| tile[row % SIDE])
    }

    /// Whether a 2x2 square in this row and the one above it has no bit set.
    pub fn has_clear_square_above(&self, row: usize) -> bool {
        let mut pairs = 0;
        self.row(row - 1).zip(self.row(row)).any(|(upper, lower)| {
            // The last column of the tile before stays, in the lowest bit.
            pairs = u32::from(!(upper | lower)) << 1 | pairs >> SIDE;
            pairs & pairs >> 1 != 0
        })
    }

    /// The difference between the numbers of a tile and the one below it.
    #[inline]
    pub fn stride(&self) -> usize {
        self.stride
    }

    #[inline]
    pub fn tiles(&self) -> &[Bits] {
        &self.tiles
    }

    #[inline]
    pub fn tile_of(&self, at: Pos) -> usize {
        (at.row / SIDE + 1) * self.stride + at.col / SIDE + 1
    }

    #[inline]
    pub fn get(&self, at: Pos) -> bool {
        self.tiles[self.tile_of(at)][at.row % SIDE] >> (at.col % SIDE) & 1 != 0
    }

    /// At least 48 bits of a row, from a column on. The cell may be a row or a column before the grid, or any way past it.
    #[inline]
    pub fn bits_from(&self, row: isize, col: isize) -> u64 {
        let [row, col] = [row, col].map(|index| (index + SIDE as isize) as usize);
        let tiles =
            self.tiles.get(row / SIDE * self.stride..).and_then(|tiles| tiles.get(col / SIDE..self.stride));
        let word = |index: usize| tiles.and_then(|tiles| tiles.get(index)).unwrap_or(&FULL)[row % SIDE];
        (0..4).rfold(0, |bits, index| bits << SIDE | u64::from(word(index))) >> (col % SIDE)
    }

    /// Counts the set bits on a row or column from one cell to another, both included. It may stop once the
    /// count is above `most`.
    #[inline]
    pub fn count_line(&self, from: Pos, to: Pos, most: usize) -> usize {
        let (first, last, mut count) = (from.min(to), from.max(to), 0);
        if first.row == last.row {
            for (left, cols) in pieces(first.col, last.col) {
                let word = self.tiles[self.tile_of(Pos::new(first.row, left))][first.row % SIDE];
                count += (word >> cols.start << (SIDE - cols.len())).count_ones() as usize;
                if count > most {
                    break;
                }
            }
        } else {
            for (top, rows) in pieces(first.row, last.row) {
                let word = column(&self.tiles[self.tile_of(Pos::new(top, first.col))], first.col % SIDE);
                count += (word >> rows.start << (SIDE - rows.len())).count_ones() as usize;
                if count > most {
                    break;
                }
            }
        }
        count
    }

    #[inline]
    pub fn set(&mut self, at: Pos, value: bool) {
        let tile = self.tile_of(at);
        let word = &mut self.tiles[tile][at.row % SIDE];
        *word = *word & !(1 << (at.col % SIDE)) | u16::from(value) << (at.col % SIDE);
    }

    /// Sets the bits of a row from one column to another, both included.
    #[inline]
    pub fn fill_row(&mut self, row: usize, first: usize, last: usize) {
        for (left, cols) in pieces(first, last) {
            let tile = self.tile_of(Pos::new(row, left));
            self.tiles[tile][row % SIDE] |= u16::MAX >> (SIDE - cols.len()) << cols.start;
        }
    }

    /// With a row for each of this one's `cols` columns.
    pub fn transposed(&self, rows: usize, cols: usize) -> Result<Self, Error> {
        let mut transposed = Bitmap::new(rows);
        transposed.grow(cols)?;
        for top in (0..rows).step_by(SIDE) {
            for left in (0..cols).step_by(SIDE) {
                let (from, to) = (self.tile_of(Pos::new(top, left)), transposed.tile_of(Pos::new(left, top)));
                transposed.tiles[to] = std::array::from_fn(|col| column(&self.tiles[from], col));
            }
        }
        Ok(transposed)
    }
}

/// How many 2x2 squares of a tile have no bit set. Corridors one cell wide have none.
#[inline]
pub(crate) fn clear_squares(bits: &Bits) -> u32 {
    let clear_pairs = bits.windows(2).map(|rows| !(rows[0] | rows[1]));
    clear_pairs.map(|pairs| (pairs & pairs >> 1).count_ones()).sum()
}

/// A column of a tile, with the top cell in the lowest bit.
#[inline]
fn column(bits: &Bits, col: usize) -> u16 {
    (0..SIDE).fold(0, |column, row| column | (bits[row] >> col & 1) << row)
}

/// Cuts the rows or columns from `first` to `last` at the edges of tiles: where each tile begins, and its share.
#[inline]
fn pieces(first: usize, last: usize) -> impl Iterator<Item = (usize, Range<usize>)> {
    let edges = (first / SIDE..last / SIDE + 1).map(|tile| tile * SIDE);
    edges.map(move |edge| (edge, first.saturating_sub(edge)..SIDE.min(last + 1 - edge)))
}
