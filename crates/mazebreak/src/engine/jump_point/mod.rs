//! Jump point search (Harabor and Grastien), for 8-way moves over cells of one cost without breaks.
//! Of the many equal routes it follows those that take their diagonals first, and queues only the cells where
//! one may have to turn.

mod scan;

use crate::engine::common::{Link, Neighbours, ParentTree, ROOT, RadixQueue, Ranked, Sparse};
use crate::model::{Cell, Corners, Direction, Error, Grid, PackedPos, Query, Route, Sum, usable_ends};

/// A diagonal run is queued after this many steps, in case the search has no need of the rest.
const DIAGONAL_RUN: u32 = 8;

/// Moves are counted, not their costs added up, so that equal routes have equal costs.
#[derive(Clone, Copy, PartialEq)]
struct Length {
    straight: u32,
    diagonal: u32,
}

impl Length {
    #[inline]
    fn cost(self, diagonal_cost: f64) -> f64 {
        f64::from(self.straight) + f64::from(self.diagonal) * diagonal_cost
    }
}

/// Not reached.
impl Default for Length {
    fn default() -> Self {
        Length { straight: u32::MAX, diagonal: u32::MAX }
    }
}

#[derive(Clone, Copy, Default)]
struct JumpPoint {
    /// The cost so far plus the heuristic.
    cost: f64,
    length: Length,
    at: PackedPos,
    direction: (i8, i8),
    last_turn: Link,
}

impl Ranked for JumpPoint {
    #[inline]
    fn cost(&self) -> f64 {
        self.cost
    }

    #[inline]
    fn rank(&self) -> impl PartialOrd {
        self.cost.to_bits()
    }
}

/// The memory that one search leaves to the next.
#[derive(Default)]
pub struct JumpPointSearch {
    shortest: Sparse<Length>,
    queue: RadixQueue<JumpPoint>,
    parents: ParentTree,
}

impl JumpPointSearch {
    /// Skipping cells is safe only if a diagonal is clearly shorter than two straight moves, and either clearly
    /// longer than one or exactly as long. In that case, preferring fewer diagonals stands in for the difference.
    pub fn allows_diagonal_cost(cost: f64) -> bool {
        cost == 1.0 || (1.001..=1.999).contains(&cost)
    }

    pub fn cost(&mut self, grid: &Grid, query: &Query) -> Result<Option<f64>, Error> {
        let cost = |Length { straight, diagonal }| {
            Sum::repeated(query.diagonal_cost(), diagonal).plus(f64::from(straight).into())
        };
        Ok(self.search(grid, query)?.map(|goal| cost(goal.length).value()))
    }

    pub fn solve(&mut self, grid: &Grid, query: &Query) -> Result<Option<Route>, Error> {
        self.search(grid, query)?
            .map(|goal| self.parents.route(grid, query, goal.at, goal.last_turn))
            .transpose()
    }

    /// The query has one goal.
    fn search(&mut self, grid: &Grid, query: &Query) -> Result<Option<JumpPoint>, Error> {
        if grid.cell(query.goals()[0]) == Cell::Solid {
            return Ok(None);
        }
        self.shortest.reset(grid)?;
        self.queue.reset(true)?;
        self.parents.reset();
        let (goal, cuts) = (query.goals()[0].into(), query.corners() != Corners::Avoid);
        let mut search = Jumper { jumps: self, grid, query, goal, cuts };
        for start in usable_ends(grid, query.starts())? {
            search.offer(start, Length { straight: 0, diagonal: 0 }, Direction::NONE, ROOT)?;
        }
        while let Some(point) = search.jumps.queue.pop()? {
            if point.at == goal {
                return Ok(Some(point));
            }
            if *search.jumps.shortest.entry(point.at)? == point.length {
                search.follow(point)?;
            }
        }
        Ok(None)
    }
}

struct Jumper<'a> {
    jumps: &'a mut JumpPointSearch,
    grid: &'a Grid,
    query: &'a Query,
    goal: PackedPos,
    cuts: bool,
}

