use super::{Error, Grid, Pos, Query, Step, Total, memory};

/// A way from a start to a goal. It takes one byte a step, and lists its cells on demand.
///
/// ```
/// use mazebreak::{Grid, Pos, Query, Solver};
///
/// let grid: Grid = ".#.".parse()?;
/// let query = Query::new(Pos::new(0, 0), Pos::new(0, 2)).with_breaks(1);
/// let route = Solver::new().solve(&grid, &query)?.expect("there is a route");
/// assert_eq!((route.steps(), route.cost(), route.breaks()), (2, 2.0, 1));
/// assert_eq!(route.cells().map(|cell| cell.col).collect::<Vec<_>>(), [0, 1, 2]);
/// # Ok::<(), mazebreak::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    start: Pos,
    goal: Pos,
    steps: Vec<Step>,
    broken: Vec<Pos>,
    breaks: usize,
    cost: f64,
}

impl Route {
    /// Follows `steps` from `start`, adding up the cost and noting the walls.
    pub(crate) fn trace(grid: &Grid, query: &Query, start: Pos, steps: Vec<Step>) -> Result<Route, Error> {
        let (mut at, mut broken, mut cost) = (start, Vec::new(), Total::default());
        let (counts_steps, depth) = (query.counts_steps(grid), query.depth());
        if counts_steps {
            cost.add(steps.len() as f64);
        }
        // The count is that of the run of walls that the route is in.
        let (mut breaks, mut count) = (0, 0);
        for (index, stretch) in (1usize..).zip(steps.chunks(STRETCH)) {
            if index.is_multiple_of(STRETCHES_PER_LOOK) {
                query.check_not_cancelled()?;
            }
            if counts_steps && let Some(end) = end_of_clear_line(grid, at, stretch) {
                (at, count) = (end, 0);
                continue;
            }
            for &step in stretch {
                at = at.step(step);
                let (before, mut spent) = (std::mem::take(&mut count), 0);
                // A route enters no solid cell.
                if grid.blocked().get(at) {
                    memory::push(&mut broken, at)?;
                    count = depth.after(before, grid.hardness_of_wall(at));
                    spent = depth.breaks_of(count) - depth.breaks_of(before);
                    breaks += spent;
                }
                if !counts_steps {
                    cost.add(query.price(grid.cost_at(at), step.is_diagonal(), spent));
                }
            }
        }
        Ok(Route { start, goal: at, steps, broken, breaks, cost: cost.value() })
    }

    /// The same where both ends are known, which may spare following the steps.
    pub(crate) fn between(
        grid: &Grid,
        query: &Query,
        [start, goal]: [Pos; 2],
        steps: Vec<Step>,
    ) -> Result<Route, Error> {
        if query.breaks() == 0 && query.counts_steps(grid) {
            return Ok(Route { start, goal, cost: steps.len() as f64, steps, broken: Vec::new(), breaks: 0 });
        }
        Route::trace(grid, query, start, steps)
    }

    /// From the steps that lead from `end` to the root of a search, which is the goal if that `is_backward`.
    pub(crate) fn toward_root(
        grid: &Grid,
        query: &Query,
        end: Pos,
        is_backward: bool,
        walk: impl Iterator<Item = Step>,
    ) -> Result<Route, Error> {
        let (mut steps, mut root) = (Vec::new(), end);
        for step in walk {
            memory::push(&mut steps, step)?;
            root = root.step(step);
        }
        if !is_backward {
            Step::reverse_all(&mut steps);
        }
        Route::trace(grid, query, if is_backward { end } else { root }, steps)
    }

    pub(crate) fn as_steps(&self) -> &[Step] {
        &self.steps
    }

    pub(crate) fn into_steps(self) -> Vec<Step> {
        self.steps
    }

    /// The first cell.
    pub fn start(&self) -> Pos {
        self.start
    }

    /// The last cell.
    pub fn goal(&self) -> Pos {
        self.goal
    }

    /// Every cell in order, both ends included.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Pos> + Clone + '_ {
        self.start.walk(&self.steps)
    }

    /// The number of moves: one fewer than the cells.
    pub fn steps(&self) -> usize {
        self.steps.len()
    }

    /// The sum of the costs of the moves and the breaks.
    pub fn cost(&self) -> f64 {
        self.cost
    }

    /// How much of the budget it spends.
    pub fn breaks(&self) -> usize {
        self.breaks
    }

    /// The walls that it enters, in order.
    pub fn broken(&self) -> &[Pos] {
        &self.broken
    }
}

/// Steps that are checked for walls together, if they go straight on.
const STRETCH: usize = 64;
/// After so many, a long route looks whether it is still wanted.
const STRETCHES_PER_LOOK: usize = 1024;

/// Where a whole stretch ends, if it neither turns nor meets a wall.
#[inline]
fn end_of_clear_line(grid: &Grid, from: Pos, stretch: &[Step]) -> Option<Pos> {
    let stretch: &[Step; STRETCH] = stretch.try_into().ok()?;
    let step = stretch[0];
    if !stretch.iter().fold(true, |is_straight, &next| is_straight & (next == step)) {
        return None;
    }
    let moved = |index: usize, by: isize| index.wrapping_add_signed(by * STRETCH as isize);
    let to = Pos::new(moved(from.row, step.rows()), moved(from.col, step.cols()));
    (grid.blocked().count_line(from, to, 0) == 0).then_some(to)
}

/// The route through `cells` as it was once found, or `None` unless each is next to the one before.
pub fn restore_route(
    cells: &[Pos],
    broken: Vec<Pos>,
    breaks: usize,
    cost: f64,
) -> Result<Option<Route>, Error> {
    let mut steps = Vec::new();
    for pair in cells.windows(2) {
        match Step::ALL.into_iter().find(|&step| pair[0].step(step) == pair[1]) {
            Some(step) => memory::push(&mut steps, step)?,
            None => return Ok(None),
        }
    }
    Ok(cells.first().zip(cells.last()).map(|(&start, &goal)| Route {
        start,
        goal,
        steps,
        broken,
        breaks,
        cost,
    }))
}

/// What stands between a query and a route. See [`Solver::why_no_route`](crate::Solver::why_no_route).
#[derive(Clone, Debug, PartialEq)]
pub struct NoRoute {
    pub(crate) needed: Option<Route>,
    pub(crate) nearest: Option<Pos>,
    pub(crate) partial: Option<Route>,
}

impl NoRoute {
    /// The best route on the least budget that has one, or `None` if solid cells or the maximum cost rule out
    /// every route.
    pub fn needed(&self) -> Option<&Route> {
        self.needed.as_ref()
    }

    /// Of the cells that the query reaches, the nearest to a goal by Manhattan distance, and of those the
    /// first by row and column. `None` if every start is solid.
    pub fn nearest(&self) -> Option<Pos> {
        self.nearest
    }

    /// The best route to a cell that is as near to a goal as [`NoRoute::nearest`]: of several, the cheapest to reach,
    /// and then the first. It may end in a wall. `None` if every start is solid.
    pub fn partial(&self) -> Option<&Route> {
        self.partial.as_ref()
    }
}
