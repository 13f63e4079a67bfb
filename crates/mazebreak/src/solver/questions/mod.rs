//! The public questions.

mod many;

use std::fmt;

use super::chokepoints;
use super::engines::Engines;
use crate::engine::flood_fill::FloodFill;
use crate::model::{Chokepoints, Error, Field, Grid, Minimize, NoRoute, Query, Route, Shortcuts};

/// Answers queries on any grid. It owns scratch memory, so keep one per thread and reuse it: a short query
/// then costs the same on any size of grid. A grid that gets many queries is preprocessed, once for all solvers.
/// No answer depends on what was asked before.
///
/// Every method fails if an end is off the grid, a cost is out of range, memory runs out, or the query is cancelled.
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
        query.check_roots(grid, false)?;
        Ok(Field { cols: grid.cols(), costs: self.engines.field(grid, query, false)?.into_field()? })
    }

    /// Every wall at which one break, of the query's depth, gives a cheaper route than none, or a route where there
    /// was none. The query's budget, objective and maximum cost play no part. It takes two searches, however many walls
    /// there are.
    pub fn shortcuts(&mut self, grid: &Grid, query: &Query) -> Result<Shortcuts, Error> {
        query.check(grid)?;
        self.engines.shortcuts(grid, &query.clone().with_breaks(0).with_max_cost(f64::INFINITY))
    }

    /// Every open cell, other than an end, whose turning solid would make the best route without breaks dearer.
    /// The query's budget, objective and maximum cost play no part. It takes a few times as long as a field.
    pub fn chokepoints(&mut self, grid: &Grid, query: &Query) -> Result<Chokepoints, Error> {
        query.check(grid)?;
        let query = &query.clone().with_breaks(0).with_max_cost(f64::INFINITY);
        chokepoints::rank([self.engines.slope(grid, query, false)?, self.engines.slope(grid, query, true)?])
    }

    /// For a query without a route: how many breaks would do, and how near its own budget gets, and by what route.
    ///
    /// ```
    /// use mazebreak::{Grid, Pos, Query, Solver};
    ///
    /// let grid: Grid = "..##.".parse()?;
    /// let query = Query::new(Pos::new(0, 0), Pos::new(0, 4));
    /// let why = Solver::new().why_no_route(&grid, &query)?;
    /// assert_eq!(why.needed().map(|route| route.breaks()), Some(2));
    /// assert_eq!(why.nearest(), Some(Pos::new(0, 1)));
    /// assert_eq!(why.partial().map(|route| route.steps()), Some(1));
    /// # Ok::<(), mazebreak::Error>(())
    /// ```
    pub fn why_no_route(&mut self, grid: &Grid, query: &Query) -> Result<NoRoute, Error> {
        why_no_route(self, grid, query, true)
    }
}

/// [`Solver::why_no_route`], sparing the search for a partial route unless that is wanted.
pub fn why_no_route(
    solver: &mut Solver,
    grid: &Grid,
    query: &Query,
    wants_partial: bool,
) -> Result<NoRoute, Error> {
    query.check(grid)?;
    solver.engines.why_no_route(grid, query, wants_partial)
}

/// The cells that a query's starts reach, in a bit or two each.
pub fn region<'a>(grid: &'a Grid, query: &Query) -> Result<FloodFill<'a>, Error> {
    query.check_roots(grid, false)?;
    Engines::default().region(grid, query)
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
