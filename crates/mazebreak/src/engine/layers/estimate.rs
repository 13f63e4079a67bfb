//! Lower bounds on the cost from a cell to the ends that a search is heading for.

use crate::engine::common::{Number, Octile};
use crate::model::{Error, memory};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Estimate<N> {
    #[default]
    None,
    Octile(Octile<N>),
    /// More than any ceiling.
    Hopeless,
}

impl<N: Number> Estimate<N> {
    /// Lists the estimates of a square of cells, row by row, if there are any.
    pub fn append_square<const SIDE: usize>(
        &self,
        rows: [u32; SIDE],
        cols: [u32; SIDE],
        list: &mut Vec<N>,
    ) -> Result<(), Error> {
        if *self != Estimate::None {
            memory::reserve(list, SIDE * SIDE)?;
        }
        match *self {
            Estimate::None => {}
            Estimate::Hopeless => list.resize(list.len() + SIDE * SIDE, N::MOST),
            Estimate::Octile(octile) => {
                let cols = cols.map(|col| octile.of_col(col));
                for row in rows.map(|row| octile.of_row(row)) {
                    list.extend(cols.iter().map(|&col| Octile::join(row, col)));
                }
            }
        }
        Ok(())
    }
}
