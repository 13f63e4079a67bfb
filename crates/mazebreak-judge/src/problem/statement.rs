//! What a problem's statement specifies.

use std::ops::RangeInclusive;
use std::time::Duration;

pub use mazebreak::internal::judge::{Budget, Ends, Header, JudgeInput, RowStyle};
use mazebreak::{Cell, Error, Grid, Pos, Query, Solver};

/// One problem of an online judge: its input, its question, its answer and its limits.
#[derive(Debug)]
pub struct Problem {
    /// The layout of its input, with its id, ends, budget and moves.
    pub input: &'static JudgeInput,
    /// The form of the answer.
    pub prints: Prints,
    /// The constraints on the judge's own inputs. Reading does not enforce them.
    pub promises: Promises,
    /// The time limit before any allowance for the language.
    pub time_limit: Duration,
    /// Whether slower languages get more time.
    pub time_allowance: bool,
    /// The memory limit in megabytes.
    pub memory_limit_mb: u64,
}

/// The form of a problem's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prints {
    /// The cells on the route, both ends included, or `-1`.
    Cells,
    /// The moves, or `-1`.
    Steps,
    /// The fewest walls on any route.
    Walls,
    /// `YES`, the steps and the moves in `LRUD`, a line each, or `NO`. Any shortest route is right.
    Route,
    /// `YES` or `NO`.
    YesNo,
}

/// The constraints that a problem's statement puts on its inputs.
#[derive(Debug)]
pub struct Promises {
    /// The range for both the number of rows and the number of columns.
    pub sides: RangeInclusive<usize>,
    /// Rows times columns.
    pub cells: RangeInclusive<usize>,
    /// There are as many rows as columns.
    pub square: bool,
    /// The largest budget that an input may state. `None` means the number of cells.
    pub most_breaks: Option<usize>,
    /// Neither end is a wall.
    pub open_ends: bool,
    /// The start is not the goal.
    pub distinct_ends: bool,
    /// Every cell of the border is a wall.
    pub ringed: bool,
    /// There is a route.
    pub solvable: bool,
}

impl Problem {
    /// The name on the command line.
    pub fn id(&self) -> &'static str {
        self.input.id
    }

    /// The budgets of the valid inputs of this size.
    pub fn budgets(&self, rows: usize, cols: usize) -> RangeInclusive<usize> {
        match self.input.budget {
            Budget::Fixed(breaks) => breaks..=breaks,
            Budget::Given => 1..=self.promises.most_breaks.unwrap_or(rows.saturating_mul(cols)),
            Budget::Unlimited => Query::UNLIMITED..=Query::UNLIMITED,
        }
    }

    /// Whether the judge could use a grid of this size.
    pub fn allows_size(&self, rows: usize, cols: usize) -> bool {
        let Promises { sides, cells, square, .. } = &self.promises;
        sides.contains(&rows)
            && sides.contains(&cols)
            && cells.contains(&(rows * cols))
            && (rows == cols || !square)
    }

    /// Whether the judge could use this input. It searches only if a route is promised.
    pub fn is_valid(&self, solver: &mut Solver, grid: &Grid, query: &Query) -> Result<bool, Error> {
        let (rows, cols, promises) = (grid.rows(), grid.cols(), &self.promises);
        let (start, goal) = (query.starts()[0], query.goals()[0]);
        let is_open = |at: Pos| grid.get(at) == Some(Cell::Open);
        let sides = (0..rows).flat_map(|row| [Pos::new(row, 0), Pos::new(row, cols - 1)]);
        let mut border = sides.chain((0..cols).flat_map(|col| [Pos::new(0, col), Pos::new(rows - 1, col)]));
        Ok(self.allows_size(rows, cols)
            && self.budgets(rows, cols).contains(&query.breaks())
            && (self.input.ends != Ends::Corners
                || (start, goal) == (Pos::new(0, 0), Pos::new(rows - 1, cols - 1)))
            && (!promises.open_ends || is_open(start) && is_open(goal))
            && (!promises.distinct_ends || start != goal)
            && (!promises.ringed || !border.any(is_open))
            && (!promises.solvable || solver.cost(grid, query)?.is_some()))
    }
}
