//! The hardness and the costs that a user has given to a file's symbols.

use crate::model::{Error, Grid, memory};

/// What the cells of one symbol get.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Values {
    pub hardness: u8,
    pub cost: f64,
}

impl Default for Values {
    fn default() -> Self {
        Values { hardness: 1, cost: 1.0 }
    }
}

/// The values of a grid's cells, as they are read. A list stays empty while all in it would be 1.
#[derive(Default)]
pub struct Terrain {
    cells: usize,
    hardness: Vec<u8>,
    costs: Vec<f64>,
}

impl Terrain {
    #[inline]
    pub fn push(&mut self, Values { hardness, cost }: Values) -> Result<(), Error> {
        self.cells += 1;
        if hardness != 1 {
            end_with(&mut self.hardness, self.cells, hardness, 1)?;
        }
        if cost != 1.0 { end_with(&mut self.costs, self.cells, cost, 1.0) } else { Ok(()) }
    }

    pub fn apply(mut self, mut grid: Grid) -> Result<Grid, Error> {
        let cells = grid.rows() * grid.cols();
        if !self.hardness.is_empty() {
            pad(&mut self.hardness, cells, 1)?;
            grid.set_hardnesses(&self.hardness)?;
        }
        if !self.costs.is_empty() {
            pad(&mut self.costs, cells, 1.0)?;
            grid.set_costs(self.costs)?;
        }
        Ok(grid)
    }
}

fn end_with<T: Copy>(list: &mut Vec<T>, len: usize, last: T, one: T) -> Result<(), Error> {
    pad(list, len - 1, one)?;
    memory::push(list, last)
}

fn pad<T: Copy>(list: &mut Vec<T>, len: usize, one: T) -> Result<(), Error> {
    list.try_reserve(len - list.len())?;
    list.resize(len, one);
    Ok(())
}
