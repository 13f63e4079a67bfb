//! A [`Word`] for every cell.

use std::array::from_fn;

use fearless_simd::{Level, dispatch};

use super::word::{CellWord, Word};
use crate::engine::common::Watch;
use crate::model::{Error, Grid, PackedPos, SIDE, memory};

/// Stands for the steps to a cell that is not reached. It is more than any sum of two real ones.
pub const UNREACHED: u32 = 4 * CellWord::TOO_FAR;

/// The fewest steps to any of these cells.
#[inline(always)]
pub fn fewest_steps<const N: usize>(words: [CellWord; N]) -> u32 {
    let steps =
        words.iter().fold(u32::MAX, |least, &word| least.min(u32::from_le_bytes(word))).to_le_bytes().steps();
    if steps == CellWord::TOO_FAR { UNREACHED } else { steps }
}

pub fn len_for(grid: &Grid) -> u64 {
    (grid.rows() as u64 + 2) * (grid.cols() as u64 + 1) + 1
}

/// The credit and toll with which each kind of cell begins. An open cell has neither.
#[derive(Clone, Copy)]
pub(super) struct States {
    pub wall: u32,
    pub solid: u32,
}

/// Cells are numbered row by row with a solid rim round the grid; one column of it is both the left and the right.
#[derive(Default)]
pub struct DistanceMap<W = CellWord> {
    pub(super) stride: usize,
    pub(super) words: Vec<W>,
    /// Each cell's toll, in place of its word's, where walls have hardness.
    pub(super) tolls: Vec<u8>,
}

impl<W: Word> DistanceMap<W> {
    /// Gives every cell its first state. Unless `keep_steps`, it is also unreached.
    pub(super) fn reset(
        &mut self,
        grid: &Grid,
        states: States,
        keep_steps: bool,
        watch: &mut Watch,
    ) -> Result<(), Error> {
        let len = usize::try_from(len_for(grid)).map_err(|_| Error::OutOfMemory)?;
        if self.words.len() != len {
            self.words = Vec::new();
            self.words = memory::zeroed_densely(len)?;
        }
        self.stride = grid.cols() + 1;
        let mut line = memory::zeroed(grid.cols().div_ceil(SIDE))?;
        dispatch!(Level::new(), _ => self.reset_rows(grid, states, keep_steps, &mut line, watch))
    }

    /// Makes each wall's toll, and the credit that it begins with, its hardness. Gives the greatest.
    pub(super) fn harden(&mut self, grid: &Grid, watch: &mut Watch) -> Result<u8, Error> {
        if self.tolls.len() != self.words.len() + SIDE {
            self.tolls = memory::zeroed_densely(self.words.len() + SIDE)?;
        }
        let mut hardest = 0;
        for row in 0..grid.rows() {
            let first = (row + 1) * self.stride + 1;
            let pieces = self.tolls[first..].as_chunks_mut::<SIDE>().0;
            pieces.iter_mut().zip(grid.hardness_of_row(row)).for_each(|(tolls, hardness)| *tolls = *hardness);
            for (word, &toll) in self.words[first..][..grid.cols()].iter_mut().zip(&self.tolls[first..]) {
                (*word, hardest) = (word.barred_below(toll), hardest.max(toll));
            }
            watch.pass_over(grid.cols())?;
        }
        Ok(hardest)
    }

    #[inline(always)]
    fn reset_rows(
        &mut self,
        grid: &Grid,
        states: States,
        keep_steps: bool,
        line: &mut [[u32; SIDE]],
        watch: &mut Watch,
    ) -> Result<(), Error> {
        let rim = W::new(W::TOO_FAR, states.solid);
        let (above, rest) = self.words.split_at_mut(self.stride);
        let (rows, below) = rest.split_at_mut(grid.rows() * self.stride);
        above.fill(rim);
        below.fill(rim);
        let where_set =
            |bits: u16, state: u32| from_fn(|col| if u32::from(bits) & 1 << col != 0 { state } else { 0 });
        for (row, words) in rows.chunks_exact_mut(self.stride).enumerate() {
            for (cells, blocked) in line.iter_mut().zip(grid.blocked().row(row)) {
                *cells = where_set(blocked, states.wall);
            }
            for (cells, solid) in
                line.iter_mut().zip(grid.solid().into_iter().flat_map(|solid| solid.row(row)))
            {
                let solid: [u32; SIDE] = where_set(solid, states.solid);
                *cells = from_fn(|col| cells[col] | solid[col]);
            }
            words[0] = rim;
            for (word, state) in words[1..].iter_mut().zip(line.as_flattened()) {
                *word = W::new(if keep_steps { word.steps() } else { W::TOO_FAR }, *state);
            }
            watch.pass_over(grid.cols())?;
        }
        Ok(())
    }

    /// The steps to each cell, row by row.
    pub(super) fn to_costs(&self, grid: &Grid, watch: &mut Watch) -> Result<Vec<f64>, Error> {
        let mut costs = memory::room_for(grid.rows() * grid.cols())?;
        for words in self.words.chunks_exact(self.stride).skip(1).take(grid.rows()) {
            let steps = words[1..].iter().map(|&word| f64::from(word.steps()));
            let row = steps.map(|steps| if steps == f64::from(W::TOO_FAR) { f64::INFINITY } else { steps });
            dispatch!(Level::new(), _ => costs.extend(row));
            watch.pass_over(grid.cols())?;
        }
        Ok(costs)
    }
}

impl DistanceMap {
    #[inline]
    pub fn steps(&self, at: PackedPos) -> u32 {
        fewest_steps([self.words[(at.row as usize + 1) * self.stride + at.col as usize + 1]])
    }

    /// The four neighbours of each cell of a row.
    pub fn beside_row(&self, row: usize) -> [&[CellWord]; 4] {
        let first = (row + 1) * self.stride + 1;
        [first - self.stride, first - 1, first + 1, first + self.stride]
            .map(|at| &self.words[at..][..self.stride - 1])
    }
}
