//! The public questions for many agents.

use super::Solver;
use crate::model::{Error, Field, Flow, Grid, Pos, Query, Route, raw::copy_grid};

impl Solver {
    /// The cost of the best route from every cell to any of the query's goals: what [`Solver::cost`] would say of
    /// each. Its starts play no part, and it may have none.
    ///
    /// That is not the [field](Solver::field) from the goals, since a move costs what the cell that it enters does.
    ///
    /// ```
    /// use mazebreak::{Grid, Pos, Query, Solver};
    ///
    /// let mut grid = Grid::new(1, 3)?;
    /// grid.set_costs(vec![9.0, 2.0, 1.0])?;
    /// let query = Query::new(Pos::new(0, 2), Pos::new(0, 2));
    /// assert_eq!(Solver::new().field_to(&grid, &query)?.costs(), [3.0, 1.0, 0.0]);
    /// assert_eq!(Solver::new().field(&grid, &query)?.costs(), [11.0, 2.0, 0.0]);
    /// # Ok::<(), mazebreak::Error>(())
    /// ```
    pub fn field_to(&mut self, grid: &Grid, query: &Query) -> Result<Field, Error> {
        query.check_roots(grid, true)?;
        Ok(Field { cols: grid.cols(), costs: self.engines.field(grid, query, true)?.into_field()? })
    }

    /// Where to step toward the query's goals from every cell, with any number of breaks left up to its budget.
    /// Its starts and its objective play no part, and it fails unless its break depth is 1.
    ///
    /// The result takes 17 bytes for each cell and budget at which the cell's cost falls.
    pub fn flow(&mut self, grid: &Grid, query: &Query) -> Result<Flow, Error> {
        query.check_roots(grid, true)?;
        if query.break_depth() != 1 {
            return Err(Error::FlowDepth);
        }
        let tree = self.engines.tree(grid, query, true)?;
        Ok(Flow { grid: copy_grid(grid)?, query: query.clone(), tree })
    }

    /// The cells that the query's starts reach, in order, and their costs: the finite part of a
    /// [field](Solver::field). With a maximum cost, it takes the same time on any size of grid.
    ///
    /// ```
    /// use mazebreak::{Grid, Pos, Query, Solver};
    ///
    /// let grid: Grid = "#....".parse()?;
    /// let query = Query::between([Pos::new(0, 1)], []).with_max_cost(1.5);
    /// assert_eq!(Solver::new().reach(&grid, &query)?, [(Pos::new(0, 1), 0.0), (Pos::new(0, 2), 1.0)]);
    /// # Ok::<(), mazebreak::Error>(())
    /// ```
    pub fn reach(&mut self, grid: &Grid, query: &Query) -> Result<Vec<(Pos, f64)>, Error> {
        query.check_roots(grid, false)?;
        self.engines.reach(grid, query)
    }

    /// The cost from each of the query's starts to its own goal. A single start or goal is paired with every other.
    ///
    /// Pairs with an end in common share one search where that is faster.
    ///
    /// ```
    /// use mazebreak::{Grid, Pos, Query, Solver};
    ///
    /// let grid: Grid = "..#.".parse()?;
    /// let query = Query::between([Pos::new(0, 0)], [Pos::new(0, 1), Pos::new(0, 3)]);
    /// assert_eq!(Solver::new().distances(&grid, &query)?, [Some(1.0), None]);
    /// # Ok::<(), mazebreak::Error>(())
    /// ```
    pub fn distances(&mut self, grid: &Grid, query: &Query) -> Result<Vec<Option<f64>>, Error> {
        query.check_any_ends(grid)?;
        self.engines.pairs(grid, query)
    }

    /// A best route for each pair of [`Solver::distances`]. Of routes that tie, it may be another than
    /// [`Solver::solve`]'s.
    pub fn routes(&mut self, grid: &Grid, query: &Query) -> Result<Vec<Option<Route>>, Error> {
        query.check_any_ends(grid)?;
        self.engines.pairs(grid, query)
    }

    /// For each of the query's starts, the cost to each of its goals.
    pub fn matrix(&mut self, grid: &Grid, query: &Query) -> Result<Vec<Vec<Option<f64>>>, Error> {
        query.check_any_ends(grid)?;
        self.engines.matrix(grid, query)
    }
}