impl Jumper<'_> {
    fn follow(&mut self, point: JumpPoint) -> Result<(), Error> {
        let turn = self.jumps.parents.add(point.at, point.last_turn)?;
        // Runs stop at about the length of the route, so that a short query on a vast plain stays cheap.
        let reach = (point.cost as u32).clamp(16, Grid::MAX_SIDE as u32);
        let open = Neighbours::open(self.grid, point.at);
        let arrived = Direction::new(point.direction.0.into(), point.direction.1.into());
        let wanted = natural(arrived) | self.forced(arrived, open);
        for direction in (wanted & open & open.moves(self.query)).directions() {
            if direction.is_diagonal() {
                self.run_diagonally(point.at, point.length, direction, reach, turn)?;
            } else {
                self.run_straight(point.at, point.length, direction, reach, turn)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn run_straight(
        &mut self,
        from: PackedPos,
        length: Length,
        direction: Direction,
        reach: u32,
        turn: Link,
    ) -> Result<(), Error> {
        let limit =
            if from.toward(self.goal) == direction { reach.min(from.gaps(self.goal).1) } else { reach };
        let Some(count) = scan::run(self.grid.blocked(), from, direction, limit, self.cuts) else {
            return Ok(());
        };
        self.offer(
            from.moved(direction, count),
            Length { straight: length.straight + count, ..length },
            direction,
            turn,
        )
    }

    /// The first step is known to be allowed. Straight runs branch off at every cell.
    fn run_diagonally(
        &mut self,
        mut at: PackedPos,
        mut length: Length,
        direction: Direction,
        reach: u32,
        turn: Link,
    ) -> Result<(), Error> {
        let last = length.diagonal.saturating_add(DIAGONAL_RUN);
        loop {
            at = at.moved(direction, 1);
            length.diagonal += 1;
            let open = Neighbours::open(self.grid, at);
            let allowed = open & open.moves(self.query);
            if at == self.goal
                || length.diagonal == last
                || self.forced(direction, open) & allowed != Neighbours::NONE
            {
                return self.offer(at, length, direction, turn);
            }
            for branch in [Direction::new(direction.rows, 0), Direction::new(0, direction.cols)] {
                if allowed.has(branch) {
                    self.run_straight(at, length, branch, reach, turn)?;
                }
            }
            if !allowed.has(direction) {
                return Ok(());
            }
        }
    }

    /// The moves that are worth making only because a wall bars the way that would otherwise be as good.
    #[inline]
    fn forced(&self, Direction { rows, cols }: Direction, open: Neighbours) -> Neighbours {
        let unless_open =
            |rows, cols, moves| if open.has(Direction::new(rows, cols)) { Neighbours::NONE } else { moves };
        let only = Neighbours::only;
        if rows != 0 && cols != 0 {
            let behind = unless_open(0, -cols, only(rows, -cols)) | unless_open(-rows, 0, only(-rows, cols));
            return if self.cuts { behind } else { Neighbours::NONE };
        }
        let [left, right] = [(cols, rows), (-cols, -rows)].map(|(side_rows, side_cols)| {
            let slant = only(rows + side_rows, cols + side_cols);
            if self.cuts {
                unless_open(side_rows, side_cols, slant)
            } else {
                unless_open(side_rows - rows, side_cols - cols, slant | only(side_rows, side_cols))
            }
        });
        left | right
    }

    #[inline]
    fn offer(
        &mut self,
        at: PackedPos,
        length: Length,
        direction: Direction,
        last_turn: Link,
    ) -> Result<(), Error> {
        let diagonal_cost = self.query.diagonal_cost();
        let rank = |length: Length| (length.cost(diagonal_cost), length.diagonal);
        let shortest = self.jumps.shortest.entry(at)?;
        if rank(length) >= rank(*shortest) {
            return Ok(());
        }
        *shortest = length;
        let (lesser, greater) = at.gaps(self.goal);
        let straight = f64::from(length.straight) + f64::from(greater - lesser);
        let cost = straight + (f64::from(length.diagonal) + f64::from(lesser)) * diagonal_cost;
        let direction = (direction.rows as i8, direction.cols as i8);
        self.jumps.queue.push(JumpPoint { cost, length, at, direction, last_turn })
    }
}

/// The moves that carry on from `direction` in the open.
#[inline]
fn natural(direction: Direction) -> Neighbours {
    let Direction { rows, cols } = direction;
    match direction {
        Direction::NONE => Neighbours::ALL,
        _ => Neighbours::only(rows, cols) | Neighbours::only(rows, 0) | Neighbours::only(0, cols),
    }
}
