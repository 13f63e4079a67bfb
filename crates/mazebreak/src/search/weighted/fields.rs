//! The cost of reaching every cell. That touches the whole grid anyway, so where one label a cell will do, it is
//! kept in a plain array.

use super::around::Around;
use super::labels::{Keep, Labels, Plan};
use super::queue::{Queue, Ranked};
use super::spot::Spot;
use super::{SMALL_BUDGET, budget};
use crate::cost::Sum;
use crate::{Error, Grid, Query, memory};

/// The least cost from `starts` to each cell within the query's budget, row by row.
pub(super) fn from_starts(
    labels: &mut Labels,
    grid: &Grid,
    query: &Query,
    starts: &[Spot],
) -> Result<Vec<f64>, Error> {
    let budget = budget(query);
    if (budget == 0 || budget > SMALL_BUDGET)
        && let Some((costs, _)) = cheapest::<false>(grid, query, starts, budget)?
    {
        return Ok(costs);
    }
    let mut costs = memory::filled(grid.rows() * grid.cols(), f64::INFINITY)?;
    let mut search = labels.search(grid, query, starts, Plan::new(Keep::Undominated, budget))?;
    while let Some(label) = search.next()? {
        let least = &mut costs[label.at.index(grid)];
        *least = least.min(label.cost.value());
    }
    Ok(costs)
}

/// The least cost from each cell to any of `goals` without breaks, row by row.
pub(crate) fn to_goals(grid: &Grid, query: &Query, goals: &[Spot]) -> Result<Vec<f64>, Error> {
    Ok(cheapest::<true>(grid, query, goals, 0)?.expect("routes without breaks are within any budget").0)
}

/// The same with any number of breaks.
pub(super) fn to_goals_through_walls(grid: &Grid, query: &Query, goals: &[Spot]) -> Result<Cheapest, Error> {
    Ok(cheapest::<true>(grid, query, goals, u32::MAX)?.expect("no count is above this budget"))
}

/// Row by row: the least costs, and if walls may be entered, the breaks of a route with each.
type Cheapest = (Vec<f64>, Vec<u32>);

#[derive(Clone, Copy)]
struct Waiting {
    band: Sum,
    at: Spot,
}

impl Ranked for Waiting {
    #[inline]
    fn cost(&self) -> f64 {
        self.band.value()
    }

    #[inline]
    fn rank(&self) -> impl PartialOrd {
        self.band
    }
}

/// Dijkstra's search, which avoids walls if `budget` is 0, and otherwise gives up if a cheapest route exceeds it.
/// If `REVERSED`, each move is priced as if it were made the other way.
fn cheapest<const REVERSED: bool>(
    grid: &Grid,
    query: &Query,
    starts: &[Spot],
    budget: u32,
) -> Result<Option<Cheapest>, Error> {
    let (cells, may_break) = (grid.rows() * grid.cols(), budget > 0);
    let mut least = memory::filled(cells, Sum::INFINITY)?;
    let mut breaks: Vec<u32> = memory::zeroed_densely(if may_break { cells } else { 0 })?;
    let mut queue = Queue::default();
    queue.reset(false)?;
    for &at in starts {
        least[at.index(grid)] = 0.0.into();
        queue.push(Waiting { band: 0.0.into(), at })?;
    }
    let bands = Bands::new(grid.least_cost());
    while let Some(Waiting { band, at: from }) = queue.pop()? {
        let so_far = least[from.index(grid)];
        if bands.of(so_far) != band {
            continue;
        }
        if may_break && breaks[from.index(grid)] > budget {
            return Ok(None);
        }
        let open = Around::open(grid, from);
        let enterable = if may_break { Around::not_solid(grid, from) } else { open };
        let is_on_wall = REVERSED && may_break && grid.blocked().get(from.pos());
        for heading in (open.moves(query) & enterable).headings() {
            let at = from.moved(heading, 1);
            let (entered, is_wall) = if REVERSED { (from, is_on_wall) } else { (at, !open.has(heading)) };
            let price = query.price(grid.cost_at(entered.pos()), heading.is_diagonal(), is_wall);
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
                let band = bands.of(cost);
                if band != bands.of(known) {
                    queue.push(Waiting { band, at })?;
                }
            }
        }
    }
    Ok(Some((memory::collected(least.iter().map(|cost| cost.value()))?, breaks)))
}

/// Cells whose costs differ by less than the cheapest move cannot improve each other, so the queue need not tell
/// them apart. Rounding costs down into such bands leaves it little to sort.
struct Bands {
    width: f64,
    per_unit: f64,
    /// From here on, costs are too large to be counted in bands.
    end: f64,
}

impl Bands {
    fn new(cheapest_move: f64) -> Bands {
        // The margin is far more than rounding can take away below `end`.
        let width = 0.99 * cheapest_move;
        Bands { width, per_unit: 1.0 / width, end: if width.is_normal() { width * 1e12 } else { 0.0 } }
    }

    #[inline]
    fn of(&self, cost: Sum) -> Sum {
        if cost.value() >= self.end {
            return cost;
        }
        ((cost.value() * self.per_unit) as i64 as f64 * self.width).into()
    }
}
