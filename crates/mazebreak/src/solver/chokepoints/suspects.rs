//! The cells that may be chokepoints, and which of them each cell's best way relies on.

use crate::engine::common::Watch;
use crate::model::{Cell, Corners, Error, Grid, PackedPos, Pos, Query, Step, memory};
use crate::solver::slope::Slope;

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
        const SEEN: u32 = u32::MAX;
        let (grid, query) = (from_starts.costs.grid, from_starts.costs.query);
        let mut suspects =
            Suspects { grid, query, count: 0, ranks: memory::zeroed(grid.rows() * grid.cols())? };
        let (index, mut seen) = (|at: Pos| at.row * grid.cols() + at.col, Vec::<PackedPos>::new());
        for (at, step) in from_starts.walk(goal) {
            for cell in suspects.sides_needed(at, step).chain([at]) {
                suspects.ranks[index(cell)] = SEEN;
                memory::push(&mut seen, cell.into())?;
            }
            watch.pass_over(1)?;
        }
        query.starts().iter().chain(query.goals()).for_each(|&end| suspects.ranks[index(end)] = 0);
        for (at, step) in to_goals.walk(start) {
            for cell in [at].into_iter().chain(suspects.sides_needed(at, step)) {
                if suspects.ranks[index(cell)] == SEEN {
                    suspects.count += 1;
                    suspects.ranks[index(cell)] = suspects.count;
                }
            }
            watch.pass_over(1)?;
        }
        for cell in seen {
            let rank = &mut suspects.ranks[cell.index(grid)];
            *rank = if *rank == SEEN { 0 } else { *rank };
        }
        Ok(suspects)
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
        Ok(Reliance { depths: memory::zeroed(slope.costs.values.len())?, slope, pending: Vec::new() })
    }

    /// The suspect's rank. If there is none, it is the rank that the roots would have. The cell has a route.
    #[inline]
    pub fn of(&mut self, suspects: &Suspects, at: Pos) -> Result<u32, Error> {
        let index = at.row * suspects.grid.cols() + at.col;
        if self.depths[index] == 0 {
            self.work_out(suspects, at)?;
        }
        let depth = self.depths[index] - 1;
        Ok(if self.slope.costs.is_backward { suspects.count + 1 - depth } else { depth })
    }

    /// As [`Reliance::of`] plus one, for a slope from the starts, and 0 where that has not been asked.
    pub fn known(&self) -> &[u32] {
        &self.depths
    }

    #[inline]
    fn work_out(&mut self, suspects: &Suspects, mut at: Pos) -> Result<(), Error> {
        let is_backward = self.slope.costs.is_backward;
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
            let own = suspects.sides_needed(at, step).map(depth_of).fold(depth_of(at), u32::max);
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
