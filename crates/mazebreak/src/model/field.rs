use std::fmt;

use super::Pos;

/// The least cost of reaching each cell. See [`Solver::field`](crate::Solver::field).
///
/// ```
/// use mazebreak::{Grid, Pos, Query, Solver};
///
/// let grid: Grid = ".#.#.".parse()?;
/// let query = Query::between([Pos::new(0, 0)], []).with_breaks(1);
/// let field = Solver::new().field(&grid, &query)?;
/// assert_eq!(field.get(Pos::new(0, 2)), Some(2.0));
/// assert_eq!(field.get(Pos::new(0, 3)), None);
/// assert_eq!(field.costs(), [0.0, 1.0, 2.0, f64::INFINITY, f64::INFINITY]);
/// # Ok::<(), mazebreak::Error>(())
/// ```
#[derive(Clone, PartialEq)]
pub struct Field {
    pub(crate) cols: usize,
    pub(crate) costs: Vec<f64>,
}

impl Field {
    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.costs.len() / self.cols
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The least cost of reaching a cell, or `None` if it is out of reach or off the grid.
    pub fn get(&self, at: Pos) -> Option<f64> {
        let row = self.costs.chunks_exact(self.cols).nth(at.row)?;
        row.get(at.col).copied().filter(|cost| cost.is_finite())
    }

    /// Every cell's cost, row by row, with infinity for those out of reach.
    pub fn costs(&self) -> &[f64] {
        &self.costs
    }

    /// Gives up [`Field::costs`] without copying them.
    pub fn into_costs(self) -> Vec<f64> {
        self.costs
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Field").field("rows", &self.rows()).field("cols", &self.cols).finish_non_exhaustive()
    }
}
