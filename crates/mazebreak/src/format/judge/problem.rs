//! What there is to know about a judge problem.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::PROBLEMS;
use crate::{Cell, Corners, Error, Grid, Minimize, Moves, Pos, Query, Solver};

/// One problem of an online judge: its input, its question, its answer and its limits.
#[derive(Debug)]
pub struct Problem {
    /// The name on the command line.
    pub id: &'static str,
    /// How the size is stated.
    pub header: Header,
    /// How the cells are laid out.
    pub rows: Rows,
    /// The symbol of an open cell.
    pub open: u8,
    /// The symbol of a wall.
    pub wall: u8,
    /// Whether a wall bars even the start.
    pub solid_walls: bool,
    /// Where the route begins and ends.
    pub ends: Ends,
    /// How many walls may be broken.
    pub budget: Budget,
    /// Diagonals, where allowed, cost 1 and may pass between two walls.
    pub moves: Moves,
    /// What the answer says.
    pub prints: Prints,
    /// What the judge's own inputs keep to. Reading enforces none of it.
    pub promises: Promises,
    /// The time limit before any allowance for the language, where it is published.
    pub time_limit: Option<Duration>,
    /// Whether slower languages get more time.
    pub time_allowance: bool,
    /// The memory limit in megabytes, where it is published.
    pub memory_limit_mb: Option<u64>,
}

/// The first line of an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Header {
    /// `ROWS COLS`, and then the budget if that is given.
    RowsCols,
    /// `COLS ROWS`.
    ColsRows,
    /// The one side of a square.
    Side,
    /// There is none.
    Absent,
}

/// The layout of the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rows {
    /// A line of symbols for each row.
    Packed,
    /// The same, with spaces between the symbols.
    Spaced,
    /// An array of arrays, the argument of a function. A budget that is given follows on the next line.
    Json,
}

/// How an input says where the route begins and ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ends {
    /// Top left to bottom right.
    Corners,
    /// A line of `ROW COL` for each, counted from 1, after the header.
    Given,
    /// By the start's symbol and the goal's.
    Marked(u8, u8),
}

/// How many walls may be broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    /// Always this many.
    Fixed(usize),
    /// The input says. See [`Problem::budgets`].
    Given,
    /// Any number: the question is how few will do.
    Unlimited,
}

/// What the answer says.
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

/// What a problem's statement says of its inputs.
#[derive(Debug)]
pub struct Promises {
    /// The rows, and the columns.
    pub sides: RangeInclusive<usize>,
    /// Rows times columns.
    pub cells: RangeInclusive<usize>,
    /// There are as many rows as columns.
    pub square: bool,
    /// A budget that is given is from 1 to this, or to the number of cells if there is no figure.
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
    /// The problem with this id, in either case.
    pub fn find(id: &str) -> Option<&'static Problem> {
        PROBLEMS.iter().find(|problem| problem.id.eq_ignore_ascii_case(id))
    }

    /// The problem's question between two cells. `breaks` counts only if the budget is [`Budget::Given`].
    pub fn query(&self, start: Pos, goal: Pos, breaks: usize) -> Query {
        let query = match self.budget {
            Budget::Fixed(breaks) => Query::new(start, goal).with_breaks(breaks),
            Budget::Given => Query::new(start, goal).with_breaks(breaks),
            Budget::Unlimited => {
                Query::new(start, goal).with_breaks(Query::UNLIMITED).with_minimize(Minimize::Breaks)
            }
        };
        match self.moves {
            Moves::Four => query,
            Moves::Eight => {
                query.with_moves(Moves::Eight).with_corners(Corners::Squeeze).with_diagonal_cost(1.0)
            }
        }
    }

    /// The budgets of the valid inputs of this size.
    pub fn budgets(&self, rows: usize, cols: usize) -> RangeInclusive<usize> {
        match self.budget {
            Budget::Fixed(breaks) => breaks..=breaks,
            Budget::Given => 1..=self.promises.most_breaks.unwrap_or(rows.saturating_mul(cols)),
            Budget::Unlimited => Query::UNLIMITED..=Query::UNLIMITED,
        }
    }

    /// Whether the judge could set a grid of this size.
    pub fn allows_size(&self, rows: usize, cols: usize) -> bool {
        let Promises { sides, cells, square, .. } = &self.promises;
        sides.contains(&rows)
            && sides.contains(&cols)
            && cells.contains(&(rows * cols))
            && (rows == cols || !square)
    }

    /// Whether the judge could set this input. It searches only if a route is promised.
    pub fn is_valid(&self, solver: &mut Solver, grid: &Grid, query: &Query) -> Result<bool, Error> {
        query.check(grid)?;
        let (rows, cols, promises) = (grid.rows(), grid.cols(), &self.promises);
        let (start, goal) = (query.starts()[0], query.goals()[0]);
        let is_open = |at: Pos| grid.cell(at) == Cell::Open;
        let sides = (0..rows).flat_map(|row| [Pos::new(row, 0), Pos::new(row, cols - 1)]);
        let mut border = sides.chain((0..cols).flat_map(|col| [Pos::new(0, col), Pos::new(rows - 1, col)]));
        Ok(self.allows_size(rows, cols)
            && self.budgets(rows, cols).contains(&query.breaks())
            && (self.ends != Ends::Corners
                || (start, goal) == (Pos::new(0, 0), Pos::new(rows - 1, cols - 1)))
            && (!promises.open_ends || is_open(start) && is_open(goal))
            && (!promises.distinct_ends || start != goal)
            && (!promises.ringed || !border.any(is_open))
            && (!promises.solvable || solver.cost(grid, query)?.is_some()))
    }
}
