//! Which moves a tile allows, as bits.

use std::array::from_fn;

use super::line::{Cells, LAST, SIDE, reordered};
use crate::model::{Bits, Corners, Moves, Query};

/// The way that a sweep goes, as an index.
pub const DOWN: usize = 0;
pub const UP: usize = 1;

/// For each row of a tile, or of its transpose.
#[derive(Clone, Copy)]
pub struct Entrances {
    pub open: [Cells; SIDE],
    /// For a move down or up, and from the left or the right, the cells that the corner rule lets it enter.
    pub diagonals: [[[Cells; SIDE]; 2]; 2],
}

impl Entrances {
    #[inline(always)]
    pub fn new(open: &Bits, query: &Query) -> Self {
        let [both, either, always] = [Corners::Avoid, Corners::Cut, Corners::Squeeze]
            .map(|rule| if query.moves() == Moves::Eight && query.corners() == rule { u16::MAX } else { 0 });
        let passes = |a: u16, b: u16| a & b & both | (a | b) & either | always;
        let mut entrances = Entrances { open: [0; SIDE], diagonals: [[[0; SIDE]; 2]; 2] };
        let mut padded = [0; SIDE + 2];
        padded[1..=SIDE].copy_from_slice(open);
        for (way, from) in [(DOWN, 0), (UP, 2)] {
            for row in 0..SIDE {
                entrances.open[row] = reordered(open[row]);
                entrances.diagonals[way][0][row] = reordered(passes(padded[row + from], open[row] << 1) & !1);
                entrances.diagonals[way][1][row] =
                    reordered(passes(padded[row + from], open[row] >> 1) & !(1 << LAST));
            }
        }
        entrances
    }
}

#[inline(always)]
pub fn transposed(bits: &Bits) -> Bits {
    // Four rows to a word. Ever smaller blocks are swapped across the diagonal.
    let mut words: [u64; 4] =
        from_fn(|word| (0..4).map(|row| u64::from(bits[4 * word + row]) << (16 * row)).sum());
    for (first, second, by, mask) in
        [(0, 2, 8, 0x00ff), (1, 3, 8, 0x00ff), (0, 1, 4, 0x0f0f), (2, 3, 4, 0x0f0f)]
    {
        let differ = (words[first] >> by ^ words[second]) & (mask * 0x0001_0001_0001_0001);
        words[first] ^= differ << by;
        words[second] ^= differ;
    }
    for word in &mut words {
        for (by, mask) in [(30, 0x0000_0000_cccc_cccc), (15, 0x0000_aaaa_0000_aaaa)] {
            let differ = (*word ^ *word >> by) & mask;
            *word ^= differ | differ << by;
        }
    }
    from_fn(|row| (words[row / 4] >> (16 * (row % 4))) as u16)
}
