//! The cells that a search has come near, unpacked into square pages, so that time and memory follow the search and
//! not the grid.
//!
//! A page has a margin of *ghost cells*, which stand for cells of the pages beside it. So every cell's neighbours
//! are at fixed offsets from it.

use std::array::from_fn;

use super::estimate::Estimate;
use crate::engine::common::Number;
use crate::engine::common::Prices;
use crate::model::{Corners, Depth, Error, Grid, Moves, PackedPos, Pos, Query, Step, memory};

const SIDE: usize = 32;
pub const STRIDE: usize = SIDE + 2;
const CELLS: usize = STRIDE * STRIDE;

/// From a cell to its neighbours, in the order of [`Step::ALL`].
pub const OFFSETS: [isize; 8] = {
    let (mut offsets, mut step) = ([0; 8], 0);
    while step < 8 {
        offsets[step] = Step::ALL[step].rows() * STRIDE as isize + Step::ALL[step].cols();
        step += 1;
    }
    offsets
};

/// The bits of a cell's kind. A solid cell is also a wall.
pub const WALL: u8 = 1;
const SOLID: u8 = 2;
pub const GHOST: u8 = 4;
pub const START: u8 = 8;
pub const GOAL: u8 = 16;
pub const OPEN: u8 = 32;
/// A wall whose hardness is above 1, and matters.
pub const HARD: u8 = 64;

/// The moves that a cell allows, a bit for each of [`Step::ALL`].
#[derive(Clone, Copy, Default)]
pub struct Exits {
    pub to_open: u8,
    pub to_any: u8,
}

/// Each list has an item for each cell of each page, unless it is not needed and so is empty.
#[derive(Default)]
pub struct Pages<N> {
    /// For each square of the grid, its page's index plus one, or 0 if it has no page yet.
    page_of: Vec<u32>,
    across: usize,
    /// For each page, its square and its first cell that is no ghost.
    squares: Vec<(u32, PackedPos)>,
    /// The square, position and kind of each end, in order.
    ends: Vec<(u32, PackedPos, u8)>,
    rules: (Moves, Corners),
    needs_hardness: bool,
    pub prices: Prices<N>,
    pub kinds: Vec<u8>,
    hardness: Vec<u8>,
    pub exits: Vec<Exits>,
    /// The prices of moves into the cell, where cells have costs.
    pub entering: Vec<[N; 2]>,
    /// The cost of the best label so far.
    pub least: Vec<N>,
    /// The value of `estimate` at the cell.
    pub ahead: Vec<N>,
    estimate: Estimate<N>,
}

impl<N: Number> Pages<N> {
    pub fn reset(
        &mut self,
        grid: &Grid,
        query: &Query,
        prices: Prices<N>,
        [starts, goals]: [&[PackedPos]; 2],
    ) -> Result<(), Error> {
        self.squares.drain(..).for_each(|(square, _)| self.page_of[square as usize] = 0);
        self.across = grid.cols().div_ceil(SIDE);
        let squares = self.across * grid.rows().div_ceil(SIDE);
        if self.page_of.len() < squares {
            self.page_of = memory::zeroed(squares)?;
        }
        self.ends.clear();
        for (ends, kind) in [(starts, START), (goals, GOAL)] {
            for &at in ends {
                let end = (self.square(at), at, kind);
                memory::push(&mut self.ends, end)?;
            }
        }
        self.ends.sort_unstable();
        (self.rules, self.prices, self.estimate) = ((query.moves(), query.corners()), prices, Estimate::None);
        self.needs_hardness = grid.has_hardness() && query.breaks() > 0 && query.depth() != Depth::Any;
        self.kinds.clear();
        self.hardness.clear();
        self.exits.clear();
        self.entering.clear();
        self.least.clear();
        self.ahead.clear();
        Ok(())
    }

    /// The number of a cell, which is no ghost.
    #[inline(always)]
    pub fn cell(&mut self, grid: &Grid, at: PackedPos) -> Result<usize, Error> {
        let page = match self.page_of[self.square(at) as usize] {
            0 => self.add_page(grid, at)?,
            page => page as usize - 1,
        };
        Ok(page * CELLS + place(at))
    }

