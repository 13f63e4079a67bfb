//! The grid as the search wants it: row by row, inside a sealed rim.

use std::array::from_fn;

use super::cells::CellStore;
use crate::model::{Error, Grid, Pos, Step, memory};

/// Room for a rim, in an odd number of words, so that a column does not fall into one set of the cache.
pub fn stride(grid: &Grid) -> usize {
    ((grid.cols() + 1).div_ceil(16) | 1) * 16
}

pub struct PaddedGrid<C> {
    pub stride: usize,
    pub cells: Vec<C>,
    /// What to add to a label to get its children, and how many they are. Indexed by a bit for each step
    /// that makes one, and above those whether the label pays a toll.
    pub children: [([u64; 4], usize); 32],
}

impl<C: CellStore> PaddedGrid<C> {
    pub fn new(grid: &Grid, budget: usize) -> Result<Self, Error> {
        let stride = stride(grid);
        let children = from_fn(|index| {
            let steps = Step::STRAIGHT.into_iter().filter(|&step| index >> step as u8 & 1 != 0);
            let toll = (index as i64 >> 4) << 32;
            let mut offsets = steps.map(|step| (step.rows() * stride as isize + step.cols()) as i64 - toll);
            (from_fn(|_| offsets.next().unwrap_or(0) as u64), (index & 15).count_ones() as usize)
        });
        let cells = memory::zeroed_densely((grid.rows() + 2) * stride / 16 * C::FOR_16)?;
        let mut padded = PaddedGrid { stride, cells, children };
        // Without a budget every wall is sealed already.
        let too_hard = grid.too_hard().filter(|_| budget > 0);
        for row in 0..grid.rows() {
            let first = padded.cell(Pos::new(row, 0));
            let words = padded.cells[first / 16 * C::FOR_16..].chunks_exact_mut(C::FOR_16);
            words.zip(grid.blocked().row(row)).for_each(|(cells, walls)| C::init(cells, walls));
            for (index, mut word) in too_hard.into_iter().flat_map(|cells| cells.row(row).enumerate()) {
                while word != 0 {
                    let col = 16 * index + word.trailing_zeros() as usize;
                    match if budget > 1 && grid.has_hardness() {
                        grid.hardness_at(Pos::new(row, col)).into()
                    } else {
                        0
                    } {
                        0 => padded.seal(first + col),
                        toll => C::set(&mut padded.cells, first + col, toll, [toll; 2]),
                    }
                    word &= word - 1;
                }
            }
            padded.seal(first - 1);
            padded.seal(first + grid.cols());
        }
        for col in 0..grid.cols() {
            padded.seal(col);
            padded.seal(padded.cell(Pos::new(grid.rows(), col)));
        }
        Ok(padded)
    }

    pub fn cell(&self, at: Pos) -> usize {
        (at.row + 1) * self.stride + at.col
    }

    fn seal(&mut self, cell: usize) {
        C::set(&mut self.cells, cell, 0, [C::SEALED; 2]);
    }
}
