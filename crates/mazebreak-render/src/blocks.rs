//! Scaling down: a grid cut into equal blocks, one for each pixel or character.

use mazebreak::{Grid, Pos};

/// How many diagonals of a large block are read.
const DIAGONALS: usize = 4;

#[derive(Clone, Copy)]
pub(crate) struct Blocks {
    /// Rows and columns of cells in a block.
    pub size: (usize, usize),
    /// Rows of blocks.
    pub rows: usize,
    /// Columns of blocks.
    pub cols: usize,
    grid_size: (usize, usize),
}

impl Blocks {
    pub fn new(grid: &Grid, size: (usize, usize)) -> Blocks {
        let (rows, cols) = (grid.rows().div_ceil(size.0), grid.cols().div_ceil(size.1));
        Blocks { size, rows, cols, grid_size: (grid.rows(), grid.cols()) }
    }

    pub fn are_cells(&self) -> bool {
        self.size == (1, 1)
    }

    pub fn count(&self) -> usize {
        self.rows * self.cols
    }

    /// The row-major index of the block that holds a cell.
    pub fn index_of(&self, at: Pos) -> usize {
        // Sides fit in 32 bits, where dividing is quicker, and this runs for each step of a route.
        let divide = |index: usize, size: usize| (index as u32 / size as u32) as usize;
        divide(at.row, self.size.0) * self.cols + divide(at.col, self.size.1)
    }

    /// The cells that stand for a block: all of a small one, and a few diagonals of a large one. Diagonals
    /// cross every row and column, so a thin wall is not missed, and the work grows only with the side.
    pub fn sample(&self, index: usize) -> impl Iterator<Item = Pos> {
        let (top, left) = (index / self.cols * self.size.0, index % self.cols * self.size.1);
        let height = self.size.0.min(self.grid_size.0 - top);
        let width = self.size.1.min(self.grid_size.1 - left);
        // An odd gap samples both odd and even cells, which differ in a maze drawn on a lattice.
        let gap = height.min(width).div_ceil(DIAGONALS) | 1;
        (0..height).flat_map(move |row| {
            (row % gap..width).step_by(gap).map(move |col| Pos::new(top + row, left + col))
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_sample_stays_in_its_block_and_crosses_every_row_and_column() {
        let grid = Grid::new(101, 67).unwrap();
        for size in [(1, 1), (2, 1), (4, 4), (5, 5), (50, 25), (200, 33), (1, 60)] {
            let blocks = Blocks::new(&grid, size);
            for index in 0..blocks.count() {
                let sample: Vec<Pos> = blocks.sample(index).collect();
                assert!(sample.iter().all(|&at| grid.get(at).is_some() && blocks.index_of(at) == index));
                let rows: BTreeSet<usize> = sample.iter().map(|at| at.row).collect();
                let cols: BTreeSet<usize> = sample.iter().map(|at| at.col).collect();
                assert_eq!(rows.len(), size.0.min(101 - sample[0].row));
                assert_eq!(cols.len(), size.1.min(67 - sample[0].col));
            }
        }
    }
}
