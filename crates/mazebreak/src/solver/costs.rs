//! A field from either side, as an engine leaves it.

use super::side::Side;
use crate::engine::common::Watch;
use crate::model::{Error, Grid, Pos, Query, SIDE, Step, memory};

pub struct Costs<'a> {
    pub side: Side<'a>,
    /// The engine's, row by row.
    pub values: Vec<f64>,
}

impl<'a> Costs<'a> {
    /// From an engine that goes either way.
    pub fn exact(grid: &'a Grid, query: &'a Query, is_backward: bool, values: Vec<f64>) -> Self {
        Costs { side: Side::exact(grid, query, is_backward), values }
    }

    /// Infinity if the cell has no route.
    #[inline]
    pub fn at(&self, at: Pos) -> f64 {
        self.side.cost(at, |at| self.value(at))
    }

    /// See [`Side::cheapest_step`].
    #[inline]
    pub fn cheapest_step(&self, at: Pos) -> (f64, Step) {
        self.side.cheapest_step(at, |at| self.value(at))
    }

    /// Each cell's cost, row by row.
    pub fn into_field(mut self) -> Result<Vec<f64>, Error> {
        if self.side.is_exact() {
            return Ok(self.values);
        }
        let (rows, cols, mut watch) =
            (self.side.grid.rows(), self.side.grid.cols(), Watch::new(self.side.query));
        // A row is written back only once the next has read it.
        let [mut above, mut line] = [memory::room_for(cols)?, memory::room_for(cols)?];
        for row in 0..=rows {
            line.clear();
            if row < rows {
                self.mend_row(row, &mut line);
            }
            if let Some(last) = row.checked_sub(1) {
                self.values[last * cols..][..cols].copy_from_slice(&above);
            }
            std::mem::swap(&mut above, &mut line);
            watch.pass_over(cols)?;
        }
        Ok(self.values)
    }

    /// Fills an empty list with the costs of a row.
    fn mend_row(&self, row: usize, line: &mut Vec<f64>) {
        let (grid, cols) = (self.side.grid, self.side.grid.cols());
        line.extend(self.values[row * cols..][..cols].iter().map(|&value| self.side.whole_cost(value)));
        for (left, mut blocked) in (0..).step_by(SIDE).zip(grid.blocked().row(row)) {
            while let Some(cost) =
                line.get_mut(left + blocked.trailing_zeros() as usize).filter(|_| blocked != 0)
            {
                *cost = self.at(Pos::new(row, left + blocked.trailing_zeros() as usize));
                blocked &= blocked - 1;
            }
        }
    }

    #[inline(always)]
    fn value(&self, at: Pos) -> f64 {
        self.values[at.row * self.side.grid.cols() + at.col]
    }
}
