//! Dijkstra's algorithm over the whole grid, with one label a cell in a plain array.

use crate::engine::common::{Neighbours, RadixQueue, Ranked};
use crate::model::{Error, Grid, PackedPos, Query, Sum, memory, usable_ends};

/// The least cost from the starts to each cell, row by row, or `None` if the query's budget binds.
pub fn from_starts(grid: &Grid, query: &Query) -> Result<Option<Vec<f64>>, Error> {
    let starts = usable_ends(grid, query.starts())?;
    Ok(cheapest::<false>(grid, query, &starts, query.budget_u32())?.map(|(costs, _)| costs))
}

/// The least cost from each cell to any of `goals` without breaks, row by row.
pub fn to_goals(grid: &Grid, query: &Query, goals: &[PackedPos]) -> Result<Vec<f64>, Error> {
    Ok(cheapest::<true>(grid, query, goals, 0)?.expect("routes without breaks are within any budget").0)
}

/// The same with any number of breaks.
pub(super) fn to_goals_through_walls(
    grid: &Grid,
    query: &Query,
    goals: &[PackedPos],
) -> Result<Cheapest, Error> {
    Ok(cheapest::<true>(grid, query, goals, u32::MAX)?.expect("no count is above this budget"))
}

/// Row by row: the least costs, and if walls may be entered, the breaks of a route with each.
type Cheapest = (Vec<f64>, Vec<u32>);

#[derive(Clone, Copy, Default)]
struct Waiting {
    bucket: Sum,
    at: PackedPos,
}

impl Ranked for Waiting {
    #[inline]
    fn cost(&self) -> f64 {
        self.bucket.value()
    }

    #[inline]
    fn rank(&self) -> impl PartialOrd {
        self.bucket
    }
}

/// Dijkstra's search, which avoids walls if `budget` is 0, and otherwise gives up if a cheapest route exceeds it.
/// If `REVERSED`, each move is priced as if it were made the other way.
fn cheapest<const REVERSED: bool>(
    grid: &Grid,
    query: &Query,
    starts: &[PackedPos],
    budget: u32,
) -> Result<Option<Cheapest>, Error> {
    let (cells, may_break) = (grid.rows() * grid.cols(), budget > 0);
    let mut least = memory::filled(cells, Sum::INFINITY)?;
    let mut breaks: Vec<u32> = memory::zeroed_densely(if may_break { cells } else { 0 })?;
    let mut queue = RadixQueue::default();
    queue.reset(false)?;
    for &at in starts {
        least[at.index(grid)] = 0.0.into();
        queue.push(Waiting { bucket: 0.0.into(), at })?;
    }
    let buckets = Buckets::new(grid.least_cost());
    while let Some(Waiting { bucket, at: from }) = queue.pop()? {
        let so_far = least[from.index(grid)];
        if buckets.of(so_far) != bucket {
            continue;
        }
        if may_break && breaks[from.index(grid)] > budget {
            return Ok(None);
        }
        let open = Neighbours::open(grid, from);
        let enterable = if may_break { Neighbours::not_solid(grid, from) } else { open };
        let is_on_wall = REVERSED && may_break && grid.blocked().get(from.pos());
        for direction in (open.moves(query) & enterable).directions() {
            let at = from.moved(direction, 1);
            let (entered, is_wall) = if REVERSED { (from, is_on_wall) } else { (at, !open.has(direction)) };
            let price = query.price(grid.cost_at(entered.pos()), direction.is_diagonal(), is_wall);
            let known = least[at.index(grid)];
            if known.is_clearly_below(so_far.value() + price) {
                continue;
            }
            let cost = so_far.plus(price.into());
            if may_break && cost <= known {
                let spent = breaks[from.index(grid)] + u32::from(is_wall);
                let fewest = &mut breaks[at.index(grid)];
                *fewest = if cost < known { spent } else { spent.min(*fewest) };
            }
            if cost < known {
                least[at.index(grid)] = cost;
                let bucket = buckets.of(cost);
                if bucket != buckets.of(known) {
                    queue.push(Waiting { bucket, at })?;
                }
            }
        }
    }
    Ok(Some((memory::collected(least.iter().map(|cost| cost.value()))?, breaks)))
}

/// Cells whose costs differ by less than the cheapest move cannot improve each other, so the queue need not tell
/// them apart. Rounding costs down into such buckets leaves it little to sort.
struct Buckets {
    width: f64,
    per_unit: f64,
    /// From here on, costs are too large to be counted in buckets.
    end: f64,
}

impl Buckets {
    fn new(cheapest_move: f64) -> Buckets {
        // The margin is far more than rounding can take away below `end`.
        let width = 0.99 * cheapest_move;
        Buckets { width, per_unit: 1.0 / width, end: if width.is_normal() { width * 1e12 } else { 0.0 } }
    }

    #[inline]
    fn of(&self, cost: Sum) -> Sum {
        if cost.value() >= self.end {
            return cost;
        }
        ((cost.value() * self.per_unit) as i64 as f64 * self.width).into()
    }
}
