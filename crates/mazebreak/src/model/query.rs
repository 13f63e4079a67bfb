use std::f64::consts::SQRT_2;

use super::{Cancel, Depth, Error, Grid, MAX_COST, Pos, TOLERANCE};

/// The directions in which a route may move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Moves {
    /// Up, down, left and right.
    #[default]
    Four,
    /// The diagonals too.
    Eight,
}

/// What a diagonal move needs of the two cells that it passes between. They are never broken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Corners {
    /// Both must be open.
    #[default]
    Avoid,
    /// One must be open.
    Cut,
    /// Neither need be open.
    Squeeze,
}

/// What comes first in choosing the best route. The other breaks ties.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Minimize {
    /// The least cost.
    #[default]
    Cost,
    /// The fewest breaks. Unless a budget is given, it is unlimited.
    Breaks,
}

/// The ends of a route, its budget of breaks and how it may move. Values are checked when it is answered.
///
/// ```
/// use mazebreak::{Corners, Grid, Moves, Pos, Query, Solver};
///
/// let grid: Grid = ".#\n#.".parse()?;
/// let query = Query::new(Pos::new(0, 0), Pos::new(1, 1)).with_breaks(1).with_break_cost(5.0);
/// assert_eq!(Solver::new().cost(&grid, &query)?, Some(7.0));
///
/// let query = query.with_moves(Moves::Eight).with_corners(Corners::Squeeze).with_diagonal_cost(1.5);
/// assert_eq!(Solver::new().cost(&grid, &query)?, Some(1.5));
/// # Ok::<(), mazebreak::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Query {
    starts: Vec<Pos>,
    goals: Vec<Pos>,
    breaks: Option<usize>,
    moves: Moves,
    corners: Corners,
    diagonal_cost: f64,
    break_cost: f64,
    minimize: Minimize,
    break_depth: usize,
    max_cost: f64,
    cancel: Option<Cancel>,
}

impl Query {
    /// A budget that never runs out, or a break depth that gets through any run of walls.
    pub const UNLIMITED: usize = usize::MAX;

    /// The cheapest 4-way route from `start` to `goal` that breaks no wall.
    pub fn new(start: Pos, goal: Pos) -> Self {
        Query::between([start], [goal])
    }

    /// The best route from any of `starts` to any of `goals`. A field needs no goals.
    pub fn between(starts: impl IntoIterator<Item = Pos>, goals: impl IntoIterator<Item = Pos>) -> Self {
        Query {
            starts: starts.into_iter().collect(),
            goals: goals.into_iter().collect(),
            breaks: None,
            moves: Moves::default(),
            corners: Corners::default(),
            diagonal_cost: SQRT_2,
            break_cost: 0.0,
            minimize: Minimize::default(),
            break_depth: 1,
            max_cost: f64::INFINITY,
            cancel: None,
        }
    }

    /// Replaces the starts, without allocating if there is room.
    pub fn with_starts(mut self, starts: impl IntoIterator<Item = Pos>) -> Self {
        self.starts.clear();
        self.starts.extend(starts);
        self
    }

    /// Replaces the goals, without allocating if there is room.
    pub fn with_goals(mut self, goals: impl IntoIterator<Item = Pos>) -> Self {
        self.goals.clear();
        self.goals.extend(goals);
        self
    }

    /// Sets the budget: any number up to [`Query::UNLIMITED`].
    pub fn with_breaks(self, breaks: usize) -> Self {
        Query { breaks: Some(breaks), ..self }
    }

    /// Sets the directions of movement.
    pub fn with_moves(self, moves: Moves) -> Self {
        Query { moves, ..self }
    }

    /// Sets the rule for diagonal moves past corners.
    pub fn with_corners(self, corners: Corners) -> Self {
        Query { corners, ..self }
    }

    /// Sets the length of a diagonal move, from 1 to 2. It is √2 by default.
    pub fn with_diagonal_cost(self, diagonal_cost: f64) -> Self {
        Query { diagonal_cost, ..self }
    }

    /// Sets what each break adds to the cost. It is 0 by default.
    pub fn with_break_cost(self, break_cost: f64) -> Self {
        Query { break_cost, ..self }
    }

    /// Sets what comes first in choosing the best route.
    pub fn with_minimize(self, minimize: Minimize) -> Self {
        Query { minimize, ..self }
    }

    /// Sets how much hardness one break gets through: 1 to 255, or [`Query::UNLIMITED`]. It is 1 by default.
    ///
    /// What is left of a break is lost on entering an open cell.
    ///
    /// ```
    /// use mazebreak::{Grid, Pos, Query, Solver};
    ///
    /// let grid: Grid = ".###.#.".parse()?;
    /// let query = Query::new(Pos::new(0, 0), Pos::new(0, 6)).with_breaks(9).with_break_depth(2);
    /// assert_eq!(Solver::new().solve(&grid, &query)?.map(|route| route.breaks()), Some(3));
    /// # Ok::<(), mazebreak::Error>(())
    /// ```
    pub fn with_break_depth(self, break_depth: usize) -> Self {
        Query { break_depth, ..self }
    }

    /// Rules out every route that costs more. A search then takes time in proportion to the region within that cost.
    pub fn with_max_cost(self, max_cost: f64) -> Self {
        Query { max_cost, ..self }
    }

    /// Sets a handle that can stop the search: at a time-out, or from another thread.
    pub fn with_cancel(self, cancel: Cancel) -> Self {
        Query { cancel: Some(cancel), ..self }
    }

