//! A value for every cell, in time and memory that follow the cells touched and not the grid.

use crate::model::{Error, Grid, PackedPos, memory};

/// Cells along the side of a square, whose values make one page.
const SIDE: usize = 8;

#[derive(Default)]
pub struct Sparse<T> {
    squares_across: usize,
    /// For each square, its page's index plus one, or 0 if it has no page yet.
    page_of: Vec<u32>,
    /// The squares that have a page.
    touched: Vec<u32>,
    pages: Vec<[T; SIDE * SIDE]>,
}

impl<T: Copy + Default> Sparse<T> {
    pub fn new(rows: usize, cols: usize) -> Result<Self, Error> {
        let squares_across = cols.div_ceil(SIDE);
        let page_of = memory::zeroed(squares_across * rows.div_ceil(SIDE))?;
        Ok(Sparse { squares_across, page_of, ..Sparse::default() })
    }

    /// Gives every cell of `grid` the default value.
    pub fn reset(&mut self, grid: &Grid) -> Result<(), Error> {
        self.touched.drain(..).for_each(|square| self.page_of[square as usize] = 0);
        self.pages.clear();
        self.squares_across = grid.cols().div_ceil(SIDE);
        let squares = self.squares_across * grid.rows().div_ceil(SIDE);
        if self.page_of.len() < squares {
            self.page_of = memory::zeroed(squares)?;
        }
        Ok(())
    }

    /// `None` stands for the default value.
    #[inline]
    pub fn get(&self, at: PackedPos) -> Option<&T> {
        let (row, col) = (at.row as usize, at.col as usize);
        let page = self.page_of[row / SIDE * self.squares_across + col / SIDE].checked_sub(1)?;
        Some(&self.pages[page as usize][row % SIDE * SIDE + col % SIDE])
    }

    #[inline(always)]
    pub fn entry(&mut self, at: PackedPos) -> Result<&mut T, Error> {
        let (row, col) = (at.row as usize, at.col as usize);
        let square = row / SIDE * self.squares_across + col / SIDE;
        let page = match self.page_of[square] {
            0 => self.add_page(square)?,
            page => page as usize,
        };
        Ok(&mut self.pages[page - 1][row % SIDE * SIDE + col % SIDE])
    }

    #[cold]
    fn add_page(&mut self, square: usize) -> Result<usize, Error> {
        memory::push(&mut self.touched, square as u32)?;
        self.pages.try_reserve(1)?;
        self.pages.push([T::default(); SIDE * SIDE]);
        self.page_of[square] = self.pages.len() as u32;
        Ok(self.pages.len())
    }
}