    #[inline(always)]
    pub fn position(&self, cell: usize) -> PackedPos {
        let ((_, first), place) = (self.squares[cell / CELLS], (cell % CELLS) as u32);
        PackedPos { row: first.row + place / STRIDE as u32 - 1, col: first.col + place % STRIDE as u32 - 1 }
    }

    /// What a straight and a diagonal move into a cell cost.
    #[inline(always)]
    pub fn price(&self, cell: usize) -> &[N; 2] {
        self.entering.get(cell).unwrap_or(&self.prices.cheapest)
    }

    /// 0 for an open cell.
    #[inline(always)]
    pub fn hardness(&self, cell: usize) -> u8 {
        if self.kinds[cell] & HARD != 0 { self.hardness[cell] } else { self.kinds[cell] & WALL }
    }

    pub fn forget_costs(&mut self) {
        self.least.fill(N::UNREACHED);
    }

    pub fn steer(&mut self, estimate: Estimate<N>) -> Result<(), Error> {
        if self.estimate != estimate {
            self.estimate = estimate;
            self.ahead.clear();
            (0..self.squares.len()).try_for_each(|page| self.add_estimates(self.squares[page].1))?;
        }
        Ok(())
    }

    /// Makes the costs of a search from the goals the estimates of the next search. It avoids what was not reached.
    pub fn steer_by_costs(&mut self) -> Result<(), Error> {
        self.estimate = Estimate::Hopeless;
        self.ahead.clear();
        memory::reserve(&mut self.ahead, self.least.len())?;
        self.ahead.extend(self.least.iter().map(|&cost| cost.least(N::MOST)));
        Ok(())
    }

