//! Problems that the library reads and answers, at any size.

use mazebreak::internal::judge::JudgeInput;
use mazebreak::{Cell, Error, Grid, Query, Solver};

use crate::answer::Answer;

/// A problem that asks for one route, with or without breaks.
#[derive(Clone, Copy)]
pub struct Maze {
    /// Its format, with its ends, budget and moves.
    pub input: &'static JudgeInput,
    pub(crate) asks: Asks,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Asks {
    /// The cells on the route, both ends included.
    Cells,
    Steps,
    /// The fewest walls on any route.
    Walls,
    Route,
}

impl Maze {
    pub(crate) fn answer(self, grid: &Grid, query: &Query) -> Result<Answer, Error> {
        let solver = &mut Solver::new();
        Ok(match self.asks {
            _ if self.input.solid_walls && grid.get(query.starts()[0]) != Some(Cell::Open) => Answer::NoRoute,
            Asks::Cells => solver.cost(grid, query)?.map(|steps| steps as usize + 1).into(),
            Asks::Steps => solver.cost(grid, query)?.map(|steps| steps as usize).into(),
            Asks::Walls => solver.solve(grid, query)?.map(|route| route.breaks()).into(),
            Asks::Route => solver
                .solve(grid, query)?
                .map_or(Answer::NoRoute, |route| Answer::route(route.cells().map(|at| [0, at.row, at.col]))),
        })
    }
}
