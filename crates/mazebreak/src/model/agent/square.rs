//! The greatest value under a square, by van Herk's algorithm: three comparisons a cell on each axis, whatever the side.
//!
//! Cut a line into blocks as long as the window. Every window is then the end of one block and the beginning of the next.

use std::iter::zip;

use crate::model::{Error, memory};

/// Each cell takes the greatest value of the square whose top-left cell it is, if that square is on the grid.
pub fn dilate<T: Copy + PartialOrd>(mut values: Vec<T>, cols: usize, side: usize) -> Result<Vec<T>, Error> {
    let mut beginnings = memory::copied(&values)?;
    slide(&mut values, &mut beginnings, cols, side);
    for row in values.chunks_exact_mut(cols) {
        beginnings[..cols].copy_from_slice(row);
        slide(row, &mut beginnings[..cols], 1, side);
    }
    Ok(values)
}

/// Along one axis, on which neighbours are `stride` apart. Both lists begin as the values.
#[inline(always)]
fn slide<T: Copy + PartialOrd>(ends: &mut [T], beginnings: &mut [T], stride: usize, side: usize) {
    for (ends, beginnings) in zip(ends.chunks_mut(side * stride), beginnings.chunks_mut(side * stride)) {
        for split in (stride..ends.len()).step_by(stride) {
            let (before, after) = beginnings.split_at_mut(split);
            raise(&mut after[..stride], &before[split - stride..]);
            let (before, after) = ends.split_at_mut(ends.len() - split);
            raise(&mut before[beginnings.len() - split - stride..], after);
        }
    }
    raise(ends, &beginnings[(side - 1) * stride..]);
}

#[inline(always)]
fn raise<T: Copy + PartialOrd>(values: &mut [T], others: &[T]) {
    zip(values, others).for_each(|(value, &other)| *value = if other > *value { other } else { *value });
}
