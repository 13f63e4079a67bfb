//! Every run of a grid, worked out beforehand (JPS+). A run is one step longer than that from the next cell, so a
//! sweep down the grid and one back up find them all.

use std::iter::zip;
use std::mem;

use super::jumps::{Jumps, Run, longest_run};
use super::pruning::{Pruning, Steps};
use crate::model::{Corners, Error, Grid, PackedPos, SIDE, Step, memory};

/// All that is known of a cell is in one place, so that it takes one wait for memory.
#[derive(Clone, Copy)]
struct Entry {
    lengths: [u8; 8],
    open: Steps,
    promising: Steps,
}

pub struct JumpTable {
    cols: usize,
    entries: Vec<Entry>,
}

impl JumpTable {
    pub fn new(grid: &Grid, corners: Corners) -> Result<JumpTable, Error> {
        use Step::*;
        let (cols, pruning) = (grid.cols(), Pruning::of(corners));
        let mut entries = memory::room_for(grid.rows() * cols)?;
        let (mut row, mut open) = (Row::new(cols)?, OpenNeighbours::new(grid)?);
        for _ in 0..grid.rows() {
            let first = entries.len();
            let blank = |&open| Entry { lengths: [0; 8], open: Steps(open), promising: Steps::NONE };
            entries.extend(open.next_row().iter().map(blank));
            row.fill(&mut entries[first..], pruning, [East, West, North, NorthWest, NorthEast]);
        }
        for entries in entries.chunks_mut(cols).rev() {
            row.fill(entries, pruning, [South, SouthWest, SouthEast]);
        }
        Ok(JumpTable { cols, entries })
    }

    #[inline]
    fn entry(&self, at: PackedPos) -> &Entry {
        &self.entries[at.row as usize * self.cols + at.col as usize]
    }
}

impl Jumps for JumpTable {
    #[inline]
    fn open(&self, at: PackedPos) -> Steps {
        self.entry(at).open
    }

    #[inline]
    fn promising(&self, at: PackedPos) -> Steps {
        self.entry(at).promising
    }

    #[inline]
    fn run(&self, at: PackedPos, step: Step) -> Run {
        let entry = self.entry(at);
        Run { steps: entry.lengths[step as usize].into(), is_dead_end: !entry.promising.has(step) }
    }
}

/// The row that is being filled, as lists of bytes, whose loops the compiler can vectorise.
struct Row {
    allowed: Vec<u8>,
    turns: Vec<u8>,
    promising: Vec<u8>,
    lengths: [Vec<u8>; 8],
    /// For each step, the runs that enter the cells of the last row, in the two parts that [`extend`] takes. There
    /// is a column to spare at each end.
    entering: [[Vec<u8>; 2]; 8],
    spare: [Vec<u8>; 2],
}

impl Row {
    fn new(cols: usize) -> Result<Row, Error> {
        let (allowed, turns, promising) =
            (memory::zeroed(cols)?, memory::zeroed(cols)?, memory::zeroed(cols)?);
        let (mut lengths, mut entering, mut spare): ([_; 8], [[_; 2]; 8], [_; 2]) = Default::default();
        for list in lengths.iter_mut().chain(entering.as_flattened_mut()).chain(&mut spare) {
            *list = memory::zeroed(cols + 2)?;
        }
        Ok(Row { allowed, turns, promising, lengths, entering, spare })
    }

    /// A diagonal comes after both of its straight parts.
    #[inline(always)]
    fn fill<const N: usize>(&mut self, entries: &mut [Entry], pruning: &Pruning, steps: [Step; N]) {
        let sets = zip(zip(&mut self.allowed, &mut self.turns), &mut self.promising);
        for (entry, ((allowed, turns), promising)) in zip(&*entries, sets) {
            (*allowed, *turns) = (pruning.allowed(entry.open).0, pruning.turns(entry.open).0);
            *promising = entry.promising.0;
        }
        steps.into_iter().for_each(|step| self.find_runs(step));
        let cols = entries.len();
        let (promising, lengths) =
            (&self.promising[..cols], steps.map(|step| &self.lengths[step as usize][..cols]));
        for col in 0..cols {
            entries[col].promising = Steps(promising[col]);
            for (step, lengths) in zip(steps, lengths) {
                entries[col].lengths[step as usize] = lengths[col];
            }
        }
    }

