//! A *run* is the open cells of a row from one wall to the next. One that touches a single other run is a
//! dead end, whatever its width, and can be peeled off; then that other may be a dead end in turn. Peeling
//! whole runs is half as fast again as peeling cells.
//!
//! A route between two other runs never needs a dead end, since going straight along the run that it touches
//! is shorter. A route that begins in one loses nothing by leaving at the nearest cell that it can.

use std::ops::Range;

use crate::model::{Error, Grid, Pos, SIDE, memory};

#[derive(Clone, Copy)]
pub struct Run {
    first: u32,
    last: u32,
    /// The exclusive or of the runs that it still touches, which for a dead end is the way out.
    /// Once all are peeled, a run that is kept has the number of runs that it touches here.
    beside: u32,
    /// When it was peeled, or [`KEPT`]. The way out is always peeled later.
    order: u32,
}

impl Run {
    /// Its columns.
    #[inline]
    pub fn cells(&self) -> Range<usize> {
        self.first as usize..self.last as usize + 1
    }
}

const KEPT: u32 = u32::MAX;

pub struct Runs {
    /// In reading order.
    runs: Vec<Run>,
    /// Where each row's runs begin, and where the last row's end.
    row_starts: Vec<u32>,
}

impl Runs {
    /// These take 128 MB.
    pub const MOST: usize = 1 << 23;

    /// How many runs there are along rows, and along columns.
    pub fn count(grid: &Grid) -> [usize; 2] {
        let (tiles, stride, mut counts) = (grid.blocked().tiles(), grid.blocked().stride(), [0; 2]);
        for tile in stride..tiles.len() {
            let mut north = tiles[tile - stride][SIDE - 1];
            for (&word, &left) in tiles[tile].iter().zip(&tiles[tile - 1]) {
                counts[0] += (!word & (word << 1 | left >> (SIDE - 1))).count_ones() as usize;
                counts[1] += (!word & north).count_ones() as usize;
                north = word;
            }
        }
        counts
    }

    /// The runs of `grid`, with every dead end peeled.
    pub fn peeled(grid: &Grid) -> Result<Runs, Error> {
        let mut runs = Runs::find(grid)?;
        let (mut touching, mut order) = (runs.link()?, 0);
        for mut run in 0..runs.runs.len() {
            while touching[run] == 1 {
                let way_out = runs.runs[run].beside as usize;
                (runs.runs[run].order, touching[run]) = (order, 0);
                runs.runs[way_out].beside ^= run as u32;
                touching[way_out] -= 1;
                (run, order) = (way_out, order + 1);
            }
        }
        for (run, touching) in runs.runs.iter_mut().zip(touching) {
            run.beside = if run.order == KEPT { touching } else { run.beside };
        }
        Ok(runs)
    }

    #[inline]
    pub fn all(&self) -> &[Run] {
        &self.runs
    }

    /// Each dead end and its way out, in the order of peeling.
    pub fn dead_ends(&self) -> Result<Vec<[u32; 2]>, Error> {
        let peeled = || (0..).zip(&self.runs).filter(|(_, run)| run.order != KEPT);
        let mut dead_ends = memory::zeroed_densely(peeled().count())?;
        peeled().for_each(|(index, run)| dead_ends[run.order as usize] = [index, run.beside]);
        Ok(dead_ends)
    }

    /// The one run that is left of all that `run` is joined to, or `None` if a loop is.
    pub fn root_of(&self, mut run: u32) -> Option<u32> {
        while self.runs[run as usize].order != KEPT {
            run = self.runs[run as usize].beside;
        }
        (self.runs[run as usize].beside == 0).then_some(run)
    }

