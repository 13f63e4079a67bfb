//! Lower bounds on the cost from a cell to the ends that a search is heading for.

use super::number::Number;
use crate::model::{Bounds, Error, PackedPos, memory};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Estimate<N> {
    #[default]
    None,
    /// The octile distance to the box round the ends, as if every cell were open and as cheap as the cheapest. A
    /// diagonal costs `sideways` more than a `straight` move.
    Octile { ends: Bounds, straight: N, sideways: N },
    /// More than any ceiling.
    Hopeless,
}

impl<N: Number> Estimate<N> {
    pub fn octile(ends: &[PackedPos], [straight, diagonal]: [N; 2]) -> Self {
        Estimate::Octile { ends: Bounds::of(ends), straight, sideways: N::of(diagonal.units() - straight.units()) }
    }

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
            Estimate::Octile { ends, straight, sideways } => {
                let both_ways = |gap: u32| (straight.times(gap), sideways.times(gap));
                let cols = cols.map(|col| both_ways(ends.cols_from(col)));
                for row in rows.map(|row| both_ways(ends.rows_from(row))) {
                    list.extend(cols.iter().map(|col| row.0.plus(col.1).greatest(row.1.plus(col.0))));
                }
            }
        }
        Ok(())
    }
}
