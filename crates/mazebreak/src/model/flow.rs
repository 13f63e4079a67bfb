use std::fmt;

use super::{Error, Field, Grid, PathTree, Pos, Query, Route, memory};

/// Where to step from every cell, for every number of breaks left. See [`Solver::flow`](crate::Solver::flow).
///
/// An agent that follows [`Flow::next`], and takes the hardness of each wall that it enters from its breaks, comes
/// to a goal at the least cost. A flow has its own copy of the grid, so it ignores later changes.
///
/// ```
/// use mazebreak::{Grid, Pos, Query, Solver};
///
/// let grid: Grid = "
///     .#.
///     ...".parse()?;
/// let flow = Solver::new().flow(&grid, &Query::between([], [Pos::new(0, 2)]).with_breaks(1))?;
/// assert_eq!(flow.next(Pos::new(0, 0), 1)?, Pos::new(0, 1));
/// assert_eq!(flow.next(Pos::new(0, 0), 0)?, Pos::new(1, 0));
/// assert_eq!(flow.costs(0)?.get(Pos::new(0, 0)), Some(4.0));
/// # Ok::<(), mazebreak::Error>(())
/// ```
#[derive(Clone)]
pub struct Flow {
    pub(crate) grid: Grid,
    pub(crate) query: Query,
    pub(crate) tree: PathTree,
}

impl Flow {
    /// Where an agent steps. That is its own cell at a goal, or if it has no route.
    pub fn next(&self, at: Pos, breaks_left: usize) -> Result<Pos, Error> {
        self.grid.check(at)?;
        self.check(breaks_left)?;
        Ok(self.tree.within(at, breaks_left).and_then(|(_, step)| step).map_or(at, |step| at.step(step)))
    }

    /// The cost of the best route from each cell to a goal.
    pub fn costs(&self, breaks_left: usize) -> Result<Field, Error> {
        self.check(breaks_left)?;
        let cost = |at| self.tree.within(at, breaks_left).map_or(f64::INFINITY, |(branch, _)| branch.cost);
        let (rows, cols) = (self.grid.rows(), self.grid.cols());
        let mut costs = memory::room_for(rows * cols)?;
        (0..rows).for_each(|row| costs.extend((0..cols).map(|col| cost(Pos::new(row, col)))));
        Ok(Field { cols, costs })
    }

    /// The best route from a cell on the whole budget, or `None` if it has none.
    pub fn route(&self, start: Pos) -> Result<Option<Route>, Error> {
        self.grid.check(start)?;
        self.tree.route(&self.grid, &self.query, start)
    }

    fn check(&self, breaks_left: usize) -> Result<(), Error> {
        let budget = self.query.breaks();
        if breaks_left <= budget { Ok(()) } else { Err(Error::BreaksLeft { breaks_left, budget }) }
    }
}

impl fmt::Debug for Flow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Flow").field("grid", &self.grid).field("query", &self.query).finish_non_exhaustive()
    }
}
