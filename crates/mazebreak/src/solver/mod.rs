//! The public questions. `plan` chooses the engines for each.

mod engines;
pub(crate) mod plan;
pub(crate) mod pocket;
pub(crate) mod preprocessed;
mod shortcuts;

use std::fmt;

use engines::Engines;

use crate::model::{Error, Field, Grid, Minimize, NoRoute, Query, Route, Shortcuts};

/// Answers queries on any grid. It owns scratch memory, so keep one per thread and reuse it: a short query
/// then costs the same on any size of grid. A grid that gets many queries is preprocessed, once for all solvers.
/// No answer depends on what was asked before.
///
/// Every method fails if an end is off the grid, a cost is out of range, or memory runs out.
/// A budget larger than a query can use costs nothing extra.
///
/// ```
/// use mazebreak::{Cell, Grid, Pos, Query, Solver};
///
/// let mut grid: Grid = ".#.".parse()?;
/// let query = Query::new(Pos::new(0, 0), Pos::new(0, 2));
/// let mut solver = Solver::new();
/// assert_eq!(solver.cost(&grid, &query)?, None);
///
/// grid.set(Pos::new(0, 1), Cell::Open)?;
/// assert_eq!(solver.cost(&grid, &query)?, Some(2.0));
/// # Ok::<(), mazebreak::Error>(())
/// ```
#[derive(Default)]
pub struct Solver {
    engines: Engines,
}

impl Solver {
    /// A solver that has allocated nothing yet.
    pub fn new() -> Self {
        Solver::default()
    }

    /// The best route, or `None` if the budget allows none.
    ///
    /// At worst it visits every cell once for each number of breaks.
    ///
    /// ```
    /// use mazebreak::{Grid, Minimize, Pos, Query, Solver};
    ///
    /// let grid: Grid = ".##. ..#.".parse()?;
    /// let query = Query::new(Pos::new(0, 0), Pos::new(0, 3)).with_breaks(2);
    /// let shortest = Solver::new().solve(&grid, &query)?.expect("there is a route");
    /// assert_eq!((shortest.steps(), shortest.breaks()), (3, 2));
    ///
    /// let gentlest = Solver::new().solve(&grid, &query.with_minimize(Minimize::Breaks))?.expect("likewise");
    /// assert_eq!((gentlest.steps(), gentlest.breaks()), (5, 1));
    /// # Ok::<(), mazebreak::Error>(())
    /// ```
    pub fn solve(&mut self, grid: &Grid, query: &Query) -> Result<Option<Route>, Error> {
        query.check(grid)?;
        self.engines.route(grid, query)
    }

    /// The cost of the best route, which takes less time and memory to find than the route.
    pub fn cost(&mut self, grid: &Grid, query: &Query) -> Result<Option<f64>, Error> {
        query.check(grid)?;
        self.engines.cost(grid, query)
    }

    /// What each further break buys: the best route of each budget, up to the query's, that improves on
    /// every smaller one. Fewest breaks come first. It takes one search, not one for each budget.
    ///
    /// ```
    /// use mazebreak::{Grid, Pos, Query, Solver};
    ///
    /// let grid: Grid = "0100100 0010010 0000100 1010001".parse()?;
    /// let query = Query::new(Pos::new(0, 0), Pos::new(0, 6)).with_breaks(10);
    /// let routes = Solver::new().tradeoff(&grid, &query)?;
    /// let points: Vec<_> = routes.iter().map(|route| (route.breaks(), route.steps())).collect();
    /// assert_eq!(points, [(0, 12), (1, 10), (2, 6)]);
    /// # Ok::<(), mazebreak::Error>(())
    /// ```
    pub fn tradeoff(&mut self, grid: &Grid, query: &Query) -> Result<Vec<Route>, Error> {
        query.check(grid)?;
        self.engines.tradeoff(grid, &query.clone().with_breaks(query.breaks()).with_minimize(Minimize::Cost))
    }

    /// The least cost from any of the query's starts to every cell, within its budget.
    /// Its goals play no part, and it may have none.
    ///
    /// At worst it visits every cell once for each number of breaks. The result takes eight bytes a cell.
    pub fn field(&mut self, grid: &Grid, query: &Query) -> Result<Field, Error> {
        query.check_starts(grid)?;
        Ok(Field { cols: grid.cols(), costs: self.engines.field(grid, query)? })
    }

    /// Every wall that, broken alone, gives a cheaper route than breaking none, or a route where there was
    /// none. The query's budget and objective play no part. It takes two searches, however many walls there are.
    pub fn shortcuts(&mut self, grid: &Grid, query: &Query) -> Result<Shortcuts, Error> {
        query.check(grid)?;
        self.engines.shortcuts(grid, &query.clone().with_breaks(0))
    }

    /// For a query without a route: how many breaks would do, and how near its own budget gets.
    ///
    /// ```
    /// use mazebreak::{Grid, Pos, Query, Solver};
    ///
    /// let grid: Grid = "..##.".parse()?;
    /// let query = Query::new(Pos::new(0, 0), Pos::new(0, 4));
    /// let why = Solver::new().why_no_route(&grid, &query)?;
    /// assert_eq!(why.needed().map(|route| route.breaks()), Some(2));
    /// assert_eq!(why.nearest(), Some(Pos::new(0, 1)));
    /// # Ok::<(), mazebreak::Error>(())
    /// ```
    pub fn why_no_route(&mut self, grid: &Grid, query: &Query) -> Result<NoRoute, Error> {
        query.check(grid)?;
        let nearest = self.engines.nearest(grid, query)?;
        let fewest = query.clone().with_minimize(Minimize::Breaks).with_breaks(Query::UNLIMITED);
        Ok(NoRoute { needed: self.engines.route(grid, &fewest)?, nearest })
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
