//! The cells that may be chokepoints, and which of them each cell's best way relies on.

use std::iter::zip;

use fearless_simd::{Level, dispatch};

use super::slope::Slope;
use crate::engine::common::Watch;
use crate::model::{Cell, Corners, Error, Grid, Pos, Query, Step, memory};

/// The open cells, other than ends, that two best routes both need. They are ranked from 1 along the route.
pub struct Suspects<'a> {
    pub grid: &'a Grid,
    pub query: &'a Query,
    pub count: u32,
    /// Row by row, and 0 for any other cell.
    pub ranks: Vec<u32>,
}

impl<'a> Suspects<'a> {
    /// The two slopes prefer different steps, so where routes tie theirs have few cells in common.
    pub fn new(
        [from_starts, to_goals]: &mut [Slope<'a>; 2],
        [start, goal]: [Pos; 2],
        watch: &mut Watch,
    ) -> Result<Self, Error> {
        let (grid, query) = (from_starts.costs.side.grid, from_starts.costs.side.query);
        let (cells, index) = (grid.rows() * grid.cols(), |at: Pos| at.row * grid.cols() + at.col);
        let mut suspects = Suspects { grid, query, count: 0, ranks: Vec::new() };
        let (mut is_needed, mut ranks, mut count) =
            (memory::zeroed(cells)?, memory::zeroed_densely(cells)?, 0);
        suspects.each_needed(from_starts, goal, watch, |cell| is_needed[index(cell)] = true)?;
        query.starts().iter().chain(query.goals()).for_each(|&end| is_needed[index(end)] = false);
        suspects.each_needed(to_goals, start, watch, |cell| {
            if std::mem::take(&mut is_needed[index(cell)]) {
                count += 1;
                ranks[index(cell)] = count;
            }
        })?;
        (suspects.count, suspects.ranks) = (count, ranks);
        Ok(suspects)
    }

    /// Goes through the cells that the way down a slope needs, but for its root.
    #[inline(always)]
    fn each_needed(
        &self,
        slope: &mut Slope,
        mut at: Pos,
        watch: &mut Watch,
        mut visit: impl FnMut(Pos),
    ) -> Result<(), Error> {
        while let Some(step) = slope.step(at) {
            visit(at);
            if step.is_diagonal() {
                self.sides_needed(at, step).for_each(&mut visit);
            }
            at = at.step(step);
            watch.spend(1)?;
        }
        Ok(())
    }

    #[inline]
    pub fn rank(&self, at: Pos) -> u32 {
        self.ranks[at.row * self.grid.cols() + at.col]
    }

    /// The cells beside a move, of which any one's turning solid would forbid it.
    #[inline]
    pub fn sides_needed(&self, from: Pos, step: Step) -> impl Iterator<Item = Pos> + use<> {
        let mut needed = [None; 2];
        if step.is_diagonal() {
            let sides = [Pos::new(from.row, from.step(step).col), Pos::new(from.step(step).row, from.col)];
            let open = sides.map(|side| (self.grid.cell(side) == Cell::Open).then_some(side));
            match self.query.corners() {
                Corners::Avoid => needed = open,
                Corners::Cut => needed[0] = open[0].xor(open[1]),
                Corners::Squeeze => {}
            }
        }
        needed.into_iter().flatten()
    }
}

/// For each cell, the suspect farthest from the roots that its way down a slope relies on.
pub struct Reliance<'a> {
    pub slope: Slope<'a>,
    /// How many suspects lie from the roots to that one, plus one. 0 until it is known.
    depths: Vec<u32>,
    /// The cells on the way to one that is known, and their own suspects' depths.
    pending: Vec<(usize, u32)>,
}

impl<'a> Reliance<'a> {
    pub fn new(slope: Slope<'a>) -> Result<Self, Error> {
        Ok(Reliance { depths: memory::zeroed_densely(slope.costs.values.len())?, slope, pending: Vec::new() })
    }

    /// The suspect's rank. If there is none, it is the rank that the roots would have. The cell has a route.
    #[inline]
    pub fn of(&mut self, suspects: &Suspects, at: Pos) -> Result<u32, Error> {
        let index = at.row * suspects.grid.cols() + at.col;
        if self.depths[index] == 0 {
            self.work_out(suspects, at)?;
        }
        let depth = self.depths[index] - 1;
        Ok(if self.slope.costs.side.is_backward { suspects.count + 1 - depth } else { depth })
    }

    /// Works out every cell that has a route. The slope is from the starts.
    pub fn complete(&mut self, suspects: &Suspects, watch: &mut Watch) -> Result<(), Error> {
        let cols = suspects.grid.cols();
        // Where every move costs 1, a suspect's best way passes no later one.
        if suspects.query.counts_steps(suspects.grid) {
            zip(&mut self.depths, &suspects.ranks)
                .for_each(|(depth, &rank)| *depth = rank + u32::from(rank != 0));
        }
        for (row, first) in (0..self.depths.len()).step_by(cols).enumerate() {
            // Taking the cells from bits spares a branch that could not be guessed.
            for left in (0..cols).step_by(64) {
                let values = &self.slope.costs.values[first + left..][..64.min(cols - left)];
                let cells = zip(values, &self.depths[first + left..]);
                let is_wanted =
                    |(&value, &depth): (&f64, &u32)| u64::from((value < f64::INFINITY) & (depth == 0));
                let mut reached = dispatch!(Level::new(), _ => zip(cells, 0..64).fold(0, |bits, (cell, bit)| bits | is_wanted(cell) << bit));
                while reached != 0 {
                    self.work_out(suspects, Pos::new(row, left + reached.trailing_zeros() as usize))?;
                    reached &= reached - 1;
                }
            }
            watch.spend(cols)?;
        }
        Ok(())
    }

    /// As [`Reliance::of`] plus one, for a slope from the starts, and 0 where that has not been asked.
    pub fn known(&self) -> &[u32] {
        &self.depths
    }

    #[inline(always)]
    fn work_out(&mut self, suspects: &Suspects, mut at: Pos) -> Result<(), Error> {
        let is_backward = self.slope.costs.side.is_backward;
        let depth_of = |at: Pos| match suspects.rank(at) {
            rank @ 1.. if is_backward => suspects.count + 1 - rank,
            rank => rank,
        };
        let mut deepest = loop {
            let index = at.row * suspects.grid.cols() + at.col;
            if self.depths[index] != 0 {
                break self.depths[index];
            }
            let Some(step) = self.slope.step(at) else {
                self.depths[index] = 1;
                break 1;
            };
            let mut own = depth_of(at);
            if step.is_diagonal() {
                own = suspects.sides_needed(at, step).map(depth_of).fold(own, u32::max);
            }
            memory::push(&mut self.pending, (index, own + 1))?;
            at = at.step(step);
        };
        while let Some((index, own)) = self.pending.pop() {
            deepest = deepest.max(own);
            self.depths[index] = deepest;
        }
        Ok(())
    }
}
