use std::fmt;

use super::limits::{MAX_CELLS, MAX_SIDE};
use super::{Agent, Pos};

/// Why a grid could not be built or a query answered. "No route" is an answer, not an error.
///
/// ```
/// use mazebreak::{Error, Grid};
///
/// assert!(matches!(Grid::new(0, 5), Err(Error::Size { .. })));
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what each field is")]
pub enum Error {
    /// A grid would be empty, or past [`Grid::MAX_SIDE`](crate::Grid::MAX_SIDE) or [`Grid::MAX_CELLS`](crate::Grid::MAX_CELLS).
    #[non_exhaustive]
    Size { rows: usize, cols: usize },

    /// A slice or row does not have one value per cell.
    #[non_exhaustive]
    Length { expected: usize, found: usize },

    /// A text grid holds a character that is not a cell.
    #[non_exhaustive]
    Symbol { symbol: char, at: Pos },

    /// A position is not on the grid.
    #[non_exhaustive]
    OffGrid { at: Pos, rows: usize, cols: usize },

    /// A query has no start, or no goal where one is needed.
    NoEnds,

    /// A cell's cost is negative, NaN or too large to add up.
    #[non_exhaustive]
    CellCost { at: Pos, cost: f64 },

    /// The cost of a break is negative, NaN or too large to add up.
    #[non_exhaustive]
    BreakCost { cost: f64 },

    /// The length of a diagonal is not between 1 and 2.
    #[non_exhaustive]
    DiagonalCost { cost: f64 },

    /// The system refused the memory that the work needs.
    OutOfMemory,

    /// A wall's hardness is 0.
    #[non_exhaustive]
    Hardness { at: Pos },

    /// The break depth is neither from 1 to 255 nor unlimited.
    #[non_exhaustive]
    BreakDepth { depth: usize },

    /// The maximum cost is negative or NaN.
    #[non_exhaustive]
    MaxCost { cost: f64 },

    /// An agent covers no cell, or is larger than the grid.
    #[non_exhaustive]
    Agent { agent: Agent, rows: usize, cols: usize },

    /// Starts and goals cannot be paired.
    #[non_exhaustive]
    Pairs { starts: usize, goals: usize },

    /// A flow was asked for with a break depth other than 1.
    FlowDepth,

    /// A flow was asked about more breaks than it was made for.
    #[non_exhaustive]
    BreaksLeft { breaks_left: usize, budget: usize },

    /// The query's [`Cancel`](crate::Cancel) stopped the search.
    Cancelled,
}

impl Error {
    /// Lends what is wrong, and what to do about it. Saying that memory has run out allocates nothing.
    pub(crate) fn with_cause_and_remedy<T>(&self, take: impl FnOnce(&str, &str) -> T) -> T {
        let (cause, remedy): (&str, &str) = match *self {
            Error::Size { rows, cols } => (
                &format!("a grid of {rows} rows by {cols} columns is not possible"),
                &format!("use 1 to {MAX_SIDE} cells a side, and at most {MAX_CELLS} in all"),
            ),
            Error::Length { expected, found } => {
                (&format!("got {found} values for {expected} cells"), "give exactly one value per cell")
            }
            Error::Symbol { symbol, at } => (
                &format!("{symbol:?} at {at} is not a cell"),
                "use '.' or '0' for open, '#' or '1' for a wall, 'X' for solid",
            ),
            Error::OffGrid { at, rows, cols } => (
                &format!("{at} is off the grid"),
                &format!("use a row from 0 to {} and a column from 0 to {}", rows - 1, cols - 1),
            ),
            Error::NoEnds => ("the query lacks an end", "give at least one start and one goal"),
            Error::CellCost { at, cost } => (
                &format!("the cost of cell {at} is {cost:?}"),
                "use a number from 0 to 1e280, or infinity for a solid cell",
            ),
            Error::BreakCost { cost } => {
                (&format!("the break cost is {cost:?}"), "use a number from 0 to 1e280")
            }
            Error::DiagonalCost { cost } => {
                (&format!("the diagonal cost is {cost:?}"), "use a number from 1 to 2")
            }
            Error::OutOfMemory => {
                ("out of memory", "allow the process more memory, or use a smaller grid or fewer breaks")
            }
            Error::Hardness { at } => {
                (&format!("the hardness of the wall at {at} is 0"), "use 1 to 255, or make the cell open")
            }
            Error::BreakDepth { depth } => {
                (&format!("the break depth is {depth}"), "use 1 to 255, or no limit")
            }
            Error::MaxCost { cost } => (&format!("the maximum cost is {cost:?}"), "use a number from 0 up"),
            Error::Agent { agent: Agent::Size(size), rows, cols } => (
                &format!("an agent of size {size} does not fit a grid of {rows} rows by {cols} columns"),
                &format!("use a size from 1 to {}", rows.min(cols)),
            ),
            Error::Agent { agent: Agent::Radius(radius), rows, cols } => (
                &format!(
                    "an agent with a radius of {radius:?} cells does not fit a grid of {rows} rows by {cols} columns"
                ),
                &format!("use a radius from 0 to under {} cells", rows.min(cols).div_ceil(2)),
            ),
            Error::Pairs { starts, goals } => (
                &format!("there are {starts} starts and {goals} goals"),
                "give as many of each, or just one of either",
            ),
            Error::FlowDepth => ("a flow takes no break depth", "leave it at 1"),
            Error::BreaksLeft { breaks_left, budget } => (
                &format!("the breaks left are {breaks_left}, but the flow's budget is {budget}"),
                &format!("use 0 to {budget}, or make a flow with a larger budget"),
            ),
            Error::Cancelled => ("the search was cancelled", "allow it more time, or ask for less"),
        };
        take(cause, remedy)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.with_cause_and_remedy(|cause, remedy| write!(f, "{cause}: {remedy}"))
    }
}

impl std::error::Error for Error {}
