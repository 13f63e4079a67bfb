use crate::{Grid, Pos};

/// Why a grid could not be built or a query answered. "No route" is an answer, not an error.
///
/// ```
/// use mazebreak::{Error, Grid};
///
/// assert!(matches!(Grid::new(0, 5), Err(Error::Size { .. })));
/// ```
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what each field is")]
pub enum Error {
    /// A grid would be empty, or past [`Grid::MAX_SIDE`] or [`Grid::MAX_CELLS`].
    #[error(
        "a grid of {rows} rows by {cols} columns is not possible: use 1 to {} cells a side, and at most {} in all",
        Grid::MAX_SIDE,
        Grid::MAX_CELLS
    )]
    #[non_exhaustive]
    Size { rows: usize, cols: usize },

    /// A slice or row does not have one value per cell.
    #[error("got {found} values for {expected} cells: give exactly one value per cell")]
    #[non_exhaustive]
    Length { expected: usize, found: usize },

    /// A text grid holds a character that is not a cell.
    #[error(
        "{symbol:?} at {at} is not a cell: use '.' or '0' for open, '#' or '1' for a wall, 'X' for solid"
    )]
    #[non_exhaustive]
    Symbol { symbol: char, at: Pos },

    /// A position is not on the grid.
    #[error("{at} is off the grid: use a row from 0 to {} and a column from 0 to {}", rows - 1, cols - 1)]
    #[non_exhaustive]
    OffGrid { at: Pos, rows: usize, cols: usize },

    /// A query has no start, or no goal where one is needed.
    #[error("the query lacks an end: give at least one start and one goal")]
    NoEnds,

    /// A cell's cost is negative, NaN or too large to add up.
    #[error("the cost of cell {at} is {cost:?}: use a number from 0 to 1e280, or infinity for a solid cell")]
    #[non_exhaustive]
    CellCost { at: Pos, cost: f64 },

    /// The cost of a break is negative, NaN or too large to add up.
    #[error("the break cost is {cost:?}: use a number from 0 to 1e280")]
    #[non_exhaustive]
    BreakCost { cost: f64 },

    /// The length of a diagonal is not between 1 and 2.
    #[error("the diagonal cost is {cost:?}: use a number from 1 to 2")]
    #[non_exhaustive]
    DiagonalCost { cost: f64 },

    /// The system refused the memory that the work needs.
    #[error("out of memory: allow the process more memory, or use a smaller grid or fewer breaks")]
    OutOfMemory,
}