    fn find_runs(&mut self, step: Step) {
        let outputs = zip(&mut self.lengths[step as usize], &mut self.promising);
        let cells = zip(zip(&self.allowed, &self.turns), outputs);
        match step {
            Step::East => _ = cells.rfold((0, 0), |ahead, cell| extend(cell, ahead, Step::East)),
            Step::West => _ = cells.fold((0, 0), |ahead, cell| extend(cell, ahead, Step::West)),
            _ => {
                let (entering, shift) = (&mut self.entering[step as usize], (1 + step.cols()) as usize);
                let ([lengths, promises], [new_lengths, new_promises]) = (&*entering, &mut self.spare);
                let ahead = zip(&lengths[shift..], &promises[shift..]);
                let here = zip(&mut new_lengths[1..], &mut new_promises[1..]);
                for (cell, (ahead, here)) in zip(cells, zip(ahead, here)) {
                    (*here.0, *here.1) = extend(cell, (*ahead.0, *ahead.1), step);
                }
                mem::swap(entering, &mut self.spare);
            }
        }
    }
}

/// Records the run that enters the cell `ahead`, and returns the one that enters this cell. Each is a length, and
/// the step's bit unless it is a dead end.
#[inline(always)]
fn extend(cell: ((&u8, &u8), (&mut u8, &mut u8)), ahead: (u8, u8), step: Step) -> (u8, u8) {
    let ((&allowed, &turns), (length, promising)) = cell;
    let (bit, longest) = (Steps::only(step).0, longest_run(step.is_diagonal()) as u8);
    let branches = Steps::natural(step).0 & !bit;
    let mask = |holds: bool| u8::from(holds).wrapping_neg();
    let stops_here = mask(turns & bit | *promising & branches != 0);
    let (steps, promise) = (ahead.0 & mask(allowed & bit != 0), ahead.1 & allowed);
    *length = steps;
    *promising |= promise;
    let steps = (steps & !stops_here).min(longest - 1) + 1;
    (steps, promise | bit & (stops_here | mask(steps == longest)))
}

/// The open neighbours of the cells of each row in turn.
struct OpenNeighbours<'a> {
    grid: &'a Grid,
    row: usize,
    /// The row and those beside it, with all bits set for an open cell, and a blocked cell at each end.
    lines: [Vec<u8>; 3],
    open: Vec<u8>,
}

impl OpenNeighbours<'_> {
    fn new(grid: &Grid) -> Result<OpenNeighbours<'_>, Error> {
        let line = || memory::zeroed(grid.cols().next_multiple_of(SIDE) + 2);
        let (lines, open) = ([line()?, line()?, line()?], memory::zeroed(grid.cols())?);
        let mut neighbours = OpenNeighbours { grid, row: 0, lines, open };
        neighbours.read_line();
        Ok(neighbours)
    }

    fn next_row(&mut self) -> &[u8] {
        self.read_line();
        self.open.fill(0);
        for step in Step::ALL {
            let beside = &self.lines[(1 + step.rows()) as usize][(1 + step.cols()) as usize..];
            zip(&mut self.open, beside).for_each(|(open, beside)| *open |= beside & Steps::only(step).0);
        }
        &self.open
    }

    fn read_line(&mut self) {
        self.lines.rotate_left(1);
        self.lines[2].fill(0);
        if self.row < self.grid.rows() {
            for (bytes, word) in zip(self.lines[2][1..].as_chunks_mut().0, self.grid.blocked().row(self.row))
            {
                *bytes =
                    std::array::from_fn::<_, SIDE, _>(|col| if word & 1 << col == 0 { u8::MAX } else { 0 });
            }
        }
        self.row += 1;
    }
}