    fn find(grid: &Grid) -> Result<Runs, Error> {
        let mut runs = memory::room_for(Runs::count(grid)[0])?;
        let mut row_starts = memory::zeroed(grid.rows() + 1)?;
        let mut edges = memory::room_for(grid.cols() + 1)?;
        for row in 0..grid.rows() {
            edges.clear();
            let mut before = u16::MAX;
            for (index, word) in grid.blocked().row(row).chain([u16::MAX]).enumerate() {
                let mut changes = word ^ (word << 1 | before >> (SIDE - 1));
                while changes != 0 {
                    edges.push((index * SIDE) as u32 + changes.trailing_zeros());
                    changes &= changes - 1;
                }
                before = word;
            }
            let run = |&[first, end]: &[u32; 2]| Run { first, last: end - 1, beside: 0, order: KEPT };
            runs.extend(edges.as_chunks().0.iter().map(run));
            row_starts[row + 1] = runs.len() as u32;
        }
        Ok(Runs { runs, row_starts })
    }

    /// Notes which runs touch, and gives how many each does.
    fn link(&mut self) -> Result<Vec<u32>, Error> {
        let mut touching = memory::zeroed::<u32>(self.runs.len())?;
        for starts in self.row_starts.windows(3) {
            let (mut upper, mut lower) = (starts[0] as usize, starts[1] as usize);
            while upper < starts[1] as usize && lower < starts[2] as usize {
                let (above, below) = (self.runs[upper], self.runs[lower]);
                // Arithmetic in place of branches, which a processor could not predict here.
                let touch = u32::from(above.first.max(below.first) <= above.last.min(below.last));
                for (run, other) in [(upper, lower), (lower, upper)] {
                    touching[run] += touch;
                    self.runs[run].beside ^= other as u32 * touch;
                }
                upper += usize::from(above.last <= below.last);
                lower += usize::from(below.last <= above.last);
            }
        }
        Ok(touching)
    }

    /// The grid with its dead ends walled up.
    pub fn rest_of(&self, grid: &Grid) -> Result<Grid, Error> {
        let mut blocked = grid.blocked().try_clone()?;
        for row in 0..grid.rows() {
            for run in self.runs[self.in_row(row)].iter().filter(|run| run.order != KEPT) {
                blocked.fill_row(row, run.first as usize, run.last as usize);
            }
        }
        Ok(Grid::from_bitmaps(grid.rows(), grid.cols(), blocked, None))
    }

    /// Moves two open cells along a shortest route between them, until they meet or neither is in a dead end.
    /// Gives the steps that this took.
    pub fn climb(&self, ends: &mut [Pos; 2]) -> usize {
        let mut climbers = ends.map(|at| (self.run_at(at), at.col as u32));
        let mut steps = 0;
        loop {
            // The end whose run was peeled first moves: the other end cannot be deeper in the same dead end.
            let [a, b] = climbers.map(|(run, _)| self.runs[run as usize].order);
            if a == b {
                break;
            }
            let (run, col) = &mut climbers[usize::from(b < a)];
            while self.runs[*run as usize].order < a.max(b) {
                *run = self.runs[*run as usize].beside;
                let way_out = &self.runs[*run as usize];
                let nearest = (*col).max(way_out.first).min(way_out.last);
                (steps, *col) = (steps + 1 + nearest.abs_diff(*col) as usize, nearest);
            }
        }
        *ends = climbers.map(|(run, col)| Pos::new(self.row_of(run), col as usize));
        if climbers[0].0 == climbers[1].0 {
            steps += ends[0].manhattan(ends[1]);
            ends[0] = ends[1];
        }
        steps
    }

    #[inline]
    pub fn in_row(&self, row: usize) -> Range<usize> {
        self.row_starts[row] as usize..self.row_starts[row + 1] as usize
    }

    /// The cell is open.
    pub fn run_at(&self, at: Pos) -> u32 {
        self.row_starts[at.row]
            + self.runs[self.in_row(at.row)].partition_point(|run| run.last < at.col as u32) as u32
    }

    fn row_of(&self, run: u32) -> usize {
        self.row_starts.partition_point(|&start| start <= run) - 1
    }
}
