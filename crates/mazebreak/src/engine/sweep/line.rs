//! A line of 16 costs in four vectors, and the table of 16 lines that a tile holds for one budget.
//!
//! Two things make a line quick. Vector `v` holds cells `v`, `v + 4`, `v + 8` and `v + 12`, so a cell's neighbour is
//! nearly always in the same lane of the next vector. And costs are added as integers but compared as floats, whose
//! bits are in the same order, since most processors have no quick minimum of 64-bit integers.

use std::ops::{Index, IndexMut};

use fearless_simd::prelude::*;
use fearless_simd::{f64x4, u64x4};

use crate::engine::common::Number;

pub const SIDE: usize = 16;
pub const LAST: usize = SIDE - 1;

/// A cost of nothing. The floats below it are subnormal, and some programs set the processor to ignore those.
pub const ZERO: u64 = 1 << 52;
pub const UNREACHED: u64 = u64::MOST;

/// A bit for each cell of a line, in the order of the lanes.
pub type Cells = u16;

/// Turns bits in the order of the cells into [`Cells`], or back.
#[inline(always)]
pub fn reordered(bits: u16) -> u16 {
    let swapped = |bits: u16, mask: u16, by: u32| {
        let differ = (bits ^ bits >> by) & mask;
        bits ^ differ ^ differ << by
    };
    swapped(swapped(bits, 0x0a0a, 3), 0x00cc, 6)
}

/// Where a cell is among the lanes, or which cell a lane holds.
#[inline(always)]
pub fn lane(cell: usize) -> usize {
    cell % 4 * 4 + cell / 4 % 4
}

/// A line in memory, indexed by cell.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [u64; SIDE]);

pub type Table = [Row; SIDE];

impl Row {
    pub const UNREACHED: Row = Row([UNREACHED; SIDE]);

    #[inline(always)]
    pub fn from_fn(mut of_cell: impl FnMut(usize) -> u64) -> Row {
        let mut row = Row([0; SIDE]);
        for cell in 0..SIDE {
            row[cell] = of_cell(cell);
        }
        row
    }
}

impl Index<usize> for Row {
    type Output = u64;

    #[inline(always)]
    fn index(&self, cell: usize) -> &u64 {
        &self.0[lane(cell)]
    }
}

impl IndexMut<usize> for Row {
    #[inline(always)]
    fn index_mut(&mut self, cell: usize) -> &mut u64 {
        &mut self.0[lane(cell)]
    }
}

/// For each four bits, what makes a cost dearer than [`UNREACHED`] in the lanes whose bit is clear.
static BARS: Bars = {
    let (mut bars, mut index) = ([[0; 4]; 16], 0);
    while index < 64 {
        bars[index / 4][index % 4] = if (index / 4) >> (index % 4) & 1 == 0 { (1 << 62) - 1 } else { 0 };
        index += 1;
    }
    Bars(bars)
};

#[repr(align(64))]
struct Bars([[u64; 4]; 16]);

#[derive(Clone, Copy)]
pub struct Line<S: Simd>([u64x4<S>; 4]);

/// An array of four, without the closure that might not be inlined.
macro_rules! each {
    ($index:ident => $item:expr) => {
        [each!(0, $index, $item), each!(1, $index, $item), each!(2, $index, $item), each!(3, $index, $item)]
    };
    ($value:literal, $index:ident, $item:expr) => {{
        let $index: usize = $value;
        $item
    }};
}

impl<S: Simd> Line<S> {
    #[inline(always)]
    pub fn splat(simd: S, cost: u64) -> Self {
        Line([u64x4::splat(simd, cost); 4])
    }

    #[inline(always)]
    pub fn load(simd: S, row: &Row) -> Self {
        Line(each!(v => u64x4::from_slice(simd, &row.0[4 * v..][..4])))
    }

    #[inline(always)]
    pub fn store(self, row: &mut Row) {
        each!(v => self.0[v].store_slice(&mut row.0[4 * v..][..4]));
    }

    /// The sum must be under twice [`UNREACHED`] and a bar, or it would be no number as a float.
    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        Line(each!(v => self.0[v] + other.0[v]))
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        Line(each!(v => self.float(v).min(other.float(v)).bitcast()))
    }

    #[inline(always)]
    pub fn least(self) -> u64 {
        self.float(0).min(self.float(1)).min(self.float(2).min(self.float(3))).reduce_min().to_bits()
    }

    #[inline(always)]
    pub fn below(self, other: Self) -> Cells {
        let [a, b, c, d] = each!(v => self.float(v).simd_lt(other.float(v)).to_bitmask() << (4 * v));
        (a | b | c | d) as Cells
    }

    /// Bars the other cells.
    #[inline(always)]
    pub fn only(self, cells: Cells) -> Self {
        Line(
            each!(v => self.0[v] | u64x4::load_array_ref(self.0[v].simd, &BARS.0[usize::from(cells) >> (4 * v) & 15])),
        )
    }

    /// Each cell takes the cost of the one before it, and the first that of the last.
    #[inline(always)]
    pub fn moved_right(self) -> Self {
        let [a, b, c, d] = self.0;
        Line([d.rotate_elements_right::<1>(), a, b, c])
    }

    #[inline(always)]
    pub fn moved_left(self) -> Self {
        let [a, b, c, d] = self.0;
        Line([b, c, d, a.rotate_elements_left::<1>()])
    }

    /// Lowers a row to this line, and tells which cells that improved.
    #[inline(always)]
    pub fn lower(&mut self, row: &mut Row) -> Cells {
        let old = Line::load(self.0[0].simd, row);
        let improved = self.below(old);
        *self = self.min(old);
        self.store(row);
        improved
    }

    #[inline(always)]
    fn float(self, vector: usize) -> f64x4<S> {
        self.0[vector].bitcast()
    }
}

#[inline(always)]
pub fn transpose<S: Simd>(simd: S, from: &Table, to: &mut Table) {
    for i in 0..4 {
        for j in 0..4 {
            let [a, b, c, d] = each!(m => f64x4::<S>::from_bytes(u64x4::from_slice(simd, &from[j + 4 * m].0[4 * i..][..4]).to_bytes()).split());
            let block = [
                a.0.zip_low(b.0).combine(c.0.zip_low(d.0)),
                a.0.zip_high(b.0).combine(c.0.zip_high(d.0)),
                a.1.zip_low(b.1).combine(c.1.zip_low(d.1)),
                a.1.zip_high(b.1).combine(c.1.zip_high(d.1)),
            ];
            each!(m => block[m].to_bits().store_slice(&mut to[i + 4 * m].0[4 * j..][..4]));
        }
    }
}