    /// Goes through the grid in order, with the first cell and the costs of each row of each page.
    pub fn each_stretch(
        &self,
        grid: &Grid,
        mut visit: impl FnMut(Pos, &[N]) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut pages =
            memory::collected(self.squares.iter().map(|square| square.1).zip(0..self.squares.len()))?;
        pages.sort_unstable();
        for band in pages.chunk_by(|left, right| left.0.row == right.0.row) {
            for row in (band[0].0.row..grid.rows() as u32).take(SIDE) {
                for &(first, page) in band {
                    let (at, len) = (PackedPos { row, ..first }, SIDE.min(grid.cols() - first.col as usize));
                    visit(at.pos(), &self.least[page * CELLS + place(at)..][..len])?;
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn square(&self, at: PackedPos) -> u32 {
        (at.row as usize / SIDE * self.across + at.col as usize / SIDE) as u32
    }

    #[cold]
    fn add_page(&mut self, grid: &Grid, at: PackedPos) -> Result<usize, Error> {
        let (page, square) = (self.squares.len(), self.square(at));
        let first =
            PackedPos { row: at.row / SIDE as u32 * SIDE as u32, col: at.col / SIDE as u32 * SIDE as u32 };
        if (page + 1) * CELLS > u32::MAX as usize {
            return Err(Error::OutOfMemory);
        }
        let mut kinds = kinds(grid, first);
        append(&mut self.exits, &exits(&kinds, self.rules))?;
        let ends = &self.ends[self.ends.partition_point(|end| end.0 < square)..];
        ends.iter().take_while(|end| end.0 == square).for_each(|&(_, at, kind)| kinds[place(at)] |= kind);
        if self.needs_hardness {
            append(&mut self.hardness, &mark_hard_walls(grid, first, &mut kinds))?;
        }
        append(&mut self.kinds, &kinds)?;
        memory::reserve(&mut self.least, CELLS)?;
        self.least.resize((page + 1) * CELLS, N::UNREACHED);
        if grid.has_costs() {
            self.add_prices(grid, first)?;
        }
        self.add_estimates(first)?;
        memory::push(&mut self.squares, (square, first))?;
        self.page_of[square as usize] = page as u32 + 1;
        Ok(page)
    }

    fn add_prices(&mut self, grid: &Grid, first: PackedPos) -> Result<(), Error> {
        memory::reserve(&mut self.entering, CELLS)?;
        let (left, prices) = (first.col as usize, self.prices);
        let cols = left.saturating_sub(1)..grid.cols().min(left + SIDE + 1);
        for row in (0..STRIDE).map(|row| (first.row as usize + row).wrapping_sub(1)) {
            let end = self.entering.len() + STRIDE;
            if let Some(costs) = grid.costs_of_row(row) {
                self.entering.extend((left == 0).then(<[N; 2]>::default));
                self.entering.extend(costs[cols.clone()].iter().map(|&cost| prices.entering(cost)));
            }
            self.entering.resize(end, Default::default());
        }
        Ok(())
    }

    fn add_estimates(&mut self, first: PackedPos) -> Result<(), Error> {
        let around = |first: u32| from_fn::<_, STRIDE, _>(|index| (first + index as u32).saturating_sub(1));
        self.estimate.append_square(around(first.row), around(first.col), &mut self.ahead)
    }
}

/// Where a cell is in its page.
#[inline(always)]
fn place(at: PackedPos) -> usize {
    (at.row as usize % SIDE + 1) * STRIDE + at.col as usize % SIDE + 1
}

fn append<T: Copy>(list: &mut Vec<T>, page: &[T; CELLS]) -> Result<(), Error> {
    memory::reserve(list, CELLS)?;
    list.extend_from_slice(page);
    Ok(())
}

fn kinds(grid: &Grid, first: PackedPos) -> [u8; CELLS] {
    // The lowest eight bits, one to a byte.
    let spread =
        |bits: u64| (((bits & 0x7f) * 0x0002_0408_1020_4081) | ((bits & 0x80) << 49)) & 0x0101_0101_0101_0101;
    let mut kinds = [0; CELLS];
    for (index, row) in kinds.as_chunks_mut::<STRIDE>().0.iter_mut().enumerate() {
        let (walls, solid) = grid.bits_from(first.row as isize + index as isize - 1, first.col as isize - 1);
        let ghosts = if index % (SIDE + 1) == 0 { u64::MAX } else { 1 | 1 << (SIDE + 1) };
        for (eight, kinds) in (0..).step_by(8).zip(row.chunks_mut(8)) {
            let flags = [(walls, WALL), (!walls, OPEN), (solid, SOLID), (ghosts, GHOST)];
            let bytes: u64 = flags.iter().map(|&(bits, flag)| spread(bits >> eight) * u64::from(flag)).sum();
            kinds.copy_from_slice(&bytes.to_le_bytes()[..kinds.len()]);
        }
    }
    kinds
}

/// Gives each cell's hardness.
fn mark_hard_walls(grid: &Grid, first: PackedPos, kinds: &mut [u8; CELLS]) -> [u8; CELLS] {
    from_fn(|cell| {
        let [row, col] = [first.row as usize + cell / STRIDE, first.col as usize + cell % STRIDE];
        let hardness = grid.hardness(Pos::new(row.wrapping_sub(1), col.wrapping_sub(1))).unwrap_or(0);
        kinds[cell] |= if hardness > 1 { HARD } else { 0 };
        hardness
    })
}

/// Written without branches, for the compiler to vectorise. Ghosts' exits mean nothing.
fn exits(kinds: &[u8; CELLS], (moves, corners): (Moves, Corners)) -> [Exits; CELLS] {
    let all_if = |holds: bool| if holds { u8::MAX } else { 0 };
    let needs = [Corners::Avoid, Corners::Cut, Corners::Squeeze]
        .map(|rule| all_if(moves == Moves::Eight && corners == rule));
    let mut exits = [Exits::default(); CELLS];
    for cell in STRIDE + 1..CELLS - STRIDE - 1 {
        let (mut open, mut unsolid) = (0, 0);
        for (step, offset) in OFFSETS.into_iter().enumerate() {
            let kind = kinds[cell.wrapping_add_signed(offset)];
            open |= all_if(kind & WALL == 0) & 1 << step;
            unsolid |= all_if(kind & SOLID == 0) & 1 << step;
        }
        // The diagonals that pass an open cell to the east or west, and to the south or north.
        let beside = |step: Step, diagonals: u8| all_if(open & 1 << step as u8 != 0) & diagonals;
        let across = beside(Step::East, 0b1001_0000) | beside(Step::West, 0b0110_0000);
        let down = beside(Step::South, 0b0101_0000) | beside(Step::North, 0b1010_0000);
        let allowed = 0b1111 | across & down & needs[0] | (across | down) & needs[1] | needs[2];
        exits[cell] = Exits { to_open: allowed & open, to_any: allowed & unsolid };
    }
    exits
}
