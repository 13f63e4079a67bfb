//! Jump point search (Harabor and Grastien), for 8-way moves over cells of one cost without breaks.
//! Of the many equal routes it follows those that take their diagonals first, and queues only the cells where
//! one may have to turn.

use super::around::Around;
use super::queue::{Queue, Ranked};
use super::scan;
use super::sparse::Sparse;
use super::spot::{Heading, Spot};
use super::trail::{Link, ROOT, Trail};
use crate::cost::Sum;
use crate::{Corners, Error, Grid, Moves, Query, Route};

/// A diagonal run is queued after this many steps, in case the search has no need of the rest.
const DIAGONAL_RUN: u32 = 8;

/// Moves are counted, not their costs added up, so that equal routes have equal costs.
#[derive(Clone, Copy, PartialEq)]
struct Length {
    straight: u32,
    diagonal: u32,
}

impl Length {
    const UNREACHED: Length = Length { straight: u32::MAX, diagonal: u32::MAX };

    #[inline]
    fn cost(self, diagonal_cost: f64) -> f64 {
        f64::from(self.straight) + f64::from(self.diagonal) * diagonal_cost
    }
}

impl Default for Length {
    fn default() -> Self {
        Length::UNREACHED
    }
}

#[derive(Clone, Copy)]
struct JumpPoint {
    /// The cost so far plus the estimate of the rest.
    cost: f64,
    length: Length,
    at: Spot,
    heading: (i8, i8),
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
pub(super) struct Jumps {
    shortest: Sparse<Length>,
    queue: Queue<JumpPoint>,
    trail: Trail,
}

/// The goal as a search has reached it.
pub(super) struct Arrival<'a> {
    point: JumpPoint,
    trail: &'a Trail,
}

impl Arrival<'_> {
    pub fn cost(&self, query: &Query) -> f64 {
        let Length { straight, diagonal } = self.point.length;
        Sum::repeated(query.diagonal_cost(), diagonal).plus(f64::from(straight).into()).value()
    }

    pub fn route(&self, grid: &Grid, query: &Query) -> Result<Route, Error> {
        self.trail.route(grid, query, self.point.at, self.point.last_turn)
    }
}

impl Jumps {
    /// Skipping cells is safe only if a diagonal is clearly shorter than two straight moves, and either clearly
    /// longer than one or exactly as long. In that case, preferring fewer diagonals stands in for the difference.
    pub fn can_answer(grid: &Grid, query: &Query) -> bool {
        let diagonal = query.diagonal_cost();
        (query.moves(), query.breaks(), query.goals().len()) == (Moves::Eight, 0, 1)
            && !grid.has_costs()
            && (diagonal == 1.0 || (1.001..=1.999).contains(&diagonal))
    }

    pub fn search(
        &mut self,
        grid: &Grid,
        query: &Query,
        starts: &[Spot],
    ) -> Result<Option<Arrival<'_>>, Error> {
        self.shortest.reset(grid)?;
        self.queue.reset(true)?;
        self.trail.reset();
        let (goal, cuts) = (query.goals()[0].into(), query.corners() != Corners::Avoid);
        let mut search = Search { jumps: self, grid, query, goal, cuts };
        for &start in starts {
            search.offer(start, Length { straight: 0, diagonal: 0 }, Heading::NONE, ROOT)?;
        }
        while let Some(point) = search.jumps.queue.pop()? {
            if point.at == goal {
                return Ok(Some(Arrival { point, trail: &self.trail }));
            }
            if *search.jumps.shortest.entry(point.at)? == point.length {
                search.follow(point)?;
            }
        }
        Ok(None)
    }
}

struct Search<'a> {
    jumps: &'a mut Jumps,
    grid: &'a Grid,
    query: &'a Query,
    goal: Spot,
    cuts: bool,
}

impl Search<'_> {
    fn follow(&mut self, point: JumpPoint) -> Result<(), Error> {
        let turn = self.jumps.trail.add(point.at, point.last_turn)?;
        // Runs stop at about the length of the route, so that a short query on a vast plain stays cheap.
        let reach = (point.cost as u32).clamp(16, Grid::MAX_SIDE as u32);
        let open = Around::open(self.grid, point.at);
        let arrived = Heading::new(point.heading.0.into(), point.heading.1.into());
        let wanted = natural(arrived) | self.forced(arrived, open);
        for heading in (wanted & open & open.moves(self.query)).headings() {
            if heading.is_diagonal() {
                self.run_diagonally(point.at, point.length, heading, reach, turn)?;
            } else {
                self.run_straight(point.at, point.length, heading, reach, turn)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn run_straight(
        &mut self,
        from: Spot,
        length: Length,
        heading: Heading,
        reach: u32,
        turn: Link,
    ) -> Result<(), Error> {
        let limit = if from.toward(self.goal) == heading { reach.min(from.gaps(self.goal).1) } else { reach };
        let Some(count) = scan::run(self.grid.blocked(), from, heading, limit, self.cuts) else {
            return Ok(());
        };
        self.offer(
            from.moved(heading, count),
            Length { straight: length.straight + count, ..length },
            heading,
            turn,
        )
    }

    /// The first step is known to be allowed. Straight runs branch off at every cell.
    fn run_diagonally(
        &mut self,
        mut at: Spot,
        mut length: Length,
        heading: Heading,
        reach: u32,
        turn: Link,
    ) -> Result<(), Error> {
        let last = length.diagonal.saturating_add(DIAGONAL_RUN);
        loop {
            at = at.moved(heading, 1);
            length.diagonal += 1;
            let open = Around::open(self.grid, at);
            let allowed = open & open.moves(self.query);
            if at == self.goal
                || length.diagonal == last
                || self.forced(heading, open) & allowed != Around::NONE
            {
                return self.offer(at, length, heading, turn);
            }
            for branch in [Heading::new(heading.rows, 0), Heading::new(0, heading.cols)] {
                if allowed.has(branch) {
                    self.run_straight(at, length, branch, reach, turn)?;
                }
            }
            if !allowed.has(heading) {
                return Ok(());
            }
        }
    }

    /// The moves that are worth making only because a wall bars the way that would otherwise be as good.
    #[inline]
    fn forced(&self, Heading { rows, cols }: Heading, open: Around) -> Around {
        let unless_open =
            |rows, cols, moves| if open.has(Heading::new(rows, cols)) { Around::NONE } else { moves };
        let only = Around::only;
        if rows != 0 && cols != 0 {
            let behind = unless_open(0, -cols, only(rows, -cols)) | unless_open(-rows, 0, only(-rows, cols));
            return if self.cuts { behind } else { Around::NONE };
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
    fn offer(&mut self, at: Spot, length: Length, heading: Heading, last_turn: Link) -> Result<(), Error> {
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
        let heading = (heading.rows as i8, heading.cols as i8);
        self.jumps.queue.push(JumpPoint { cost, length, at, heading, last_turn })
    }
}

/// The moves that carry on from `heading` in the open.
#[inline]
fn natural(heading: Heading) -> Around {
    let Heading { rows, cols } = heading;
    match heading {
        Heading::NONE => Around::ALL,
        _ => Around::only(rows, cols) | Around::only(rows, 0) | Around::only(0, cols),
    }
}
