//! Straight runs over the grid's bits, sixteen cells at a time.

use crate::engine::common::tile;
use crate::model::{Bitmap, Bits, Direction, PackedPos, SIDE};

/// How far a straight run from `from` goes before a best route may have to turn round the end of a wall, or
/// `limit` if that comes first. `None` if the run is blocked sooner.
///
/// A route that `cuts` corners turns beside the last cell of such a wall, and any other just past it.
#[inline]
pub(super) fn run(
    blocked: &Bitmap,
    from: PackedPos,
    direction: Direction,
    limit: u32,
    cuts: bool,
) -> Option<u32> {
    let (row, col) = (from.row as usize + SIDE, from.col as usize + SIDE);
    let rows = |col: usize| [row - 1, row, row + 1].map(|row| tile(blocked, row, col)[row % SIDE]);
    let cols = |row: usize| [col - 1, col, col + 1].map(|col| column(tile(blocked, row, col), col % SIDE));
    match (direction.rows, direction.cols) {
        (0, 1) => run_along::<true>(rows, col, limit, cuts),
        (0, _) => run_along::<false>(rows, col, limit, cuts),
        (1, _) => run_along::<true>(cols, row, limit, cuts),
        _ => run_along::<false>(cols, row, limit, cuts),
    }
}

/// `lines` gives the blocked cells of the run's line, between those of the two beside it, in the tile that holds
/// a place along it.
#[inline(always)]
fn run_along<const RISING: bool>(
    lines: impl Fn(usize) -> [u16; 3],
    origin: usize,
    limit: u32,
    cuts: bool,
) -> Option<u32> {
    let onward = |bits: u16| if RISING { bits << 1 } else { bits >> 1 };
    let carried = |bits: u16| if RISING { bits >> (SIDE - 1) } else { bits << (SIDE - 1) };
    let skip = |count: usize| if RISING { u16::MAX << count } else { u16::MAX >> count };
    let first = |bits: u16| if RISING { bits.trailing_zeros() } else { bits.leading_zeros() };

    // Distances count from the near edge of the first tile, which is `behind` the origin.
    let behind = if RISING { origin % SIDE } else { SIDE - 1 - origin % SIDE };
    let mut ahead = onward(skip(behind));
    // A wall that ends beside the origin is no reason to stop there again.
    let mut beside = if cuts { ahead } else { skip(behind) };
    let (mut place, mut passed, mut carry) = (origin, 0, [0; 2]);
    let limit = limit + behind as u32;
    loop {
        let [left, line, right] = lines(place);
        let sides = [left & beside, right & beside];
        let wall_ends = (onward(sides[0]) | carry[0]) & !left | (onward(sides[1]) | carry[1]) & !right;
        let (wall, past_end) = (first(line & ahead), first(wall_ends));
        let turn = if wall_ends == 0 { u32::MAX } else { passed + past_end - u32::from(cuts) };
        let stop = turn.min(limit);
        if stop < passed + wall {
            return Some(stop - behind as u32);
        }
        if line & ahead != 0 {
            return None;
        }
        place = if RISING { place + SIDE } else { place - SIDE };
        (passed, carry, ahead, beside) = (passed + SIDE as u32, sides.map(carried), u16::MAX, u16::MAX);
    }
}

/// One column of a tile, its top cell in the lowest bit.
#[inline(always)]
fn column(tile: &Bits, col: usize) -> u16 {
    // Gathers rows 4 apart within each 16-bit lane, then folds the lanes together.
    let lanes = tile.as_chunks::<4>().0.iter().rfold(0, |lanes: u64, rows| {
        let rows = rows.iter().rfold(0, |word: u64, &row| word << SIDE | u64::from(row));
        lanes << 4 | rows >> col & 0x0001_0001_0001_0001
    });
    (lanes | lanes >> 15 | lanes >> 30 | lanes >> 45) as u16
}
