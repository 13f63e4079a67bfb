use std::f64::consts::SQRT_2;

use super::{Error, Grid, MAX_COST, Pos};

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
}

impl Query {
    /// A budget that never runs out.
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

    /// Sets what each wall entered adds to the cost. It is 0 by default.
    pub fn with_break_cost(self, break_cost: f64) -> Self {
        Query { break_cost, ..self }
    }

    /// Sets what comes first in choosing the best route.
    pub fn with_minimize(self, minimize: Minimize) -> Self {
        Query { minimize, ..self }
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

    /// What each wall entered adds to the cost.
    pub fn break_cost(&self) -> f64 {
        self.break_cost
    }

    /// What comes first in choosing the best route.
    pub fn minimize(&self) -> Minimize {
        self.minimize
    }

    /// Checks all that a search from the starts relies on.
    pub(crate) fn check_starts(&self, grid: &Grid) -> Result<(), Error> {
        if !(1.0..=2.0).contains(&self.diagonal_cost) {
            return Err(Error::DiagonalCost { cost: self.diagonal_cost });
        }
        if !(0.0..=MAX_COST).contains(&self.break_cost) {
            return Err(Error::BreakCost { cost: self.break_cost });
        }
        check_ends(&self.starts, grid)
    }

    pub(crate) fn check(&self, grid: &Grid) -> Result<(), Error> {
        self.check_starts(grid)?;
        check_ends(&self.goals, grid)
    }

    /// The budget as the weighted searches count it. Only a route through all of the largest grid could spend more.
    pub(crate) fn budget_u32(&self) -> u32 {
        self.breaks().min(u32::MAX as usize - 1) as u32
    }

    /// What one move into a cell of this cost adds to a route.
    #[inline]
    pub(crate) fn price(&self, cell_cost: f64, is_diagonal: bool, is_wall: bool) -> f64 {
        cell_cost * if is_diagonal { self.diagonal_cost } else { 1.0 }
            + if is_wall { self.break_cost } else { 0.0 }
    }

    /// Whether every move costs exactly 1.
    pub(crate) fn counts_steps(&self, grid: &Grid) -> bool {
        self.moves == Moves::Four && !grid.has_costs() && (self.break_cost == 0.0 || self.breaks() == 0)
    }
}

fn check_ends(ends: &[Pos], grid: &Grid) -> Result<(), Error> {
    if ends.is_empty() {
        return Err(Error::NoEnds);
    }
    ends.iter().try_for_each(|&end| grid.check(end))
}
