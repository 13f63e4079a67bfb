//! Jumps found by scanning the grid's bits, sixteen cells at a time.

use super::jumps::{Jumps, Run, longest_run};
use super::pruning::{Steps, direction};
use crate::engine::common::{Neighbours, tile};
use crate::model::{Bits, Corners, Grid, PackedPos, SIDE, Step};

pub struct Scanner<'a> {
    pub grid: &'a Grid,
    pub corners: Corners,
}

impl Jumps for Scanner<'_> {
    #[inline]
    fn open(&self, at: PackedPos) -> Steps {
        let open = Neighbours::open(self.grid, at);
        let bit = |step: Step| u8::from(open.has(direction(step))) << step as u8;
        Steps(Step::ALL.into_iter().fold(0, |steps, step| steps | bit(step)))
    }

    #[inline]
    fn promising(&self, _: PackedPos) -> Steps {
        Steps::ALL
    }

    #[inline(always)]
    fn run(&self, at: PackedPos, step: Step) -> Run {
        let (blocked, row, col) = (self.grid.blocked(), at.row as usize + SIDE, at.col as usize + SIDE);
        let in_row = |row: usize, col: usize| tile(blocked, row, col)[row % SIDE];
        let in_col = |col: usize, row: usize| column(tile(blocked, row, col), col % SIDE);
        match step {
            Step::East => run_along::<true>(in_row, row, col, self.corners),
            Step::West => run_along::<false>(in_row, row, col, self.corners),
            Step::South => run_along::<true>(in_col, col, row, self.corners),
            Step::North => run_along::<false>(in_col, col, row, self.corners),
            _ => Run { steps: 1, is_dead_end: false },
        }
    }
}

/// A route that cuts corners turns beside the last cell of a wall, and any other just past it.
///
/// `blocked` gives the cells of a row or column, in the tile that holds a place along it. The run is in `lane`.
#[inline(always)]
fn run_along<const RISING: bool>(
    blocked: impl Fn(usize, usize) -> u16,
    lane: usize,
    origin: usize,
    corners: Corners,
) -> Run {
    let cuts = corners != Corners::Avoid;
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
    let limit = longest_run(false) + behind as u32;
    loop {
        let [left, line, right] = [blocked(lane - 1, place), blocked(lane, place), blocked(lane + 1, place)];
        let sides = [left & beside, right & beside];
        let wall_ends = (onward(sides[0]) | carry[0]) & !left | (onward(sides[1]) | carry[1]) & !right;
        let wall_ends = if corners == Corners::Squeeze { wall_ends } else { wall_ends & !line };
        let (wall, past_end) = (first(line & ahead), first(wall_ends));
        let turn = if wall_ends == 0 { u32::MAX } else { passed + past_end - u32::from(cuts) };
        let stop = turn.min(limit);
        if stop < passed + wall {
            return Run { steps: stop - behind as u32, is_dead_end: false };
        }
        if line & ahead != 0 {
            return Run { steps: passed + wall - 1 - behind as u32, is_dead_end: true };
        }
        place = if RISING { place + SIDE } else { place - SIDE };
        (passed, carry, ahead, beside) =
            (passed + SIDE as u32, [carried(sides[0]), carried(sides[1])], u16::MAX, u16::MAX);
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
