//! The relaxation of a whole tile, a line at a time. With `BACKWARD`, a move is priced by the cell that it leaves.

use fearless_simd::Simd;

use super::line::{Cells, LAST, Line, Row, SIDE, Table, UNREACHED, reordered, transpose};
use super::moves::{DOWN, Entrances, UP};

/// What a straight and a diagonal move into each cell of a tile cost.
pub type PriceTables = [Table; 2];

/// The rows and the columns in which a cell has improved, a bit for each.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Dirty {
    pub rows: u16,
    pub cols: u16,
}

impl Dirty {
    #[inline(always)]
    pub fn add(&mut self, other: Dirty) {
        (self.rows, self.cols) = (self.rows | other.rows, self.cols | other.cols);
    }
}

/// From the first of some rows to the last. There is at least one.
#[inline(always)]
pub fn span(rows: u16) -> std::ops::Range<usize> {
    rows.trailing_zeros() as usize..SIDE - rows.leading_zeros() as usize
}

/// A tile, or its transpose.
pub struct View<'a> {
    pub entrances: &'a Entrances,
    pub prices: &'a PriceTables,
}

/// Sweeps down and up, then right and left as the same on the transpose, until no open cell improves. Returns the
/// rows that may have changed.
#[inline(always)]
pub fn settle<S: Simd, const DIAGONALS: bool, const BACKWARD: bool>(
    simd: S,
    [upright, turned]: [View; 2],
    table: &mut Table,
    spare: &mut Table,
    mut dirty: Dirty,
) -> u16 {
    let mut changed = dirty.rows;
    while dirty.rows != 0 {
        let swept = down_and_up::<S, DIAGONALS, BACKWARD>(simd, &upright, table, dirty.rows);
        changed |= swept.rows;
        let cols = dirty.cols | swept.cols;
        if cols == 0 {
            break;
        }
        transpose(simd, table, spare);
        dirty =
            Dirty { rows: down_and_up::<S, DIAGONALS, BACKWARD>(simd, &turned, spare, cols).cols, cols: 0 };
        if dirty.rows != 0 {
            changed |= dirty.rows;
            transpose(simd, spare, table);
        }
    }
    changed
}

/// Neither sweep need follow the other: a route that turns back either moves sideways, which the
/// transpose sees to, or passes a cell that it could have stepped to at once.
#[inline(always)]
fn down_and_up<S: Simd, const DIAGONALS: bool, const BACKWARD: bool>(
    simd: S,
    view: &View,
    table: &mut Table,
    rows: u16,
) -> Dirty {
    let (first, last) = (rows.trailing_zeros() as usize % SIDE, LAST - rows.leading_zeros() as usize % SIDE);
    let (mut changed, mut cols) = (0, 0);
    let mut line = Line::load(simd, &table[first]);
    #[expect(clippy::needless_range_loop, reason = "it mirrors the sweep up")]
    for row in first + 1..SIDE {
        line = step::<S, DIAGONALS, BACKWARD>(simd, line, view, DOWN, row, view.entrances.open[row]);
        let improved = line.lower(&mut table[row]);
        (changed, cols) = (changed | u16::from(improved != 0) << row, cols | improved);
        if (improved == 0) & (row > last) {
            break;
        }
    }
    line = Line::load(simd, &table[last]);
    for row in (0..last).rev() {
        line = step::<S, DIAGONALS, BACKWARD>(simd, line, view, UP, row, view.entrances.open[row]);
        let improved = line.lower(&mut table[row]);
        (changed, cols) = (changed | u16::from(improved != 0) << row, cols | improved);
        if (improved == 0) & (row < first) {
            break;
        }
    }
    Dirty { rows: changed, cols: reordered(cols) }
}

/// What it costs to reach some cells of a row from the line before it.
#[inline(always)]
fn step<S: Simd, const DIAGONALS: bool, const BACKWARD: bool>(
    simd: S,
    from: Line<S>,
    view: &View,
    way: usize,
    row: usize,
    cells: Cells,
) -> Line<S> {
    let before = (if way == DOWN { row + LAST } else { row + 1 }) % SIDE;
    let priced = if BACKWARD { before } else { row };
    let straight = from.only(cells).plus(Line::load(simd, &view.prices[0][priced]));
    if !DIAGONALS {
        return straight;
    }
    let [from_left, from_right] = &view.entrances.diagonals[way];
    let entered = [cells & from_left[row], cells & from_right[row]];
    straight.min(sideways(from, entered, Line::load(simd, &view.prices[1][priced]), BACKWARD))
}

/// What it costs to reach some cells from the left, and some from the right.
#[inline(always)]
fn sideways<S: Simd>(from: Line<S>, entered: [Cells; 2], prices: Line<S>, is_backward: bool) -> Line<S> {
    let (rightward, leftward) = (from.moved_right().only(entered[0]), from.moved_left().only(entered[1]));
    if is_backward {
        rightward.plus(prices.moved_right()).min(leftward.plus(prices.moved_left()))
    } else {
        rightward.min(leftward).plus(prices)
    }
}

/// Enters the walls beside some rows of the table of the budget below.
#[inline(always)]
pub fn break_walls<S: Simd, const DIAGONALS: bool, const BACKWARD: bool>(
    simd: S,
    view: &View,
    (walls, toll): (&[Cells; SIDE], u64),
    (below, rows): (&Table, u16),
    table: &mut Table,
) -> Dirty {
    let (mut changed, mut cols) = (0, 0);
    let (first, last) = (rows.trailing_zeros() as usize, SIDE - rows.leading_zeros() as usize);
    for row in first.saturating_sub(1)..SIDE.min(last + 1) {
        let (walls, own) = (walls[row], Line::load(simd, &below[row]));
        if walls == 0 {
            continue;
        }
        let (entered, prices) = ([walls & !1, walls & !(1 << LAST)], Line::load(simd, &view.prices[0][row]));
        let mut line = sideways(own, entered, prices, BACKWARD).min(Line::splat(simd, UNREACHED));
        for (way, from) in [(DOWN, row.wrapping_sub(1)), (UP, row + 1)] {
            let from = Line::load(simd, below.get(from).unwrap_or(&Row::UNREACHED));
            line = line.min(step::<S, DIAGONALS, BACKWARD>(simd, from, view, way, row, walls));
        }
        let improved = line.plus(Line::splat(simd, toll)).lower(&mut table[row]);
        (changed, cols) = (changed | u16::from(improved != 0) << row, cols | improved);
    }
    Dirty { rows: changed, cols: reordered(cols) }
}