    /// Where a route may begin.
    pub fn starts(&self) -> &[Pos] {
        &self.starts
    }

    /// Where a route may end.
    pub fn goals(&self) -> &[Pos] {
        &self.goals
    }

    /// The budget. Unless set it is 0, or unlimited under [`Minimize::Breaks`].
    pub fn breaks(&self) -> usize {
        self.breaks.unwrap_or(if self.minimize == Minimize::Breaks { Query::UNLIMITED } else { 0 })
    }

    /// The directions of movement.
    pub fn moves(&self) -> Moves {
        self.moves
    }

    /// The rule for diagonal moves past corners.
    pub fn corners(&self) -> Corners {
        self.corners
    }

    /// The length of a diagonal move.
    pub fn diagonal_cost(&self) -> f64 {
        self.diagonal_cost
    }

    /// What each break adds to the cost.
    pub fn break_cost(&self) -> f64 {
        self.break_cost
    }

    /// What comes first in choosing the best route.
    pub fn minimize(&self) -> Minimize {
        self.minimize
    }

    /// How much hardness one break gets through.
    pub fn break_depth(&self) -> usize {
        self.break_depth
    }

    /// The most that a route may cost. It is infinite unless set.
    pub fn max_cost(&self) -> f64 {
        self.max_cost
    }

    /// Checks all but the ends, and that the search is still wanted.
    #[inline]
    pub(crate) fn check_rules(&self) -> Result<(), Error> {
        if !(1.0..=2.0).contains(&self.diagonal_cost) {
            return Err(Error::DiagonalCost { cost: self.diagonal_cost });
        }
        if !(0.0..=MAX_COST).contains(&self.break_cost) {
            return Err(Error::BreakCost { cost: self.break_cost });
        }
        if !matches!(self.break_depth, 1..=255 | Query::UNLIMITED) {
            return Err(Error::BreakDepth { depth: self.break_depth });
        }
        if !(0.0..).contains(&self.max_cost) {
            return Err(Error::MaxCost { cost: self.max_cost });
        }
        self.check_not_cancelled()
    }

    /// Checks all that a search from the starts relies on, or from the goals if it `is_backward`.
    pub(crate) fn check_roots(&self, grid: &Grid, is_backward: bool) -> Result<(), Error> {
        check_ends(self.roots(is_backward), grid)?;
        self.check_rules()
    }

    pub(crate) fn check(&self, grid: &Grid) -> Result<(), Error> {
        check_ends(&self.starts, grid)?;
        check_ends(&self.goals, grid)?;
        self.check_rules()
    }

    /// For a question about many pairs, of which there may be none.
    pub(crate) fn check_any_ends(&self, grid: &Grid) -> Result<(), Error> {
        self.starts.iter().chain(&self.goals).try_for_each(|&end| grid.check(end))?;
        self.check_rules()
    }

    #[inline]
    pub(crate) fn check_not_cancelled(&self) -> Result<(), Error> {
        if self.cancel.as_ref().is_some_and(Cancel::is_cancelled) { Err(Error::Cancelled) } else { Ok(()) }
    }

    /// The ends at which a search begins.
    pub(crate) fn roots(&self, is_backward: bool) -> &[Pos] {
        if is_backward { &self.goals } else { &self.starts }
    }

    /// Without a budget, the depth makes no difference.
    #[inline]
    pub(crate) fn depth(&self) -> Depth {
        match self.break_depth {
            _ if self.breaks() == 0 => Depth::ONE,
            Query::UNLIMITED => Depth::Any,
            depth => Depth::Of(depth),
        }
    }

    /// The maximum cost with its tolerance, if there is one.
    #[inline]
    pub(crate) fn cost_limit(&self) -> Option<f64> {
        Some(self.max_cost.abs() * (1.0 + TOLERANCE)).filter(|limit| limit.is_finite())
    }

    /// What one move into a cell of this cost adds to a route, if it spends so many breaks.
    #[inline]
    pub(crate) fn price(&self, cell_cost: f64, is_diagonal: bool, breaks: usize) -> f64 {
        cell_cost * if is_diagonal { self.diagonal_cost } else { 1.0 } + self.break_cost * breaks as f64
    }

    /// Whether every move costs exactly 1.
    #[inline]
    pub(crate) fn counts_steps(&self, grid: &Grid) -> bool {
        self.moves == Moves::Four && !grid.has_costs() && (self.break_cost == 0.0 || self.breaks() == 0)
    }

    /// Whether each wall that a route can enter spends exactly one break.
    pub(crate) fn counts_walls(&self, grid: &Grid) -> bool {
        self.breaks() == 0 || self.break_depth == 1 && !grid.has_hardness()
    }
}

/// Changes a query where it lies. For the quickest searches, moving one takes a good part of the time.
#[inline]
pub fn retarget(query: &mut Query, [starts, goals]: [&[Pos]; 2], breaks: usize) {
    starts.clone_into(&mut query.starts);
    goals.clone_into(&mut query.goals);
    query.breaks = Some(breaks);
}

/// Checks all of a query but its ends, and that it has not been cancelled.
pub fn check_rules(query: &Query) -> Result<(), Error> {
    query.check_rules()
}

fn check_ends(ends: &[Pos], grid: &Grid) -> Result<(), Error> {
    if ends.is_empty() {
        return Err(Error::NoEnds);
    }
    ends.iter().try_for_each(|&end| grid.check(end))
}
